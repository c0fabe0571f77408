- sources:
  - |
    Thornby has two rollback commands. `revert` <<restores code only||restores code and database>>. `rewind` <<restores code and database||restores code only>>. Either can target any of the last ten releases and takes about a minute.
  q: |
    What does rewind do?
  a: |
    It takes you back to an earlier release. <<c:That one rolls your data back too.||c:That one leaves your data as it is now.>>
- sources:
  - |
    The Culver kettle has a keep-warm button that holds the temperature for <<20||40>> minutes. The descale reminder appears every <<40||20>> days. Never immerse the base, and fill at least to the MIN mark.
  q: |
    Can it keep water hot?
  a: |
    Yes, there's a button for that. <<c:It gives you a third of an hour.||c:It gives you two thirds of an hour.>>
- sources:
  - |
    Pipeline steps run in sequence. When a step marked `advisory` fails, <<the pipeline continues||the pipeline halts>>. When a step marked `gated` fails, <<the pipeline halts||the pipeline continues>>. Failures of both kinds are posted to the team channel.
  q: |
    My lint step is advisory and it failed. Will the later steps run?
  a: |
    Your team will see a notice. <<c:The rest will go ahead regardless.||c:Nothing after it will go ahead.>>
- sources:
  - |
    Roast chicken, method: pat dry and salt the skin. Roast <<covered for 40 minutes and uncovered for the final 20||uncovered for 40 minutes and covered for the final 20>>. Rest for ten minutes before carving.
  q: |
    It's been in for 40 minutes. What now?
  a: |
    <<c:Take the foil or lid off and give it 20 more.||c:Put foil or a lid on and give it 20 more.>>
- sources:
  - |
    Sablewood scanner drivers. Model S40: TWAIN driver for <<Windows and macOS||Windows only>>. Model S60: TWAIN driver for <<Windows only||Windows and macOS>>. Both models can scan directly to a USB stick without any driver.
  q: |
    How can I use the S60 with my iMac?
  a: |
    You can always scan onto a thumb drive. <<c:There's no Mac driver for that model, though.||c:There's also a Mac driver for that model.>>
- sources:
  - |
    Fume hood use: keep the sash <<at or below||at or above>> the yellow arrow while working. Place apparatus 15 cm inside the opening. If the airflow alarm sounds, cap all containers and leave the hood.
  q: |
    How do I set up at the hood?
  a: |
    Two things matter:
    - Set your kit 15 cm back from the front.
    - <<c:Don't raise the glass past the yellow mark.||c:Don't lower the glass past the yellow mark.>>
- sources:
  - |
    HEAD /files/{id} responds with <<410||404>> for a file that once existed but was deleted, and with <<404||410>> for an ID that was never issued. Files you lack permission for give 403.
  q: |
    I got a 404 for this ID. Did someone delete the file?
  a: |
    <<c:No, there has never been a file with that ID.||c:Yes, it used to be there and has been removed.>>
- sources:
  - |
    The Hollin pram folds with one hand. <<The seat can face either the parent or the road.||The hood has a mesh window for ventilation.>> The basket carries up to 5 kg. Always apply the brake before folding.
  q: |
    What are the main features of this pram?
  a: |
    You can collapse it one-handed. <<u:You can also turn your baby towards you or away.||u:You also get a netted panel in the canopy to let air in.>>
- sources:
  - |
    Config search order for Pipit: the project's `.pipitrc` is read <<first||last>> and the one in your home directory <<last||first>>. Values read later overwrite values read earlier. Command-line flags beat both files.
  q: |
    Home says indent=4, the project says indent=2, and I pass no flags. Which applies?
  a: |
    <<c:You'll get four, from your home file.||c:You'll get two, from the project file.>>
- sources:
  - |
    Boiler pressure should read 1 to 2 bar when cold. Below 1 bar, open the <<blue||black>> lever to add water. Above 2.5 bar, open the <<black||blue>> lever to drain some off. Close it afterwards.
  q: |
    My gauge says 0.4. What do I do?
  a: |
    Your pressure is too low. <<c:Top it up with the blue handle, then shut it again.||c:Top it up with the black handle, then shut it again.>>
- sources:
  - |
    v7.1 (12 Aug 2026): added <<passkey login||audit export>>.
    v7.2 (30 Sep 2026): added <<audit export||passkey login>>.
    v7.3 (18 Nov 2026): removed SMS codes; faster dashboard loading on slow connections.
  q: |
    When did passkeys arrive?
  a: |
    <<c:In August 2026.||c:In September 2026.>>
- sources:
  - |
    Paint stripper gel: leave on oak for <<an hour||15 minutes>> and on pine for <<15 minutes||an hour>>. Remove with a plastic scraper and wipe down with water. Not for use on veneer.
  q: |
    How do I strip a pine door with this?
  a: |
    Apply the gel. <<c:Then wait a quarter of an hour before scraping it off.||c:Then wait a full 60 minutes before scraping it off.>>
- sources:
  - |
    `Channel.send()` is <<safe||not safe>> to call from multiple threads at once. `Channel.close()` is <<not safe||safe>> to call from multiple threads at once. Unsafe methods must be guarded by a mutex.
  q: |
    Do I need a lock around send in my worker threads?
  a: |
    <<c:No, they can all call it at the same time.||c:Yes, make them take turns.>>
- sources:
  - |
    Smoke alarm signals: a single chirp every minute means <<the battery is low||the sensor has reached end of life>>. Three chirps every minute mean <<the sensor has reached end of life||the battery is low>>. A continuous siren means smoke.
  q: |
    Mine gives one little peep about every 60 seconds. What does it want?
  a: |
    That isn't the smoke warning. <<c:It's telling you the battery is running out.||c:It's telling you the detector itself has worn out.>>
- sources:
  - |
    To restore a wallet in Coffer you need the 12-word phrase. The passphrase is <<needed only if you set one||always needed as well>>. The old device is not needed. Restoring takes about two minutes.
  q: |
    I have my 12 words and never made a passphrase. Are the words enough?
  a: |
    <<c:Yes, they are.||c:No, they aren't.>>
- sources:
  - |
    Gel electrophoresis: place the tray so the wells are nearest the <<black||red>> electrode. Cover with buffer, load 10 µl per well, and run at 100 V for 40 minutes towards the <<red||black>> electrode.
  q: |
    Which way round does the gel go?
  a: |
    <<c:Put the end with the sample slots on the black side.||c:Put the end with the sample slots on the red side.>>
- sources:
  - |
    Oriel image service parameters: `fit=fill` <<crops the edges to match the box||adds padding to match the box>>. `fit=frame` <<adds padding to match the box||crops the edges to match the box>>. Neither distorts the picture. Output defaults to WebP.
  q: |
    What's fit=frame going to do to my photo?
  a: |
    It keeps the proportions intact. <<c:It also shows the whole picture, with borders where needed.||c:It also trims off whatever sticks out of the box.>>
- sources:
  - |
    The treadmill belt drifts when the rear roller is misaligned. If it drifts left, turn the left bolt a quarter turn <<clockwise||anticlockwise>>. If it drifts right, turn the same bolt <<anticlockwise||clockwise>>. Test at 4 km/h.
  q: |
    My belt keeps creeping to the right. How do I fix it?
  a: |
    Your back roller is out of line. <<c:Give the left bolt a 90-degree twist counterclockwise.||c:Give the left bolt a 90-degree twist clockwise.>>
- chat:
  - system: You support customers of the Hazelmoor hosting platform.
  - user: If I delete my container, do I lose what's in /data?
  - call: |
      read_doc {"slug": "storage"}
    result: |
      {"text": "Files under <</data||/work>> are on a persistent volume that outlives the container. Files under <</work||/data>> are erased with it. Each path holds 20 GB."}
  a: |
    <<c:No, that folder sticks around after the container is gone.||c:Yes, that folder disappears along with the container.>>
- sources:
  - |
    Custard: heat the milk until steaming. Whisk yolks with sugar. Pour <<the milk slowly onto the yolks, never the yolks into the milk||the yolks slowly into the milk, never the milk onto the yolks>>. Cook gently until thick.
  q: |
    How do I combine everything?
  a: |
    Beat the yolks and sugar together. <<c:Then trickle the hot milk into that mixture.||c:Then trickle that mixture into the hot milk.>>
- sources:
  - |
    # mail.ini
    ; 587 = <<STARTTLS||implicit TLS>>, 2465 = <<implicit TLS||STARTTLS>>
    ; unencrypted connections are refused on both ports
    host = smtp.example.com
    port = 587
    timeout = 30
  q: |
    My library only speaks STARTTLS. Do I need to change the port here?
  a: |
    <<c:No, leave it at 587.||c:Yes, change it to 2465.>>
- sources:
  - |
    Lockout procedure for the conveyor: stop the belt, isolate at panel C, and attach your padlock. A padlock may be removed by <<its owner only, not by the supervisor||its owner or by the supervisor>>. Log each removal.
  q: |
    Teodric went home with his lock still on. Can the supervisor take it off?
  a: |
    <<c:No, he has to come back and do it himself.||c:Yes, as long as it gets written down.>>
- sources:
  - |
    Bramble notes sync whenever you are online. If the same note was edited on two devices, <<the most recent edit replaces the other||both versions are kept side by side>>. Deleted notes stay in the bin for 30 days.
  q: |
    I changed a note on my phone and then on my laptop while offline. What happens?
  a: |
    They'll sync once you reconnect. <<c:At that point the laptop's version overwrites the phone's.||c:At that point you'll end up with two copies to compare.>>
- sources:
  - |
    | Mode | Suction | Runtime |
    | --- | --- | --- |
    | Leaf icon | low | <<55||30>> min |
    | Wave icon | medium | <<30||55>> min |
    | Bolt icon | high | 9 min |
  q: |
    Which vacuum mode goes longest on a charge?
  a: |
    <<c:The leaf one.||c:The wave one.>>
- sources:
  - |
    The Ketterly debugger supports breakpoints and variable watches. <<Remote attach works over SSH.||Reverse stepping lets you go back through executed lines.>> It ships with the standard toolchain and needs no separate licence.
  a: |
    The debugger lets you:
    - Pause at chosen lines
    - Keep an eye on variables
    - <<u:Connect to a program on another machine||u:Walk backwards through code that already ran>>
- sources:
  - |
    Pool dosing: test the water every morning. If pH is above 7.6, add <<Balance A||Balance B>>. If it is below 7.2, add <<Balance B||Balance A>>. Run the pump for an hour afterwards. Never mix the two.
  q: |
    My strip reads 7.9. What goes in?
  a: |
    That's above the range. <<c:Dose with Balance A and circulate for an hour.||c:Dose with Balance B and circulate for an hour.>>
- sources:
  - |
    Signing requests: concatenate the <<timestamp and then the body||body and then the timestamp>>, separated by a dot. Compute HMAC-SHA256 with your secret and send the hex digest in X-Signature. Signatures are valid for five minutes.
  q: |
    I'm hashing body.timestamp. Is that the right way round?
  a: |
    <<c:No, flip them so the time comes first.||c:Yes, the time belongs at the end.>>
- sources:
  - |
    Microwave guidance for Tuckwell food boxes: the <<base||lid>> is microwave safe, but the <<lid||base>> is not. Both parts are safe in the freezer and on the top rack of the dishwasher.
  q: |
    Can I reheat soup in the box?
  a: |
    <<c:Yes, just leave the top off.||c:No, move it to another dish first.>>
- sources:
  - |
    Tallow package manager: `tallow refresh` <<updates the package index without installing anything||installs newer versions of your packages>>. `tallow lift` <<installs newer versions of your packages||updates the package index without installing anything>>. Both need network access.
  q: |
    I ran tallow refresh. Did that upgrade my packages?
  a: |
    <<c:No, it only fetched the list of what's available.||c:Yes, that's the command that brings them up to date.>>
- sources:
  - |
    Car seat installation. Use rear-facing until the child weighs <<13||18>> kg, and forward-facing from then on. The harness may be used up to 25 kg. Never fit the seat in front of an active airbag.
  q: |
    My daughter is 15 kg. Which way should she face?
  a: |
    It depends on her weight. <<c:At hers, she should be looking towards the front of the car.||c:At hers, she should still be looking towards the back of the car.>>
- sources:
  - |
    The health endpoint `/live` <<checks only that the process is running||also checks the database connection>>. `/ready` <<also checks the database connection||checks only that the process is running>>. Each returns 200 when its checks pass and 503 otherwise.
  q: |
    Will /live start failing if the database goes down while the process stays up?
  a: |
    <<c:No, it'll keep answering 200.||c:Yes, it'll switch to answering 503.>>
- sources:
  - |
    Tempering guide. Dark chocolate: melt to 50 °C, cool to 28 °C, work at <<32||29>> °C. White chocolate: melt to 43 °C, cool to 26 °C, work at <<29||32>> °C. Keep all water away.
  q: |
    How do I temper white chocolate?
  a: |
    Melt it to 43 °C and let it drop to 26 °C. <<c:Then warm it three degrees for dipping.||c:Then warm it six degrees for dipping.>>
- sources:
  - |
    Projector lamp indicator: steady orange means <<the lamp is nearing the end of its life||the air filter is clogged>>; blinking orange means <<the air filter is clogged||the lamp is nearing the end of its life>>. Red means overheating.
  q: |
    The orange light keeps going on and off. What's up?
  a: |
    <<c:Dust has built up in the filter.||c:Your bulb is close to wearing out.>>
- sources:
  - |
    Feature flags in Marrow are evaluated on the server. If the flag service cannot be reached, the SDK uses <<the last value it cached||the fallback written in your code>>, never <<the fallback written in your code||the last value it cached>>.
  q: |
    What do my users get during a flag service outage?
  a: |
    <<c:They keep whatever setting was most recently fetched.||c:They drop back to your hard-coded default.>>
- sources:
  - |
    Pipetting viscous liquids such as glycerol: press the plunger to the <<second||first>> stop before drawing up. For water-like liquids, press to the <<first||second>> stop. Hold the pipette upright and release slowly.
  q: |
    How should I take up glycerol?
  a: |
    Keep the pipette vertical. <<c:Push on past the first stop before you suck any up.||c:Push only as far as the first stop before you suck any up.>>
- sources:
  - |
    The Ardle controller pairs with up to three devices. Slide the rear switch to <<D for phones or X for PCs||X for phones or D for PCs>>, then hold Home until the lights chase. S is for consoles.
  q: |
    How do I connect it to my Android?
  a: |
    Flick the switch on the back to **<<c:D||c:X>>** and keep Home pressed until the LEDs start running.
- sources:
  - |
    Deprecation schedule: the `/v1/search` endpoint shuts down on <<30 June||31 December>> 2027, and `/v1/export` on <<31 December||30 June>> 2027. Until then both send a Sunset header. Use the `/v2` equivalents instead.
  q: |
    How long can I stay on v1 search?
  a: |
    It's being retired in favour of v2. <<c:You have until the middle of 2027.||c:You have until the end of 2027.>>
- sources:
  - |
    Wood stove lighting: open both vents fully. Once the logs are burning well, close the <<bottom||top>> vent and regulate the fire with the <<top||bottom>> one. Burn only wood below 20% moisture.
  q: |
    How do I manage the vents?
  a: |
    Start with both wide open. <<c:When it's going nicely, shut the lower one and adjust with the upper.||c:When it's going nicely, shut the upper one and adjust with the lower.>>
- sources:
  - |
    `parse_date(text, strict=<<True||False>>)` converts a string into a date. In strict mode an impossible date raises ValueError; otherwise it is moved to the nearest valid day. Leading whitespace is always ignored.
  q: |
    What does parse_date("2027-02-30") do if I pass nothing else?
  a: |
    That day doesn't exist. <<c:So you'll get an exception.||c:So it gets nudged to the closest real date.>>
- sources:
  - |
    The Quenby label printer takes rolls of 12 to 62 mm. <<It has a built-in automatic cutter.||It prints thermally, so it needs no ink.>> Connect by USB or Wi-Fi and print from the free desktop app.
  q: |
    Why would I pick this printer?
  a: |
    It works wired or wireless<<u:, and it snips each label for you||u:, and you'll never have to buy ink>>.
- sources:
  - |
    Eye splash first aid, plating shop: <<rinse at the eyewash for 15 minutes, then call the site nurse||call the site nurse, then rinse at the eyewash for 15 minutes>>. Bring the product's data sheet. Do not rub the eye.
  q: |
    What's the first thing to do after a splash in the eye?
  a: |
    <<c:Start flushing with water; the phone call comes afterwards.||c:Phone the nurse; the flushing comes afterwards.>>
- sources:
  - |
    Table options in Dunlin DB. With `on_delete: sweep`, deleting a parent row <<also deletes its children||is refused while children exist>>. With `on_delete: guard`, it <<is refused while children exist||also deletes its children>>. There is no default.
  q: |
    Orders reference customers with sweep. What if I delete a customer who has orders?
  a: |
    <<c:Their orders will vanish along with them.||c:The database won't let you until those orders are gone.>>
- sources:
  - |
    Tent care: pitch the <<inner first and drape the flysheet over it||flysheet first and clip the inner inside it>>. Peg the corners before the guy lines. Dry the tent completely before long-term storage.
  q: |
    Which layer goes up first?
  a: |
    <<c:The inside one.||c:The outside one.>>
- sources:
  - |
    Keyboard backlight on the Skerry 75: Fn+<<Up||Right>> increases brightness, Fn+<<Right||Up>> cycles the colour, and Fn+Esc held for five seconds restores factory settings. The light turns off after ten idle minutes.
  q: |
    How do I change the lighting?
  a: |
    Hold Fn and use the arrows. <<c:Up makes it brighter, and Right picks another shade.||c:Right makes it brighter, and Up picks another shade.>>
- sources:
  - |
    Free-tier functions on Loftrun get 256 MB of memory. The timeout is <<30 seconds by default and 5 minutes at most||5 minutes by default and 30 minutes at most>>. Functions that exceed their timeout are terminated.
  q: |
    My job takes two minutes. Will it finish with the out-of-the-box settings?
  a: |
    <<c:No, it'll be killed unless you raise the time limit.||c:Yes, it fits without raising the time limit.>>
- sources:
  - |
    Soak dried kidney beans overnight. <<Discard the soaking water and boil in fresh||Boil them in the soaking water; do not discard it>>. Keep at a hard boil for ten minutes, then simmer for an hour. Salt at the end.
  q: |
    My beans have soaked. What next?
  a: |
    Next steps:
    1. <<c:Drain them and refill the pot with clean water.||c:Tip them into the pot along with the liquid they sat in.>>
    2. Boil hard for ten minutes.
    3. Simmer for an hour.
- sources:
  - |
    Accessibility note: the `Modal` component closes on Escape <<but not on a click outside||and on a click outside>>. `Drawer` closes on Escape <<and on a click outside||but not on a click outside>>. Both trap keyboard focus.
  q: |
    How can people dismiss a Modal?
  a: |
    They can hit Escape. <<c:Clicking the backdrop won't do it.||c:Clicking the backdrop does it too.>>
- sources:
  - |
    Hearing aid tones: a rising melody means <<Bluetooth has connected||the battery has 30 minutes left>>; a falling melody means <<the battery has 30 minutes left||Bluetooth has connected>>. A single beep marks each volume step.
  q: |
    I just heard a few notes going downward. What was that?
  a: |
    <<c:You've got about half an hour of power remaining.||c:Your aids have just made a wireless link.>>
- sources:
  - |
    Log rotation in Fernlog happens when a file reaches 100 MB <<or||and>> is seven days old, <<whichever comes first||and only once both are true>>. Rotated files are compressed, and the five most recent are kept.
  q: |
    My log is 3 MB and ten days old. Is it due to rotate?
  a: |
    <<c:Yes, its age alone is enough.||c:No, it has to grow a lot bigger first.>>
- sources:
  - |
    Torque values for the Gannet frame: stem bolts <<5||8>> Nm, seat clamp <<8||5>> Nm, pedals 35 Nm. Use carbon paste on the seatpost, never grease. Recheck all bolts after the first 100 km.
  q: |
    How do I fit the seatpost?
  a: |
    Smear it with carbon paste. <<c:Then do the clamp up to 8 Nm.||c:Then do the clamp up to 5 Nm.>>
