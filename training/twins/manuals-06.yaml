- sources:
  - |
    Heddle has two ways to stop a worker. `halt` <<lets current jobs finish||aborts current jobs>>, and `drop` <<aborts current jobs||lets current jobs finish>>. After either command the worker accepts no new jobs.
  q: |
    What does halt do?
  a: |
    It stops the worker taking on anything new. <<c:Whatever is underway still gets completed.||c:Whatever is underway gets cut off too.>>
- sources:
  - |
    Rice cooker water lines: fill to the <<left||right>> scale for white rice and the <<right||left>> scale for porridge. Rinse the grains first. The cooker switches to Warm by itself when done.
  q: |
    How do I make plain white rice?
  a: |
    Wash the rice. <<c:Then add water up to the markings on the left.||c:Then add water up to the markings on the right.>>
- sources:
  - |
    Printer symptoms: vertical black lines indicate <<a scratched drum||low toner>>. Faded patches indicate <<low toner||a scratched drum>>. Smudges that rub off indicate a failing fuser. Print a test page to confirm.
  q: |
    Every page has a dark streak from top to bottom. Why?
  a: |
    <<c:The surface of your drum is damaged.||c:Your cartridge is nearly empty.>>
- sources:
  - |
    Presigned links from Tarnbox are valid for <<one hour unless specified, and seven days at most||ten minutes unless specified, and one hour at most>>. Anyone holding a link can use it. Expired links return 403.
  q: |
    Can I make a link that lasts the whole weekend?
  a: |
    You can choose the lifetime. <<c:A couple of days is well within what's allowed.||c:A couple of days is well beyond what's allowed.>>
- sources:
  - |
    The Elmet rowing machine shows stroke rate, distance and calories. <<It stands upright for storage.||It pairs with chest-strap heart monitors.>> The display runs on two AA batteries. Oil the chain every 50 hours.
  a: |
    The rower tracks your strokes, distance and calories. <<u:It can also be stowed on its end.||u:It can also pick up your pulse from a strap.>>
- sources:
  - |
    Diluting the floor stripper: always add <<concentrate to water, never water to concentrate||water to concentrate, never concentrate to water>>. Use one part in ten. Wear gloves and open the windows while mixing.
  q: |
    How do I mix this up?
  a: |
    With gloves on and windows open:
    - <<c:Fill the bucket with water first, then pour in the product.||c:Pour the product into the bucket first, then top up with water.>>
- sources:
  - |
    Version 5 of Gorse renamed the setting <<`max_conn` to `conn_limit`||`conn_limit` to `max_conn`>>. The old name is silently ignored. `idle_timeout` keeps its name but is now given in seconds.
  q: |
    I'm on version 5. How do I cap connections?
  a: |
    The key was renamed. <<c:The one that works now is `conn_limit`.||c:The one that works now is `max_conn`.>>
- sources:
  - |
    Smart lock battery: when it is completely flat, the bolt <<stays in its current position||retracts automatically>>. The keypad stops working and the app shows the lock as offline. The metal key always works.
  q: |
    If the battery dies while I'm away, does my door unlock?
  a: |
    <<c:No, a locked door stays locked.||c:Yes, it comes unbolted by itself.>>
- sources:
  - |
    Meringues: bake at 110 °C for 90 minutes. When the time is up, <<turn off the oven and leave them inside to cool||remove them at once and cool on a rack>>. Store in an airtight tin.
  q: |
    How do I finish the meringues?
  a: |
    Bake them for an hour and a half. <<c:Then let them go cold right where they are.||c:Then get them straight out of the oven.>>
- sources:
  - |
    GraphQL errors in the Cotter API are returned with HTTP status <<200||400>> and an `errors` array. Authentication failures return 401. Each error has a `path` naming the field that failed.
  q: |
    Can I spot a failed query from the HTTP status alone?
  a: |
    <<c:Not always, since a query error still looks like a success.||c:Yes, since a query error comes back as a bad request.>>
- sources:
  - |
    Hedge trimmer models: the HT4 cuts branches up to <<16||26>> mm and the HT5 up to <<26||16>> mm. Both use the same 18 V battery. Spray the blades with oil after use.
  q: |
    My hedge has stems about 2 cm thick. Which model copes?
  a: |
    <<c:The HT5.||c:The HT4.>>
- sources:
  - |
    Terminal multiplexer keys: after the prefix, <<d||x>> detaches and leaves programs running, <<x||d>> closes the session and ends them, and c opens a new window. The prefix is Ctrl+A.
  q: |
    How do I leave without killing my download?
  a: |
    Hit Ctrl+A. <<c:Then tap `d`, and it'll carry on in the background.||c:Then tap `x`, and it'll carry on in the background.>>
- sources:
  - |
    pH meter care: between uses, keep the electrode in <<storage solution, never distilled water||distilled water, never storage solution>>. Calibrate daily with pH 4 and pH 7 buffers. Blot the tip; do not wipe it.
  q: |
    Can I leave the probe in distilled water overnight?
  a: |
    <<c:No, stand it in its storage liquid instead.||c:Yes, that's exactly where it should sit.>>
- sources:
  - |
    The `compress` middleware skips responses under 1 KB. It must be registered <<before||after>> `static_files` and <<after||before>> `auth`, or it has no effect. Images and video are never compressed.
  q: |
    What order do I register these three in?
  a: |
    <<c:Go with `auth`, then `compress`, then `static_files`.||c:Go with `static_files`, then `compress`, then `auth`.>>
- sources:
  - |
    Wall charger light: <<green||blue>> means the car is charging, <<blue||green>> means it is waiting for the off-peak schedule, and red means a fault. Press Boost to begin charging immediately.
  q: |
    I plugged in and it's glowing blue. Is something wrong?
  a: |
    That isn't the fault colour. <<c:It's holding off until your scheduled hours begin.||c:It's already putting power into your car.>>
- sources:
  - |
    The Sorrel linter can fix import order automatically. <<It can also remove unused variables.||It can also convert tabs to spaces.>> Run it with `--fix` to apply changes, or `--diff` to preview them.
  q: |
    What will --fix clean up?
  a: |
    It sorts your imports. <<u:On top of that, it deletes variables nothing refers to.||u:On top of that, it swaps tab characters for spaces.>>
- sources:
  - |
    Blanching before freezing: green beans, <<three minutes||one minute>>; spinach, <<one minute||three minutes>>. Plunge into iced water straight afterwards and drain well. Peppers can be frozen raw. Use within eight months.
  q: |
    How do I prep spinach for the freezer?
  a: |
    Boil it for <<c:60 seconds||c:three minutes>>, shock it in ice water, and drain it thoroughly.
- sources:
  - |
    Forking a project in Burrow copies its code and <<wiki, but not its issues||issues, but not its wiki>>. Webhooks and secrets are never copied. The fork is private if the original is.
  q: |
    What comes along when I fork?
  a: |
    You get the code. <<c:You also get the wiki pages, while the tickets stay behind.||c:You also get the tickets, while the wiki pages stay behind.>>
- sources:
  - |
    Humidifier: fill with <<cold||warm>> water only, never <<warm||cold>>. Do not add essential oils to the tank; use the pad in the side drawer. Descale with vinegar once a week.
  q: |
    Is lukewarm water okay in the tank?
  a: |
    <<c:No, it has to be cold.||c:Yes, just don't use cold.>>
- chat:
  - user: The installer quit with code 17. What now?
  - call: |
      kb_lookup {"topic": "installer exit codes"}
    result: |
      {"17": "<<insufficient disk space||administrator rights missing>>", "18": "<<administrator rights missing||insufficient disk space>>", "19": "download corrupted", "note": "partial installs are cleaned up automatically"}
  a: |
    Any half-installed files get tidied away for you. <<c:Free up some room on your drive and try again.||c:Run it again from an account with admin privileges.>>
- sources:
  - |
    Climbing wall auto-belay: clip the carabiner to your <<belay loop, never a gear loop||chest ring, never the belay loop>>. Pull the webbing to check that it retracts. Users must weigh between 15 and 140 kg.
  q: |
    Do I attach it to my belay loop?
  a: |
    <<c:Yes, and tug the strap to see that it winds back in.||c:No, use the ring on your chest, and tug the strap to see that it winds back in.>>
- sources:
  - |
    Locale fallback in Lingot: if a string is missing from `fr-CA`, the library tries <<`fr` and then `en`||`en` and then `fr`>>. If all are missing, it displays the key itself.
  q: |
    A label exists in fr and en but not fr-CA. What do Quebec users see?
  a: |
    <<c:They'll get the general French wording.||c:They'll get the English wording.>>
- sources:
  - |
    Turntable speed: the belt sits on the <<upper||lower>> pulley groove for 33 rpm and the <<lower||upper>> groove for 45 rpm. Switch the motor off before moving it. Set tracking force to 1.8 g.
  q: |
    How do I play a 45?
  a: |
    Stop the motor. <<c:Then slip the belt onto the bottom groove.||c:Then slip the belt onto the top groove.>>
- sources:
  - |
    Read replicas in Quarry accept SELECT statements. Write statements sent to a replica are <<forwarded to the primary||rejected with an error>>. Replication lag is usually under a second and is shown in the console.
  q: |
    What if my app accidentally sends an INSERT to a replica?
  a: |
    <<c:It gets passed along to the main database.||c:It bounces back as a failure.>>
- sources:
  - |
    Wallpaper instructions: for the Linen range, paste <<the wall||the paper>>; for the Heritage range, paste <<the paper||the wall>>. Do not paste both. Hang from the top and trim with a sharp blade.
  q: |
    I bought Heritage. How do I hang it?
  a: |
    Like this:
    1. <<c:Brush the glue onto the strip itself.||c:Brush the glue straight onto the wall.>>
    2. Work downwards from the top.
    3. Cut off the excess.
- sources:
  - |
    Push notifications sent with priority `urgent` <<bypass||respect>> Do Not Disturb on Android and <<respect||bypass>> it on iOS. Payloads are limited to 4 KB. Undelivered messages expire after 28 days.
  q: |
    Will an urgent push get through to an iPhone on Do Not Disturb?
  a: |
    <<c:No, it won't.||c:Yes, it will.>>
- sources:
  - |
    Incubator alarm: if CO2 falls below 4%, <<check the door seal first, and the cylinder second||check the cylinder first, and the door seal second>>. Record the event on the sheet. Do not mute the alarm overnight.
  q: |
    The CO2 has dropped to 3%. Where do I start?
  a: |
    <<c:Begin by making sure the door is closing tightly.||c:Begin by looking at the gas bottle.>>
- sources:
  - |
    Scooter app settings: Eco mode caps speed at 15 km/h and Sport at 25 km/h. After each restart the scooter <<returns to Eco||keeps the last mode used>>. Double-press the power button to change mode.
  q: |
    I left it in Sport last night. What will it be in today?
  a: |
    <<c:It'll be back in the slower mode when you switch on.||c:It'll still be in the faster mode when you switch on.>>
- sources:
  - |
    `Image.resize()` accepts `width` and `height`. <<Either may be omitted, and the aspect ratio is kept||Both are required, and omitting one raises an error>>. The `filter` argument is optional and defaults to bilinear.
  q: |
    What do I need to pass to resize?
  a: |
    You can skip the filter. <<c:You can also give just one dimension.||c:You do have to give the two dimensions, though.>>
- sources:
  - |
    Pickled onions: pack into sterilised jars and cover with hot vinegar. <<Wait two weeks before eating.||Use lids with a plastic lining.>> Once opened, refrigerate and finish within a month. Makes three jars.
  q: |
    Anything I should remember with these pickles?
  a: |
    Keep an opened jar chilled. <<u:Also, give them a fortnight before you tuck in.||u:Also, pick tops that are coated with plastic inside.>>
- sources:
  - |
    Mesh Wi-Fi placement: a <<yellow||purple>> light on a satellite means it is too far from the base. A <<purple||yellow>> light means the base has no internet. White means all is well.
  q: |
    The upstairs unit is showing yellow. What's the problem?
  a: |
    <<c:It needs to be closer to your main unit.||c:Your main unit has lost its connection to the outside world.>>
- sources:
  - |
    Test fixtures with scope `suite` are created <<once and shared by all tests||afresh for every test>>. Fixtures with scope `unit` are created <<afresh for every test||once and shared by all tests>>. Teardown runs even after a failure.
  q: |
    I have 30 tests using a suite fixture. How often is it built?
  a: |
    <<c:Just one time.||c:Thirty times.>>
- sources:
  - |
    Caravan winterising: drain the water heater, and leave all taps <<open||closed>>. Leave the gas valve <<closed||open>>. Prop the fridge door ajar and take the leisure battery indoors for charging.
  q: |
    What do I do before storing the van for winter?
  a: |
    Work through these:
    - Empty the water heater.
    - <<c:Leave the faucets turned on.||c:Leave the faucets turned off.>>
    - Bring the battery inside.
- sources:
  - |
    The `dedupe` transform compares rows by the key column. When duplicates are found, it keeps the <<first||last>> occurrence and drops the others. Rows with an empty key are passed through unchanged.
  q: |
    Rows 4 and 90 have the same key. Which survives?
  a: |
    Only one is kept. <<c:That will be row 4.||c:That will be row 90.>>
- sources:
  - |
    Induction hob cookware: suitable pans include cast iron and <<enamelled steel||layered copper>>. <<Layered copper||Enamelled steel>> and glass will not heat. If a pan is unsuitable, the power level flashes on the display.
  q: |
    Why does the number blink under my enamel steel pot?
  a: |
    <<c:The material isn't to blame, as that kind works on this hob.||c:The material is to blame, as that kind doesn't work on this hob.>>
- sources:
  - |
    Certificate renewal in Porter starts 30 days before expiry. Wildcard certificates require the <<DNS||HTTP>> challenge and cannot use <<HTTP||DNS>>. Single-name certificates may use either. Failures are retried every day.
  q: |
    How do I validate *.example.com?
  a: |
    That's a wildcard. <<c:So you'll have to prove ownership through DNS.||c:So you'll have to prove ownership over HTTP.>>
- sources:
  - |
    Nail gun modes: with the selector on <<one nail||three nails>>, the trigger must be pulled for each shot. On <<three nails||one nail>>, it fires whenever the tip touches wood. Disconnect the air before clearing jams.
  q: |
    I want it to fire only when I squeeze each time. Which icon?
  a: |
    <<c:Set it to the single-nail picture.||c:Set it to the triple-nail picture.>>
- sources:
  - |
    Kiosk firmware 3.3 drops support for <<magnetic stripe||contactless>> cards and adds support for <<contactless||magnetic stripe>> cards. Chip payments are unaffected. The update installs overnight and takes about ten minutes.
  a: |
    After 3.3, customers can still insert a chip card. <<c:They can also tap, but no longer swipe.||c:They can also swipe, but no longer tap.>>
- sources:
  - |
    Steak resting and seasoning: salt <<an hour before cooking||just after cooking>> and add pepper <<just after cooking||an hour before cooking>>. Sear for two minutes a side in a very hot pan. Rest for five minutes.
  q: |
    When does the pepper go on?
  a: |
    <<c:Grind it over once the meat is out of the pan.||c:Grind it over well ahead of the meat hitting the pan.>>
- sources:
  - |
    Object tags in Midden are <<replaced as a set||merged with existing tags>> on each update call. An object may have up to 20 tags. Tag keys are limited to 64 characters and must be unique.
  q: |
    My object has env=prod. I update with only team=data. What's left?
  a: |
    You'll have the team tag. <<c:The env one will be gone.||c:The env one will still be there too.>>
- sources:
  - |
    Defibrillator cabinet: the <<pink||grey>> pads are for children under eight, and the <<grey||pink>> pads are for everyone else. Open the lid and follow the voice prompts. Stand clear when it analyses.
  q: |
    Which pads are for a five-year-old?
  a: |
    <<c:The pink ones.||c:The grey ones.>>
- sources:
  - |
    Offline maps in Waymark cover driving and walking routes. Live traffic <<needs a connection, but voice guidance does not||and voice guidance both need a connection>>. Downloaded areas expire after a year unless refreshed.
  q: |
    What works with no signal?
  a: |
    You can navigate by car or on foot. <<c:You'll still hear spoken directions.||c:You won't hear spoken directions.>>
- sources:
  - |
    Rotary evaporator shutdown: stop the rotation, <<release the vacuum, and then switch off the pump||switch off the pump, and then release the vacuum>>. Raise the flask from the bath and empty the solvent trap.
  q: |
    I've stopped the spinning. What comes next?
  a: |
    <<c:Let air back in while the pump is still going.||c:Kill the pump before you let air back in.>>
- sources:
  - |
    Verbosity in Capstan: <<`-v`||`-V`>> prints debug messages during a run, and <<`-V`||`-v`>> prints the version number and exits. `-s` silences everything except errors. Short options are case-sensitive.
  q: |
    How do I find out which release I have?
  a: |
    <<c:Run it with a capital `-V`.||c:Run it with a lowercase `-v`.>>
- sources:
  - |
    Leather boot care: brush off mud and dry away from radiators. Use <<wax on smooth leather and spray on suede||spray on smooth leather and wax on suede>>, and never the reverse. Reproof every six weeks.
  q: |
    How do I waterproof my suede pair?
  a: |
    Brush them clean and let them dry. <<c:Then mist them with the spray.||c:Then rub in the wax.>>
- sources:
  - |
    Scheduled reports run at 06:00. If the query returns no rows, <<no email is sent||an email is sent with an empty table>>. If the query fails, the report's owner is alerted.
  q: |
    Will I get the report on days with no matching data?
  a: |
    <<c:No, nothing will land in your inbox.||c:Yes, it'll just have nothing in it.>>
- sources:
  - |
    The Pomona juicer has a coarse and a fine strainer. Use the <<coarse||fine>> one for soft fruit such as berries and the <<fine||coarse>> one for hard produce such as carrots. Remove stones first.
  q: |
    Which strainer is right for strawberries?
  a: |
    They count as soft fruit. <<c:So fit the one with bigger holes.||c:So fit the one with smaller holes.>>
- sources:
  - |
    Serial console settings for the Brindle board: 8 data bits, no parity. The bootloader talks at <<9600||115200>> baud and the application at <<115200||9600>>. A mismatched rate produces garbled characters.
  q: |
    I'm connected at 9600. Which output will be readable?
  a: |
    <<c:The bootloader's will be, while the app's turns to gibberish.||c:The app's will be, while the bootloader's turns to gibberish.>>
- sources:
  - |
    The Auger password manager fills logins in all major browsers. <<It alerts you when a saved password appears in a breach.||It lets you name an emergency contact who can request access.>> Vaults lock after 15 idle minutes.
  q: |
    What does Auger do for me?
  a: |
    It types your sign-in details for you. <<u:There's also a heads-up if one of them leaks.||u:There's also a way for someone you trust to ask to get in.>>
- sources:
  - |
    Greenhouse vent opener: turn the cylinder <<clockwise||anticlockwise>> to make the vent open at a lower temperature, or <<anticlockwise||clockwise>> for a higher one. One turn equals about 1 °C. Remove the cylinder in winter.
  q: |
    It gets too hot before the window lifts. What do I adjust?
  a: |
    You want it opening sooner. <<c:Twist the cylinder clockwise, about one turn per degree.||c:Twist the cylinder counterclockwise, about one turn per degree.>>
