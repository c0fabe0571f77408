- sources:
  - |
    # Push notifications with Bellwether
    Payloads are limited to 3 KB. `priority` is `normal` (default), which may be delayed to save battery, or `high`, which wakes the device.

    If a device is offline, messages are held for `ttl` seconds: one day by default and 14 days at most. With `ttl` 0, the message is delivered now or never. Messages that share a `collapse_key` replace each other, so that only the newest arrives.

    A 202 response means accepted, not delivered. A 404 means the app was uninstalled: delete that token. Silent pushes are limited to three per device per hour.
  answers:
  - q: I got a 202 but the user never saw the notification. How is that possible?
    a: |
      <<n:It does sound odd.>> A 202 tells you <<only that Bellwether took the message||c:that the message reached the phone>>. If the phone was offline, the message would by default have been dropped after <<a day||c:two weeks>>. Normal priority can also be held back <<to conserve battery||u:during the user's quiet hours>>.
  - q: I send live scores and don't want a pile of old ones when someone reconnects. What should I do?
    a: |
      <<n:Here are two ideas:>>

      - Give them all the same `collapse_key`, so just the <<latest||c:first>> gets through.
      - Set `ttl` to 0, so they're <<discarded if they can't be delivered at once||c:held for as long as it takes to deliver them>><<||u: and not billed>>.
  - q: Should I retry when I get a 404?
    a: |
      <<No, remove that token instead.||c:Yes, retry with that token later.>> It means the person has <<deleted your app||c:muted your app>>.<<||u: Continuing to use it lowers your sender rating.>>
- sources:
  - |
    Runbook: consumer lag on the Alderney orders stream

    Lag under 10,000 messages needs no action.

    If lag is high on all partitions, add consumers, up to 24. There are 24 partitions, so any more would sit idle.

    If lag is high on just one partition, a bad message is probably blocking it. Find its offset with `ald stuck`, save it with `ald dump`, and only then run `ald skip`. Tell the Orders team, who will replay it.

    Never reset offsets to latest, as this discards orders. Messages are retained for 72 hours. Escalate to Fenella Roux if lag is still growing after 30 minutes.
  answers:
  - q: Only partition 7 is lagging badly. Should I add consumers?
    a: |
      <<No, a single slow partition suggests a bad message is in the way.||c:Yes, a single slow partition suggests there are too few consumers.>>

      1. Locate it with `ald stuck`.
      2. Save a copy, then skip it.<<||u: Restart the consumer afterwards.>>
      3. Let the Orders team know so <<they can replay it||u:they can refund the customer>>.
  - q: Everything's lagging and we run 16 consumers. How far can I scale?
    a: |
      You can usefully add **<<eight||c:twenty-four>>** more. Beyond one per partition, extra consumers <<would have nothing to do||u:would crash the broker>>. If the lag keeps climbing after <<half an hour||c:three hours>>, bring in Fenella Roux.
  - q: Lag is 6,000. Can I just reset to latest to clear it?
    a: |
      <<Please don't, as you'd be throwing orders away.||c:Go ahead, as no orders would be thrown away.>> At 6,000, you're <<below||c:above>> the level that calls for any action.<<||u: It normally drains within a few minutes.>>
- sources:
  - |
    ```
    vaultlet: share a secret once

    vaultlet put [FILE]     read from FILE or stdin and print a link
      --ttl DUR             lifetime (default 24h, max 7d)
      --views N             reads before deletion (default 1, max 10)
      --passphrase          prompt for a passphrase; 3 wrong tries destroy the secret
    vaultlet get LINK       print the secret; counts as a view
    vaultlet peek LINK      show remaining views and time; does not count
    vaultlet burn LINK      delete now; anyone with the link can do this

    Secrets are encrypted locally, and the server never sees the key.
    Maximum size is 256 KB. Recipients do not need an account.
    ```
  answers:
  - q: How can I check whether my colleague opened the link without using it up?
    a: |
      Run **<<`vaultlet peek`||c:`vaultlet get`>>** on it. You'll see how many views and how much time are left<<||u:, along with who opened it>>. By default, a secret is gone after <<one read||c:ten reads>> or a day.
  - q: I need to share a key with four people over the next two weeks. Can one link do it?
    a: |
      <<Four readers is fine, but a link can't last more than a week.||c:Two weeks is fine, but a link can't have more than one reader.>> Set <<`--views 4`||c:`--ttl 4`>> to allow four reads. They won't have to sign up<<||u: or install anything>>.
  - q: I posted the link in the wrong channel. What now?
    a: |
      <<n:Act quickly.>> Use `vaultlet burn` to destroy it, which <<anybody holding the link can do||c:only its creator can do>>. Next time, consider a passphrase, since <<three||c:five>> bad guesses wipe the secret<<||u: and alert you by email>>.
- sources:
  - |
    Lyle bench power supplies

    | Model | Channels | Max voltage | Max current | Ripple | Remote control |
    |---|---|---|---|---|---|
    | B130 | 1 | 30 V | 5 A | 5 mV | None |
    | B230 | 2 | 30 V each | 3 A each | 1 mV | USB |
    | B160 | 1 | 60 V | 10 A | 20 mV | USB, LAN |

    The B230's channels can be joined in series to double the voltage or in parallel to double the current, but not both at once. Outputs are always off at power-up. When charging batteries, fit a series diode. Calibration is recommended every two years.
  answers:
  - q: Can the B230 give me 48 V at 5 A?
    a: |
      <<No, it can reach that voltage or that current, but not the two together.||c:Yes, it can reach that voltage and that current together.>> In series, you'd get up to 60 V at <<3 A||c:6 A>>. The <<B160||c:B130>> would handle your load.
  - q: Which supply is best for sensitive audio circuits?
    a: |
      The **B230** has the <<least||c:most>> ripple, at 1 mV. The noisiest is the <<B160||c:B130>>, at twenty times that<<||u:, because of its switching design>>. <<n:Want more detail on any of them?>>
  - q: If the mains blips during a scripted test, will the output come back on, and which models can I script?
    a: |
      <<No, the outputs always start switched off.||c:Yes, the outputs always return to their last state.>> For remote control:

      - **B230:** USB
      - **B160:** USB or network<<||u:, with a Python library supplied>>
      - **B130:** <<not available||c:USB>>
- sources:
  - |
    Gram stain, Kelmscott microbiology practical

    Use a culture less than 24 hours old; older Gram-positive cells can look negative. Air-dry the smear, then heat-fix it.

    1. Crystal violet, 60 s
    2. Iodine, 60 s
    3. Decolouriser, 10 s
    4. Safranin, 45 s

    Rinse with water after each step. Blot dry and view at 1,000x under oil.

    Gram-positive cells are purple and Gram-negative cells pink. If the positive control is pink, you decolourised too long. If the negative control is purple, the smear was too thick. In either case, repeat with a new slide. Used slides go in the sharps bin.
  answers:
  - q: My positive control came out pink. What went wrong?
    a: |
      <<n:Don't be discouraged.>> You probably left the decolouriser on for <<too long||c:too short a time>>; it needs just ten seconds. A culture more than <<a day||c:a week>> old can have the same effect. Start over <<on a fresh slide||c:on the same slide>>.
  - q: Remind me of the staining order and times.
    a: |
      <<n:Of course!>>

      1. A minute of crystal violet
      2. A minute of <<iodine||c:safranin>>
      3. Ten seconds of decolouriser
      4. <<45||c:15>> seconds of safranin

      Wash with water after every one<<||u:, holding the slide at an angle>>.
  - q: My controls look right and my sample is purple. What does that mean, and what do I do with the slide?
    a: |
      Your organism is **<<Gram-positive||c:Gram-negative>>**<<||u:, most likely a staphylococcus>>. When you've finished, drop the slide in with the sharps<<||u: after soaking it in disinfectant>>.
- sources:
  - |
    Post-incident review: wrong prices on the Hatherley storefront

    On 3 August, from 18:05 to 18:47, 620 products showed at one hundredth of their price. A supplier feed had switched from pence to pounds without notice. 214 orders were placed.

    Orders already dispatched (31) were honoured. The rest were cancelled, and those customers got a £10 voucher. The loss was £4,900.

    A support agent, Idris, spotted it; no alert fired. The importer is now blocked from changing any price by more than 40% without review. A contract change requiring notice of format changes is still being negotiated.
  answers:
  - q: How many of the mispriced orders did we cancel?
    a: |
      You cancelled **<<183||c:214>>** of them, and those shoppers were given a £10 voucher<<||u: valid for a year>>. The 31 that had already shipped <<were allowed to stand||c:were recalled>>.
  - q: What was the root cause, and how did we find out?
    a: |
      A supplier began sending prices in <<pounds instead of pence||c:pence instead of pounds>> without telling you. It was noticed by <<Idris in support||c:an automated alert>>. The wrong prices were live for <<42||c:47>> minutes.
  - q: Are we protected against a repeat?
    a: |
      Partly.

      - Imported price changes <<above||c:below>> 40% now have to be reviewed<<||u: by the finance team>>.
      - The clause making the supplier warn you of format changes <<hasn't been agreed yet||c:has now been signed>>.
- sources:
  - |
    ```
    # /etc/rotalog.d/app
    path      /var/log/app/*.log
    rotate    daily          # or sooner if max_size is reached
    max_size  500M
    keep      10             # files, not days
    compress  delayed        # the newest rotated file stays uncompressed
    empty     skip           # empty logs are not rotated
    method    signal         # sends HUP; "copy" needs no app support but may lose lines

    path      /var/log/app/payments/*.log
    rotate    monthly
    keep      84
    compress  yes
    upload    archive-bucket # local file is kept if the upload fails
    ```
    Test with `rotalog --pretend`, which changes nothing.
  answers:
  - q: I expected ten days of app logs but have only three. Why?
    a: |
      The `keep` setting counts <<files rather than days||c:days rather than files>>. A log also rotates early whenever it hits <<500 MB||c:84 MB>>, so busy days use up several slots. <<n:Would you like help adjusting it?>><<||u: The missing logs can be pulled from the archive bucket.>>
  - q: How are payment logs treated?
    a: |
      - They roll over once a <<month||c:week>>.
      - 84 files are retained, which works out to <<seven years||c:twelve weeks>>.
      - They're compressed and uploaded, and a failed upload leaves the local copy in place<<||u: and is retried the next night>>.
  - q: My app can't handle HUP. Is there another way?
    a: |
      Yes, change the method to `copy`, which <<works without any help from the app||c:needs the app to reopen its log>>. The downside is that <<some lines could go missing||u:it doubles your disk usage>>. You can try the change safely with <<`--pretend`||c:`--dry-run`>>.
- sources:
  - |
    Mirefield API sandbox: test data

    Cards ending 0001 always succeed, 0002 are declined, and 0003 ask for verification (enter code 246810). Any future expiry date works. Real cards are rejected.

    Sandbox keys begin `mf_test_` and live keys `mf_live_`. Nothing created in the sandbox carries over to live, including products and webhooks.

    Emails are not sent; view them in the Outbox tab. Webhooks are sent as normal. Payouts settle instantly rather than in two days. Sandbox data is wiped after 90 days without activity. Load testing is not allowed.
  answers:
  - q: Why am I not receiving receipts in the sandbox?
    a: |
      The sandbox <<doesn't actually send email||c:sends email only after a two-day delay>>. You'll find the messages under **Outbox**<<||u:, where they stay for a week>>. Webhooks, on the other hand, <<do go out||c:are also held there>>. <<n:Happy testing!>>
  - q: Which cards should I use to test each outcome?
    a: |
      | To test | Use a card ending |
      |---|---|
      | A successful payment | 0001 |
      | A decline | <<0002||c:0003>> |
      | A verification prompt | 0003 |

      The expiry can be any date that hasn't passed<<||u:, with any three-digit security code>>. Your own card won't be accepted<<||u: and may get your account flagged>>.
  - q: We're ready to go live. Is it just a matter of swapping keys?
    a: |
      <<Not quite, as you'll also have to recreate your products and webhooks.||c:Yes, as your products and webhooks are carried over for you.>> Your new key will start with <<`mf_live_`||c:`mf_test_`>>. Expect payouts to <<take two days||c:settle instantly>> from then on.
- sources:
  - |
    # Running Peverell in a container
    ## Images
    `peverell:6` (410 MB) includes PDF export. `peverell:6-slim` (95 MB) does not. Both are built for amd64 and arm64. Avoid `latest`, which can jump a major version.
    ## Storage
    Mount /data, or everything is lost when the container is removed. It must be writable by UID 1500. Network file systems are unsupported with the built-in SQLite, but fine with Postgres.
    ## Settings
    SECRET_KEY is required, and changing it logs everyone out. PORT defaults to 8300.
    ## Resources
    At least 512 MB of memory, or 1 GB with PDF export.
  answers:
  - q: I've got an ARM board with 512 MB free. Can I run it?
    a: |
      <<n:Let's check the requirements.>> Yes, <<as long as you do without PDF export||c:and you can use PDF export too>>, which needs 1 GB. The slim image is a good fit, at <<95 MB||c:410 MB>>. <<Both images support||c:Only the slim image supports>> arm64.
  - q: What's the minimum I need to configure?
    a: |
      1. Set `SECRET_KEY`<<||u: to at least 32 random characters>>.
      2. Mount `/data` and let UID <<1500||c:8300>> write to it.

      Setting the port is <<optional||c:also required>>, as it falls back to 8300.
  - q: Can I keep /data on my NAS over NFS?
    a: |
      <<Only if you use Postgres rather than the bundled SQLite.||c:Only if you use the bundled SQLite rather than Postgres.>> Whichever you choose, do mount it somewhere, or <<removing||c:restarting>> the container will take your data with it.<<||u: A nightly backup is written there too.>>
- sources:
  - |
    Descaling the Orsino Duo espresso machine

    Descale when the orange drop lights up: about every 2 months with hard water and every 6 with soft. Use citric descaler only. Vinegar damages the seals and voids the warranty.

    Remove the water filter. Mix one sachet with 1 litre of water in the tank. Put a 1.5-litre jug under the group head and wand. Hold both cup buttons for 3 seconds. The cycle takes 20 minutes and cannot be paused. Rinse the tank, fill it with fresh water and press Steam to flush. Refit the filter last.

    The light goes off only after the flush.
  answers:
  - q: I ran the descale cycle but the orange light is still on. What did I miss?
    a: |
      <<n:Let's figure it out.>> Most likely the flush, since the light stays on until that's done.

      1. Wash out the tank and refill it with <<clean water||c:more descaler>>.
      2. Press <<Steam||c:both cup buttons>>.
      3. Put the filter back in afterwards<<||u:, once it has soaked>>.
  - q: Can I use vinegar instead of the sachets?
    a: |
      <<No, stick to a citric descaler.||c:Yes, if you dilute it in a litre of water.>> Vinegar harms the <<seals||u:boiler>>, and you'd <<lose||c:still keep>> your warranty.
  - q: We have hard water. How often should I descale, and how long does it take?
    a: |
      Plan on roughly every **<<two||c:six>> months**. The cycle runs for 20 minutes, <<with no way to pause it||c:and you can pause it at any point>>.<<||u: Using bottled water would let you skip it altogether.>>
- sources:
  - |
    Sprint notes: mobile crash triage, 22 January

    Crash-free sessions fell from 99.7% to 98.9% with release 8.4. Rollout is halted at 20%.

    Top crashes:
    A. Camera permission denied, Android 12 only, 61% of crashes. Fix merged (Thaddeus).
    B. Empty basket at checkout, both platforms, 27%. Fix in review (Lumi).
    C. Out of memory on old iPads, 12%. Cannot reproduce; unassigned.

    8.4.1 will ship on Thursday with A and B. C will not block it. Rollout resumes once crash-free is above 99.5% for 48 hours. The stores do not allow rollback, so affected users must wait for the update.
  answers:
  - q: Where do the three crashes stand?
    a: |
      - **Camera permission:** <<the fix is merged||c:the fix is already released>>.
      - **Empty basket:** <<Lumi's||c:Thaddeus's>> fix is being reviewed.
      - **iPad memory:** nobody has reproduced it, and it has no owner<<||u: until the next sprint>>.
  - q: How much of the problem will 8.4.1 address?
    a: |
      It targets the two bugs behind **<<88%||c:73%>>** of the crashes. It's due on <<Thursday||c:Tuesday>>, and the iPad issue <<won't hold it up||c:has to be solved first>>.
  - q: Can we roll users back, and when does the rollout restart?
    a: |
      <<No, the app stores don't permit going back.||c:Yes, the app stores permit going back.>> The rollout picks up again after two days above <<99.5%||c:99.7%>> crash-free. Until then it's frozen at a fifth of users<<||u:, who have been sent an apology>>.
- sources:
  - |
    Wolds Weather API

    /current: updated every 10 minutes.
    /forecast: hourly for 48 hours, daily for 10 days. Updated four times a day.
    /history: back to 1990, at most 31 days per request. Paid keys only.
    /alerts: UK and Ireland only.

    Units are metric unless `units=imperial`. Wind is in metres per second, and direction is where it blows from. Times are in UTC. Missing readings are null, never zero. Coordinates are rounded to two decimals.

    Free keys get 800 calls a day and may not be used commercially. Responses with status 304 are not counted.
  answers:
  - q: Can I get hour-by-hour data for next week?
    a: |
      <<No, hourly detail covers just the next two days.||c:Yes, hourly detail covers the next ten days.>> Beyond that you get one forecast per day<<||u: with a confidence score>>, up to ten days out. It's refreshed <<four times daily||c:every ten minutes>>.
  - q: I want all of 2015's weather for my town. How do I do that?
    a: |
      <<n:Sounds like a fun project.>> Use `/history`, which <<requires a paid key||c:works with a free key>>. Each call spans 31 days at most, so it'll take <<twelve||c:four>> requests. Any gaps will show up as <<null||c:zero>>.
  - q: Can I use a free key to show weather alerts in my paid app in France?
    a: |
      <<n:Let's take both parts.>>

      - Free keys <<aren't for commercial use||c:allow commercial use only with attribution>>.
      - Alerts exist only for <<the UK and Ireland||c:the UK and Germany>><<||u:, with more countries on the way>>.
- sources:
  - |
    Terminating fibre at Carbery Networks: field guide

    Yellow jackets are single-mode and aqua are multimode; never mix them. Green connectors are angled and must not be mated with blue ones.

    Inspect, clean if dirty, and inspect again before every connection, even with new cables. Try a dry clean first, and use solvent only if that fails. Never look into a fibre.

    Minimum bend radius is 30 mm. Acceptable loss is up to 0.5 dB per connector and 0.1 dB per splice. Redo a failing splice at most twice, then call the supervisor. Test in both directions, and upload the results before leaving the site.
  answers:
  - q: My splice measures 0.3 dB. Is that good enough?
    a: |
      <<No, splices can lose 0.1 dB at most.||c:Yes, splices can lose up to 0.5 dB.>> You can have <<two||c:three>> more goes at it. If it still fails, phone your supervisor<<||u: and fill in a fault report>>.
  - q: These patch leads are straight out of the bag. Can I skip inspecting them?
    a: |
      <<No, new cables get checked like any others.||c:Yes, new cables are exempt from the check.>>

      1. Inspect the end.
      2. If it's dirty, clean it <<dry, turning to solvent only if needed||c:with solvent, turning to a dry clean only if needed>>.
      3. Inspect once more before plugging it in<<||u:, and photograph the result>>.
  - q: Can I plug a green connector into a blue one, and what's the aqua cable?
    a: |
      <<Don't join those two, as the green one is angled.||c:You can join those two, as both are angled.>> The aqua cable is <<multimode||c:single-mode>>, and it shouldn't be combined with yellow<<||u: without a converter>>.
- sources:
  - |
    Exporting your data from Tolliver

    Workspace admins can start an export under Settings > Data. It includes pages (Markdown), tables (CSV) and attachments. Comments are included only in the JSON format. Members' private pages and page history are never included.

    Exports can take up to 30 hours. We email a link that works for 5 days. One export can run at a time. Archives over 10 GB are split into parts.
  - |
    Importing into Tolliver

    Any member can import Markdown, CSV or Word files of up to 50 MB each. Imports usually finish in minutes and can be undone for 24 hours.
  answers:
  - q: Will an export give me a complete backup, including comments?
    a: |
      Not a complete one.

      - **Included:** pages, tables and <<attachments||c:page history>>
      - **Included if you pick <<JSON||c:Markdown>>:** comments
      - **<<Always left out||c:Left out unless you're an admin>>:** private pages and history
  - q: I started an export six hours ago and have heard nothing. Should I start another?
    a: |
      <<No, it may need as long as 30 hours||c:Yes, it should have finished in minutes>>, and only one can run at once. You'll be emailed a link, which is valid for <<five days||c:24 hours>>.<<||u: Check your spam folder if it doesn't show up.>>
  - q: I'm a regular member. Can I export the workspace or import a Word file?
    a: |
      <<You can import, but exporting is for admins.||c:You can export, but importing is for admins.>> Keep the file to <<50 MB||c:10 GB>> or less. If you don't like the result, you have <<a day||c:five days>> to reverse it.
- sources:
  - |
    Ultra-low freezer alarm: what to do (Garnock Biobank)

    The set point is -80 °C. The alarm sounds at -70 °C.

    First check the door and the plug. If the door was ajar, scrape the ice off the seal, close it, and recheck in 30 minutes.

    If the temperature reaches -60 °C, move samples to the spare freezer in room B12: patient samples first, then enzymes, then bacterial stocks. Carry them on dry ice.

    In a building power cut, keep the door shut. The freezer stays below -60 °C for about 5 hours, and the generator should start within a minute. Out of hours, ring Soraya Quill. Log every alarm, even false ones.
  answers:
  - q: The freezer is at -58. What do I do?
    a: |
      That's warm enough that <<the samples need to come out||c:you should just recheck in 30 minutes>>. Take them to the spare in B12 on <<dry ice||c:wet ice>>, in this order:

      1. <<Patient samples||c:Bacterial stocks>>
      2. Enzymes
      3. Bacterial stocks
  - q: The whole building just lost power. Should I start moving things?
    a: |
      <<No, leave the door closed for now.||c:Yes, open it up and start now.>> You have around <<five hours||c:30 minutes>> before it warms to -60 °C. The generator ought to kick in inside a minute<<||u: and has fuel for three days>>.
  - q: Someone left the door open a crack and it's at -68. Do I need to record that?
    a: |
      <<Yes, all alarms go in the log.||c:No, only real failures go in the log.>> Clear any ice from the seal, shut the door and look again in <<half an hour||c:five hours>>. There's no need to move anything unless it gets to <<-60 °C||c:-50 °C>>.
- sources:
  - |
    Stavely test runner 11: what's new

    Tests now run in parallel by default, one worker per core. Use `--serial` for the old behaviour. Files are run in random order; the seed is printed so that you can repeat a run with `--seed`. Order within a file is unchanged.

    The default timeout drops from 30 to 5 seconds. Override it per test with `timeout:`.

    `--retry N` reruns failures. Tests that pass on a retry are reported as flaky, and do not fail the run unless `--strict` is set.

    Snapshots are no longer written in CI; a missing snapshot is a failure there. The XML reporter is now a plugin.
  answers:
  - q: Lots of tests broke after upgrading to 11. What could be behind it?
    a: |
      Several defaults changed:

      - Tests run at the same time now, unless you pass <<`--serial`||c:`--strict`>>.
      - The order of <<files||c:tests within a file>> is shuffled.
      - Each test gets <<5 seconds instead of 30||c:30 seconds instead of 5>>.
  - q: If a test passes on the second try, does my build go red?
    a: |
      <<Only if you're using `--strict`.||c:Yes, with or without `--strict`.>> Otherwise it's just <<labelled flaky||c:counted as an ordinary pass, with no label>><<||u: and added to a quarantine list>>.
  - q: My new snapshot test passes locally but fails in CI. Why?
    a: |
      The snapshot is probably missing there, and version 11 <<won't create one in CI||c:won't create one locally>>. That now counts as <<a failure||c:a warning>>.<<||u: Running with an update flag in CI gets around it.>>
- sources:
  - |
    Tresco conference room kit: supported setups

    Huddle: rooms up to 4 m long, 120° camera, built-in microphones, one screen.
    Board: up to 8 m, 90° camera with 5x zoom, up to two extension microphones, two screens.
    Hall: up to 15 m, two tracking cameras, up to six ceiling microphones, three screens.

    Huddle is powered over Ethernet; the others need a mains socket. Each kit needs 4 Mbps in each direction. Wi-Fi works on Huddle and Board, while Hall must be wired. Hall must be fitted by a certified installer. Updates install at 02:00 unless a call is in progress.
  answers:
  - q: Our room is 7 metres long with two TVs. What's the smallest kit that works?
    a: |
      The **<<Board||c:Huddle>>** kit fits, covering up to 8 m and two displays. You can add <<a couple of||c:up to six>> extra microphones. It needs a power outlet<<||u: behind the screens>>. <<n:Let me know if you have other rooms to plan.>>
  - q: Can we set up the Hall kit ourselves on Wi-Fi?
    a: |
      <<No, it has to be put in by a certified installer.||c:Yes, it can be put in by your own staff.>> It's also the only kit that <<can't use Wi-Fi||c:needs mains power>>. Allow 4 Mbps both up and down<<||u: for each camera>>.
  - q: We have overnight calls with Sydney. Could an update interrupt one?
    a: |
      <<No, updates don't install while you're on a call.||c:Yes, updates install even while you're on a call.>> They normally run at <<2 am||c:2 pm>><<||u: and take around ten minutes>>.
- sources:
  - |
    Umber Sheets: scripting quotas

    A script may run for 6 minutes, or 30 seconds when called as a cell formula. Total runtime per day is 90 minutes on personal accounts and 6 hours on business accounts. Quotas reset 24 hours after first use, not at midnight.

    Scripts can send 100 emails a day on personal accounts and 1,500 on business. Each recipient counts as one email.

    Triggers run as the person who created them and use that person's quota. They stop if that account is deleted. Edits made by a script do not fire edit triggers. Quotas cannot be bought or raised.
  answers:
  - q: I sent just three emails to 40 people each from my personal account and hit the limit. How?
    a: |
      <<Every recipient is counted separately||c:Every attachment is counted separately>>, so that came to 120 against your allowance of 100. It resets <<a full day after you first used it||c:at midnight>>. A business account would give you <<1,500||c:15,000>> a day.
  - q: The colleague who set up our triggers is leaving. Does that matter?
    a: |
      <<Yes, they'll stop working if that account is deleted.||c:No, they'll keep working if that account is deleted.>> Triggers run under <<whoever made them||c:whoever owns the sheet>>, so have someone else recreate them.<<||u: An admin can also transfer them in bulk.>>
  - q: My custom cell formula times out. Can I pay for more time?
    a: |
      <<Unfortunately, the limits can't be increased.||c:Yes, the limits can be increased for a fee.>> Formulas get <<half a minute||c:a minute and a half>>, whereas a script run any other way has <<six minutes||c:six hours>>.
- sources:
  - |
    Pump P-14 maintenance schedule, Istrin water works

    task,interval,who,shutdown
    check for leaks and noise,daily,operator,no
    grease bearings (15 g),every 2000 hours,operator,no
    check alignment,every 6 months,fitter,yes
    replace seal,every 16000 hours,fitter,yes

    Vibration below 4.5 mm/s is normal. From 4.5 to 7, book an inspection within a week. Above 7, stop the pump and switch to P-15. Use lithium grease only; over-greasing overheats the bearings. Never run the pump dry, or against a closed valve for more than 30 seconds.
  answers:
  - q: Vibration is reading 5.8. Do I have to stop the pump?
    a: |
      <<No, it can keep running at that level.||c:Yes, it has to be stopped at that level.>> Get it inspected in the next <<seven days||c:six months>>. If it goes past 7 mm/s, shut it off and change over to <<P-15||c:P-12>>.
  - q: Which jobs can I do as an operator?
    a: |
      You can do two, and <<neither needs the pump stopped||c:both need the pump stopped>>:

      - The <<daily||c:weekly>> look and listen for leaks and noise
      - Greasing the bearings every 2,000 hours

      Alignment and seal changes are for a fitter<<||u: holding a work permit>>.
  - q: Would a bit of extra grease hurt?
    a: |
      <<Yes, too much makes the bearings run hot.||c:No, extra helps the bearings run cool.>> Stick to <<15 g||c:30 g>> of lithium grease<<||u:, and wipe the nipple first>>.
- sources:
  - |
    Linking to your app with Farrago Links

    If the app is installed, a link opens it directly. If not, phones go to the app store and desktops go to `fallback_url`. After installation, the original destination is restored if the app is opened within 1 hour.

    Links do not expire unless you set `expires_at`. You can edit a link's destination, but not its slug. Slugs are case-sensitive.

    Known limitation: links pasted into the browser's address bar on iOS open the website, not the app. Test by tapping a link in Notes.

    Click statistics are delayed by 15 minutes and exclude bots.
  answers:
  - q: I pasted my link into Safari on my iPhone and it didn't open the app. Is my setup wrong?
    a: |
      Not necessarily, as <<pasted links go to the website on iOS||c:pasted links go to the app store on iOS>>. Try tapping it from <<Notes||c:the address bar>> instead.<<||u: A fix is planned for the next SDK release.>>
  - q: We printed a link on flyers and the landing page has changed. Are they wasted?
    a: |
      <<n:I understand the worry.>> <<No, you can point the same link somewhere new.||c:Yes, you can't point the same link somewhere new.>> It's the slug that <<can't be altered||c:can be altered only once>>. The link will keep working <<unless you gave it an expiry date||c:for a year from its creation>>.
  - q: What happens when someone without the app clicks?
    a: |
      - **On a phone,** they're taken to <<the app store||c:your `fallback_url`>>.
      - **On a computer,** they land on your fallback page<<||u:, which shows a QR code>>.

      If they install and open the app within <<an hour||c:15 minutes>>, they still reach the intended destination.
- sources:
  - |
    Resetting two-factor authentication: support procedure, Ravensby

    First ask whether the customer has a recovery code; if so, they can reset it themselves.

    Otherwise, verify two of these three: the last invoice number, the last four digits of the card, a reply from the account's email address. Never ask for a password. Do not accept requests by phone.

    After verification there is a 72-hour hold, during which we email the owner a link to cancel. Agents cannot shorten the hold.

    For members of a company workspace, do not reset: refer them to their workspace admin, who can do it instantly.
  answers:
  - q: A solo customer has no recovery code but gave me the invoice number and card digits. Can I reset it now?
    a: |
      That's <<enough to verify them||c:one proof short of verifying them>>, but the reset has to wait **three days**. You <<can't speed that up||c:can waive that if it's urgent>>. Meanwhile, the owner gets an email with a link to call it off<<||u:, plus a text message>>.
  - q: The person locked out belongs to a company workspace. What do I do?
    a: |
      Send them to <<their workspace admin||u:their account manager>> rather than resetting it yourself. The admin can do it <<on the spot||c:after the same 72-hour hold>><<||u: from the Members page>>.
  - q: A customer is on the phone offering their password as proof. Is that OK?
    a: |
      <<No, these requests can't be taken over the phone.||c:Yes, these requests can be taken over the phone.>> A password <<isn't one||c:is one>> of the accepted proofs. Check whether they have a recovery code, which would let them <<sort it out on their own||c:halve the waiting period>>.
- sources:
  - |
    Dunlin time-series database: retention and downsampling

    Raw points are kept for 7 days, one-minute averages for 90 days, and hourly averages for 5 years. Queries automatically use the finest data that covers the whole range.

    Points more than 2 hours old are rejected unless sent to /backfill. Points in the future are always rejected. Writing the same series and timestamp twice keeps the later write.

    Each account may have 500,000 active series. At the limit, new series are refused while existing ones continue. A series stops being active after 24 hours without data. Avoid user IDs as labels, since each value makes a new series.
  answers:
  - q: Why does last month's spike look flatter than it did at the time?
    a: |
      <<n:Well spotted.>> You're now seeing <<one-minute||c:hourly>> averages, because the raw data is dropped after <<a week||c:a day>>. After 90 days, only hourly figures remain, and those last five <<years||c:months>>.
  - q: My sensor was offline since yesterday. Can I upload what it buffered?
    a: |
      Yes, but anything older than <<two hours||c:24 hours>> has to go through `/backfill`. If you send a point twice, the <<second||c:first>> write is the one that's kept.<<||u: Backfilled data shows up after a short delay.>>
  - q: We added user_id as a label and now some writes fail. What's happening?
    a: |
      You've probably hit the cap of <<half a million||c:five million>> active series, since every user creates another one. Series you already had keep accepting data<<||u: at a reduced rate>>. Remove the label, and the extras will stop counting after <<a day||c:a week>> of silence.
