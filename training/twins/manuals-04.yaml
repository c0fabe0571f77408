- sources:
  - |
    Vesper shell redirects: `tee-out` <<appends to||overwrites>> an existing file, and `put-out` <<overwrites||appends to>> it. Both create the file if it is missing, with permissions 644. Neither creates missing parent directories.
  q: |
    What does put-out do with my file?
  a: |
    It creates the file if there isn't one. <<c:Otherwise, whatever was in there is replaced.||c:Otherwise, the new text goes on the end.>>
- sources:
  - |
    Fridge display: <<"dF"||"HI">> appears during automatic defrost and needs no action. <<"HI"||"dF">> appears when the interior has been above 10 °C for an hour; check your food. "Lo" means the controls are locked.
  q: |
    My fridge says dF. Should I worry?
  a: |
    <<c:No, it's just melting off its frost as usual.||c:Yes, it's been too warm inside, so look over your groceries.>>
- sources:
  - |
    Creating a user through the Admin API sends a welcome email <<unless `notify` is false||only if `notify` is true>>. The `role` field defaults to viewer. Duplicate addresses are rejected with a 422.
  q: |
    What happens if I create a user with just an address?
  a: |
    They'll be set up as a viewer. <<c:They'll also find a greeting in their inbox.||c:They won't get a greeting in their inbox, though.>>
- sources:
  - |
    Drilling guide for the Ostler combi: use hammer mode for <<brick, but never for tile||tile, but never for brick>>. Use gear 1 for driving screws and gear 2 for small holes in wood.
  q: |
    I'm putting a hole in a bathroom tile. Hammer on or off?
  a: |
    <<c:Keep it off.||c:Switch it on.>>
- sources:
  - |
    Inverter behaviour in a grid outage: the <<H5||G5>> keeps powering the backup circuit from the battery. The <<G5||H5>> shuts down completely until the grid returns. Both reconnect automatically after 60 seconds of stable supply.
  q: |
    I own the G5. What happens in a blackout?
  a: |
    <<c:It goes dark until mains power is back.||c:Your essential circuit carries on using stored energy.>>
- sources:
  - |
    Cobble 3.0 release notes. The extension API has been rewritten, so 2.x <<plugins must be updated; themes work unchanged||themes must be updated; plugins work unchanged>>. Startup is about twice as fast. The old importer is gone.
  a: |
    Version 3.0 launches in roughly half the time. <<c:It also accepts your existing themes just as they are.||c:It also accepts your existing plugins just as they are.>>
- sources:
  - |
    Gram stain, bench card: crystal violet for 60 seconds, rinse, <<iodine for 60 seconds, rinse, decolouriser for 5 seconds||decolouriser for 5 seconds, rinse, iodine for 60 seconds>>, rinse, safranin for 45 seconds. Blot dry.
  q: |
    I've just washed off the violet. What's next?
  a: |
    <<c:Flood the slide with iodine for a minute.||c:Give the slide a five-second hit of decolouriser.>>
- sources:
  - |
    The Tolliver safe opens with a six-digit code. After five wrong entries the keypad <<locks for ten minutes, then works again||locks until the override key is used>>. The batteries last about a year.
  q: |
    My son punched in random codes and now it won't respond. What do I do?
  a: |
    Too many bad guesses have frozen the keypad. <<c:Just wait ten minutes and try yours.||c:Waiting won't help, so fetch the override key.>>
- sources:
  - |
    Metrics exporter: counters are sent every 10 seconds. <<Labels longer than 128 characters are truncated.||Up to 5,000 points are buffered while offline.>> The exporter listens on port 9400 and needs no authentication.
  q: |
    Anything to know about the exporter?
  a: |
    It reports six times a minute. <<u:It also cuts overly long labels short.||u:It also holds on to data when the connection drops.>>
- sources:
  - |
    Slow cooker conversion: a stew takes <<8 hours on setting I and 4 hours on setting II||4 hours on setting I and 8 hours on setting II>>. The dot setting only keeps food warm. Do not lift the lid.
  q: |
    I'm out from 9 to 5 and want it done just as I get home. Which setting?
  a: |
    <<c:Leave it on I for the day.||c:Leave it on II for the day.>>
- sources:
  - |
    Version ranges in `parcel.lock`: <<`~1.4.2`||`+1.4.2`>> accepts patch updates only. <<`+1.4.2`||`~1.4.2`>> accepts minor and patch updates. A bare version number pins exactly. Major updates are never taken automatically.
  q: |
    I wrote ~1.4.2. Could I end up on 1.5.0?
  a: |
    <<c:No, you'll stay within the 1.4 line.||c:Yes, anything newer in the 1.x line is fair game.>>
- sources:
  - |
    Forklift on ramps: when loaded, travel with the forks pointing <<uphill||downhill>>. When empty, travel with the forks pointing <<downhill||uphill>>. Never turn on the slope. Sound the horn at each end.
  q: |
    How do I take a pallet down the ramp?
  a: |
    Honk first and don't turn on the way. <<c:Back down, so the load faces the top.||c:Drive down forwards, so the load faces the bottom.>>
- sources:
  - |
    Moorhen player supports FLAC and MP3 on all platforms. Gapless playback is available on <<desktop but not mobile||mobile but not desktop>>. Offline downloads are available on <<mobile but not desktop||desktop but not mobile>>.
  q: |
    What do I get in the phone app?
  a: |
    On your phone you get:
    - FLAC and MP3 playback
    - <<c:Saving music to hear without a connection||c:Tracks that run together with no silence between>>
- sources:
  - |
    Error ENOLOCK in Sandpiper means <<another process holds the lock file||the lock directory is read-only>>. Error ELOCKIO means <<the lock directory is read-only||another process holds the lock file>>. Neither error damages the index.
  q: |
    I keep hitting ENOLOCK. What's causing it?
  a: |
    Your index is fine. <<c:Some other program simply got the lock before you.||c:The folder for the lock just can't be written to.>>
- sources:
  - |
    Film development at 20 °C: Argent 100 takes <<7||11>> minutes and Argent 400 takes <<11||7>>. Agitate for ten seconds every minute. Follow with stop bath for 30 seconds and fixer for five minutes.
  q: |
    What are the times for the 400?
  a: |
    Develop for <<c:eleven||c:seven>> minutes, stop for half a minute, and fix for five.
- sources:
  - |
    The oven's self-clean cycle lasts three hours. Before starting, <<remove the wire racks but leave the enamel tray in||remove the enamel tray but leave the wire racks in>>. The door stays locked until the oven cools.
  q: |
    How do I get ready to run self-clean?
  a: |
    Set aside three hours. <<c:Take out the metal shelves beforehand.||c:Take out the enamel pan beforehand.>>
- sources:
  - |
    DNS records in the Harrow console: a TTL set on a record <<overrides||is ignored in favour of>> the zone's TTL. Proxied records always use 300 seconds. Changes are published within a minute.
  q: |
    The zone TTL is 3600, and my unproxied record says 60. Which is served?
  a: |
    <<c:Resolvers will be told one minute.||c:Resolvers will be told one hour.>>
- chat:
  - user: Which ink do I need for printing on glossy photo paper?
  - call: |
      manual_search {"product": "Lumo P8", "query": "black ink"}
    result: |
      {"hits": ["Cartridge <<K1||K2>> is for glossy and lustre papers.", "Cartridge <<K2||K1>> is for matte and fine-art papers.", "Switching blacks takes three minutes."]}
  a: |
    <<c:Load the K1 for shiny prints.||c:Load the K2 for shiny prints.>>
- sources:
  - |
    Sourdough starter: feed daily if kept on the counter, weekly if chilled. Grey liquid on top means it is <<hungry; pour it off and feed||contaminated; throw it away>>. White fuzz means it is contaminated; throw it away.
  q: |
    There's a greyish puddle on my starter. Is it ruined?
  a: |
    <<c:No, it just wants a meal.||c:Yes, you'll have to start over.>>
- sources:
  - |
    Transactions in Keelstore: calling `commit()` is <<required; uncommitted writes are discarded||optional; pending writes are committed>> when the `with` block ends. An exception inside the block always causes a rollback.
  q: |
    What happens to my writes at the end of the with block?
  a: |
    They're undone if something throws. <<c:If not, they're still lost unless you've called `commit()`.||c:If not, they're saved even if you never call `commit()`.>>
- sources:
  - |
    Garage door remote programming: press LEARN on the motor unit. <<One short press enters pairing mode; holding it erases all remotes||Holding it enters pairing mode; one short press erases all remotes>>. Press the remote's button within 30 seconds.
  q: |
    How do I add a second remote?
  a: |
    <<c:Give LEARN a quick tap, then click the new remote within half a minute.||c:Keep LEARN pushed in, then click the new remote within half a minute.>>
- sources:
  - |
    Hot work permits are required for welding and grinding. Soldering <<is exempt||also requires one>>. A fire watch must remain for 60 minutes after permitted work ends. Permits are issued at the gatehouse.
  q: |
    Which jobs need a hot work permit?
  a: |
    Welding and grinding both do. <<c:You can solder without the paperwork.||c:You need the paperwork to solder as well.>>
- sources:
  - |
    Video export presets: "Share" uses <<H.264 and gives small files||ProRes and gives large files>>. "Studio" uses <<ProRes and gives large files||H.264 and gives small files>>. Both keep the project's frame rate and resolution.
  q: |
    My Share export is on its way. Will it take up much disk?
  a: |
    <<c:No, that preset keeps things compact.||c:Yes, that preset makes hefty files.>>
- sources:
  - |
    The Wyvern multimeter has three jacks. The black lead always goes in COM. The red lead goes in the <<left||right>> jack for current and in the <<right||left>> jack for voltage and resistance.
  q: |
    How do I plug in to check a battery's volts?
  a: |
    Put black in COM. <<c:Then put red in the socket on the right.||c:Then put red in the socket on the left.>>
- sources:
  - |
    Usernames in Fallow are <<case-sensitive||case-insensitive>>, while project names are <<case-insensitive||case-sensitive>>. Both may contain letters, digits and hyphens, and must be between 3 and 40 characters long.
  q: |
    Are Zubeida and zubeida the same user?
  a: |
    <<c:No, they count as two different people.||c:Yes, the capital makes no difference.>>
- sources:
  - |
    Lawn feed directions: spread 35 g per square metre on <<dry grass, then water it in||wet grass; do not water afterwards>>. Keep pets off for 48 hours. Do not use on lawns younger than six months.
  q: |
    How do I put this feed down?
  a: |
    Scatter 35 g on each square metre. <<c:Then give the lawn a soak.||c:Then leave the hose alone.>>
- sources:
  - |
    The test runner's `--bail` option <<stops at the first failure||reruns only the previous failures>>. `--again` <<reruns only the previous failures||stops at the first failure>>. `--seed` fixes the random order so that a run can be repeated.
  q: |
    Three of 2,000 tests failed. How do I run just those?
  a: |
    <<c:Use `--again`.||c:Use `--bail`.>>
- sources:
  - |
    The Lorne travel router creates a private network from hotel Wi-Fi. <<It can also charge a phone from its 5,000 mAh battery.||It can also share files from a microSD card.>> Up to ten devices may connect.
  a: |
    This router puts as many as ten gadgets on your own network. <<u:It doubles as a power bank.||u:It doubles as a little file server.>>
- sources:
  - |
    Balance room rules: weigh hygroscopic salts in a <<capped vial||paper boat>> and ordinary powders in a <<paper boat||capped vial>>. Close the draught shield before reading. Never return excess chemical to the stock jar.
  q: |
    My sample soaks up moisture from the air. What do I weigh it in?
  a: |
    <<c:Use a small bottle with its lid on.||c:Use one of the paper boats.>>
- sources:
  - |
    Rotating a signing key: <<publish the new key, wait 24 hours, then retire the old one||retire the old key, wait 24 hours, then publish the new one>>. Keys are managed under Settings, Security. Each rotation is written to the audit log.
  q: |
    Walk me through key rotation.
  a: |
    Go to Settings, then Security. <<c:From there, put out the new key a day before you withdraw the old.||c:From there, withdraw the old key a day before you put out the new.>>
- sources:
  - |
    Cot assembly: the <<long||short>> bolts (A) fasten the side rails, and the <<short||long>> bolts (B) fasten the mattress base. Tighten by hand with the supplied hex key. Do not use a power driver.
  q: |
    Which bolts hold the bit the mattress sits on?
  a: |
    <<c:The short ones.||c:The long ones.>>
- sources:
  - |
    Geocoding responses give coordinates as a two-element array, <<longitude first||latitude first>>. Distances are in metres. An address that cannot be found returns an empty `results` list with status 200.
  q: |
    I got [12.5, 41.9]. Which number is the latitude?
  a: |
    <<c:It's the second one, 41.9.||c:It's the first one, 12.5.>>
- sources:
  - |
    Ice cream maker: freeze the bowl for 12 hours. <<Start the paddle before pouring in the mixture||Pour in the mixture before starting the paddle>>. Churn for 25 minutes. Use only plastic or wooden spoons in the bowl.
  q: |
    What's the routine for this machine?
  a: |
    Here's the routine:
    1. Chill the bowl in the freezer for half a day.
    2. <<c:Get the motor turning, then add your base.||c:Add your base, then get the motor turning.>>
    3. Let it run for 25 minutes.
- sources:
  - |
    System requirements for Atlas Forge: 8 GB of RAM <<minimum, 16 GB recommended||is not sufficient; 16 GB minimum>>. A dedicated graphics card is optional. Installation needs 12 GB of free disk space.
  q: |
    My laptop has 8 GB of memory. Is that enough to run it?
  a: |
    <<c:Yes, just about, though double that is advised.||c:No, you need double that at the very least.>>
- sources:
  - |
    Heat pump remote: the <<droplet||snowflake>> symbol selects dehumidify, the <<snowflake||droplet>> selects cooling, and the sun selects heating. Press MODE to step through them. The fan speed is fixed while dehumidifying.
  q: |
    I've got it on the droplet. Why won't the fan speed change?
  a: |
    <<c:You're in the drying mode, where the fan can't be adjusted.||c:You're in the cooling mode, so the drying mode's fan lock isn't the cause.>>
- sources:
  - |
    Secrets in Trellis pipelines are masked in logs. They are available to builds on <<protected branches only||all branches>>, and never to builds from forks. Each project can store up to 100 secrets.
  q: |
    Which builds can read my secrets?
  a: |
    Forks never can. <<c:An ordinary unprotected branch can't either.||c:An ordinary unprotected branch can, though.>>
- sources:
  - |
    Wash care for the Fellside jacket: machine wash at 30 °C with no softener. <<Tumble dry on low to revive the coating; do not iron||Iron on low to revive the coating; do not tumble dry>>. Close all zips first.
  q: |
    Rain has stopped beading on my jacket. How do I revive it?
  a: |
    Wash it at 30 °C. <<c:Then give it a gentle spin in the dryer.||c:Then go over it with a cool iron.>>
- sources:
  - |
    The `retry` decorator waits between attempts. With `backoff="ramp"` the delay <<doubles each time||grows by one second each time>>; with `backoff="step"` it <<grows by one second each time||doubles each time>>. The first delay is one second.
  q: |
    What are the first four waits with ramp?
  a: |
    <<c:You'll wait 1, 2, 4 and 8 seconds.||c:You'll wait 1, 2, 3 and 4 seconds.>>
- sources:
  - |
    Gas cylinder store: keep cylinders upright and chained. Oxygen goes in the <<north||south>> cage and fuel gases such as acetylene in the <<south||north>> cage. Mark empties with chalk. No smoking within 10 metres.
  q: |
    Where do I put a new acetylene bottle?
  a: |
    Stand it up and chain it <<c:in the south cage||c:in the north cage>>, apart from the oxygen.
- sources:
  - |
    Changelog 1.18: fixed a bug where <<exports dropped the last row||imports duplicated the header row>>. Still open: <<imports duplicate the header row||exports drop the last row>>. The settings page has also been redesigned.
  q: |
    My exported files are missing their final line. Will 1.18 help?
  a: |
    That's a known bug. <<c:It's sorted out in that release.||c:It's still waiting for a fix in that release.>>
- sources:
  - |
    Dive computer alarms: a <<fast||slow>> double beep signals that you are ascending too quickly. A <<slow||fast>> double beep signals that the maximum depth has been exceeded. The screen flashes for both.
  q: |
    I heard rapid pairs of beeps on my last dive. What had I done?
  a: |
    <<c:You were heading for the surface faster than you should.||c:You had gone deeper than your limit.>>
- sources:
  - |
    The Pennant CSV reader treats an empty field as <<null||an empty string>> and a pair of quotes as <<an empty string||null>>. The delimiter is detected automatically. The first line is assumed to be a header.
  q: |
    In the row 7,,blue what does the middle column become?
  a: |
    <<c:It comes through as a null.||c:It comes through as zero-length text.>>
- sources:
  - |
    Pizza dough keeps for three days in the fridge. <<Bring it to room temperature for two hours before shaping.||Oil the container so the dough does not stick.>> Bake on a preheated stone at 260 °C for seven minutes.
  q: |
    Any tips for making the dough ahead?
  a: |
    It's fine chilled for three days. <<u:Just let it warm up a couple of hours before you stretch it.||u:Just grease the tub so it comes out cleanly.>>
- sources:
  - |
    NAS drive replacement: bays <<1 and 2||3 and 4>> are hot-swappable. For bays <<3 and 4||1 and 2>>, shut the unit down first. The array rebuilds automatically once a new disk is detected.
  q: |
    The disk in bay 3 died. How do I swap it?
  a: |
    <<c:Power off before you pull it, and the rebuild will start by itself.||c:Pull it with the unit still running, and the rebuild will start by itself.>>
- sources:
  - |
    Routing in Wicket: when two routes match a URL, the <<more specific one||one declared first>> is chosen, regardless of <<declaration order||specificity>>.
    Line 1: /users/:id
    Line 2: /users/me
    Trailing slashes are ignored.
  q: |
    Which handler gets /users/me?
  a: |
    Both patterns fit that URL. <<c:The exact one on line 2 takes it.||c:The `:id` one on line 1 takes it.>>
- sources:
  - |
    Guitar amp: turn on <<POWER, wait a minute, then STANDBY||STANDBY, wait a minute, then POWER>>. Reverse the order when finishing. Never run the amplifier without a speaker connected. Let the valves cool before moving it.
  q: |
    Which switch do I turn off first after a gig?
  a: |
    <<c:Flip STANDBY first.||c:Flip POWER first.>>
- sources:
  - |
    Sample transport: blood for glucose testing must reach the lab within <<one hour||four hours>>, and blood for lipids within <<four hours||one hour>>. Late samples are rejected. Label each tube at the bedside.
  q: |
    This glucose tube was drawn two hours ago. Will the lab take it?
  a: |
    <<c:No, it's been sitting too long.||c:Yes, if you get it there promptly.>>
- sources:
  - |
    Editor autosave: `autosave: "blur"` saves <<when the window loses focus||one second after you stop typing>>. `autosave: "idle"` saves <<one second after you stop typing||when the window loses focus>>. Untitled files are never autosaved.
  q: |
    What does the idle setting do?
  a: |
    It's one of the autosave modes. <<c:That one writes your file as soon as you pause.||c:That one writes your file when you click over to another app.>>
- sources:
  - |
    Pressure washer nozzles: <<green||white>> is for cars and painted surfaces, <<white||green>> is for concrete only, and black is for applying soap. Keep the tip at least 30 cm from the surface.
  q: |
    Which tip should I rinse my hatchback with?
  a: |
    Fit the **<<c:green||c:white>>** one and stay 30 cm or more from the paint.
- sources:
  - |
    Cancelling a job with DELETE /jobs/{id} <<works only while it is queued||works whether it is queued or running>>. Finished jobs cannot be cancelled. Cancelled jobs are not billed and remain visible for seven days.
  q: |
    Can I cancel a job?
  a: |
    Yes, if it's still waiting its turn. <<c:Once it has started, it's too late.||c:Even after it has started, you can still stop it.>>
