- sources:
  - |
    # Rotating the Ferrowick signing key
    Rotate every 90 days, or immediately if the key may have been exposed.

    1. Generate a key with `fw keys new`.
    2. Publish its public half.
    3. Wait 6 hours so that client caches refresh.
    4. Make the new key active.
    5. After a further 48 hours, delete the old key.

    In an emergency, skip both waits. This signs out every user, so tell the support lead first. A routine rotation signs nobody out. Two engineers must be present for step 4 in either case. Routine rotations are not allowed on Fridays.
  answers:
  - q: Our signing key was pasted into a public ticket. Do I still wait six hours?
    a: |
      <<No, in an emergency you go ahead without either waiting period.||c:Yes, in an emergency you skip only the 48-hour waiting period.>> Warn <<the support lead||u:the security officer>> beforehand, because everyone will be logged out. You <<still need a second engineer||c:don't need a second engineer>> with you when you activate the new key.
  - q: How long does a normal rotation take from start to finish?
    a: |
      The waits add up to **<<54||c:48>> hours**. <<n:They break down like this:>>

      - Six hours after publishing, <<to let clients update their caches||u:to let the audit log replicate>>
      - Two more days before you remove the old key

      Users stay signed in throughout<<||u: and see no slowdown>>.
  - q: Can I do the scheduled rotation by myself this Friday?
    a: |
      <<No, scheduled rotations can't be done on a Friday.||c:Yes, scheduled rotations can be done on any weekday.>> You'd also need a colleague there when the new key goes live<<||u:, to countersign the change log>>. For planning purposes, the key is due for a change every 90 <<days||c:weeks>>.
- sources:
  - |
    Calloway Functions: quotas

    Hobby: 256 MB memory, 10-second timeout, 100,000 invocations a month. When the allowance is used up, functions stop until the next month.
    Studio: 1 GB memory, 60-second timeout, 2 million invocations, then $0.40 per extra million.
    Works: 4 GB memory, 15-minute timeout, 10 million invocations, then $0.30 per extra million.

    On all plans, request bodies are limited to 6 MB and bundles to 50 MB. Scheduled functions need Studio or Works. Only /tmp is writable, and it is not preserved between invocations. Invocations that time out count towards the allowance.
  answers:
  - q: My report job takes about four minutes. Which plan do I need?
    a: |
      You'll need **<<Works||c:Studio>>**, the only plan whose timeout is long enough. It allows runs of up to <<15 minutes||c:60 minutes>>, along with 4 GB of memory. Note that runs which hit the time limit still use up your allowance<<||u: and trigger an email alert>>.
  - q: Could I get a surprise bill on Hobby if I go over?
    a: |
      <<n:Understandable concern.>> <<No, your functions simply stop once you reach 100,000 calls.||c:Yes, you're charged $0.40 a million once you reach 100,000 calls.>> They come back the following <<month||c:day>>.<<||u: You'll be emailed when you're getting close.>>
  - q: We expect 5 million invocations a month on Studio. What's the overage?
    a: |
      That's three million beyond what's included, so you'd pay **<<$1.20||c:$0.90||c:$2.00>>** extra. On Works, that volume would fit within the allowance<<||u: and qualify for a volume discount>>. <<n:Happy to run other numbers for you.>>
- sources:
  - |
    Western blot, Ashgrove core facility

    Transfer at 100 V for 60 minutes on ice. For proteins above 150 kDa, transfer overnight at 30 V instead. PVDF membranes must be wetted in methanol first; nitrocellulose must not.

    Block for 1 hour in 5% milk. For phospho-specific antibodies use 5% BSA, because milk raises the background.

    Incubate with primary antibody (1:1,000) overnight at 4 °C. Wash three times for 5 minutes. Incubate with secondary (1:10,000) for 1 hour at room temperature, and wash as before.

    Diluted primary may be reused twice. Discard the secondary after one use.
  answers:
  - q: I'm probing a 220 kDa phosphoprotein with a phospho antibody. What should I change?
    a: |
      Two things are different in your case:

      - **Transfer:** run it <<overnight at 30 V||c:for an hour at 100 V>>, given the protein's size.
      - **Blocking:** choose <<BSA rather than milk||c:milk rather than BSA>> to keep the background down<<||u:, and filter it before use>>.
  - q: Can I save my antibodies for the next blot?
    a: |
      <<You can keep the primary, but not the secondary.||c:You can keep the secondary, but not the primary.>> The diluted primary is good for <<two||c:five>> further uses<<||u: if you add sodium azide>>. <<n:Good luck with the blot.>>
  - q: I've just finished the primary incubation. What's next?
    a: |
      1. Give the membrane <<three five-minute||c:five three-minute>> washes.
      2. Add the secondary, diluted <<1:10,000||c:1:1,000>>.
      3. Leave it for an hour at room temperature<<||u: on a rocker>>.
      4. Repeat the same washes.
- sources:
  - |
    Status update: Tidewell delayed SMS, 21 May (all times UTC)

    16:40 Resolved. The backlog has cleared. All queued messages were delivered, except one-time codes older than 10 minutes, which were dropped.
    15:15 Monitoring. Traffic moved to our backup carrier.
    14:30 Identified. Our main carrier in Brazil has a fibre cut.
    14:10 Investigating. SMS to Brazilian numbers is delayed by up to 50 minutes.

    Voice calls and messages to other countries were not affected. Dropped messages will not be charged. Enterprise customers may request a service credit within 30 days; credits are not automatic.
  answers:
  - q: Do I need to resend the texts we sent to Brazil during the incident?
    a: |
      <<n:Sorry for the disruption.>> For the most part no, since the queued messages got through in the end. The exception is <<one-time codes that had waited more than ten minutes||c:marketing texts that had waited more than ten minutes>>, which were discarded. You <<won't be billed||c:will still be billed>> for those<<||u:, and they're flagged in your delivery log>>.
  - q: What caused the delays, and how was it handled?
    a: |
      <<A severed fibre line||u:A fibre line severed by roadworks>> hit Tidewell's main Brazilian carrier. They had switched to a backup carrier<<||u: in São Paulo>> by 15:15 UTC, and declared it over at <<16:40||c:14:30>>.
  - q: We're an Enterprise customer. Will a credit show up on our invoice?
    a: |
      <<Not unless you ask for one.||c:Yes, it will appear without you having to ask.>> You have <<30||c:10>> days to put in the request. <<The update doesn't say how large the credit is.||u:It's worth a tenth of your monthly bill.>>
- sources:
  - |
    ```
    pgroom prune: delete old snapshots

      --keep-last N     always keep the N newest (default 3)
      --older-than AGE  only consider snapshots older than AGE (required)
      --tag TAG         restrict to one tag; may be repeated
      --apply           actually delete; without it, only a plan is printed
      --yes             skip the confirmation prompt
      --compact         reclaim disk space afterwards; locks the repository

    Pinned snapshots are never deleted, whatever the flags. Unpin with
    `pgroom unpin ID`. Deleted snapshots can be recovered with `pgroom undo`
    until the repository is compacted. Backups cannot run while it is locked.
    ```
  answers:
  - q: I ran prune with --older-than 30d but nothing was deleted. Why?
    a: |
      By default the command <<just shows you what it would do||c:deletes only one snapshot per run>>. Add **<<`--apply`||c:`--yes`>>** to make it real. Even then, it will spare anything pinned, plus the <<three most recent||c:three oldest>> snapshots unless you change `--keep-last`.
  - q: I pruned the wrong snapshot. Can I get it back?
    a: |
      <<n:Don't panic just yet.>> You can, <<provided the repository hasn't been compacted since||c:even if the repository has been compacted since>>. The command you want is <<`pgroom undo`||c:`pgroom unpin`>>.<<||u: Recovered snapshots are pinned automatically.>>
  - q: Is it safe to use --compact while the nightly backup is due?
    a: |
      <<I'd avoid it, because backups are blocked while compaction holds its lock.||c:Yes, because backups carry on while compaction holds its lock.>> Compacting <<frees up disk space||u:frees up disk space and speeds up restores>>, but it also makes your deletions <<permanent||c:reversible>>.
- sources:
  - |
    | Switch | Ports | PoE ports | PoE budget | Uplinks | Fan |
    |---|---|---|---|---|---|
    | Lanner 8P | 8 | 4 | 60 W | none | No |
    | Lanner 16P | 16 | 16 | 150 W | 2 x 1G SFP | No |
    | Lanner 24X | 24 | 24 | 380 W | 4 x 10G SFP+ | Yes |

    Each PoE port supplies at most 30 W. If the budget is exceeded, the highest-numbered ports lose power first; data keeps flowing on them. VLANs are supported on all models, and static routing on the 24X only. SFP modules are not included.
  answers:
  - q: I have ten cameras at 12 W each and want a quiet switch. What fits?
    a: |
      <<n:Let's add it up.>> Your cameras need <<120 W||c:160 W>> in total. The **<<16P||c:8P>>** covers that with its PoE budget and has no fan. The 24X would power them too, but it does have a fan<<||u: that runs constantly>>.
  - q: What happens if I plug in more PoE devices than the budget allows?
    a: |
      The switch starts cutting power, beginning with the <<highest||c:lowest>> port numbers. Those ports still pass data<<||u: and are re-powered automatically>>.<<||u: A warning light shows which ones were cut.>>
  - q: Can the 24X power a 45 W access point, and does it come with the fibre modules?
    a: |
      <<No, a single port gives 30 W at most.||c:Yes, a single port gives 60 W at most.>> You'd have to <<get the modules separately||c:get only two of the four modules separately>> for its four <<10G||c:1G>> uplinks.
- sources:
  - |
    Setting up SAML for Inkhorn

    SAML is available on the Business plan. You need to be an organisation admin.

    First verify your domain with a TXT record. Next, upload your identity provider's metadata. Map the email attribute (required) and the name and department attributes (optional). Use "Test login" before you turn on Enforce.

    With Enforce on, members can no longer use passwords. Guests and the one designated break-glass account still can. Existing sessions continue until they expire. API tokens are not affected.

    New users are created at first login with the Viewer role. Removing someone in your identity provider does not free their seat unless SCIM is also enabled.
  answers:
  - q: How do I get SSO going for my company?
    a: |
      You'll need the Business plan and organisation admin rights. <<n:Then follow these steps:>>

      1. Prove you own the domain by adding a <<TXT||c:CNAME>> record.
      2. Upload the metadata from your identity provider.
      3. Map <<email, which is the only attribute you must have||c:email and department, which are both compulsory>>.
      4. Try a test login, then switch on Enforce.<<||u: Download the recovery codes when prompted.>>
  - q: Will enforcing SAML lock out our guests or break our scripts' API tokens?
    a: |
      No, guests can go on using their passwords<<||u: for a grace period>>, and your tokens will work as before. People who are already signed in stay that way until their session runs out<<||u: or they close the browser>>.<<||u: Each member gets an email explaining the change.>>
  - q: I removed a leaver from our identity provider, but they still take up a seat. Why?
    a: |
      Seats are released that way <<only when SCIM is turned on||c:only when Enforce is turned on>><<||u:, which costs extra>>. On the other side, newcomers get an account the first time they sign in, starting as <<Viewers||c:admins>>. <<n:Feel free to ask if anything's unclear.>>
- sources:
  - |
    Drayle compiler 2.8: notes

    New
    - Incremental builds, about 40% faster on large projects. Opt in with `incremental = true`.
    - RISC-V target (experimental).

    Changed
    - Unused imports are now errors rather than warnings. Pass `--lenient` for the old behaviour; this flag goes away in 3.0.
    - The lockfile format is v3. It is upgraded automatically and cannot be read by 2.7 or earlier.

    Removed
    - 32-bit Windows hosts. Cross-compiling to 32-bit Windows still works.

    Fixed
    - Crash on source files with a byte order mark.

    Version 2.7 receives bug fixes until the end of April.
  answers:
  - q: After upgrading, my build fails on unused imports. Is there a quick way around it?
    a: |
      Yes, adding `--lenient` turns them back into <<warnings||c:errors>>. That's only a temporary fix, because the flag <<disappears in 3.0||c:disappears at the end of April>>.<<||u: The formatter can strip the imports for you.>>
  - q: Half my team is still on 2.7. Is it a problem if I upgrade?
    a: |
      <<n:Good thing you asked first.>> It could be. Version 2.8 converts the lockfile by itself<<||u: and keeps a backup of the old one>>, and your teammates' version <<won't be able to open the result||c:will still be able to open the result>>. Their bug fixes also run out when <<April||c:August>> ends.
  - q: Why aren't my builds any faster on 2.8, and can I still ship 32-bit Windows binaries?
    a: |
      - **Speed:** incremental builds are <<off until you enable them||c:on unless you disable them>>, and the roughly 40% gain is for <<big||c:small>> projects.
      - **32-bit Windows:** you can still build for it, just not on it<<||u:, using an add-on toolchain>>.
- sources:
  - |
    {"endpoint":"POST /v1/contacts/bulk","max_items":500,"behaviour":"Items are processed independently. Valid items are saved even if others fail.","match_on":"email, case-insensitive","on_match":{"default":"skip","options":["skip","update","error"]},"responses":{"200":"all items succeeded","207":"some items failed; see results[]","413":"more than max_items; nothing is saved"},"fields":{"email":"required","phone":"optional, E.164","tags":"optional, up to 20; on update, replaces existing tags"},"rate_limit":"counts as 10 requests","webhooks":"not fired for bulk writes","product":"Harbinger Lane CRM"}
  answers:
  - q: I got a 207 back. Were any of my contacts saved?
    a: |
      <<Yes, the valid ones went through even though others failed.||c:No, the valid ones were rolled back because others failed.>> Look in `results[]` to see which is which<<||u:, as each failure comes with a suggested fix>>. A <<200||c:413>> would have meant that everything succeeded.
  - q: What's the best way to import 1,800 contacts?
    a: |
      Split them into at least **<<four||c:three>>** calls of up to 500. If you send too many at once, none of them are stored<<||u: and your key is briefly throttled>>. Each call uses up <<ten requests||c:one request>> of your rate limit. <<n:Would a sample request help?>>
  - q: I re-sent existing contacts with new tags but nothing changed. How come?
    a: |
      Contacts whose email already exists are <<passed over||c:overwritten>> by default. Set `on_match` to `update` to change them. <<n:Do take care, though.>> The new tags will <<take the place of||c:be added to>> the old ones, and no webhooks will be sent<<||u: unless support enables them>>.
- sources:
  - |
    Standby generator test, Norcott data hall

    Weekly (Monday): run for 15 minutes without load. One technician.
    Monthly (first Wednesday): run for 60 minutes on building load. Two technicians; notify tenants 3 days ahead.
    Yearly: 4-hour load bank test by the contractor, Pell & Varga.

    Before any test, check oil, coolant and that fuel is above 75%. If fuel is lower, order a delivery and postpone the test.

    Stop at once if coolant passes 100 °C or oil pressure drops below 2 bar. After a loaded run, idle for 5 minutes. Always return the selector to AUTO, or the generator will not start in a power cut.
  answers:
  - q: Fuel is at 68%. Can I go ahead with the weekly run?
    a: |
      <<No, the tank has to be more than three-quarters full.||c:Yes, the tank only has to be more than half full.>> Arrange a <<fuel delivery||u:fuel delivery through Pell & Varga>> and put the test off. When you do run it, <<you can do it on your own||c:you'll need a second technician>>.
  - q: What's involved in the monthly test?
    a: |
      It's an hour on building load, done by two technicians on the first <<Wednesday||c:Monday>> of the month.

      1. Give tenants <<three days'||c:three hours'>> notice.
      2. Check the oil, coolant and fuel.
      3. Run the generator, then let it idle for five minutes.
      4. Put the selector back to AUTO<<||u: and lock the panel>>.
  - q: During the run, oil pressure reads 1.6 bar and coolant is 88 degrees. Is that OK?
    a: |
      <<No, shut it down right away.||c:Yes, carry on with the run.>> <<The coolant is within its limit, but the oil pressure is too low.||c:The oil pressure is within its limit, but the coolant is too hot.>><<||u: A reading like that usually points to a blocked filter.>>
- sources:
  - |
    # Caching on Veldt CDN
    ## What is cached
    Images, CSS and JavaScript are cached for 4 hours unless the origin sends Cache-Control. HTML is not cached unless you add a rule. Responses with Set-Cookie are never cached, even with a rule.
    ## Purging
    ### By URL
    Takes about 5 seconds. Up to 1,000 URLs a day.
    ### By tag
    Takes about 30 seconds. Pro accounts only.
    ### Everything
    Takes up to 5 minutes. Once per hour.

    Purging does not clear visitors' browser caches.
    ## Checking
    The X-Veldt header shows HIT, MISS or BYPASS. Query strings are part of the cache key.
  answers:
  - q: I added a rule to cache my HTML, but pages that set a session cookie still aren't cached. Why?
    a: |
      Anything that sets a cookie <<stays out of the cache, regardless of your rules||c:stays out of the cache, unless your rule overrides it>>. Your rule <<is still needed for||c:isn't needed for>> the HTML pages that don't set one. You can see what happened to a request in the `X-Veldt` header<<||u: or the live log viewer>>.
  - q: What are my options for purging?
    a: |
      <<n:Here's an overview:>>

      | Method | Time | Restriction |
      |---|---|---|
      | URL | Around 5 seconds | 1,000 URLs <<daily||c:hourly>> |
      | Tag | Around <<30 seconds||c:5 minutes>> | Needs Pro |
      | Full purge | 5 minutes at most | <<One an hour||c:One a day>> |
  - q: I purged my stylesheet but a customer still sees the old one. What's going on?
    a: |
      Their browser may be holding its own copy, <<which a purge doesn't touch||c:which only a full purge removes>>. On the CDN's side, stylesheets are kept for <<four hours||c:four days>> unless your origin says otherwise<<||u: or the file is rarely requested>>.
- sources:
  - |
    Ombrey dishwasher service manual: fault codes

    F1: not filling. Open the tap fully and clean the inlet mesh.
    F2: not draining. Clean the filter, then check the hose for kinks. If it persists, replace the drain pump (part 4471).
    F4: water in the base. Turn off the tap. The pump runs continuously, which is normal. Technician only.
    F6: not heating. Measure the element: 25 to 30 ohms is good. If it is good, replace the thermistor (part 2208); otherwise replace the element (part 3915).

    Unplug before removing any panel. To clear a code, hold Start for 5 seconds. F4 cannot be cleared until the base is dry.
  answers:
  - q: I've got F6 and the element measures 27 ohms. Which part do I order?
    a: |
      <<n:Thanks for taking the measurement.>> That reading is <<within||c:below>> the healthy range. So the part to order is the **<<thermistor, number 2208||c:element, number 3915>>**. Pull the plug before you take off any panels<<||u:, and wait for the capacitor to discharge>>.
  - q: It shows F4 and the pump won't stop. Can I fix it myself?
    a: |
      <<No, this one needs a technician.||c:Yes, this one doesn't need a technician.>> Water has collected in the base, and the nonstop pump <<is to be expected||c:means that the pump has failed>>. For now, shut off the water supply<<||u: and tilt the machine forward>>.
  - q: What should I do about F2?
    a: |
      F2 means the water isn't <<draining out||c:coming in>>.

      1. Clean out the filter.
      2. Make sure the hose isn't bent<<||u: or pushed too far into the standpipe>>.
      3. If that doesn't help, fit a new drain pump.

      You can reset the code by pressing Start for <<five||c:fifteen>> seconds.
- sources:
  - |
    From: Leocadia Marsh
    Subject: Cluster scheduler changes from 1 October

    Dear Corrie cluster users,

    The partitions will be:
    short: up to 4 hours, 256 cores per user
    long: up to 7 days, 64 cores per user
    gpu: up to 48 hours, 4 GPUs per user

    Jobs submitted without a time limit will get 1 hour. Running jobs cannot be extended, so please checkpoint.

    Files in /scratch not accessed for 21 days will be deleted without warning. /home is backed up nightly and limited to 50 GB; /scratch is not backed up. Processes on the login node are killed after 10 CPU-minutes.

    Leocadia
  answers:
  - q: My CPU simulation needs three days and 128 cores. Where should I run it?
    a: |
      <<Unfortunately, no partition allows that combination.||c:Happily, the long partition allows that combination.>> The long partition gives you enough time but only <<64||c:32>> cores, while short has the cores but stops at four hours. You could checkpoint, since a job <<can't be given more time||c:can be given more time only once>> after it starts.
  - q: Why was my job killed after exactly an hour on the long partition?
    a: |
      You probably didn't specify a time limit, in which case <<you get one hour||u:you get one hour at the lowest priority>>. You can ask for as much as <<a week||c:48 hours>> on that partition. <<n:Good luck with the rerun!>><<||u: The lost hour won't count against your allocation.>>
  - q: Is it safe to leave my results in /scratch while I'm away for a month?
    a: |
      <<No, files untouched for three weeks get removed.||c:Yes, files are removed only after three months untouched.>> There's no notice and no backup<<||u:, and the admins won't attempt recovery>>. If they fit in 50 GB, move them to /home, which is backed up every <<night||c:week>>. <<n:Enjoy the time away!>>
- sources:
  - |
    ```toml
    # Pemberly reverse proxy
    [limits]
    max_body = "20MB"        # larger requests get 413
    header_timeout = "5s"    # slow clients get 408
    upstream_timeout = "30s" # slow backends give 504

    [route."/upload"]
    max_body = "2GB"
    upstream_timeout = "10m"

    [route."/admin"]
    allow = ["office", "vpn"]  # everyone else gets 403

    [retry]
    attempts = 2
    methods = ["GET", "HEAD"]  # others are never retried
    ```
    Route settings override [limits]; anything a route leaves out is inherited. Validate edits with `pemberly check`. If a reload finds an invalid file, the previous configuration stays active.
  answers:
  - q: Will a 300 MB file get through?
    a: |
      <<Only if it's sent to `/upload`||c:Yes, on any of the routes>>, where bodies can be as large as 2 GB. Elsewhere the cap is <<20 MB||c:30 MB>>, and you'd get a <<413||c:408>>.
  - q: A POST to /reports takes 45 seconds on the backend. What will the client see?
    a: |
      It will get a **<<504||c:403>>**, because the proxy gives up on the backend after 30 seconds. The request <<won't be tried again, as retries cover only GET and HEAD||c:will be tried again twice, as retries cover every method>>.<<||u: The backend is told to cancel the work.>>
  - q: If I make a typo in this file and reload, will the site go down?
    a: |
      <<Not if the typo makes the file invalid, as the proxy sticks with its old settings.||c:Yes, if the typo makes the file invalid, the proxy drops its old settings.>> You can catch that kind of mistake beforehand with `pemberly check`<<||u:, which prints the offending line>>. Also, any setting you omit from a route comes from `[limits]`<<||u: and is noted in the start-up log>>.
- sources:
  - |
    Skarn 4 survey drone

    Flight time: 38 min with the standard battery, 52 min with the extended battery; about 20% less with the lidar fitted.
    Take-off weight: 890 g standard, 1,080 g extended.
    Wind limit: 10 m/s. Operating range: -10 to 40 °C. Not rated for rain.
    Charging: 70 min standard, 100 min extended.

    If the control link is lost for 6 seconds, the drone returns home. At 15% battery it returns home, which the pilot can cancel. At 5% it lands where it is, which cannot be cancelled. Obstacle sensors do not work at night. Store batteries at about half charge.
  answers:
  - q: Is the extended battery worth it?
    a: |
      <<n:That depends on your priorities.>>

      - It keeps you in the air <<14||c:24>> minutes longer.
      - It pushes the take-off weight <<past||c:to just under>> a kilogram.
      - It takes longer to charge, at 100 minutes<<||u:, and needs its own charger>>.
  - q: Can I override the low battery behaviour to finish a pass?
    a: |
      <<You can call off the return trip at 15%, but not the forced landing at 5%.||c:You can call off both the return trip at 15% and the forced landing at 5%.>> At 5%, it comes down <<on the spot||c:at the home point>><<||u: and sounds a locator beacon>>.
  - q: Tonight's forecast is dry, 3 °C, with 7 m/s wind. Can I fly?
    a: |
      <<Yes, that weather is within the drone's limits.||c:No, that wind is beyond the drone's limits.>> Be aware that <<you'll have no obstacle sensing||c:you'll have full obstacle sensing>> after dark. If the link drops for six seconds, it will head back home<<||u: along the route it flew out>>. <<n:Have a good flight!>>
- sources:
  - |
    Deleting a project (Arbuthnot Cloud)

    Only a project owner can delete a project, and deletion protection must be turned off first. Compute stops immediately and billing ends at that moment. The project can be restored for 14 days, after which it is erased. Restoring brings back disks and databases, but not public IP addresses. A project ID can never be reused.
  - |
    Suspending a project (Arbuthnot Cloud)

    Owners and billing admins can suspend a project. Compute stops, but storage continues to be billed. IP addresses are kept. There is no time limit on a suspension.
  answers:
  - q: We're pausing work for three months and need to keep our IPs. Should I delete or suspend?
    a: |
      **<<Suspend||c:Delete>>** it, since that holds on to your addresses for as long as you like. You'll go on paying for storage<<||u: at a reduced rate>> in the meantime. A deleted project would be gone for good after <<two weeks||c:two months>>.
  - q: I'm a billing admin. Why can't I delete the project?
    a: |
      Deleting is reserved for <<project owners||c:Arbuthnot support staff>>. Your role does let you suspend it<<||u: after a confirmation email>>. Whoever deletes it has to disable deletion protection beforehand<<||u: and settle any open invoices>>.
  - q: I deleted a project last week by mistake. What can I recover?
    a: |
      <<Good news: you're still inside the 14-day window.||c:Unfortunately, you're already outside the 14-day window.>> A restore gives you <<your disks and databases, though not your public IPs||c:your disks and databases, along with your public IPs>>.<<||u: It usually completes within an hour.>>
- sources:
  - |
    Thawing and passaging HX-9 cells

    Thaw the vial in a 37 °C bath for no more than 2 minutes. Dilute into 9 mL warm medium, spin at 200 g for 5 minutes to remove the DMSO, and seed in a T25 flask. Change the medium the next day.

    Passage at 80% confluence, usually every three days. Rinse with PBS, add 1 mL trypsin for 3 minutes, and stop with 4 mL medium. Split 1:5, or 1:8 before a weekend.

    Cells need two passages after thawing before use in experiments. Discard after passage 25. Test for mycoplasma monthly. Cloudy medium means contamination: bleach the flask and tell Ngozi.
  answers:
  - q: I thawed a vial yesterday. Can I use the cells in an assay tomorrow?
    a: |
      <<No, they have to be passaged twice first.||c:Yes, they don't have to be passaged first.>> Today's job is to give them fresh medium<<||u: with added antibiotics>>. After that, split them when they're <<80%||c:100%>> confluent.
  - q: It's Friday and the flask is ready. How do I split it?
    a: |
      1. Wash the cells with PBS.
      2. Treat with 1 mL of trypsin for <<three||c:five>> minutes<<||u:, then tap the flask firmly>>.
      3. Quench with 4 mL of medium.
      4. Split at **<<1:8||c:1:5>>**, since the weekend is coming.
  - q: My medium has gone cloudy. Can I rescue the culture?
    a: |
      <<n:Sorry, that's bad luck.>> Cloudiness is a sign <<of contamination||c:of healthy growth>>, so the protocol has you <<bleach the flask||c:change the medium>>. Let Ngozi know as well<<||u: so that she can clean the incubator>>.
- sources:
  - |
    Lowenna Maps geocoding: usage FAQ

    **How are calls counted?** A forward or reverse lookup is 1 credit. An autocomplete session is 3 credits, however many keystrokes it has. Lookups with no result are free.

    **How many credits do I get?** 10,000 a month on Free and 250,000 on Growth. Unused credits do not roll over.

    **May I store results?** On Free, for up to 30 days. On Growth, indefinitely.

    **Do I have to show attribution?** Yes, on both plans.

    **Can I use my key in a browser?** Yes, if you restrict it to your domains. Unrestricted keys are refused when called from a browser.
  answers:
  - q: If I have 4,000 autocomplete sessions a month, will the free plan do?
    a: |
      <<n:Let's do the maths.>> <<Not quite.||c:Yes, comfortably.>> Those sessions would use **<<12,000||c:4,000>>** credits, and Free comes with 10,000. The amount people type makes no difference<<||u:, and neither does the country>>.
  - q: Does upgrading to Growth let me drop the attribution and keep results forever?
    a: |
      <<You could keep results for good, but the attribution has to stay.||c:You could drop the attribution, but results still have to be deleted.>> On Free, storage is limited to <<30||c:90>> days. Growth also lifts you to 250,000 monthly credits<<||u: and comes with priority support>>.
  - q: My key works from curl but not from my web page. Why?
    a: |
      It's probably <<not restricted to your domains||c:restricted to your domains>>, and browser calls with such keys are turned away. Limit it to your own domains<<||u: in the Security tab>> and you can use it on your page.<<||u: The change takes a few minutes to apply.>>
- sources:
  - |
    Release process, Juniper Row engineering

    Deploys go out Monday to Thursday, 09:00 to 16:00. Hotfixes may go at any time with the on-call's approval.

    Stages: canary (2% of traffic, 20 minutes), half (50%, 30 minutes), full. Canary advances automatically; going to full needs a click from the author.

    The release rolls back by itself if errors exceed 1% or p95 latency exceeds 800 ms. To roll back by hand, run `jr rollback`, which needs no approval. Database migrations are never rolled back automatically, so they must work with the previous release. There is a freeze from 20 December to 3 January.
  answers:
  - q: It's Friday morning. Can I ship a small feature?
    a: |
      <<No, regular deploys run Monday through Thursday only.||c:Yes, regular deploys run Monday through Friday.>> Your next chance is Monday from <<9 am||c:4 pm>>. Hotfixes are different, and can go whenever <<the on-call||c:the author>> approves.
  - q: My release has been sitting at 50% for an hour. Is it stuck?
    a: |
      It's most likely waiting for you, since the last step <<takes a click from the author||c:takes a click from the on-call>>. The half stage is meant to last <<30||c:20>> minutes. <<n:Have a look and see.>><<||u: If nobody acts, it rolls back at the end of the day.>>
  - q: What triggers an automatic rollback, and does it undo my migration?
    a: |
      <<Either of these is enough||c:Both of these must happen together>>:

      - An error rate above 1%
      - A p95 latency above <<800 ms||c:80 ms>>

      Your migration stays in place<<||u: and the database team is paged>>, so make sure the older release can run against it.
- sources:
  - |
    Updating firmware on the Tallis T2 audio interface

    Version 1.9 fixes crackling at 96 kHz and adds loopback. It requires Tallis Control 5 or later.

    Connect directly to the computer, not through a hub. Close other audio software. In Tallis Control choose Device > Update. The unit restarts twice; the whole update takes about four minutes.

    Saved mixer presets are kept, but input gains return to zero and phantom power is switched off.

    If the update is interrupted and the lights stay dark, hold the Mute button while reconnecting USB to enter recovery mode, and run the update again. Downgrading below 1.5 is not possible.
  answers:
  - q: The power went out mid-update and now my T2 has no lights. Is it dead?
    a: |
      <<n:Take a breath.>> Not necessarily, as there's a recovery mode for this.

      1. Unplug the USB cable.
      2. Keep <<Mute||c:the phantom power button>> pressed as you plug it back in<<||u:, until the lights flash green>>.
      3. Start the update over, going straight into the computer<<||u: with the original cable>>.
  - q: My condenser mic has been silent since I updated. What happened?
    a: |
      The update <<turns phantom power off||c:turns phantom power on>> and zeroes the input gains, so check both. Your mixer presets should still be there<<||u:, as they're backed up online>>.<<||u: You may also need to reselect the device in your recording software.>>
  - q: I have Tallis Control 4. Can I install 1.9, and what's in it?
    a: |
      <<You'll have to move to Control 5 or newer first.||c:You can install it from Control 4 as it is.>> The firmware brings loopback<<||u: and lower latency>>, and it gets rid of the crackle at <<96 kHz||c:48 kHz>>.
- sources:
  - |
    Roles in Cobbleworth Registry

    | Action | Reader | Publisher | Maintainer |
    |---|---|---|---|
    | Install packages | Yes | Yes | Yes |
    | Publish a version | No | Yes | Yes |
    | Yank a version | No | Own only | Any |
    | Manage members | No | No | Yes |

    A yanked version is skipped by new installs but still downloads for projects that have it in a lockfile. A version can be deleted outright only within 2 hours of publishing, and only by a Maintainer. Version numbers cannot be reused, even after deletion. Publishing requires two-factor authentication, except from CI tokens.
  answers:
  - q: I'm a Publisher and released a broken version yesterday. What can I do?
    a: |
      <<n:It happens to everyone.>> You can **yank** it, since <<it's one of your own||c:Publishers can yank anyone's versions>>. Deleting is <<no longer possible, as the two-hour window has closed||c:still possible, as the two-day window is open>>. Put the fix out under a new version number<<||u: and notify your users>>.
  - q: Will yanking break people who already depend on that version?
    a: |
      <<Not if it's in their lockfile, because they can still download it.||c:Yes, even if it's in their lockfile, because downloads are blocked.>> Fresh installs will <<pass it over||c:still pick it>>.<<||u: Existing users see a warning the next time they build.>>
  - q: What's the lowest role that lets a colleague publish, and will they need 2FA?
    a: |
      Make them a **<<Publisher||c:Maintainer>>**. They'll need two-factor authentication <<unless they publish with a CI token||c:even when they publish with a CI token>>. Publishers <<can't||c:can also>> add or remove members.
- sources:
  - |
    Incident 212: duplicate invoices at Fairlop Billing

    On 2 June the nightly invoice job ran twice, because two schedulers were active after a failover. 1,340 customers received a second invoice email. Of these, 85 on automatic payment were charged twice; the rest were not charged again.

    Refunds were issued on 3 June and take up to five working days to appear. All duplicate invoices have been voided. Customers need not do anything.

    The job now takes a lock before starting (shipped 4 June). A daily reconciliation check is proposed but not yet approved. No personal data was exposed.
  answers:
  - q: How many people were actually double-charged?
    a: |
      **<<85||c:1,340>>** customers were, all of them on automatic payment. The others <<only got an extra invoice email||u:got an extra invoice email and a written apology>>. The money was sent back on <<3 June||c:4 June>>.
  - q: What's been done to stop it from happening again?
    a: |
      - **In place:** since 4 June, the job <<has to grab a lock before it runs||u:has to be started by an operator>>.
      - **Under consideration:** a <<daily||c:monthly>> reconciliation check, <<which is still awaiting approval||c:which has now been approved>>.
  - q: A customer asks whether they should pay the second invoice or whether they were hacked. What do I say?
    a: |
      <<n:You can reassure them.>> The extra invoice has been cancelled, so there's nothing for them to do<<||u: and their credit rating is unaffected>>. It came from <<two schedulers running at once||c:an employee rerunning the job>>, and none of their personal data got out.<<||u: An outside audit has confirmed this.>>
