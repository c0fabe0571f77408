- sources:
  - |
    Sewing machine faults. Loops on the underside of the fabric: <<upper thread tension too low||bobbin inserted backwards>>. Skipped stitches: blunt needle. Thread snapping at start: <<bobbin inserted backwards||upper thread tension too low>>. Switch off before rethreading.
  q: |
    I'm getting a loopy mess underneath my seam. Why?
  a: |
    <<c:Your top thread is too slack.||c:Your bobbin is in the wrong way round.>>
- sources:
  - |
    Each Brightloom worker opens a connection pool. `pool_size` <<is 10 unless you change it, and has no upper limit||is 4 unless you change it, and cannot exceed 10>>. Idle connections are closed after 90 seconds.
  q: |
    Can I set pool_size to 25?
  a: |
    <<c:Yes, 10 is only the starting value.||c:No, 10 is as high as it goes.>>
- sources:
  - |
    Installing the Marlo smart dimmer: switch off the circuit at the breaker. A neutral wire is <<required for the D1 and optional for the D2||optional for the D1 and required for the D2>>. Both models need an earth connection.
  q: |
    My switch box has earth but no neutral. Which should I buy?
  a: |
    <<c:Get the D2, which can do without one.||c:Get the D1, which can do without one.>>
- sources:
  - |
    For the pancakes, whisk flour, eggs and milk until smooth. Rest the batter for 30 minutes. Fold in the blueberries <<before||after>> resting. Fry in butter for two minutes a side.
  q: |
    What do I do once the batter is smooth?
  a: |
    <<c:Stir the fruit in now, then let it sit for half an hour.||c:Let it sit for half an hour, then stir the fruit in.>>
- sources:
  - |
    Permissions in Ledgerly can be granted to a group or to an individual. Where the two conflict, the <<individual||group>> setting overrides the <<group||individual>> one. Changes take effect at the next sign-in.
  q: |
    Oyelaran's group is denied exports, but I allowed them on his own account. Can he export?
  a: |
    Those two settings clash. <<c:His personal one counts for more, so he can.||c:His team's one counts for more, so he can't.>>
- sources:
  - |
    | Fuel | Jet | Air shutter |
    | --- | --- | --- |
    | Propane | <<0.9||1.4>> mm | fully open |
    | Natural gas | <<1.4||0.9>> mm | half open |
    Conversion must be done by a registered fitter.
  q: |
    What's needed to run the grill on propane?
  a: |
    Have a registered fitter put in the <<c:narrower||c:wider>> of the two jets and open the shutter all the way.
- sources:
  - |
    When the licence server is unreachable, Draftmere <<continues with full features for 72 hours||switches to read-only mode immediately>>. It retries the connection every 15 minutes. Open documents are saved locally in either state.
  q: |
    The licence server just went down. Can I still edit?
  a: |
    <<c:Yes, you've got three days of normal use.||c:No, you can only view things for now.>>
- sources:
  - |
    Tarn 200 camera: the <<front||rear>> dial sets aperture and the <<rear||front>> dial sets shutter speed in manual mode. Hold ISO and turn either dial to change sensitivity. The top lever switches between stills and video.
  q: |
    How do I change my f-stop in manual?
  a: |
    <<c:Spin the wheel on the front.||c:Spin the wheel on the back.>>
- sources:
  - |
    The `archive` command packs a folder into a single file and prints its checksum. <<With `--split`, the output is cut into 2 GB volumes.||With `--lock`, the output is protected by a passphrase.>> Hidden files are included.
  q: |
    Tell me about the archive command.
  a: |
    It bundles a directory into one file. <<u:There's also an option to break the result into smaller pieces.||u:There's also an option to put a password on the result.>>
- sources:
  - |
    Cryogen handling: wear a face shield and <<loose-fitting||close-fitting>> insulated gloves when decanting. Never wear <<close-fitting||loose-fitting>> gloves. Dewars must travel in the goods lift unaccompanied. Keep the room door open while filling.
  q: |
    What should I wear to pour liquid nitrogen?
  a: |
    You'll need two things:
    - A shield over your face
    - <<c:Insulated gloves with plenty of room in them||c:Insulated gloves that are snug on your hands>>
- sources:
  - |
    Platform notes: on Linux, Hearthd writes logs to <<the system journal||a file named hearthd.log>>. On FreeBSD, it writes to <<a file named hearthd.log||the system journal>>. The destination cannot be changed. Verbosity is set with `log_level`.
  q: |
    Where do I find the logs on Ubuntu?
  a: |
    <<c:Look in the system journal.||c:Open `hearthd.log`.>>
- sources:
  - |
    Changelog, Pinecrest ORM 5.0: lazy loading is now <<off||on>> by default (it was <<on||off>> in 4.x). Query logging is unchanged. Support for the legacy XML mapping format has been dropped.
  a: |
    Version 5 no longer reads XML mappings. <<c:It also makes you opt in to lazy loading.||c:It also turns on lazy loading unless you opt out.>>
- sources:
  - |
    Robot mower beeps: two beeps, <<boundary wire broken||blade disc jammed>>; three beeps, <<blade disc jammed||boundary wire broken>>; continuous tone, mower lifted. Enter your PIN to silence the alarm, and switch off before any inspection.
  q: |
    It's sitting on the lawn going beep-beep-beep. What's the matter?
  a: |
    <<c:Something is stopping the cutter from turning.||c:There's a break in the cable around your lawn.>>
- sources:
  - |
    POST /payments accepts an Idempotency-Key header. Repeating a key within 24 hours <<returns the original response||returns a 409 error>> and does not create a second charge. Keys may be up to 64 characters long.
  q: |
    What if I resend the same payment with the same key a minute later?
  a: |
    The customer won't be billed twice. <<c:You'll just see the first reply again.||c:You'll get an error back instead of the first reply.>>
- sources:
  - |
    Air fryer guide, all at 200 °C. Frozen chips: <<14||22>> minutes. Fresh-cut chips: <<22||14>> minutes. Shake the basket halfway through and do not fill it above the MAX line.
  q: |
    How long for chips I've just cut from raw potatoes?
  a: |
    Give them <<c:22||c:14>> minutes at 200 °C, tossing them once midway.
- sources:
  - |
    Ignore patterns in `.stowignore`: a leading <<exclamation mark||caret>> re-includes a file that an earlier pattern excluded. A leading <<caret||exclamation mark>> anchors the pattern to the project root. Lines starting with # are comments.
  q: |
    I ignore all logs but want to keep audit.log. What do I write?
  a: |
    <<c:Add `!audit.log` below the rule that ignores them.||c:Add `^audit.log` below the rule that ignores them.>>
- sources:
  - |
    Storing your Voltara e-bike for more than a month: remove the battery and keep it indoors <<at about 50% charge, never full||fully charged, never part-charged>>. Inflate the tyres to 4 bar and oil the chain.
  q: |
    I'm not riding until spring. What do I do with the battery?
  a: |
    Take it off and bring it inside. <<c:Leave it roughly half full.||c:Top it right up for the break.>>
- sources:
  - |
    The scheduler interprets all cron expressions in <<UTC, ignoring the server's time zone||the server's time zone, not UTC>>. Missed runs are not replayed. The shortest interval allowed between runs is one minute.
  q: |
    My server is set to Tokyo time. Will "0 9 * * *" fire at 9 am Tokyo time?
  a: |
    <<c:No, it won't.||c:Yes, it will.>>
- sources:
  - |
    Microscope care: clean the 100x objective with <<lens paper and ethanol||a dry air puffer only>>. Clean the eyepieces with <<a dry air puffer only||lens paper and ethanol>>. Lower the stage and fit the dust cover when done.
  q: |
    How do I clean the lenses I look into?
  a: |
    <<c:Just blow the dust off with the puffer, without any liquid.||c:Wipe them with lens tissue and some alcohol.>>
- sources:
  - |
    Environment flags for Skiffle builds:
    SKIFFLE_FRESH=1 <<ignores the build cache||refuses all network access>>
    SKIFFLE_SEALED=1 <<refuses all network access||ignores the build cache>>
    SKIFFLE_JOBS=n limits the number of parallel compile jobs
    All three are unset initially.
  q: |
    How do I force everything to recompile from scratch?
  a: |
    <<c:Set `SKIFFLE_FRESH=1` so earlier results aren't reused.||c:Set `SKIFFLE_SEALED=1` so earlier results aren't reused.>>
- chat:
  - user: My dehumidifier shows P1 and has stopped. Is it broken?
  - call: |
      lookup_code {"model": "Aerlo 12", "code": "P1"}
    result: |
      {"P1": "<<tank full; empty to resume||defrost cycle; resumes automatically>>", "P2": "<<defrost cycle; resumes automatically||tank full; empty to resume>>", "F9": "sensor fault; contact service"}
  a: |
    It isn't broken. <<c:It just needs the collected water poured out.||c:It's just thawing itself and will carry on afterwards.>>
- sources:
  - |
    Shutting down the laser cutter: remove your work, <<let the extractor run for two minutes, and turn the key to Off||turn the key to Off, and let the extractor run for two minutes>>, in that order. Return the key to the desk.
  q: |
    I've taken my piece out. What's the very next step?
  a: |
    <<c:Give the fan a couple of minutes before you touch the key.||c:Switch off with the key, then give the fan a couple of minutes.>>
- sources:
  - |
    Rate limits for the Plover API are counted per <<API key, not per account||account, not per API key>>. The limit is 600 requests a minute. Exceeding it returns 429 with a Retry-After header.
  q: |
    Two of our apps have their own keys on one account. Do they eat into each other's quota?
  a: |
    <<c:No, each app gets its own 600 a minute.||c:Yes, the two apps share a single 600 a minute.>>
- sources:
  - |
    Substitutions for the oat cookies: <<honey can replace the syrup, but do not swap the butter for oil||oil can replace the butter, but do not swap the syrup for honey>>. Raisins may be left out. Bake for 12 minutes.
  q: |
    I'm out of butter. Will sunflower oil do?
  a: |
    <<c:No, the recipe warns against that.||c:Yes, the recipe allows that.>>
- sources:
  - |
    Ondine soundbar inputs: HDMI carries <<surround sound||stereo only>>, and the optical port carries <<stereo only||surround sound>>. Bluetooth is stereo only. The bar switches to whichever input last had a signal.
  q: |
    I'm hooked up by optical and only get two channels. Why?
  a: |
    <<c:That connection can't do surround on this bar, so move to HDMI.||c:The port itself isn't the limit, since it can do surround on this bar.>>
- sources:
  - |
    `list.sorted()` <<returns a new list and leaves the original unchanged||reorders the list in place and returns nothing>>. `list.order()` <<reorders the list in place and returns nothing||returns a new list and leaves the original unchanged>>. Both are stable.
  q: |
    I assigned the result of items.order() to a variable. What's in it?
  a: |
    <<c:Nothing, because that method rearranges `items` itself.||c:A sorted copy, because that method doesn't touch `items` itself.>>
- sources:
  - |
    Fire point, workshop B. The extinguisher by the <<door||lathe>> is CO2, for electrical fires. The one by the <<lathe||door>> is water, for wood and paper only. Raise the alarm before tackling any fire.
  q: |
    What should I do if the fuse box catches fire?
  a: |
    Sound the alarm first. <<c:Then grab the extinguisher next to the door.||c:Then grab the extinguisher next to the lathe.>>
- sources:
  - |
    Wrenfield DB end-of-life notice. Version 11 receives <<security fixes only||no updates of any kind>> from 1 March 2027. Version 10 receives <<no updates of any kind||security fixes only>> from that date. Version 12 remains fully supported.
  q: |
    Will vulnerabilities in 11 still be patched in mid-2027?
  a: |
    <<c:Yes, though that's all it will get.||c:No, it'll have been left behind entirely by then.>>
- sources:
  - |
    The Glimmer toothbrush pauses briefly every 30 seconds and stops after two minutes. <<The ring glows red if you press too hard.||Holding the button for three seconds locks it for travel.>> A charge lasts two weeks.
  a: |
    The brush times a two-minute clean and runs a fortnight per charge. <<u:It also warns you when you're using too much force.||u:It can also be locked while you're on a trip.>>
- sources:
  - |
    In `deploy.yml`, the `region` key <<must be present||may be omitted>> and the `replicas` key <<may be omitted||must be present>>. `image` must always be present. Unknown keys are ignored with a warning.
  q: |
    What's the bare minimum for deploy.yml?
  a: |
    You need just these:
    - `image`
    - <<c:`region`||c:`replicas`>>
- sources:
  - |
    Tile adhesive coverage and curing. Walls may be grouted after <<6||24>> hours and floors after <<24||6>> hours. One 20 kg bag covers about 5 square metres. Do not apply below 5 °C.
  q: |
    I finished laying the floor at 8 this morning. Can I grout at 6 tonight?
  a: |
    <<c:No, hold off until tomorrow morning.||c:Yes, it'll have set long enough by then.>>
- sources:
  - |
    When the Runnel queue is full, the `shed` policy discards the <<oldest||newest>> message, and the `trim` policy discards the <<newest||oldest>>. The `block` policy makes the producer wait. Capacity is 10,000 messages.
  q: |
    I only care about the freshest readings and can't stall the sender. Which policy?
  a: |
    <<c:Choose `shed`, which throws out the stalest data to make room.||c:Choose `trim`, which throws out the stalest data to make room.>>
- sources:
  - |
    Child lock on the Essary hob: hold the <<key||timer>> symbol for four seconds to enable or disable it. Holding the <<timer||key>> symbol mutes the beeps. While locked, the display shows L and ignores the power controls.
  q: |
    There's an L showing and I can't turn anything on. Help?
  a: |
    The child lock is on. <<c:Rest a finger on the key icon for four seconds to clear it.||c:Rest a finger on the timer icon for four seconds to clear it.>>
- sources:
  - |
    The `between` filter takes a start date and an end date. The start is <<inclusive||exclusive>> and the end is <<exclusive||inclusive>>. Dates use the form YYYY-MM-DD. Results are sorted by creation time.
  q: |
    With between(2026-05-01, 2026-05-31), which days do I get?
  a: |
    <<c:You'll get 1 May through 30 May.||c:You'll get 2 May through 31 May.>>
- sources:
  - |
    Reagent storage: enzyme mix at <<−20 °C||4 °C>>, wash buffer at room temperature, antibody at <<4 °C||−20 °C>>. Keep the substrate away from light. Write the opening date on every vial.
  q: |
    The kit just arrived. Where does the antibody go?
  a: |
    <<c:Pop it in the fridge.||c:Pop it in the freezer.>>
- sources:
  - |
    Hi all, a reminder on the new VPN client: the <<Windows||Mac>> build updates itself overnight, while the <<Mac||Windows>> build has to be reinstalled from the portal for each release. Saved profiles carry over either way. Thanks, Dariela
  q: |
    I'm on a Mac. Do I need to do anything to get the new version?
  a: |
    <<c:Yes, fetch it from the portal yourself; your profiles will be kept.||c:No, it'll arrive on its own during the night; your profiles will be kept.>>
- sources:
  - |
    Jam setting test: put a spoonful on a cold saucer and push it with a finger. If it wrinkles, pot it at once. If it stays runny, <<boil for five more minutes||stir in the juice of one lemon>> and test again.
  q: |
    How do I know when my jam is done?
  a: |
    It's ready if a blob crinkles on a chilled plate. <<u:If not, keep it bubbling another five minutes.||u:If not, mix in some lemon juice.>>
- sources:
  - |
    Copying with `shuttle cp`: symbolic links are <<followed, and their targets copied||copied as links, without their targets>>. File permissions are preserved. Timestamps are reset unless you pass `--times`. Empty directories are skipped.
  q: |
    What ends up at the destination if my folder contains a symlink?
  a: |
    <<c:You'll get the actual content it points to.||c:You'll get just the pointer, not the content.>>
- sources:
  - |
    Drone failsafes. On loss of signal, the Swiftlet <<returns to its take-off point||lands where it is>>. On critical battery, it <<lands where it is||returns to its take-off point>>. In both cases the arm lights flash amber.
  q: |
    What will it do if I fly out of the controller's range?
  a: |
    <<c:It'll head back to where it launched, blinking amber.||c:It'll come down on the spot, blinking amber.>>
- sources:
  - |
    Tyre placard: front 33 psi, rear 31 psi. With a full load or trailer, raise the <<rear||front>> tyres to 39 psi and leave the <<front||rear>> unchanged. Check pressures when the tyres are cold.
  q: |
    I'm towing a trailer this weekend. What pressures should I run?
  a: |
    <<c:Go with 33 at the front and 39 at the back.||c:Go with 39 at the front and 31 at the back.>>
- sources:
  - |
    Changes to `workers` take effect <<on reload||only after a full restart>>. Changes to `bind_address` take effect <<only after a full restart||on reload>>. Run `emberd check` to validate the file before applying anything.
  q: |
    I edited workers and reloaded. Is the new number live?
  a: |
    <<c:Yes, that's all this setting needs.||c:No, you still have to stop and start the service.>>
- sources:
  - |
    Aquarium filter maintenance: rinse the sponge every two weeks in <<water taken from the tank, never under the tap||running tap water, never in the tank water>>. Replace the carbon pad monthly. Unplug the pump first.
  q: |
    How do I look after the filter?
  a: |
    With the pump unplugged:
    - Fit a new carbon pad once a month.
    - <<c:Swish the sponge in some aquarium water every fortnight.||c:Wash the sponge under the faucet every fortnight.>>
- sources:
  - |
    Token scopes: `repo.view` allows reading code. <<`repo.edit`||`repo.manage`>> allows pushing commits, and nothing else. <<`repo.manage`||`repo.edit`>> allows pushing commits, changing settings and deleting the repository. Grant the narrowest scope that works.
  q: |
    My bot only needs to push. Which scope should it get?
  a: |
    <<c:Give it `repo.edit`.||c:Give it `repo.manage`.>>
- sources:
  - |
    Blood pressure monitor: sit quietly for five minutes. Wrap the cuff 2 cm above the elbow. A <<heart||wave>> icon means an irregular pulse was detected; a <<wave||heart>> icon means you moved during the reading.
  q: |
    There's a little wave next to my result. What is it telling me?
  a: |
    <<c:You didn't keep still while it was measuring.||c:It noticed an uneven heartbeat while it was measuring.>>
- sources:
  - |
    Known issue in firmware <<2.3, fixed in 2.4||2.4, not present in 2.3>>: the watch may lose GPS during swims. Step counts and sleep tracking are not affected. Either version can be installed from the companion app.
  q: |
    My watch keeps dropping GPS in the lake. What can I do?
  a: |
    It's a known firmware bug. <<c:Moving up to 2.4 gets rid of it.||c:Going back to 2.3 gets rid of it.>>
- sources:
  - |
    Cookie banner options: with `mode: strict`, analytics scripts load <<only after the visitor accepts||immediately, until the visitor declines>>. With `mode: soft`, they load <<immediately, until the visitor declines||only after the visitor accepts>>. Essential cookies are always set.
  a: |
    In soft mode, someone who ignores the banner <<c:will still have analytics running||c:won't have any analytics running>>.
- sources:
  - |
    Welding chart for the Arcwell 140. Solid wire: shielding gas on, torch lead to the <<positive||negative>> terminal. Flux-cored wire: no gas, torch lead to the <<negative||positive>> terminal. Unplug before swapping leads.
  q: |
    I'm switching to flux core. How do I set it up?
  a: |
    Pull the plug, connect the torch to the <<c:minus||c:plus>> side, and skip the gas.
- sources:
  - |
    Uploads to Cairnbox are resumable for 48 hours. <<Files over 5 GB must be sent in parts.||Each upload is scanned for malware on arrival.>> A finished upload returns a file ID and a download link.
  q: |
    What should I know about uploading?
  a: |
    You can pick up an interrupted transfer for two days<<u:, and anything above 5 GB has to be chunked||u:, and whatever you send gets checked for viruses>>.
- sources:
  - |
    Generator operation: run outdoors only. Start the engine <<before||after>> connecting appliances. To stop, switch off the appliances and close the fuel tap. Check the oil level every eight hours of use.
  q: |
    Should the fridge already be plugged in when I fire up the generator?
  a: |
    <<c:No, get it running first.||c:Yes, hook it up first.>>
- sources:
  - |
    Sieve search syntax: terms separated by a space are combined with <<AND||OR>>; terms separated by a comma are combined with <<OR||AND>>. Put a phrase in quotes for an exact match. Case is ignored.
  q: |
    What will searching for invoice overdue, with just a space, bring up?
  a: |
    <<c:Only items containing both words will show.||c:Items containing either word will show.>>
