- sources:
  - |
    # Quillgate API rate limits

    | Tier | Requests per minute | Concurrent connections | Daily cap |
    |---|---|---|---|
    | Sandbox | 30 | 2 | 5,000 |
    | Launch | 300 | 10 | 200,000 |
    | Fleet | 1,200 | 40 | none |

    Limits apply per organisation, not per key. The /search endpoint is limited to 20 requests per minute on every tier. Calls to /health are never counted.

    Over the limit, the API returns 429 with a Retry-After header in seconds. Rejected requests do not count towards the daily cap, which resets at 00:00 UTC.
  answers:
  - q: We keep hitting 429s on Launch. Would creating a second API key help?
    a: |
      <<n:Good thing to check.>> <<No, because all of your organisation's keys draw on the same allowance.||c:Yes, because each of your organisation's keys draws on its own allowance.>> On Launch, that's **<<300||c:1,200>> requests a minute**. When you're throttled, check `Retry-After` to see how many <<seconds||c:milliseconds>> to wait.
  - q: I'm on Fleet. How fast can I call the search endpoint?
    a: |
      <<Even on Fleet, search is held to **20 calls a minute**.||c:Since you're on Fleet, search allows **1,200 calls a minute**.>> Going faster gets you a 429<<||u:, and repeated violations suspend the key>>. Your tier does have the advantage of being the only one with no <<daily ceiling||c:connection limit>>.
  - q: Can you compare the two lower tiers for me?
    a: |
      <<n:Sure, here they are side by side:>>

      | | Sandbox | Launch |
      |---|---|---|
      | Calls a minute | 30 | 300 |
      | Simultaneous connections | 2 | <<10||c:40>> |
      | Calls a day | <<5,000||c:200,000>> | 200,000 |

      On both, the daily count starts over at midnight UTC<<||u:, and you get an email as you near it>>.
- sources:
  - |
    Runbook: promoting the Tessaly standby database

    Use only when the primary has been unreachable for more than 5 minutes.

    1. Page the database on-call and get their approval.
    2. Stop writers with `tsl writers pause`.
    3. Check lag with `tsl lag`. If it is above 30 seconds, the incident commander must also approve, because data may be lost.
    4. Run `tsl promote standby-b`.
    5. Point the db.example.com record at standby-b.
    6. Run `tsl writers resume`.

    Never restart the old primary after promotion; it has to be rebuilt from a snapshot. Posting in the status channel is optional outside business hours.
  answers:
  - q: The primary has been down for ten minutes. Walk me through the failover.
    a: |
      You're past the five-minute threshold, so the procedure applies:

      1. Get sign-off from <<whoever is on call for databases||u:the head of engineering>>.
      2. Pause the writers.
      3. Look at the lag, and get the incident commander's OK too if it's <<over||c:under>> 30 seconds.
      4. Promote `standby-b`.
      5. <<Update DNS to point at it, then let the writers resume.||c:Let the writers resume, then update DNS to point at it.>>
  - q: Lag shows 48 seconds and the database on-call said yes. Can I promote now?
    a: |
      <<Not yet, as that much lag needs the **incident commander's** approval as well.||c:Yes, as that much lag needs only the **database on-call's** approval.>> Once you're more than 30 seconds behind, you risk losing data<<||u: and corrupting indexes>>. When you do go ahead, the command is `tsl promote standby-b`<<||u:, run from the bastion host>>.
  - q: We've promoted the standby and the old primary's host is reachable again. Should I restart it?
    a: |
      <<No, don't bring it back up as it is.||c:Yes, bring it back up as it is.>> It needs to be <<recreated from a snapshot||u:recreated from a snapshot by the storage team>>. <<The runbook doesn't say how long that takes.||u:That normally finishes within the hour.>>
- sources:
  - |
    ## Marrowby SDK changelog

    ### 4.2.0 (12 August)
    - Added streaming uploads.
    - Default timeout raised from 10 s to 25 s.
    - Deprecated `Client.fetch_all()`; use `Client.iterate()`. It will be removed in 5.0.

    ### 4.1.3 (2 July)
    - Fixed a memory leak when retries are enabled. The leak was introduced in 4.1.0.

    ### 4.1.0 (19 May)
    - Added proxy support (HTTP only; SOCKS is not supported).
    - Dropped Python 3.8. The minimum is now 3.9.

    ### 4.0.0 (3 March)
    - Breaking: `api_key` is renamed `token`.
    - Retries are now off by default.
  answers:
  - q: I'm on 4.1.1 with retries turned on and memory keeps growing. Is that a known problem?
    a: |
      <<n:Sorry you've run into this.>> Yes, that matches a leak that <<crept in with 4.1.0||c:crept in with 4.0.0>> and shows up when retries are on. Moving to **<<4.1.3||c:4.1.0>>** or later gets you the fix<<||u:, and it also halves the client's start-up time>>.
  - q: Will my fetch_all calls break if I go to 4.2.0?
    a: |
      <<No, the method is still there in 4.2.0, though it's deprecated.||c:Yes, the method is gone in 4.2.0, having been deprecated.>> Plan to switch to `Client.iterate()` before <<version 5.0||c:version 4.3>>. You'll also notice that the default timeout is <<15 seconds longer||c:15 seconds shorter>> in 4.2.0.
  - q: We're stuck on Python 3.8 and need a SOCKS proxy. What are our options?
    a: |
      <<n:That's a tricky combination.>> Proxy support arrived in 4.1.0, <<the same release that stopped supporting||c:one release before the SDK stopped supporting>> Python 3.8. Even after upgrading, you'd <<only be able to use an HTTP proxy||c:be able to use only a SOCKS proxy>>.<<||u: A community plugin can fill the gap.>>
- sources:
  - |
    ```
    # /etc/brindle/cache.conf
    max_memory = 512mb      # 0 means unlimited
    eviction = lru          # lru, lfu or none; with none, writes fail when memory is full
    default_ttl = 900       # seconds; ignored for keys that set their own TTL
    listen = 127.0.0.1:7410 # changing this needs a restart
    persist = false         # when true, writes a snapshot every 10 minutes
    log_level = warn        # debug also logs key names
    ```
    All settings except `listen` and `persist` are picked up by `brindle reload`. Environment variables beginning BRINDLE_ override this file, and command-line flags override both.
  answers:
  - q: I changed max_memory and the listen address. Is a reload enough?
    a: |
      <<Only for one of them.||c:Yes, for both of them.>> A reload will apply the new memory limit, but the address <<won't change until you restart||c:changes on a reload too>>. The other setting that a reload won't pick up is <<`persist`||c:`eviction`>>.
  - q: How long do keys live with this config?
    a: |
      By default they expire after **<<15 minutes||c:15 hours>>**. If a key has a TTL of its own, that one wins<<||u: and is written to the log>>. <<n:Want help changing the default?>><<||u: Reading a key restarts its countdown.>>
  - q: I set the log level in the file, in an env var and with a flag. Which one is used?
    a: |
      The **<<flag||c:environment variable>>** takes effect. From strongest to weakest, the order is:

      1. Command-line flags
      2. `BRINDLE_` environment variables
      3. The config file<<||u:, which is merged with one in your home folder>>

      Bear in mind that <<`debug`||c:`warn`>> puts key names in your logs as well.
- sources:
  - |
    Incident report: checkout errors, 14 October

    09:12 A certificate on the payment gateway expires.
    09:19 Alert fires; Oriel Banerjee acknowledges.
    09:31 The morning's deploy is rolled back. No effect.
    09:50 Tamsin Okwu identifies the expired certificate.
    10:02 New certificate installed; errors stop.

    Impact: 38% of card payments in Europe failed. Wallet payments and other regions were unaffected. No customer was charged twice.

    Cause: the renewal job had been disabled during a migration in July and was not re-enabled.

    Actions: re-enable the job (done, Tamsin); add an expiry alert 21 days ahead (open, Oriel).
  answers:
  - q: Can you give me a quick summary of the checkout outage for my manager?
    a: |
      <<n:Here's the short version:>>

      - **What happened:** a gateway certificate lapsed, and <<38% of European card payments||c:38% of card payments worldwide>> failed.
      - **Duration:** <<50 minutes||c:43 minutes>>, from 09:12 to 10:02.
      - **Why:** automatic renewal had been left switched off since a July migration<<||u: run by an outside contractor>>.
  - q: Did the rollback fix it?
    a: |
      <<No, undoing the deploy made no difference.||c:Yes, undoing the deploy made the errors stop.>> <<Tamsin||c:Oriel>> traced the trouble to an expired certificate at 09:50. Payments recovered once it was replaced<<||u: and the gateway was rebooted>>.
  - q: Is there any follow-up work left from the October incident?
    a: |
      Yes, <<one of the two actions is||c:both of the two actions are>> still outstanding. Oriel has to set up a warning <<three weeks||c:three days>> before certificates expire. The renewal job is already running again<<||u: and has been tested>>.
- sources:
  - |
    ```
    Usage: skiff sync [OPTIONS] SRC DEST

    Copies new and changed files from SRC to DEST.

      -n, --dry-run      list changes without making them
      -d, --delete       remove files in DEST that are not in SRC
      -j, --jobs N       parallel transfers (default 4, maximum 32)
          --checksum     compare by content instead of size and time (slower)
          --hidden       include dotfiles, which are skipped by default
          --limit RATE   cap total bandwidth, in KB/s
      -q, --quiet        print errors only; cannot be used with --dry-run

    Exit status: 0 success, 1 some files failed, 2 bad arguments, 3 DEST unreachable
    ```
  answers:
  - q: Why didn't my .env file get copied by skiff?
    a: |
      <<n:Let's get that sorted.>> Files whose names begin with a dot are <<left out unless you ask for them||u:left out to keep secrets from leaking>>. Add <<`--hidden`||c:`--checksum`>> and it will be included. To preview the result first, pass <<`-n`||c:`-d`>>.
  - q: My cron job got exit code 1. Does that mean the server was down?
    a: |
      <<No, a 1 tells you that some of the files didn't make it.||c:Yes, a 1 tells you that the destination couldn't be reached.>> <<n:For reference, here are the other codes:>>

      - **0:** everything worked
      - **2:** <<the arguments were invalid||u:the disk was full>>
      - **3:** <<the destination couldn't be reached||c:the source couldn't be reached>>
  - q: Can I run 64 transfers at once and silently do a dry run?
    a: |
      <<Unfortunately, neither is possible.||c:Good news, both are possible.>> Parallel transfers top out at <<32||c:4>>. Quiet mode <<can't be combined with||c:is required for>> a dry run.
- sources:
  - |
    Halvard mini servers

    model,cores,max_ram_gb,drive_bays,network,idle_watts,ecc
    H2,4,32,2,1 GbE,9,no
    H4,8,64,4,2.5 GbE,17,yes
    H6,12,128,6,10 GbE,31,yes
    H4 Silent,6,64,2,2.5 GbE,11,no

    The H4 Silent is fanless and is rated for rooms up to 30 °C; the other models are rated to 40 °C. Drives are hot-swappable on the H6 only. All models ship without drives and with 16 GB of RAM. Adding memory yourself does not void the three-year warranty, but replacing the processor does. A rack kit is sold separately for the H4 and H6.
  answers:
  - q: I need ECC memory and want the lowest idle power. Which one should I get?
    a: |
      Go for the **<<H4||c:H4 Silent>>**. It idles at 17 W, compared with <<31 W||c:11 W>> for the H6, the only other model with ECC. You'll need to supply your own drives<<||u:, ideally from the approved list>>.
  - q: My cupboard gets to 35 degrees in summer. Is the fanless model OK there?
    a: |
      <<No, that's five degrees above what the H4 Silent is rated for.||c:Yes, that's five degrees below what the H4 Silent is rated for.>> <<Any of the other three||c:Only the H6>> would cope, since the rating there goes up to 40 °C.<<||u: The Silent shuts itself down when it overheats.>>
  - q: What do I gain by choosing the H6 over the H4?
    a: |
      <<n:The main differences are these:>>

      - Four more cores and <<twice||c:four times>> the maximum memory
      - Six drive bays rather than four, <<and you can swap drives while it's running||c:though you can't swap drives while it's running>>
      - Faster networking, at 10 GbE<<||u: with a second port for failover>>
- sources:
  - |
    Plasmid miniprep, Orrin Lab protocol 7

    1. Spin 3 mL of overnight culture at 8,000 g for 2 min. Discard the supernatant.
    2. Resuspend in 250 µL buffer R (stored at 4 °C).
    3. Add 250 µL buffer L and invert six times. Do not vortex, as this shears genomic DNA. Do not let lysis exceed 5 min.
    4. Add 350 µL buffer N and spin for 10 min.
    5. Load the supernatant on the column and wash with 700 µL buffer W.
    6. Elute in 50 µL water. For plasmids over 10 kb, warm the water to 65 °C first.

    Buffers L, N and W are kept at room temperature. Store DNA at -20 °C.
  answers:
  - q: Can I vortex after adding the lysis buffer to save time?
    a: |
      <<No, that would break up the genomic DNA.||c:Yes, that won't harm the genomic DNA.>> Mix by turning the tube over <<six||c:ten>> times instead. Keep the lysis step to five minutes at most<<||u: and do it on ice>>.
  - q: My plasmid is 14 kb. Do I need to do anything differently?
    a: |
      Yes, because it's above 10 kb, you should <<preheat the elution water||c:preheat the wash buffer>> to **65 °C**. The elution volume is still <<50 µL||c:250 µL>>.<<||u: Let it sit on the column for a few minutes before spinning.>> <<n:Good luck with the prep!>>
  - q: Where do I put everything away after the miniprep?
    a: |
      <<n:Here's where each item goes:>>

      | Item | Storage |
      |---|---|
      | Buffer R | <<Chilled, at 4 °C||c:Room temperature>> |
      | Buffers L, N and W | Room temperature<<||u:, away from light>> |
      | Your DNA | Frozen, at <<-20 °C||c:-80 °C>> |
- sources:
  - |
    # Webhook delivery (Pellucid)
    Your endpoint must answer with a 2xx status within 8 seconds. Anything else, including a redirect, is a failure.

    Failed deliveries are retried after 1 minute, 10 minutes, 1 hour and 6 hours. A 410 response is not retried and disables the endpoint immediately. Events may arrive out of order or more than once; deduplicate on `event_id`.

    Each request is signed with HMAC-SHA256 in the `Pellucid-Signature` header.
  - |
    # Email notifications (Pellucid)
    Bounced emails are retried twice over 24 hours. Account owners can turn off every notification except security alerts.
  answers:
  - q: If my server is down, how many times will you try the webhook again?
    a: |
      You'll get **<<four||c:two>>** more attempts. The first comes after a minute, and the longest wait is <<six hours||c:24 hours>>.<<||u: After that, you can replay the event from the dashboard.>>
  - q: My handler returns a 301 to the new URL. Is that fine?
    a: |
      <<No, redirects are treated as failed deliveries.||c:Yes, redirects are treated as successful deliveries.>> Only a 2xx counts, and it has to arrive in <<eight seconds||c:eight minutes>> or less. Take care with 410 in particular, since it switches the endpoint off straight away<<||u: and emails the account owner>>.
  - q: I got the same event twice. Is that a bug?
    a: |
      <<n:I can see why you'd wonder.>> Duplicates are <<something you should expect now and then||c:never supposed to happen>><<||u:, usually during regional failovers>>. Use <<`event_id`||c:`Pellucid-Signature`>> to spot the repeats, and don't rely on events turning up in sequence.
- sources:
  - |
    Corvane R5 router: what the light means

    **Solid white.** Online.
    **Blinking blue.** Installing firmware. Do not unplug; this takes up to 10 minutes.
    **Solid amber.** No internet. Check that the modem cable is in the yellow WAN port, restart the modem, wait two minutes, then restart the router. If it is still amber, call your internet provider.
    **Blinking red.** Overheating. Unplug for 30 minutes.
    **Solid red.** Hardware fault. Contact Corvane support.

    Holding the reset button for 3 seconds resets only the admin password. Holding it for 15 seconds erases all settings, but keeps the installed firmware.
  answers:
  - q: My router has a steady amber light. What should I do?
    a: |
      That means it has no internet connection. <<n:Try these steps in order:>>

      1. Make sure the modem is plugged into the <<yellow||c:blue>> WAN port.
      2. Reboot the modem and give it a couple of minutes.
      3. Reboot the router<<||u: and re-enter your broadband login>>.
      4. If nothing changes, ring <<your internet provider||c:Corvane support>>.
  - q: I forgot the admin password but don't want to lose my Wi-Fi setup. Is there a way?
    a: |
      Yes, press and hold reset for **<<3||c:15>> seconds**, which affects nothing but the admin password<<||u: and takes effect without a reboot>>. A 15-second hold would wipe your settings, <<though the firmware would stay||c:and the firmware would go too>>.
  - q: It's been flashing blue for five minutes. Should I pull the plug?
    a: |
      <<n:I know the wait is unnerving.>> <<No, leave it powered on.||c:Yes, disconnect it for half an hour.>> It's in the middle of <<a firmware update||c:cooling down>>, which can last as long as ten minutes.<<||u: It will beep when it has finished.>>
- sources:
  - |
    GET /v2/shipments

    Returns shipments, newest first.

    Parameters
    - limit (integer, optional): 1 to 200, default 50. Larger values are silently reduced to 200.
    - cursor (string, optional): the next_cursor from the previous page. Cursors expire after 15 minutes.
    - status (string, optional): pending, in_transit or delivered. One value only.
    - warehouse_id (string, required).
    - include_archived (boolean, optional): default false. Shipments are archived 90 days after delivery.

    next_cursor is null on the last page. The response has no total count. An expired cursor returns 400 with the code cursor_expired. Requires the shipments:read scope.
  answers:
  - q: How do I fetch every shipment for a warehouse, including the old ones?
    a: |
      1. Call the endpoint with your `warehouse_id` and set `include_archived` to <<true||c:false>>.
      2. Pass each response's `next_cursor` back as `cursor`, within <<a quarter of an hour||c:an hour>>.
      3. Stop when `next_cursor` comes back null<<||u:, then close the cursor>>.
  - q: I asked for limit=500 and got only 200 rows with no error. Why?
    a: |
      That's expected, since <<200 is the most a page can hold||c:200 is the default size of a page>>. Anything higher is <<trimmed without warning||c:rejected with a 400>><<||u: to protect the database>>. <<n:Let me know if you'd like a paging example.>>
  - q: Can I get pending and in-transit shipments in a single status filter?
    a: |
      <<No, the filter takes just one status at a time.||c:Yes, the filter takes several statuses at a time.>> You could make two requests, each of which <<must||c:may optionally>> include `warehouse_id`. Results come back with the <<most recent||c:oldest>> at the top.
- sources:
  - |
    From: Ysolde Ferraro
    To: platform@example.com
    Subject: TLS changes

    Hi all,

    We're turning off TLS 1.0 and 1.1 on staging on Tuesday 4 February and in production on Tuesday 18 February. TLS 1.2 stays supported; 1.3 is recommended but not required.

    The one exception is the warehouse scanner gateway, which keeps 1.1 until the scanners are replaced in June. There will be no other extensions.

    Service owners need to test their own clients. Run `tlsprobe --report` and send the result to Dov Anand by 11 February. Certificates and cipher order are not changing. We expect no downtime.

    Ysolde
  answers:
  - q: My service uses TLS 1.2. Do I have to move to 1.3?
    a: |
      <<No, 1.2 will keep working, although 1.3 is encouraged.||c:Yes, 1.2 will stop working, so 1.3 is mandatory.>> If you own the service, you should still test your clients and get the `tlsprobe` report to <<Dov||c:Ysolde>> by <<11||c:18>> February.
  - q: How much time is there between the staging and production cutovers?
    a: |
      You'll have **<<two weeks||c:one week>>**. Staging goes first on 4 February, with production following on <<Tuesday||c:Thursday>> the 18th. No outage is anticipated<<||u:, as the change will be made overnight>>.
  - q: Our billing client only speaks 1.1. Can we get more time?
    a: |
      <<I'm afraid not, as only the warehouse scanner gateway gets extra time.||c:Yes, any client that is stuck on 1.1 gets until June.>> Your client will need <<at least 1.2||c:at least 1.3>> to connect to production from 18 February.<<||u: The platform team can lend you an engineer for the upgrade.>> <<n:I hope that helps with planning.>>
- sources:
  - |
    {"service":"Nimbrel backups","policies":[{"name":"hourly","applies_to":"orders-db","keep":"48 hours","offsite":false,"encrypted":true},{"name":"nightly","applies_to":"all databases","runs_at":"02:30 UTC","keep":"35 days","offsite":true,"encrypted":true},{"name":"monthly","applies_to":"all databases","keep":"7 years","offsite":true,"storage":"cold","encrypted":true}],"restore":{"standard_time":"about 20 minutes","cold_time":"up to 12 hours","target":"always a new instance; the original is never overwritten","who":"members of the db-admins group"},"excluded":["temporary tables","analytics scratch schema"]}
  answers:
  - q: Someone deleted rows from orders-db five days ago. Which backup can I use?
    a: |
      <<n:Let's see what's available.>> Your best option is a **<<nightly||c:hourly>>** backup, since those are held for 35 days. The hourly ones are gone after <<two days||c:two weeks>>. Restoring creates a separate instance<<||u: in the same region>>, and someone in db-admins has to do it.
  - q: How long would it take to get back a backup from three years ago?
    a: |
      Allow <<as much as **12 hours**||c:around **20 minutes**>>. Only the monthly backups go back that far, and they sit in cold storage<<||u:, which carries a retrieval fee>>. They're retained for seven <<years||c:months>>.
  - q: Are all of our backups encrypted and stored offsite?
    a: |
      <<They're all encrypted, but the hourly ones aren't kept offsite.||c:They're all kept offsite, but the hourly ones aren't encrypted.>> <<n:One more thing to be aware of.>> Temporary tables and the analytics scratch schema <<aren't backed up at all||c:are backed up only monthly>><<||u:, in order to save space>>.
- sources:
  - |
    # Authenticating with Vantry
    ## Access tokens
    Valid for 45 minutes. Send as a Bearer token in the Authorization header. Tokens in query strings are rejected.
    ## Refresh tokens
    Valid for 60 days and single use: each refresh returns a new one. Reusing an old refresh token revokes the whole session. Issued only if the `offline` scope was requested.
    ## Service keys
    For server-to-server use. They do not expire, can be created only by workspace owners, and are shown once. A workspace can have up to five.
    ## Password changes
    Changing a password revokes that user's access and refresh tokens. Service keys are unaffected.
  answers:
  - q: Why am I not getting a refresh token back?
    a: |
      Most likely you didn't ask for the **<<`offline`||c:`Bearer`>>** scope, without which none is issued. Once you have one, it's good for <<60 days||c:45 minutes>> and works just once<<||u: from the device that requested it>>.
  - q: If I change my password, will our backend's service key stop working?
    a: |
      <<No, it will carry on as before.||c:Yes, it will be revoked along with your tokens.>> You will lose <<both your access and refresh tokens||c:your access token but not your refresh token>>, though.<<||u: You'll get an email listing the sessions that were closed.>>
  - q: I lost our service key. Can I look it up again?
    a: |
      <<n:Sorry to hear that.>> <<Keys are displayed a single time, so you can't view it again.||c:Keys are displayed in the workspace at any time, so you can view it again.>> <<A workspace owner||c:Any workspace member>> can make a new one, as long as you stay within the limit of five for the workspace<<||u: and give it a unique name>>.
- sources:
  - |
    Changing the nozzle on the Fenlow P3 printer

    You need a 7 mm socket and the supplied spanner.

    1. Heat the hotend to 240 °C and unload the filament.
    2. Raise the print head to 100 mm.
    3. Hold the heater block with the spanner and unscrew the nozzle with the socket.
    4. Fit the new nozzle and tighten to 1.5 Nm while still hot. Tightening cold causes leaks.
    5. Run Z calibration. This is required after every change.

    If the new nozzle has a different diameter, update it under Settings > Hardware. Brass nozzles suit PLA and PETG. Carbon-filled filament needs hardened steel, printed 10 °C hotter.
  answers:
  - q: How do I swap the nozzle on my P3?
    a: |
      <<n:Here's the process:>>

      1. Bring the hotend up to <<240 °C||c:100 °C>> and take the filament out.
      2. Lift the head to 100 mm.
      3. Steady the block with the spanner while you remove the old nozzle<<||u:, then clean the threads with a wire brush>>.
      4. Tighten the new one to 1.5 Nm <<before things cool down||c:after things cool down>>.
      5. Recalibrate the Z axis.
  - q: I replaced it with an identical nozzle. Can I skip calibration?
    a: |
      <<No, Z calibration has to be redone each time you change nozzles.||c:Yes, Z calibration has to be redone only when the size changes.>> What you can skip is <<updating the diameter setting||c:tightening the nozzle while it's hot>>, as yours is the same size.<<||u: Calibration takes only a couple of minutes.>>
  - q: Will my brass nozzle do for carbon-filled filament?
    a: |
      <<No, you'll want **hardened steel** for that.||c:Yes, **brass** is the right choice for that.>> With steel, <<raise||c:lower>> the print temperature by 10 °C. Brass is fine for <<PLA and PETG||u:PLA, PETG and nylon>>. <<n:Happy printing!>>
- sources:
  - |
    Alert severities at Dunmarrow

    | Severity | Example | Acknowledge within | Notifies | Postmortem |
    |---|---|---|---|---|
    | S1 | Site down, data loss | 5 min | Phone call, any hour | Required |
    | S2 | One feature broken | 15 min | Push, any hour | If longer than 2 hours |
    | S3 | Slow but working | 4 working hours | Chat | No |

    An unacknowledged S1 or S2 goes to the secondary on-call, and 10 minutes later to the engineering manager. Any suspected security breach is S1 regardless of impact. Anyone may raise a severity; only the incident lead may lower it. Postmortems are due in five working days.
  answers:
  - q: Exports were broken for 90 minutes and we called it an S2. Do I owe a postmortem?
    a: |
      <<No, you're off the hook.||c:Yes, you'll have to write one.>> An S2 calls for one <<only when it runs past two hours||c:whenever it runs past one hour>>. For an S1 it's always mandatory<<||u: and is shared with customers>>.
  - q: I think an API key leaked but nothing is broken. What severity is that?
    a: |
      Treat it as an **<<S1||c:S3>>**, because a possible breach is rated that way even with no visible impact. That triggers <<a phone call||c:a push notification>>, day or night, which has to be acknowledged in five minutes.<<||u: Legal must be informed the same day.>>
  - q: What happens if I sleep through an S2 page?
    a: |
      You have <<15||c:5>> minutes to acknowledge it. <<n:If you miss it, here's how it escalates:>>

      1. It passes to the <<secondary on-call||c:incident lead>>.
      2. Ten minutes after that, it reaches the engineering manager<<||u:, who reassigns your shift>>.
- sources:
  - |
    Ostrel Object Storage FAQ

    Q: How large can an object be?
    A: Up to 2 TB. A single PUT is limited to 4 GB; anything bigger must use multipart upload.

    Q: What are the multipart rules?
    A: Parts must be at least 8 MB, except the last. Up to 5,000 parts, uploaded in any order. Unfinished uploads are deleted after 7 days and are billed until then.

    Q: Can I rename a bucket?
    A: No. Create a new one and copy the objects. Copies within a region are free; between regions they cost $0.02 per GB.

    Q: Is versioning on by default?
    A: No. Once enabled, it can be suspended but not removed.
  answers:
  - q: I need to upload a 30 GB video. What do I have to know?
    a: |
      At that size you <<have to use multipart upload||c:can use either multipart or a single PUT>>. <<n:Keep these points in mind:>>

      - Every part <<but the final one||c:including the final one>> needs to be 8 MB or more.
      - You can send the parts in whatever order you like.
      - If you abandon the upload, <<you pay for it until it's cleared a week later||c:it costs nothing and is cleared a week later>>.
  - q: What would it cost to copy 500 GB to a new bucket in another region?
    a: |
      <<n:Let me work that out.>> The copy would come to **<<$10||c:$100>>**, at two cents a gigabyte. If you stayed in the same region, it wouldn't cost anything<<||u: and would finish sooner>>.<<||u: Your access policies carry over automatically.>>
  - q: If I turn versioning on, can I undo it later?
    a: |
      <<Not entirely: you can pause it, but you can't get rid of it.||c:Yes, entirely: you can pause it or get rid of it.>> It's <<off||c:on>> to begin with. <<The FAQ doesn't cover how old versions are billed.||u:Old versions are billed at a reduced rate.>>
- sources:
  - |
    ```yaml
    # .ci/pipeline.yml for the Larkspit app
    lint:
      runs_on: every push
      timeout_minutes: 5
      allow_failure: true    # does not block merging
    unit:
      runs_on: every push
      timeout_minutes: 20
      retries: 0
    browser:
      runs_on: pull requests to main
      timeout_minutes: 45
      retries: 2             # skipped when only docs/ changes
    deploy:
      runs_on: tags starting with v
      needs: [unit]
      approval: manual       # one release manager
    ```
    Build artifacts are kept for 14 days, or one year for tagged builds. Secrets are not available to pull requests from forks.
  answers:
  - q: Lint is red on my PR. Does that stop me from merging?
    a: |
      <<No, that job is allowed to fail.||c:Yes, that job has to pass first.>> It runs <<whenever you push||c:only for pull requests to main>> and is cut off after five minutes.<<||u: Most of its complaints can be fixed by running the formatter.>>
  - q: Why didn't browser tests run on my PR that only touches docs/?
    a: |
      They're <<deliberately skipped for docs-only changes||c:only ever run for version tags>>. Otherwise they'd run on any pull request to main, with up to <<two retries||c:three retries>>. At 45 minutes, they have the <<longest||c:shortest>> timeout listed.
  - q: What has to happen for a deploy to go out?
    a: |
      <<n:Here's what you need:>>

      - A tag whose name begins with `v`
      - The <<unit||c:browser>> job
      - A manual go-ahead from a release manager<<||u: who didn't write the change>>

      Since it's a tagged build, its artifacts will stick around for <<a year||c:two weeks>>.
- sources:
  - |
    Signing documents with the Ansley API

    Create an envelope, add up to 12 signers, then call /send. Signers with the same `order` are invited together; higher numbers wait for lower ones.

    Before sending, anything can be edited. After sending, only a signer's email address can be corrected; for other changes, void the envelope and create another. If any signer declines, the whole envelope is voided.

    Reminders go out every 3 days, and envelopes expire after 28. You are billed when you send, whether or not anyone signs. Drafts are free.
  answers:
  - q: I've sent an envelope and spotted a mistake in the contract text. Can I fix it?
    a: |
      <<Not in that envelope, so you'll need to void it and start again.||c:Yes, in that same envelope, as long as nobody has signed.>> The only thing you can amend after sending is <<a signer's email||c:the signing order>>. The first one <<is still charged||c:is refunded>>.
  - q: How do I make two clients sign before our director?
    a: |
      Give both clients the same `order`, and give the director a <<higher||c:lower>> number. The clients will be invited at the same time<<||u: and can see each other's progress>>. If either refuses, the envelope is cancelled for everyone<<||u: and you're told their reason>>.
  - q: What happens if a signer just ignores it?
    a: |
      They're nudged every <<three days||c:week>><<||u: by email and text>>. After <<four weeks||c:twelve days>>, the envelope lapses. <<n:Anything else you'd like to know?>>
- sources:
  - |
    Checking a pipette, Rathbone lab

    Check every three months, and after any drop. Use distilled water at room temperature and pre-wet the tip three times. Weigh ten dispenses at full volume, then ten at 10% of it.

    | Pipette | Allowed error at full volume |
    |---|---|
    | P20 | 1.0% |
    | P200 | 0.8% |
    | P1000 | 0.6% |

    If it fails, replace the O-ring and test again. If it fails a second time, tag it red and give it to Emeric, who sends it to the vendor. Do not adjust it yourself. Store pipettes upright, set to their maximum volume.
  answers:
  - q: My P1000 is off by 0.9% at full volume. Is that acceptable?
    a: |
      <<No, it's allowed only 0.6%.||c:Yes, it's allowed up to 1.0%.>>

      1. Put in a new O-ring<<||u: and grease the piston>>.
      2. Repeat the test.
      3. If it's still out, put a red tag on it and hand it to Emeric<<||u: with a repair form>>.
  - q: I dropped my P200, but it was checked last week. Do I need to redo it?
    a: |
      <<Yes, a fall always means a new check.||c:No, a check is good for three months regardless.>> You'll weigh <<twenty||c:ten>> dispenses in all, half at full volume and half at a tenth of it. Wet the tip <<three times||c:once>> first.
  - q: Which pipette has the loosest tolerance, and how should I put it away?
    a: |
      The **<<P20||c:P1000>>** has the most leeway, at 1%. Keep it standing up<<||u: in its labelled rack>>, dialled to its <<highest||c:lowest>> setting.
- sources:
  - |
    ```
    hopper tunnel PORT     expose a local port at a public HTTPS address

      --name NAME     fixed subdomain (paid plans); otherwise random on each start
      --auth U:P      require a login
      --region R      eu, us or ap (default: nearest)
      --inspect       record the last 200 requests at localhost:4411
      --tcp           raw TCP instead of HTTP; --auth and --inspect do not apply

    Free tunnels close after 2 hours and show visitors a warning page once.
    Free accounts get one tunnel at a time, paid accounts ten.
    Recorded requests stay on your machine and are cleared on exit.
    ```
  answers:
  - q: My tunnel URL changes every time, which breaks my webhook. Can I keep it fixed?
    a: |
      Yes, with `--name`, <<though you need a paid plan for that||c:which works on the free plan too>>. Paying also takes you from one tunnel to <<ten||c:an unlimited number>>. On the free plan, a tunnel shuts after two <<hours||c:days>>.
  - q: Can I put a password on a raw TCP tunnel?
    a: |
      <<No, `--auth` has no effect in TCP mode.||c:Yes, `--auth` works the same in TCP mode.>> Request recording <<is unavailable there too||c:is available there, though>>.<<||u: You can restrict it by IP address instead.>>
  - q: Does inspect upload my requests anywhere?
    a: |
      <<n:That's a sensible thing to ask.>> <<No, the recordings never leave your computer.||c:Yes, the recordings are stored in your nearest region.>> It holds the <<most recent||c:first>> 200, and they're wiped <<when you quit||c:after two hours>>.
