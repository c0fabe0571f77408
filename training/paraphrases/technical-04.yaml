- sources:
  - |
    # Wyvenhoe realtime API
    Connect to wss://live.example.com and send an `auth` frame within 5 seconds, or the socket closes with 4001.

    Send a ping every 25 seconds. Two missed pings close the socket with 4002. Sending over 50 frames a second closes it with 4008; wait a minute before reconnecting. All connections are closed after 24 hours with code 1001.

    One connection can subscribe to 100 channels. If you reconnect within 2 minutes and pass `last_seq`, missed events are replayed and subscriptions restored. After that you must subscribe again and fetch the current state over REST.
  answers:
  - q: My socket keeps closing with 4002. What does that mean?
    a: |
      <<n:Let's decode that.>> It means <<you missed two pings||c:you didn't authenticate in time>>. Send one every <<25||c:5>> seconds to keep the connection alive. Even a healthy connection is closed after <<a day||c:an hour>>, though with code 1001.
  - q: My client was offline for ten minutes. Will it get the events it missed?
    a: |
      <<No, replay is available for just two minutes.||c:Yes, replay is available for twenty minutes.>> <<n:Here's what to do instead:>>

      1. Reconnect and authenticate<<||u: with a newly issued token>>.
      2. Subscribe to your channels again.
      3. Load the latest state <<through the REST API||c:by passing `last_seq`>>.
  - q: I need 250 channels. Can I do that on one connection?
    a: |
      <<No, each connection is capped at 100.||c:Yes, each connection can take 500.>> You'd need at least <<three||c:two>> connections. Stay within 50 frames a second, or you'll be cut off and have to wait <<a minute||c:an hour>>.
- sources:
  - |
    Autoclave cycles, Penhallow building

    cycle,temperature_c,minutes,use,drying
    Liquid,121,20,media and buffers,no
    Dry,134,5,glassware and metal tools,yes
    Waste,121,60,biohazard bags,no

    For liquids over 1 litre per bottle, extend the time to 40 minutes. Fill bottles no more than two-thirds and loosen the caps. Never autoclave bleach or solvents. Polypropylene is safe; polystyrene melts.

    Indicator tape shows only that the load got hot, not that it is sterile. A spore test is run every Friday by the technician. Wait until the pressure reads zero before opening, and wear the heat gloves.
  answers:
  - q: How do I sterilise a bottle holding 1.5 litres of medium?
    a: |
      Use the **Liquid** cycle at <<121 °C||c:134 °C>>, and run it for <<40||c:20>> minutes because of the volume. The bottle should be at most two-thirds full, with its cap loose<<||u: and covered in foil>>.
  - q: The tape changed colour, so my tools are sterile, right?
    a: |
      <<n:I'm glad you checked.>> <<Not necessarily, as the tape proves only that they were heated.||c:Yes, as the tape proves that they were sterilised.>> The technician does a separate spore test each <<Friday||c:Monday>>.<<||u: The results are posted on the autoclave door.>>
  - q: Which cycle is for biohazard bags, and can I include some bleach-soaked wipes?
    a: |
      Pick **Waste**, which at an hour is the <<longest||c:hottest>> of the three cycles. <<Leave the wipes out, because bleach must never go in.||c:The wipes can go in, because bleach is fine on that cycle.>> Afterwards, don't open the door until the pressure has dropped to zero<<||u: and the buzzer has sounded>>.
- sources:
  - |
    Runbook: disk above 90% on a Stannard log host

    1. Find the largest directories with `stn du`.
    2. Delete rotated logs older than 7 days. They are already in the archive.
    3. If still above 80%, run `stn compress`. It is CPU-heavy, so avoid it between 08:00 and 10:00.
    4. If still above 80%, grow the volume by up to 100 GB. This needs no downtime. More than that needs a ticket to Infrastructure.

    Do not delete anything under /var/audit, which must be kept for legal reasons. Do not delete an open log file; truncate it. Volumes cannot be shrunk later.
  answers:
  - q: I deleted the old rotated logs and I'm at 76%. Do I carry on with the other steps?
    a: |
      <<No, the remaining steps apply only if you're still over 80%.||c:Yes, the remaining steps apply as long as you're over 70%.>> The logs you removed <<have copies in the archive||c:have no copies anywhere else>>.<<||u: The alert will clear on its own within minutes.>>
  - q: The biggest directory is /var/audit. Can I clear it out?
    a: |
      <<No, those files have to be retained for legal reasons.||c:Yes, as long as the files are more than a week old.>> <<n:Try these instead:>>

      - Remove rotated logs that are over a week old.
      - Compress, ideally <<outside||c:during>> the 8 to 10 am window.
      - Enlarge the volume, which doesn't take the host offline<<||u: or slow it down>>.
  - q: I want to add 250 GB to the volume for now and give it back later. OK?
    a: |
      Anything beyond <<100 GB||c:200 GB>> takes a ticket to Infrastructure<<||u: and your manager's approval>>. Also, <<you won't be able to reduce the size afterwards||c:you can reduce the size again afterwards>>.
- sources:
  - |
    ```
    $ oxbow migrate --help
    up [N]       apply N pending migrations (default: all)
    down [N]     revert N migrations (default: 1)
    status       list applied and pending migrations
    new NAME     create an empty up/down pair
    force V      record version V without running any SQL

    Each migration runs in its own transaction, unless its first line is
    "-- no-tx". If a no-tx migration fails, the database is marked dirty:
    repair it by hand, then use force.

    Editing an applied migration causes a checksum error.
    down is refused when OXBOW_ENV=production unless --allow-down is given.
    The connection string is read from --url, or else from OXBOW_URL.
    ```
  answers:
  - q: Oxbow says my database is dirty. How do I get out of that?
    a: |
      <<n:Let's work through it.>> This happens when a migration <<running outside a transaction||c:running inside a transaction>> fails.

      1. Fix the database manually<<||u: from your latest backup>>.
      2. Use `force` to set the right version, which <<doesn't execute any SQL||c:reruns the failed SQL>>.
  - q: If I run down with no number, will it wipe everything?
    a: |
      <<No, it undoes a single migration.||c:Yes, it undoes every migration.>> It's `up` that <<runs all of them||c:runs just one>> by default. In production, `down` won't run without <<`--allow-down`||c:`--url`>>.
  - q: Can I just fix a typo in a migration that's already been applied?
    a: |
      <<I wouldn't, because you'll get a checksum error.||c:Yes, because checksums cover only pending migrations.>> You can start a fresh one with `new`, which gives you blank up and down files<<||u: named with a timestamp>>. To see what has run so far, use <<`status`||c:`force`>>.
- sources:
  - |
    Merrow laptops: technical specifications

    ## Merrow 13
    1.1 kg. 58 Wh battery, up to 15 hours. 16 GB RAM, soldered. One SSD slot. Two USB-C ports. One external display.
    ## Merrow 15
    1.7 kg. 72 Wh battery, up to 12 hours. Up to 64 GB RAM in two slots. One SSD slot. Two USB-C ports and HDMI. Two external displays.
    ## Merrow 16 Studio
    2.3 kg. 96 Wh battery, up to 8 hours. Up to 96 GB RAM in two slots. Two SSD slots. Three USB-C ports, HDMI and an SD reader. Four external displays.

    All charge over USB-C. The Studio needs 140 W for full performance; the others need 65 W.
  answers:
  - q: I use two monitors and want something light. Which should I pick?
    a: |
      The **<<Merrow 15||c:Merrow 13>>** is the lightest that can drive two screens. It weighs <<1.7 kg||c:1.1 kg>>, and you get HDMI as well as USB-C<<||u:, with a cable in the box>>.
  - q: Does the biggest battery mean the longest life?
    a: |
      <<No, it's actually the other way round.||c:Yes, the two go hand in hand.>>

      | Model | Battery | Runs for up to |
      |---|---|---|
      | 13 | 58 Wh | <<15||c:12>> hours |
      | 15 | 72 Wh | 12 hours |
      | 16 Studio | <<96||c:140>> Wh | 8 hours |
  - q: Can I add memory to the 13 later on?
    a: |
      <<No, its 16 GB is fixed to the board.||c:Yes, its 16 GB sits in a slot.>> If upgrades matter to you, <<both larger models have||c:only the Studio has>> memory slots. The Studio goes furthest, to <<96 GB||c:64 GB>>. <<n:Would you like a fuller comparison?>>
- sources:
  - |
    Sending email with Postwick: deliverability guide

    New accounts may send 500 emails a day. The limit doubles each week as long as bounces stay below 4%. Sending is paused if bounces reach 8% or complaints reach 0.3%; only the compliance team can resume it.

    SPF and DKIM are required. DMARC is recommended, and required above 5,000 emails a day.

    Hard-bounced addresses are suppressed automatically, and you can remove them from the list yourself. Addresses that complained cannot be removed. Soft bounces are retried for 36 hours.

    Marketing mail must carry an unsubscribe link. Receipts and password resets are exempt.
  answers:
  - q: We'll be sending about 2,000 a day. Which DNS records are needed?
    a: |
      - **SPF:** mandatory
      - **DKIM:** <<mandatory||c:optional>>
      - **DMARC:** <<advisable, but optional at your volume||c:mandatory at your volume>>

      If your account is new, you'll start out limited to 500 emails a <<day||c:week>>.
  - q: Our bounce rate is 5%. Will we be paused?
    a: |
      <<Not for that, since the pause comes at 8% bounces.||c:Yes, since the pause comes at 4% bounces.>> However, your daily limit won't grow until you're back under 4%<<||u: and have cleaned your list>>. If you ever are paused, it takes the compliance team to restart you<<||u: after a review call>>.
  - q: A customer marked us as spam by accident and wants our mail again. Can I unblock them?
    a: |
      <<n:That's an awkward one.>> <<Unfortunately, an address that has complained can't be taken off the list.||c:Yes, an address that has complained can be taken off the list.>> You can do that only for <<hard bounces||c:soft bounces>>.<<||u: They can opt back in through a confirmation form.>>
- sources:
  - |
    Architecture review, 18 September: session storage

    Options: Valkey cluster ($620 a month, 1 ms reads), the existing Postgres (no extra cost, 6 ms reads), signed cookies (no extra cost, cannot be revoked).

    Evander favoured Valkey for speed. Priyamvada pointed out that nobody on the team has operated it. Security ruled out cookies because revocation is a requirement.

    Decision: Postgres. Revisit if we exceed 3,000 session reads per second; today's peak is 1,100.

    Sessions will expire after 14 idle days, or 8 hours for admins. Migration starts 1 October, led by Halloran. Users will not have to log in again.
  answers:
  - q: I missed the review. What did we choose and why not the others?
    a: |
      <<n:Here's a quick recap.>> The team went with **<<Postgres||c:Valkey>>**, which you already have.

      - **Valkey** is faster, but costs $620 a <<month||c:year>> and no one has experience running it.
      - **Cookies** were vetoed by Security because <<there's no way to revoke them||u:they're too large for mobile clients>>.
  - q: How much room do we have before we need to rethink this?
    a: |
      You have about **<<1,900||c:3,000>>** reads a second to spare over the current peak. The decision gets another look if you go past 3,000<<||u: for a week running>>. <<Evander||c:Priyamvada>> was the one who preferred Valkey.
  - q: What will users notice when the migration starts?
    a: |
      They won't be asked to sign in again<<||u: and will see a short banner>>. Ordinary sessions will lapse after two weeks of inactivity, while admins get <<eight hours||c:eight days>>. <<Halloran||c:Evander>> is running the move, beginning on 1 October.
- sources:
  - |
    Rushlight terminal: changelog

    0.14.2: Fixed a crash when pasting more than 1 MB. Fixed blurry text on Wayland with fractional scaling.
    0.14.1: Withdrawn, because it could overwrite the config file on exit. A copy is left at config.bak.
    0.14.0: Added split panes. Config moved from ~/.rushlight to ~/.config/rushlight; the old location is still read if the new one is absent. Scrollback default lowered from 50,000 to 10,000 lines.
    0.13.0: Added ligatures (off by default). Added image display on Linux and macOS. macOS 12 is now the minimum.
  answers:
  - q: I installed 0.14.1 and my settings vanished. Can I get them back?
    a: |
      You should be able to, since <<a copy is saved as `config.bak`||u:a copy is synced to your online account>>. That release was <<pulled because of this very bug||c:pulled because of a pasting crash>>. Move on to <<0.14.2||c:0.14.3>>, the newest version listed.
  - q: Why can't I scroll back as far as I used to?
    a: |
      Version <<0.14.0||c:0.13.0>> cut the default history to <<a fifth||c:half>> of what it was<<||u: to save memory>>. You now get 10,000 lines.
  - q: I have config files in both locations. Which one counts?
    a: |
      The one in **<<`~/.config/rushlight`||c:`~/.rushlight`>>** is used. The older path is <<just a fallback for when the new one doesn't exist||c:no longer read under any circumstances>>. <<n:Hope that clears it up.>><<||u: You'll see a warning at launch until you delete one.>>
- sources:
  - |
    Installing the Aubrac smart thermostat

    Compatible with 24 V systems only. If your wires are thick, with wire nuts, or labelled 120 V or 240 V, do not install it.

    1. Switch off the heating at the breaker.
    2. Photograph the old wiring.
    3. Mount the base about 1.5 m above the floor on an inside wall.
    4. Connect R, W, Y and G to the matching terminals.
    5. Connect the C wire. If there is none, fit the included adapter at the furnace.
    6. Attach the display and restore power.

    Wi-Fi must be 2.4 GHz. Schedules work without internet; remote control does not.
  answers:
  - q: I don't have a C wire. Do I need to buy anything?
    a: |
      <<No, there's an adapter in the box for that.||c:Yes, there's an adapter sold separately for that.>> It gets installed <<at the furnace||c:behind the display>><<||u: and takes about ten minutes>>. Cut the power at the breaker before you begin. <<n:Good luck with the install!>>
  - q: My baseboard heater's wires say 240 V. Will it work?
    a: |
      <<No, please don't fit it to that heater.||c:Yes, you can fit it with the included adapter.>> The thermostat is designed <<solely for 24 V systems||c:for 24 V and 120 V systems>>.<<||u: Aubrac sells a separate model for high-voltage heating.>>
  - q: What happens to my heating if the internet goes out?
    a: |
      <<Your schedule carries on, but you can't control it remotely.||c:Your schedule stops, and you can't control it remotely.>> <<n:One related tip.>> The thermostat connects only to <<2.4 GHz||c:5 GHz>> networks<<||u: that have a password>>.
- sources:
  - |
    Gantry Search query syntax

    Terms are combined with AND by default. Use OR (in capitals) for alternatives and a leading minus to exclude. Double quotes match an exact phrase and turn off typo tolerance.

    Typo tolerance allows one typo in words of 5 to 8 letters and two in longer words. Shorter words and numbers must match exactly.

    A trailing * matches prefixes. Leading wildcards are not supported. Filter with field:value; the field must be declared filterable, and changing that triggers a full reindex. Searches keep working during a reindex.

    Only the first 1,000 hits can be paged through. Use the export endpoint for more.
  answers:
  - q: Why does "keybord" find keyboards but "lmap" doesn't find lamps?
    a: |
      Words under <<five||c:three>> letters have to be spelled exactly, and "lmap" has only four. Words of five to eight letters are allowed <<a single mistake||c:two mistakes>>. Putting a term in quotes <<disables||c:doubles>> that tolerance.
  - q: I want to filter on brand, which isn't filterable yet. Will that cause downtime?
    a: |
      <<No, search stays available while the index is rebuilt.||c:Yes, search is unavailable while the index is rebuilt.>>

      1. Declare `brand` as filterable, which sets off a complete reindex<<||u: during off-peak hours>>.
      2. Filter with `brand:value`.

      <<The docs don't say how long reindexing takes.||u:Reindexing typically takes a few minutes.>>
  - q: How do I get all 6,000 results for a query?
    a: |
      Go through the **export endpoint**<<||u:, which emails you a CSV>>. Ordinary paging stops after <<1,000||c:5,000>> hits. To narrow things down instead, you can put a minus in front of a word to <<leave it out||c:make it required>>. <<n:Let me know how you get on.>>
- sources:
  - |
    ```
    # Password and lockout policy: auth.conf at Winslade College
    min_length = 14           # 20 for accounts in the admin group
    require_symbols = no
    check_breached = yes      # rejected at change time; existing passwords are not rechecked
    history = 6               # previous passwords that cannot be reused
    max_age_days = 0          # 0 = never expires
    lockout_threshold = 8
    lockout_minutes = 30
    mfa = staff               # none, staff or all; students may opt in
    mfa_methods = app, key    # sms was removed in March
    remember_device_days = 21 # never applies to admins
    ```
  answers:
  - q: I'm a student. What are the rules for my new password?
    a: |
      <<n:Here's what applies to you:>>

      - It needs at least <<14||c:20>> characters.
      - Symbols are <<up to you||c:compulsory>>.
      - It can't be a known breached password or one of your last <<six||c:eight>>.
  - q: I'm staff and in the admin group. Why am I asked for MFA every time?
    a: |
      The 21-day "remember this device" option <<isn't available to admins||c:is available only to admins>>. You can verify with an app or a key<<||u: issued by the college>>. Text codes were dropped in March<<||u: after a phishing incident>>.
  - q: How often do I have to change my password, and what if I keep mistyping it?
    a: |
      <<You don't have to, as passwords here have no expiry.||c:You have to every 30 days, when passwords here expire.>> Get it wrong <<eight||c:six>> times and you'll be shut out for half an hour.<<||u: The help desk can let you back in sooner.>>
- sources:
  - |
    Kilnworth managed Postgres: maintenance

    Minor versions are applied automatically in your weekly window, by default Sunday 03:00 to 04:00 UTC. Single-node instances are down for about 3 minutes. High-availability instances fail over in under 20 seconds.

    You can defer an update twice, by a week each time. Critical security patches cannot be deferred.

    Major versions are never applied automatically while supported; you start them from the console.
  - |
    Kilnworth managed Redis: maintenance

    Updates are applied on Tuesdays and cannot be rescheduled. Instances without persistence lose their data on restart.
  answers:
  - q: We have a launch next weekend. Can I put off the Postgres update?
    a: |
      <<n:Congratulations on the launch!>> Yes, <<unless it's a critical security patch||c:even if it's a critical security patch>>. You can push it back by up to <<two weeks||c:four weeks>> in total. Otherwise it runs in your window, which by default is early on <<Sunday||c:Tuesday>>, UTC.
  - q: How much downtime does Postgres maintenance cause?
    a: |
      It depends on your setup:

      - **One node:** roughly <<three minutes||c:an hour>>
      - **High availability:** <<less than 20 seconds||c:none whatsoever>><<||u:, with open transactions preserved>>
  - q: Will you move my supported Postgres to a new major version without asking?
    a: |
      <<No, you kick that off yourself in the console.||c:Yes, that happens by itself in your weekly window.>> It's <<minor||c:major>> releases that get installed for you.<<||u: You're emailed a week before each one.>>
- sources:
  - |
    PCR with Verrin polymerase

    Per 25 µL reaction: 12.5 µL master mix, 1 µL of each primer, 1 to 50 ng template, water to volume. The enzyme is hot-start, so reactions can be set up at room temperature.

    Cycle: 98 °C for 30 s; then 30 cycles of 98 °C for 10 s, annealing for 20 s, and 72 °C for 20 s per kb; then 72 °C for 2 min.

    Troubleshooting
    No band: lower the annealing temperature by 2 °C.
    Extra bands: raise it by 2 °C.
    Smear: use less template.
    GC content above 65%: add 3% DMSO.

    Products have blunt ends. Always include a no-template control.
  answers:
  - q: My target is 3 kb and 70% GC. How should I set it up?
    a: |
      Extend for **<<60||c:20>> seconds** per cycle at 72 °C. With that much GC, you should also include 3% DMSO<<||u: and lengthen the first denaturation>>. With this hot-start enzyme, you <<don't need to||c:have to>> work on ice.
  - q: I'm seeing several bands as well as the one I want. What should I try?
    a: |
      Take the annealing temperature <<up||c:down>> by two degrees<<||u: and shorten the extension>>. If what you see is more of a smear, <<cut back on||c:add more>> template instead.
  - q: How much master mix do I need for seven samples?
    a: |
      <<n:Let's count it up.>> Counting the no-template control, that's eight reactions, so **<<100 µL||c:200 µL>>**. The control is needed every time<<||u: and should be pipetted last>>. Each tube also takes <<1 µL||c:2 µL>> of each primer.
- sources:
  - |
    Sedgemoor office printers: help page

    Jobs are held until you tap your badge at any printer, and are deleted after 18 hours.

    Badge not recognised: sign in once on the touchscreen with your staff login to link it.
    Job missing: check that you printed to "Sedge-Follow" and not to a named printer.
    Streaks on copies only: clean the scanner glass.
    Streaks on prints as well: report it to Facilities, as the drum needs replacing.

    The default is black and white, double-sided. Colour is available on floors 2 and 5, and A3 on floor 5 only. Visitors cannot print, but reception can print for them.
  answers:
  - q: Where can I print an A3 poster in colour?
    a: |
      Head to **floor <<5||c:2>>**, the only one with A3. Remember to change the settings, as jobs default to <<double-sided black and white||c:single-sided colour>>.<<||u: Colour pages are charged to your department.>> <<n:Hope the poster turns out well.>>
  - q: I sent a document on Friday and it's not there on Monday. What happened?
    a: |
      It will have been <<cleared out||u:cleared out for privacy reasons>>, since jobs wait only <<18||c:48>> hours. Send it again to "Sedge-Follow" and tap your badge at whichever printer you like<<||u:, then press Release All>>.
  - q: My photocopies have lines on them but normal prints are fine. Who do I call?
    a: |
      <<You shouldn't need to call anyone; just wipe the scanner glass.||c:You should call Facilities, as the drum needs replacing.>> If lines start appearing on prints too, that points to the drum<<||u:, usually from label sheets>>. In that case, let Facilities know<<||u: through the online portal>>.
- sources:
  - |
    Amberline Video API: encoding jobs

    States: queued, running, done, failed, cancelled. A job can be cancelled only while queued. Failed jobs are not billed and are not retried automatically.

    Inputs: MP4, MOV or MKV, up to 40 GB. The source URL must stay valid for 6 hours.

    Presets:
    - sd: 480p, $0.01 per minute
    - hd: 1080p, $0.03 per minute
    - uhd: 2160p, $0.08 per minute, paid accounts only

    Video is never upscaled: a preset above the source resolution is skipped and not billed. Outputs are available for 72 hours. Poll no more than once every 10 seconds, or supply a callback_url.
  answers:
  - q: I asked for hd and uhd on a 20-minute 1080p clip. What will I be charged?
    a: |
      You'll pay **<<$0.60||c:$2.20>>**, for the hd version alone. The uhd output is <<left out, because videos aren't enlarged||c:produced by enlarging the video>> beyond their original resolution. Download the result within <<three days||c:six hours>>.
  - q: My job is already running. Can I cancel it?
    a: |
      <<No, that's possible only while it's waiting in the queue.||c:Yes, that's possible at any point until it's done.>> If it happens to fail, <<you won't be charged||c:you'll be charged half>>, and it won't be rerun for you.<<||u: Support can stop it in an emergency.>>
  - q: How can I tell when a job has finished?
    a: |
      You have two options:

      - Poll its state, leaving <<at least||c:at most>> ten seconds between checks.
      - Provide a `callback_url`<<||u:, which must use HTTPS>>.

      A successful job ends up as <<`done`||c:`queued`>>.
- sources:
  - |
    Lockout procedure for conveyor C3, Harlech Packaging

    1. Tell the line supervisor.
    2. Stop the belt at the control panel.
    3. Turn isolator Q7 to OFF and fit your own padlock and tag.
    4. Close the air valve and bleed the line until the gauge shows zero.
    5. Press Start to confirm that nothing moves.

    Each person working on the conveyor fits a separate padlock. The emergency stop is not an isolation. Only the owner may remove a lock; if the owner has left the site, the maintenance manager may do so after phoning them. Lockout is needed for clearing jams, but not for visual checks from outside the guard.
  answers:
  - q: It's only a small jam. Can I hit the emergency stop and reach in?
    a: |
      <<n:Thanks for asking first.>> <<No, even a jam calls for the full lockout.||c:Yes, a jam doesn't call for the full lockout.>> The emergency stop <<doesn't count as isolating||c:counts as isolating>> the machine. You can go without a lockout when you're just looking from outside the guard<<||u: or oiling the rollers>>.
  - q: My colleague went home and left his padlock on. Can I cut it off?
    a: |
      <<No, you can't remove it yourself.||c:Yes, you can remove it yourself.>> That's a job for the <<maintenance manager||c:line supervisor>>, who has to call him <<beforehand||c:afterwards>>.
  - q: I've locked Q7. What's left before two of us start work?
    a: |
      - Your coworker adds a padlock of their own<<||u: and signs the board>>.
      - Shut the air valve and let the pressure fall to zero.
      - Try the <<Start button||c:emergency stop>> to make sure the conveyor stays still<<||u:, then sign the permit book>>.
- sources:
  - |
    | Region | Code | GPUs | Zones | Price vs. base | Latency from London |
    |---|---|---|---|---|---|
    | Dublin | dub1 | Yes | 3 | +8% | 12 ms |
    | Warsaw | waw1 | No | 2 | base | 31 ms |
    | Montreal | ymq1 | Yes | 3 | base | 78 ms |
    | Osaka | kix1 | Yes | 1 | +15% | 225 ms |

    Stratholme Compute's 99.99% uptime commitment needs instances in three zones; otherwise 99.9% applies. Traffic between zones is free. Traffic between regions costs $0.015 per GB. Instances cannot be moved between regions, but snapshots can be copied.
  answers:
  - q: What's the cheapest region that has GPUs?
    a: |
      That's **<<Montreal||c:Warsaw>>**, which is at the base price. Dublin is much closer to London in latency, but costs <<8%||c:15%>> more. Osaka is the <<priciest||c:cheapest>> of the lot. <<n:Shall I go through the others?>>
  - q: Can we get the 99.99% commitment in Warsaw?
    a: |
      <<No, Warsaw has two zones and you'd need three.||c:Yes, Warsaw has two zones and you'd need only two.>> You'd get 99.9% there. For the higher figure, look at <<Dublin or Montreal||c:Dublin or Osaka>>, where spreading across zones adds no traffic charges<<||u: or noticeable latency>>.
  - q: How do I move a server from Osaka to Dublin?
    a: |
      <<You can't move it directly, but you can copy a snapshot across.||c:You can move it directly, without having to copy a snapshot.>> Data sent between regions is billed at <<1.5 cents||c:15 cents>> per GB.<<||u: The server keeps its IP address.>>
- sources:
  - |
    Contributing to Fernhill

    Open an issue before starting anything over 200 lines. Branch from `develop`; only release managers touch `main`.

    Run `make check` before pushing. Bug fixes need a regression test. Documentation changes need no tests and no changelog entry; everything else needs an entry.

    Pull requests need one approval, or two if they touch `crypto/`. We squash on merge, so there is no need to tidy your commits. Every commit must be signed off with `git commit -s`. There is no contributor agreement.

    Pull requests idle for 45 days are closed and can be reopened. Report vulnerabilities to security@example.com, never in an issue.
  answers:
  - q: I've got a 30-line bug fix in crypto/. What does my PR need?
    a: |
      <<n:Here's your checklist:>>

      - A branch based on <<`develop`||c:`main`>>
      - A regression test and a changelog entry
      - A sign-off on each commit
      - <<Two approvals||c:One approval>>, given the folder it touches

      At that size, you <<don't have to||c:have to>> open an issue first.
  - q: Do I need to squash my commits or sign a CLA?
    a: |
      <<No, neither is necessary.||c:Yes, both are necessary.>> Commits get squashed <<when the PR is merged||u:by a bot every night>>. You do have to add a sign-off to <<each commit||c:the last commit only>> with `git commit -s`.
  - q: I think I found a security hole. Should I open an issue?
    a: |
      <<n:Thanks for checking first.>> <<No, keep it out of the issue tracker.||c:Yes, put it in the issue tracker.>> Write to <<security@example.com||c:releases@example.com>> with the details.<<||u: You'll hear back within two working days.>>
- sources:
  - |
    Ketterby home battery: operating modes

    Self-use (default): stores surplus solar and covers the house in the evening. Never charges from the grid.
    Time-of-use: charges from the grid in the cheap hours you set.
    Backup: stays full and discharges only in an outage.

    Usable capacity is 12 kWh, and continuous output is 5 kW. In the first two modes a 20% reserve is held for outages; you can set it from 0 to 50%. Outage power requires the optional gateway. Without it, the battery shuts down when the grid fails.

    Charging pauses below 0 °C. Discharging works down to -15 °C.
  answers:
  - q: We had a power cut and the battery was full but did nothing. Why?
    a: |
      <<n:Sorry to hear that.>> Most likely you don't have the **gateway**, which is <<an optional extra||c:included with every battery>>. Without one, the battery <<turns itself off||c:powers only the lights>> whenever the grid goes down.<<||u: An installer can add it in half a day.>>
  - q: I have cheap electricity overnight. Which mode should I use?
    a: |
      Choose **<<Time-of-use||c:Self-use>>**, and set your cheap hours so it fills up from the grid then. By default it holds back <<2.4 kWh||c:5 kWh>> for outages. You can raise that reserve as far as <<half||c:all of>> the capacity.
  - q: It's minus five outside where the battery is. Will it still work?
    a: |
      <<It will supply power, but it won't charge at that temperature.||c:It will charge, but it won't supply power at that temperature.>> Charging is on hold whenever it's below <<freezing||c:-15 °C>><<||u:, to protect the cells>>.
- sources:
  - |
    Tracing with Lanthorn: sampling and retention

    By default the agent keeps 10% of traces. Traces that contain an error or last longer than 2 seconds are always kept. Set LANTHORN_SAMPLE between 0 and 1 to change the rate; the service that starts a trace decides, and downstream settings are ignored.

    Metrics are computed before sampling, so request counts are exact.

    Traces are stored for 15 days and metrics for 13 months. Starred traces are kept indefinitely. Spans over 64 KB are truncated, not dropped. Authorization headers are redacted automatically, but query strings are not.
  answers:
  - q: I set LANTHORN_SAMPLE=1 on a downstream service but still see few traces. Why?
    a: |
      The rate is chosen by <<whichever service begins the trace||c:whichever service ends the trace>>, so your setting has no effect there. Change it on that service instead<<||u: and restart the collector>>. Left alone, it keeps one trace in <<ten||c:a hundred>>.
  - q: Could sampling make me miss failures or undercount requests?
    a: |
      No on both counts.

      - Traces with an error are <<kept every time||c:kept 10% of the time>>, as are those <<slower||c:faster>> than two seconds.
      - Request counts are worked out before anything is discarded<<||u: and checked against the load balancer>>.
  - q: I want to link a trace in a postmortem. Will it still be there next year?
    a: |
      <<Only if you star it||c:Yes, even if you don't star it>>, since traces normally go after 15 days. Before sharing, check the query strings, which <<aren't masked for you||c:are masked just like the auth headers>>.<<||u: Anyone with the link can view it.>> <<n:Hope the write-up goes well.>>
- sources:
  - |
    Pairing the Ellery K7 keyboard

    The K7 remembers three Bluetooth devices. Hold Fn+1, Fn+2 or Fn+3 for 4 seconds to pair; tap the same keys to switch. Fn+4 selects the USB receiver.

    Polling is 1,000 Hz by cable or receiver and 125 Hz over Bluetooth. Battery life is 200 hours with the backlight off and 30 with it on. The backlight turns off below 10% charge.

    Key remapping and firmware updates work by cable only. Remaps are stored on the keyboard.

    Fn+Esc held for 10 seconds restores factory settings, clearing pairings and remaps.
  answers:
  - q: Why doesn't the remapping tool see my keyboard over Bluetooth?
    a: |
      Remapping <<needs a wired connection||c:needs the USB receiver>>. Once you've made your changes, they're saved in the keyboard itself<<||u: and backed up to your account>>. Note that a factory reset <<erases them||c:leaves them alone>>.
  - q: What's the best wireless option for gaming?
    a: |
      Use the **receiver**, which you select with <<Fn+4||c:Fn+1>>. It polls <<eight times||c:twice>> as fast as Bluetooth, matching the cable<<||u:, and reaches up to ten metres>>.
  - q: My backlight went off by itself. Is it broken?
    a: |
      <<n:Let's narrow it down.>> It may just be low on charge, as the light cuts out under <<10%||c:30%>>. Having it on shortens battery life from 200 <<hours||c:days>> to 30.<<||u: A full recharge takes about three hours.>>
- sources:
  - |
    Nightly warehouse load: operator notes (Braddock Analytics)

    The pipeline runs extract (01:00), transform and publish in that order, and should finish by 06:00.

    Extract retries itself three times. Transform does not retry; rerunning it is safe. Never rerun publish without first running `bd unpublish`, or rows will be duplicated.

    If the row count differs from the previous day by over 25%, the load is held. Only the data owner, Maribel Tsang, can release it. Mondays are exempt from this check.

    Until publish succeeds, dashboards show the previous day's data. If the load is not finished by 07:30, post in the analytics channel.
  answers:
  - q: Publish failed halfway. Can I just run it again?
    a: |
      <<Not straight away, or you'll end up with duplicate rows.||c:Yes, straight away, as it won't create duplicate rows.>>

      1. Run `bd unpublish`<<||u: from the scheduler host>> first.
      2. Then rerun publish.

      In the meantime, dashboards <<keep showing the day before||c:are left blank>>.
  - q: It's Wednesday and the load is held because rows are down 40%. Can I release it?
    a: |
      <<Only if you're Maribel Tsang, the data owner.||c:Yes, any operator on duty is allowed to.>> A swing of more than <<a quarter||c:a third>> triggers the hold on any day but Monday. Post in the analytics channel if it's still unfinished at <<07:30||c:06:00>>.
  - q: Which steps recover on their own?
    a: |
      <<Extract||c:Transform>> does, with up to three more tries<<||u: spaced ten minutes apart>>. Transform has to be restarted for it to run again, <<which is harmless||c:which duplicates rows>>.
