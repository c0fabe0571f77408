- sources:
  - |
    Options for `ferrysync`: <<`-n`||`-p`>> lists the planned transfers without touching any files. <<`-p`||`-n`>> deletes files at the destination that no longer exist at the source. `-q` suppresses the progress bar.
  q: |
    How can I see what would happen before I commit to it?
  a: |
    <<c:Add `-n` for a dry run that changes nothing.||c:Add `-p` for a dry run that changes nothing.>>
- sources:
  - |
    Orvo earbuds. A double tap on either bud skips the track. A long press on the left bud <<toggles noise cancelling||wakes the voice assistant>>; a long press on the right <<wakes the voice assistant||toggles noise cancelling>>.
  q: |
    How do I block out the sound of the train?
  a: |
    <<c:Hold the **left** earbud to switch noise cancelling on.||c:Hold the **right** earbud to switch noise cancelling on.>>
- sources:
  - |
    GET /v2/invoices returns a paginated list, newest first. The `limit` parameter <<defaults to 100 and may be raised to 500||defaults to 20 and may be raised to 100>>. Pass `cursor` to fetch the following page.
  q: |
    Is 100 invoices per page the most I can get?
  a: |
    <<c:No, that's just what you get when you don't ask for a size.||c:Yes, that's the ceiling for a single request.>>
- sources:
  - |
    Quillet reads its port from `quillet.toml` and from the QUILLET_PORT environment variable. When both are set, the <<variable||file>> takes precedence over the <<file||variable>>. With neither, it listens on 7000.
  q: |
    My toml says 8080 and QUILLET_PORT is 9090. Where will it listen?
  a: |
    One setting overrides the other. <<c:That puts your server on 9090.||c:That puts your server on 8080.>>
- sources:
  - |
    Storage notes for the bakery counter. The lemon tart keeps for three days <<refrigerated||at room temperature>>. The ginger loaf keeps for three days <<at room temperature||refrigerated>>. Neither should be stored any other way. Cover both loosely.
  q: |
    Where should I put the leftover tart?
  a: |
    <<c:Store it cold, lightly covered, and finish it within three days.||c:Leave it out, lightly covered, and finish it within three days.>>
- sources:
  - |
    ## 4.2.0
    - <<Added||Removed>> the `--watch` flag
    - Fixed a crash on empty input files
    ## 4.0.0
    - <<Removed||Added>> the `--serve` flag
    - Node 18 is now required
  q: |
    What happened with --watch in 4.2?
  a: |
    <<c:That's the release that introduced it.||c:That's the release that dropped it.>>
- sources:
  - |
    | Code | Meaning |
    | --- | --- |
    | E2 | <<Drain pump blocked||No water supply>> |
    | E4 | <<No water supply||Drain pump blocked>> |
    | E7 | Door not latched |
  q: |
    My washing machine stopped and is flashing E4. What's wrong?
  a: |
    <<c:Water isn't getting into the machine.||c:Something is clogging the pump that empties the machine.>>
- sources:
  - |
    Replacing the toner: open the front cover, <<shake the new cartridge five times, then pull off its sealing tape||pull the sealing tape off the new cartridge, then shake it five times>>, and slide it in until it clicks.
  q: |
    I've got the new toner out of the box. What now?
  a: |
    Open the printer's front cover. <<c:Then give the cartridge a few shakes while it's still sealed.||c:Then unseal the cartridge before you give it a few shakes.>>
- sources:
  - |
    POST /contacts
    email (string, <<required||optional>>): primary address
    phone (string, <<optional||required>>): in E.164 format
    tags (array, optional): up to ten labels
    Returns 201 with the new record.
  q: |
    Can I create a contact if all I have is a phone number?
  a: |
    <<c:No, the call won't go through without an email address.||c:Yes, you can leave the email address out.>>
- sources:
  - |
    Snapdeck 3 records the screen on Windows, macOS and Linux. System audio capture works <<only on||everywhere except>> macOS. Microphone capture works on all three. Recordings are saved as MP4 files.
  q: |
    What can I record on my MacBook?
  a: |
    You can capture your screen and your mic. <<c:You can also pick up the sound the computer itself plays.||c:You can't pick up the sound the computer itself plays, though.>>
- sources:
  - |
    Batch imports accept CSV files of up to 10 MB. If any row fails validation, <<the entire import is rolled back||that row is skipped and the import continues>>. An error report is emailed to the uploader.
  q: |
    One of my 900 rows has a bad date. What will happen?
  a: |
    <<c:None of your records will be saved, and you'll get an email about the problem.||c:The other 899 records will be saved, and you'll get an email about the problem.>>
- sources:
  - |
    Care of your Brannock cookware: the <<steel stockpot||carbon wok>> is dishwasher safe. Never put the <<carbon wok||steel stockpot>> in a dishwasher; wash it by hand. Dry all pieces before stacking them.
  q: |
    Can the wok go in the dishwasher?
  a: |
    <<c:No, sorry.||c:Yes, it can.>>
- sources:
  - |
    material,nozzle_c,bed_c,fan
    PLA,205,60,full
    PETG,<<235||250>>,80,half
    ASA,<<250||235>>,100,off
    Profiles above are for the Tessel One printer with the standard brass nozzle. Let the bed cool before removing a print.
  q: |
    What settings do I need for PETG?
  a: |
    Run the hot end at <<c:235||c:250>> °C, with the bed at 80 °C and the fan at 50%.
- sources:
  - |
    The Halden desk lamp has three colour temperatures, selected with the dial. <<A USB-C socket in the base charges phones.||A sleep timer turns it off after an hour.>> Touch the stem to switch it on or off.
  q: |
    What can this lamp do?
  a: |
    It offers three tones of light. <<u:There's also a port for topping up your phone.||u:There's also a way to have it shut itself off after 60 minutes.>>
- sources:
  - |
    Authentication errors: the API responds with <<419||498>> when the token has expired and <<498||419>> when the token was revoked by an administrator. A missing token produces 401. Error bodies are JSON.
  q: |
    My script worked yesterday but now everything comes back 419. Why?
  a: |
    <<c:Your token has simply run past its lifetime.||c:An admin has cancelled your token.>>
- sources:
  - |
    Spill procedure, Lab 2. Acid spills: cover with powder from the <<yellow||blue>> tub. Alkali spills: cover with powder from the <<blue||yellow>> tub. In both cases wear goggles and report to the technician afterwards.
  q: |
    I've knocked over some hydrochloric acid. What do I do?
  a: |
    Here's what to do:
    1. Put on eye protection.
    2. <<c:Sprinkle the yellow tub's powder over the puddle.||c:Sprinkle the blue tub's powder over the puddle.>>
    3. Tell the technician.
- sources:
  - |
    # backup.conf
    # Old snapshots are pruned nightly.
    keep_daily = <<7||14>>
    keep_weekly = <<14||7>>
    # Set to true to encrypt archives before upload.
    encrypt = false
    target = backups.example.com
  a: |
    This configuration holds on to <<c:a week's||c:two weeks'>> worth of daily snapshots and uploads them unencrypted.
- sources:
  - |
    Bread troubleshooting. A loaf that collapses in the middle has had too much <<water||yeast>>. A loaf with large holes under the crust has had too much <<yeast||water>>. A pale crust indicates too little sugar.
  q: |
    Why does the top of my loaf keep caving in?
  a: |
    <<c:Your dough is too wet.||c:You're overdoing the yeast.>>
- sources:
  - |
    Migration guide for Larkspur 6. `fetchAll()` <<is deprecated and logs a warning, but still runs||has been removed and throws an error>>. `fetchOne()` <<has been removed and throws an error||is deprecated and logs a warning, but still runs>>. Both are superseded by `query()`.
  q: |
    Will my fetchAll calls survive the upgrade to 6?
  a: |
    The replacement is `query()`. <<c:Your existing calls will keep working for now, with a warning.||c:Your existing calls will break until you switch to it.>>
- sources:
  - |
    To reset the Nimbra router, press the recessed button with a pin. <<A 3-second press reboots it; a 15-second press erases all settings||A 15-second press reboots it; a 3-second press erases all settings>>. The LED turns white when it is ready.
  q: |
    How do I restart it without losing my Wi-Fi setup?
  a: |
    Use a pin on the sunken button. <<c:Keep it down for three seconds.||c:Keep it down for fifteen seconds.>>
- chat:
  - system: You answer questions about the Corvid CLI.
  - user: How do I get machine-readable output?
  - call: |
      search_docs {"query": "output format"}
    result: |
      {"page": "Output", "text": "<<--raw||--plain>> prints results as JSON. <<--plain||--raw>> prints the human-friendly table without colour. --wide disables column truncation."}
  a: |
    <<c:Pass `--raw` and you'll get JSON back.||c:Pass `--plain` and you'll get JSON back.>>
- sources:
  - |
    The Aldwick stand mixer comes with a whisk, a paddle and a dough hook. Do not exceed speed <<2||6>> with the hook or speed <<6||2>> with the paddle. The whisk may be used at any speed.
  q: |
    Is speed 4 okay for kneading with the hook?
  a: |
    <<c:No, that's too fast for that attachment.||c:Yes, that's within the limit for that attachment.>>
- sources:
  - |
    Webhook deliveries time out after ten seconds. Deliveries answered with a <<5xx||4xx>> status are retried up to six times; those answered with a <<4xx||5xx>> status are discarded. Every attempt appears in the dashboard log.
  q: |
    Our server returned 503 during a deploy. Did we lose those events?
  a: |
    The attempts will show in your dashboard. <<c:Those events get sent again automatically, as many as six times.||c:Those events were thrown away and won't be sent again.>>
- sources:
  - |
    Centrifuge checklist: balance tubes in opposite pairs, screw on the rotor lid, and close the cover. Pre-cool the chamber <<before||after>> loading the samples. Sign the logbook when the run is finished.
  q: |
    When do I chill the centrifuge?
  a: |
    <<c:Get it cold first, and only then put your tubes in.||c:Put your tubes in first, and only then get it cold.>>
- sources:
  - |
    Pellam e-readers compared: the Mini has a 6-inch screen and the Grand an 8-inch one. Only the <<Mini||Grand>> is waterproof. Only the <<Grand||Mini>> has page-turn buttons. Both charge over USB-C.
  q: |
    Which one is safe to read in the bath?
  a: |
    <<c:The smaller one.||c:The bigger one.>>
- sources:
  - |
    `cache.get(key)` looks up a value in the local store. If the key is absent, it <<returns None||raises KeyError>>. `cache.pop(key)` removes the value; if the key is absent, it <<raises KeyError||returns None>>.
  q: |
    What does get do with a key?
  a: |
    It hands back the stored value when there is one. <<c:If not, you just get `None`.||c:If not, it throws an exception.>>
- sources:
  - |
    Pressure cooker chart. White rice: 4 minutes, <<quick||natural>> release. Brown rice: 22 minutes, <<natural||quick>> release. For quick release, turn the valve to Vent. For natural release, leave the valve closed until the pin drops.
  q: |
    My brown rice just finished. Do I open the valve?
  a: |
    <<c:No, let the pressure fall by itself.||c:Yes, go ahead and let the steam out.>>
- sources:
  - |
    Firewall rules are evaluated from top to bottom, and the <<first||last>> matching rule decides. Traffic matching no rule is dropped.
    Rule 1: allow TCP 22 from any
    Rule 2: deny TCP 22 from any
  q: |
    With these rules, can I connect on port 22?
  a: |
    Both rules match that traffic. <<c:The earlier one wins, so you'll get through.||c:The later one wins, so you'll be blocked.>>
- sources:
  - |
    Iron settings: one dot for synthetics, two dots for wool and silk, three dots for cotton and linen. Use steam on <<wool, but never on silk||silk, but never on wool>>. Empty the tank after use.
  q: |
    How should I press a silk blouse?
  a: |
    Turn the dial to two dots and <<c:iron it dry||c:use the steam>>.
- sources:
  - |
    Release 2.9 of Tidewall adds dark mode and fixes a memory leak in the sidebar. <<It also adds export to PDF.||It also adds Portuguese and Polish translations.>> The minimum Android version is unchanged.
  a: |
    Version 2.9 brings a dark theme, <<u:lets you save as PDF||u:speaks two more languages>>, and plugs a sidebar memory leak.
- sources:
  - |
    Status light on the Veldt doorbell:
    - Pulsing blue: <<installing an update||waiting to be paired>>
    - Solid blue: <<waiting to be paired||installing an update>>
    - Flashing red: battery below 10%
    - Off: normal operation
  q: |
    The ring is slowly fading in and out in blue. What's it doing?
  a: |
    <<c:It's busy loading new software.||c:It's ready for you to connect to it.>>
- sources:
  - |
    Upgrading a Stonemill cluster: take a snapshot. Upgrade <<all replicas, followed by the primary||the primary, followed by all replicas>>. Run `stonemill verify` at the end. Mixed versions are tolerated for up to 24 hours.
  q: |
    Can you give me the upgrade steps?
  a: |
    Follow this order:
    - Take a snapshot.
    - <<c:Do the replicas, leaving the primary for last.||c:Do the primary, leaving the replicas for last.>>
    - Finish with `stonemill verify`.
- sources:
  - |
    The Roake chainsaw has two filler caps. The <<front||rear>> tank takes bar oil. The <<rear||front>> tank takes a 50:1 petrol mix. Let the engine cool for five minutes before opening either.
  q: |
    Where does the fuel go?
  a: |
    <<c:Pour it in the back tank once the engine has cooled.||c:Pour it in the front tank once the engine has cooled.>>
- sources:
  - |
    `sleep_for` takes a duration in <<milliseconds||seconds>>, whereas `deadline` takes one in <<seconds||milliseconds>>. Both accept integers only, and a negative value is treated as zero. Neither blocks other tasks in the pool.
  q: |
    How do I pause for five seconds with sleep_for?
  a: |
    <<c:Call `sleep_for(5000)`.||c:Call `sleep_for(5)`.>>
- sources:
  - |
    Can I make the lasagne ahead? Yes. It can be frozen for two months <<before baking, but not after||after baking, but not before>>. Thaw it overnight in the fridge. The salad should be made on the day.
  q: |
    I want to freeze this lasagne for next month. How?
  a: |
    <<c:Put it in the freezer uncooked, and defrost it in the fridge the night before.||c:Cook it before it goes in the freezer, and defrost it in the fridge the night before.>>
- sources:
  - |
    Sessions in Gatehouse expire after 30 minutes. The timer <<restarts with every request||runs from login regardless of activity>>. Remember-me cookies last 14 days and are disabled on shared terminals by policy.
  q: |
    Will my session end if I keep working for an hour straight?
  a: |
    The limit is half an hour. <<c:It only counts idle time, so you'll stay signed in.||c:It counts busy time too, so your session will run out partway.>>
- sources:
  - |
    Waste disposal in the teaching lab: halogenated solvents such as chloroform go in the <<red||white>> can. Non-halogenated solvents such as acetone go in the <<white||red>> can. Nothing may be poured down the sink.
  q: |
    Where do I tip my used acetone?
  a: |
    <<c:The white can.||c:The red can.>>
- sources:
  - |
    Shortcuts in Inkfall: Ctrl+D <<duplicates||deletes>> the selected layer. Ctrl+K <<deletes||duplicates>> it. Ctrl+G groups layers, and Ctrl+Z undoes the last action. On a Mac, use Cmd in place of Ctrl.
  q: |
    I hit Ctrl+D by accident. What did it do?
  a: |
    <<c:You made a copy of your layer, which Ctrl+Z will reverse.||c:You wiped out your layer, which Ctrl+Z will reverse.>>
- sources:
  - |
    Fenwick space heater. If tipped over, the heater cuts out and <<resumes by itself once upright||stays off until Reset is pressed>>. If it overheats, it cuts out and <<stays off until Reset is pressed||resumes by itself once cool>>.
  q: |
    The dog knocked my heater over and it went off. How do I get it going?
  a: |
    Stand it back up. <<c:It'll come on again without you doing anything else.||c:Then push the Reset button to bring it back.>>
- sources:
  - |
    Streaming responses were introduced in SDK <<3.1||3.6>>, and automatic retries in SDK <<3.6||3.1>>. Both features remain in all later versions. The current release is 3.8, and it supports Python 3.10 and up.
  q: |
    We're pinned to SDK 3.4. Can we stream?
  a: |
    <<c:Yes, your version already has that.||c:Not until you move to a newer version.>>
- sources:
  - |
    Two-part resin, mixing instructions. Combine two parts resin with one part hardener by <<weight, not volume||volume, not weight>>. Stir for three minutes, scraping the sides. Pour within 20 minutes of mixing.
  q: |
    Should I use scales or a measuring cup?
  a: |
    <<c:Use the scales, with twice as much resin as hardener.||c:Use the cup, with twice as much resin as hardener.>>
- sources:
  - |
    `vaultic remove` uninstalls the agent and <<keeps||erases>> your local settings. `vaultic clear` uninstalls the agent and <<erases||keeps>> them. Both commands need administrator rights and leave cloud data untouched.
  q: |
    I want to uninstall but hang on to my preferences. Which command?
  a: |
    <<c:Run `vaultic remove` as an admin.||c:Run `vaultic clear` as an admin.>>
- sources:
  - |
    The Kestow dash cam overwrites the oldest clips when the card is full. Clips locked with the orange button are <<never overwritten||overwritten too, after 30 days>>. Cards of up to 256 GB are supported.
  q: |
    What happens to my footage when storage runs out?
  a: |
    New video replaces the oldest. <<c:Anything you've locked is safe from that indefinitely.||c:Anything you've locked is only safe from that for about a month.>>
- sources:
  - |
    Autoclave cycles: use <<Cycle A||Cycle C>> (slow exhaust) for liquids and <<Cycle C||Cycle A>> (fast exhaust) for empty glassware. Cycle B is reserved for waste bags. Loosen all bottle caps before starting.
  q: |
    I need to sterilise two bottles of broth. Which programme?
  a: |
    <<c:Pick Cycle A, and don't leave the lids tight.||c:Pick Cycle C, and don't leave the lids tight.>>
- sources:
  - |
    {"endpoint": "/profiles/{id}", "PUT": "<<replaces the whole record; omitted fields are cleared||merges into the record; omitted fields are kept>>", "DELETE": "archives the record for 30 days", "auth": "bearer token with the write scope"}
  q: |
    If I PUT only the nickname, what happens to the bio?
  a: |
    <<c:It gets blanked, since you didn't send it.||c:It stays as it was, even though you didn't send it.>>
- sources:
  - |
    Espresso guide: a sour shot means the grind is too <<coarse||fine>> for this basket, and a bitter shot means it is too <<fine||coarse>>. Adjust one click at a time. Keep the dose at 18 g.
  q: |
    My coffee tastes sharp and lemony. What should I change?
  a: |
    <<c:Go one notch finer on the grinder.||c:Go one notch coarser on the grinder.>>
- sources:
  - |
    Ladder safety card: keep three points of contact at all times. <<Do not stand on the top two rungs.||Do not use outdoors in strong wind.>> Maximum load is 150 kg including tools. Inspect the feet before each use.
  q: |
    What are the rules for this ladder?
  a: |
    The main ones are:
    - Keep the total weight to 150 kg or less.
    - <<u:Stay off the highest couple of steps.||u:Skip outside jobs when it's very windy.>>
- sources:
  - |
    In Mossgate templates, <<double||triple>> braces escape HTML before output, while <<triple||double>> braces insert the value as is. Always escape text that comes from visitors. Comments are written between hash signs.
  q: |
    How should I print a visitor's comment?
  a: |
    <<c:Wrap it in two braces so any markup is neutralised.||c:Wrap it in three braces so any markup is neutralised.>>
- sources:
  - |
    Thermostat modes. A temporary hold lasts until <<the next scheduled change||you cancel it>>. An away hold lasts until <<you cancel it||the next scheduled change>>. Turning the dial starts a temporary hold; the suitcase icon starts an away hold.
  q: |
    I just turned the dial up to 23. How long will it stay there?
  a: |
    That started a temporary hold. <<c:It ends when your schedule's next period kicks in.||c:It carries on until you end it yourself.>>
- sources:
  - |
    The `lintwell` command exits with 0 when the code is clean, <<1||2>> when it found style violations, and <<2||1>> when its configuration file could not be parsed. Output goes to standard error.
  q: |
    CI says lintwell exited with 2. What does that tell me?
  a: |
    <<c:There's something malformed in your config.||c:Your code breaks some of the style rules.>>
