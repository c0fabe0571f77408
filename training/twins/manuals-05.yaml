- sources:
  - |
    The Brisca blender will not start unless the jug is locked. For hot soup, <<remove the lid's centre cap and cover with a towel||keep the lid's centre cap firmly in place>>. Fill no more than halfway.
  q: |
    How do I blend hot soup safely?
  a: |
    Only fill the jug halfway. <<c:Also pop the middle out of the lid and drape a cloth over it.||c:Also make sure the middle of the lid stays tightly shut.>>
- sources:
  - |
    Oakum storage classes: objects in <<Frost||Slate>> take up to 12 hours to retrieve. Objects in <<Slate||Frost>> are available instantly. Both are replicated in three zones and billed for at least 30 days.
  q: |
    I asked for a Slate object. When can I have it?
  a: |
    <<c:Right away.||c:Within half a day.>>
- sources:
  - |
    Compiler option `-Wfail` turns warnings into errors. `-Wnone` hides all warnings. If both are given, <<the one that appears last wins||the one that appears first wins>>. Neither has any effect on syntax errors.
  q: |
    I'm building with -Wfail -Wnone. Will an unused-variable warning break the build?
  a: |
    Those flags conflict. <<c:In that order, the warning is simply silenced.||c:In that order, the warning makes the build fail.>>
- sources:
  - |
    Jump-starting the Dray van: connect the red clamp to the positive terminal. Attach the black clamp to <<the earth stud on the engine, never the negative terminal||the negative terminal, never the earth stud on the engine>>. Run the donor car for five minutes.
  q: |
    Where do the leads go on my van?
  a: |
    Red goes on the battery's plus post. <<c:Black goes on the engine's grounding bolt.||c:Black goes on the battery's minus post.>>
- sources:
  - |
    Cake troubleshooting: a cracked, domed top comes from <<an oven that is too hot||too much flour>>. A dry, crumbly texture comes from <<too much flour||an oven that is too hot>>. A sunken centre comes from opening the door early.
  q: |
    My sponge rose like a volcano and split. What went wrong?
  a: |
    <<c:You baked it at too high a temperature.||c:You were heavy-handed with the flour.>>
- sources:
  - |
    The `share` endpoint creates a public link to a document. <<Set `expires_at` to make the link temporary.||Set `watermark` to stamp the viewer's address on each page.>> Links can be revoked at any time by the owner.
  q: |
    What control do I have over shared links?
  a: |
    As the owner, you can kill one whenever you like. <<u:There's also a field that makes it stop working at a set time.||u:There's also a field that marks every page with who's reading.>>
- sources:
  - |
    Kelpie OS 14 supports the Tab 8 and Tab 9. The Tab <<7||6>> can be updated as far as OS 13, and the Tab <<6||7>> as far as OS 12. Updates need 50% battery.
  q: |
    What can I install on a Tab 7?
  a: |
    It can't run OS 14. <<c:The newest it will take is 13.||c:The newest it will take is 12.>>
- sources:
  - |
    Broken glass in the microbiology lab: if contaminated, put it in the <<yellow sharps bin||cardboard glass box>>; if clean, in the <<cardboard glass box||yellow sharps bin>>. Use a brush and pan, never your hands.
  q: |
    I dropped a flask that had bacteria growing in it. Where do the bits go?
  a: |
    Sweep them up without touching them. <<c:Then tip them into the yellow container.||c:Then tip them into the cardboard one.>>
- sources:
  - |
    Array functions in Numera: `span(a, b)` <<includes||excludes>> the upper bound b, and `steps(a, b)` <<excludes||includes>> it. Both include a, count up by one and return an empty array when a exceeds b.
  q: |
    How many elements are in span(1, 5)?
  a: |
    <<c:Five.||c:Four.>>
- sources:
  - |
    Baby monitor range warning: the <<parent||nursery>> unit beeps when the link is lost; the <<nursery||parent>> unit stays silent. The link is restored automatically within range, which is about 50 metres indoors.
  q: |
    If I walk out of range, will it make a noise in the baby's room?
  a: |
    <<c:No, only the handset you're carrying will sound.||c:Yes, that's the end that sounds the warning.>>
- sources:
  - |
    [cache]
    # "lru" evicts the entry <<unused for longest||with the fewest hits>>
    # "cold" evicts the entry <<with the fewest hits||unused for longest>>
    policy = "cold"
    max_entries = 5000
  a: |
    This cache holds up to 5,000 items. <<c:When it needs room, the least popular one is dropped.||c:When it needs room, the one that's sat idle longest is dropped.>>
- sources:
  - |
    Snow blower: if the auger stops turning but the <<engine keeps running, a shear pin has broken||engine keeps running, the belt has slipped off>>. If the wheels stop, <<the belt has slipped off||a shear pin has broken>>. Remove the key before any repair.
  q: |
    The motor's going but the spiral blade at the front has quit. Why?
  a: |
    <<c:You've snapped a shear pin.||c:The belt has come off its track.>>
- sources:
  - |
    OAuth setup: `redirect_uri` must match a registered address exactly. `state` is <<mandatory||optional>> and `login_hint` is <<optional||mandatory>>. Authorisation codes last 60 seconds and can be exchanged only once.
  q: |
    What do I send on the authorise request?
  a: |
    Send your exact registered redirect address. <<c:You must add `state` too, but can skip `login_hint`.||c:You must add `login_hint` too, but can skip `state`.>>
- sources:
  - |
    Green tea: steep for two minutes at <<75||90>> °C. Oolong: steep for three minutes at <<90||75>> °C. Use one teaspoon per cup. The leaves of both can be infused a second time.
  q: |
    How do I brew the oolong?
  a: |
    Give a teaspoon of leaves three minutes in water at <<c:90||c:75>> °C.
- sources:
  - |
    UPS front panel: a short press on the round button <<mutes the alarm||starts a self-test>>. A long press <<starts a self-test||mutes the alarm>>. The square button cuts power to all outlets at once.
  q: |
    The power's out and this thing won't stop beeping. How do I shut it up?
  a: |
    Use the round button. <<c:A quick tap is what silences it.||c:Holding it down is what silences it.>>
- sources:
  - |
    Schema migrations run automatically at startup in <<development||production>>. In <<production||development>> they never do, and you must run `tern migrate` by hand. A failed migration is rolled back in both environments.
  q: |
    I'm deploying to prod. Do I have to do anything about the new migration?
  a: |
    <<c:Yes, kick it off yourself with `tern migrate`.||c:No, it gets applied when the app boots.>>
- sources:
  - |
    Respirator filters: the <<brown||grey>> band protects against solvent vapours, the <<grey||brown>> band against chlorine, and the white band against dust only. Do a seal check every time you put the mask on.
  q: |
    I'll be working with paint thinner fumes. What do I need?
  a: |
    Before you start:
    - <<c:Fit the cartridges with the brown stripe.||c:Fit the cartridges with the grey stripe.>>
    - Make sure the mask seals to your face.
- chat:
  - user: Can I still use the --legacy-auth flag? We're on 9.2.
  - call: |
      changelog {"term": "--legacy-auth"}
    result: |
      [{"version": "<<8.4||9.0>>", "note": "Deprecated --legacy-auth; prints a warning"}, {"version": "<<9.0||10.0>>", "note": "Removed --legacy-auth; use --token"}]
  a: |
    <<c:No, it's already gone in your version, so switch to `--token`.||c:Yes, it only nags you in your version, but plan on `--token`.>>
- sources:
  - |
    Potter's wheel and kiln notes: bisque fire stoneware to 1000 °C. Glaze fire stoneware to <<1240||1080>> °C and earthenware to <<1080||1240>> °C. Do not open the kiln until it is below 100 °C.
  q: |
    What are the firing temperatures for stoneware?
  a: |
    The first firing goes to 1000 °C. <<c:The second, with glaze on, goes to 1240 °C.||c:The second, with glaze on, goes to 1080 °C.>>
- sources:
  - |
    WebSocket clients must send a ping every 30 seconds. After two missed pings the server closes the socket. On reconnecting, subscriptions <<are restored automatically||must be sent again>>. Missed messages are not replayed.
  q: |
    What happens after my client reconnects?
  a: |
    You won't get what you missed. <<c:Your channels pick up again without any work from you.||c:You also have to sign up to your channels all over again.>>
- sources:
  - |
    The Ferrule water filter jug holds 2.4 litres. Change the cartridge every four weeks. <<Discard the first two jugfuls from a new cartridge.||Keep the jug out of direct sunlight.>> The lid is not dishwasher safe.
  q: |
    How do I look after my jug?
  a: |
    Swap the filter every 28 days<<u:, and pour away the first couple of fills each time||u:, and keep it somewhere shaded>>.
- sources:
  - |
    Spreadsheet protection in Gridwell: locking a <<sheet||workbook>> prevents edits to cells. Locking a <<workbook||sheet>> only prevents tabs from being added, renamed or deleted. A password is optional for either kind of lock.
  q: |
    I locked the workbook and nothing else. Can people still change my numbers?
  a: |
    <<c:Yes, that lock only guards the tabs.||c:No, that lock freezes the cell contents.>>
- sources:
  - |
    Outboard motor flushing: after use in salt water, attach the hose to the flush port with the engine <<off||idling>>. Never flush with the engine <<running||off>>. Let the water run for ten minutes.
  q: |
    How do I rinse the motor after a day at sea?
  a: |
    Hook a hose to the flush port for ten minutes. <<c:Leave the motor shut down throughout.||c:Keep the motor ticking over throughout.>>
- sources:
  - |
    Amounts in the Tillbox API are integers in <<the smallest currency unit, such as cents||whole currency units, such as dollars>>. The `currency` field takes a three-letter code. Negative amounts are rejected; use the refunds endpoint instead.
  q: |
    How do I charge $25?
  a: |
    <<c:Send 2500 as the amount.||c:Send 25 as the amount.>>
- sources:
  - |
    Telescope setup: align the finder in daylight. Begin with the <<25||10>> mm eyepiece to locate your target, and change to the <<10||25>> mm for detail. Never point the tube at the sun.
  q: |
    Which eyepiece should I use for Saturn?
  a: |
    You'll use both. <<c:Find the planet with the 25 mm, then swap to the 10 mm.||c:Find the planet with the 10 mm, then swap to the 25 mm.>>
- sources:
  - |
    On a crash, services with `restart: steady` are <<restarted indefinitely||restarted three times and then left stopped>>. Services with `restart: eager` are <<restarted three times and then left stopped||restarted indefinitely>>. A manual stop never triggers a restart.
  q: |
    My service is set to eager and crashes on every boot. What will the supervisor do?
  a: |
    It will try bringing it back. <<c:After three goes, it gives up.||c:It never gives up on that.>>
- sources:
  - |
    Marinating times: prawns, no longer than <<30 minutes||12 hours>>; lamb, no longer than <<12 hours||30 minutes>>. Always marinate in the fridge, in glass or plastic. Do not reuse the marinade as a sauce.
  q: |
    Could the prawns sit in this for eight hours while I sleep?
  a: |
    <<c:No, that's far too long for them.||c:Yes, as long as they're kept chilled.>>
- sources:
  - |
    Laser safety, optics lab: the <<orange||green>> goggles block 532 nm, and the <<green||orange>> goggles block 1064 nm. Remove watches and rings. Switch on the door warning sign before opening the shutter.
  q: |
    I'm aligning the 1064 today. What do I need to do first?
  a: |
    Take off your watch and rings, light the door sign, and wear the <<c:green||c:orange>> eyewear.
- sources:
  - |
    Cloning with `--thin` downloads <<only the latest commit, with all files||all commits, but no file contents until needed>>. Cloning with `--lazy` downloads <<all commits, but no file contents until needed||only the latest commit, with all files>>.
  q: |
    I want a small clone but need to browse the full history. Which option?
  a: |
    <<c:Go with `--lazy`, which fetches files on demand.||c:Go with `--thin`, which fetches files on demand.>>
- sources:
  - |
    The stairlift will not move if <<the seat is swivelled||the footrest is folded>>, and shows code 3. It will not move if <<the footrest is folded||the seat is swivelled>>, and shows code 5. Code 8 indicates a flat battery.
  q: |
    Mum's lift is stuck and showing 5. What's wrong?
  a: |
    It isn't the battery code. <<c:The platform for her feet is still tucked up.||c:The chair is still turned to the side.>>
- sources:
  - |
    Email templates may use `{{first_name}}`. If a contact has no first name, <<the tag is replaced by "there"||the message is not sent to that contact>>. Preview mode always uses sample data. Subject lines allow the same tags.
  q: |
    How is the first_name tag filled in?
  a: |
    It uses the contact's name when you have it. <<c:If not, they get the email with a generic word in its place.||c:If not, that person is left out of the mailing.>>
- sources:
  - |
    Concrete sealer: apply two coats with a roller. The second coat must go on <<while the first is still tacky||only after the first is fully dry>>. Allow foot traffic after 24 hours and vehicles after 72.
  q: |
    When do I do coat number two?
  a: |
    <<c:Roll it on before the first has lost its stickiness.||c:Hold off until the first has lost all its stickiness.>>
- sources:
  - |
    Nettle 2.6 adds a command palette and speeds up project search. <<The terminal can now be split into panes.||Settings now sync between computers.>> Support for 32-bit Windows ends with this release.
  q: |
    What's new in 2.6?
  a: |
    Highlights include:
    - Quicker searching across a project
    - <<u:Several shells in view at once||u:Preferences that follow you from one machine to another>>
    - A command palette
- sources:
  - |
    Glucose meter: insert the strip <<before||after>> applying the blood drop. Use the side of a fingertip. The result appears in five seconds. Strips expire 90 days after the pot is opened.
  q: |
    Do I put blood on the strip first and then slot it in?
  a: |
    <<c:No, it's the other way round.||c:Yes, that's the right order.>>
- sources:
  - |
    Ashgrove load balancer: `spread` mode sends each request to <<the next server in turn||the server with the fewest open connections>>. `settle` mode sends it to <<the server with the fewest open connections||the next server in turn>>. Unhealthy servers are skipped.
  a: |
    In `settle` mode, traffic avoids unhealthy machines and <<c:goes to whichever one is least busy||c:simply rotates through the rest>>.
- sources:
  - |
    Sous vide salmon: seal with oil and dill. Cook for 40 minutes from chilled. From frozen, <<add 20 minutes and keep the temperature the same||add 2 degrees and keep the time the same>>. Sear briefly before serving.
  q: |
    My fillets are frozen solid. What changes?
  a: |
    You can cook them as they are. <<c:Just leave them in for a full hour.||c:Just run the bath a couple of degrees hotter.>>
- sources:
  - |
    Badge printer ribbon loading: the full spool sits at the <<back||front>> and the empty take-up spool at the <<front||back>>. The dull side faces the card. Close the lid and the printer calibrates itself.
  q: |
    Where does the unused roll go?
  a: |
    <<c:At the rear.||c:At the front.>>
- sources:
  - |
    Audit events are retained for 90 days. The `include_system` parameter is <<false||true>> when omitted; when true, actions by automated accounts are returned along with those of people. Results come 200 to a page.
  q: |
    What will a plain call with no parameters show me?
  a: |
    You'll see what people did. <<c:Bot activity is left out unless you ask for it.||c:Bot activity is mixed in unless you turn it off.>>
- sources:
  - |
    Table saw rules: use the <<rip fence for cuts along the grain and the mitre gauge for cuts across it||mitre gauge for cuts along the grain and the rip fence for cuts across it>>. Never use both together. Do not wear gloves.
  q: |
    I'm cutting a board lengthwise, with the grain. What guides it?
  a: |
    <<c:Run it against the fence, with bare hands.||c:Push it with the mitre gauge, with bare hands.>>
- sources:
  - |
    Time-lapse mode on the Corrie action cam is limited to <<1080p||4K>>, while standard video goes up to <<4K||1080p>>. Stabilisation is available in standard video only. Both modes need a U3 card.
  q: |
    Can I shoot a 4K time-lapse?
  a: |
    <<c:No, full HD is the best that mode offers.||c:Yes, though you won't get stabilisation.>>
- sources:
  - |
    In Wold policies, an explicit <<deny beats any allow||allow beats any deny>>. A request that matches no statement is denied. Policies can be attached to users, roles or buckets and are all evaluated together.
  q: |
    My role allows the read but the bucket denies it. Do I get the file?
  a: |
    Both policies are considered. <<c:The block wins, so you'll be turned away.||c:The permission wins, so you'll be let in.>>
- sources:
  - |
    Thawing cells: warm the vial <<quickly in a 37 °C bath, not slowly on ice||slowly on ice, not quickly in a 37 °C bath>>. Transfer to 9 ml of medium and spin for five minutes at 200 g.
  q: |
    How do I bring up a frozen vial?
  a: |
    <<c:Defrost it fast in warm water, then dilute and centrifuge.||c:Defrost it gradually in the ice bucket, then dilute and centrifuge.>>
- sources:
  - |
    Dishwasher indicators: the <<S-shaped arrows||sunburst>> light means salt is low. The <<sunburst||S-shaped arrows>> light means rinse aid is low. The tap light means no water is coming in. Cycles still run with either refill light on.
  q: |
    A little sun symbol has lit up. What does it need?
  a: |
    You can keep using it. <<c:It's just asking for more rinse aid.||c:It's just asking for more salt.>>
- sources:
  - |
    `fs.move(src, dst)` renames a file. If dst already exists, it <<is silently replaced on Linux, while Windows raises an error||is silently replaced on Windows, while Linux raises an error>>. Moving across drives makes a copy first.
  q: |
    I'm on Windows 11 and the target name is taken. What happens?
  a: |
    <<c:The call fails rather than clobbering that file.||c:That file gets clobbered without any warning.>>
- sources:
  - |
    Home brewing: pitch the ale yeast once the wort is below 22 °C. <<Sprinkle it on the surface and do not stir||Stir it in well; do not leave it on the surface>>. Fit the airlock and ferment for ten days.
  q: |
    How do I add the yeast?
  a: |
    Wait until the wort is under 22 °C. <<c:Then scatter it on top and leave it be.||c:Then mix it thoroughly into the liquid.>>
- sources:
  - |
    Two-way radio channels on site: channel <<1||3>> is for emergencies only, channel 2 for crane operations, and channel <<3||1>> for general talk. Hold the side key for a second before speaking.
  q: |
    I just want to ask where the delivery went. Which channel?
  a: |
    <<c:Ask on channel 3.||c:Ask on channel 1.>>
- sources:
  - |
    Static site builds: pages with `draft: true` are <<left out of the build||built but left out of the sitemap>>. Pages with `hidden: true` are <<built but left out of the sitemap||left out of the build>>. Both appear in local preview.
  q: |
    What does hidden do to a page?
  a: |
    You'll still see it when previewing locally. <<c:It also gets generated for the real site, just unlisted.||c:It never gets generated for the real site, though.>>
- sources:
  - |
    The Ravel electric blanket has nine heat levels. Levels <<1 to 3||1 to 6>> may be used all night; higher levels are for preheating only. Do not fold the blanket while it is on.
  q: |
    Can I sleep with it on 5?
  a: |
    <<c:No, that level is only for warming the bed beforehand.||c:Yes, that level is fine until morning.>>
- sources:
  - |
    Sandbox test cards: the number ending <<0002||0069>> simulates insufficient funds, the one ending <<0069||0002>> simulates an expired card, and the one ending 4242 always succeeds. Any three-digit security code is accepted.
  q: |
    How do I test a customer who doesn't have enough money?
  a: |
    <<c:Pay with the card that ends in 0002.||c:Pay with the card that ends in 0069.>>
- sources:
  - |
    Confined space entry: test the air before entering, and station an attendant outside. If the gas monitor alarms, <<leave at once, then radio control||radio control, then leave at once>>. The attendant must never go in.
  q: |
    What if my monitor goes off while I'm in the tank?
  a: |
    <<c:Get out first and call it in afterwards.||c:Call it in first and get out afterwards.>>
