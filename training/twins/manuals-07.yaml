- sources:
  - |
    Snapshots in Drystone are <<incremental, storing only changed blocks||full, storing every block>>. They can be taken while the disk is in use. Each disk may have up to 32 snapshots at a time.
  q: |
    How do snapshots work here?
  a: |
    You can take one without stopping anything. <<c:It saves just what's different since last time.||c:It saves a complete copy each time.>>
- sources:
  - |
    Bike light: press once for steady and twice for flashing. To lock it for transport, hold the <<top||side>> button. Holding the <<side||top>> button shows the remaining charge as one to four blinks.
  q: |
    How do I stop it switching on in my bag?
  a: |
    There's a travel lock. <<c:Keep the button on top pressed to engage it.||c:Keep the button on the side pressed to engage it.>>
- sources:
  - |
    Risotto: toast the rice for two minutes and add the wine. Add the stock <<hot, a ladle at a time||cold, all at once>>. Beat in butter and cheese off the heat.
  q: |
    What happens after the wine?
  a: |
    The stock comes next. <<c:Feed it in gradually, and have it heated.||c:Tip in the lot, without heating it.>>
- sources:
  - |
    Upload errors: <<413||422>> is returned when the file exceeds 25 MB, and <<422||413>> when it has more than 500 pages. Unsupported formats return 415. Rejected uploads are not billed.
  q: |
    My PDF came back with 422. Why?
  a: |
    You won't be charged for it. <<c:The document just has too many pages.||c:The document just takes up too many megabytes.>>
- sources:
  - |
    Chemical store rules: keep nitric acid in the <<upper||lower>> cabinet, away from acetic acid, which belongs in the <<lower||upper>> one. Bottles must stand in trays. Carry them in a rubber bucket.
  q: |
    Where does the acetic acid go back?
  a: |
    <<c:Stand it in a tray in the bottom cupboard.||c:Stand it in a tray in the top cupboard.>>
- sources:
  - |
    Hollyhock 1.9 introduced <<tabs||bookmarks>>; 2.0 introduced <<bookmarks||tabs>> and removed the built-in feed reader. Version 2.1 contains only bug fixes. All three versions run on the same operating systems.
  q: |
    What changes if I go from 1.9 to 2.0?
  a: |
    You lose the feed reader. <<c:In exchange, you gain bookmarks.||c:In exchange, you gain tabs.>>
- sources:
  - |
    The Marten fan has twelve speeds and swings through 90 degrees. <<The remote attaches magnetically to the top.||The display dims automatically at night.>> Wipe the blades with a dry cloth once a month.
  a: |
    This fan oscillates and has a dozen speeds. <<u:Its remote also sticks to it with a magnet.||u:Its screen also gets fainter after dark.>>
- sources:
  - |
    Proxy settings: hosts listed in NO_PROXY <<bypass the proxy even when `--proxy` is given||still use the proxy when `--proxy` is given>>. Entries are separated by commas. Wildcards are not supported in the list.
  q: |
    intranet.example.com is in NO_PROXY and I pass --proxy. How does it connect?
  a: |
    <<c:It goes direct, because the list outranks the flag.||c:It goes via the proxy, because the flag outranks the list.>>
- sources:
  - |
    Steam mop: safe on <<sealed tile, but not on laminate||laminate, but not on sealed tile>>. Vacuum the floor first. Fill with plain water and wait 30 seconds for the light to turn green.
  q: |
    Can I do my laminate hallway with it?
  a: |
    <<c:No, keep it off that floor.||c:Yes, just hoover beforehand.>>
- sources:
  - |
    `queue.take()` <<blocks until an item arrives||returns null at once>> when the queue is empty. `queue.grab()` <<returns null at once||blocks until an item arrives>> in that case. Both remove the item they return.
  q: |
    How does grab behave?
  a: |
    It pulls off an item if one is there. <<c:If not, you get null without any waiting.||c:If not, it waits around until there is one.>>
- sources:
  - |
    Coffee machine lights: both cups blinking <<together||alternately>> means descaling is due. Both cups blinking <<alternately||together>> means the water tank is empty. A steady light means the machine is ready.
  q: |
    The two cup lights are taking turns flashing. What's it want?
  a: |
    <<c:It has run out of water.||c:It needs the limescale cleaned out.>>
- sources:
  - |
    Flat-pack wardrobe: fit the back panel <<before||after>> standing the frame upright. Hang the doors last. Two adults are needed for lifting. The unit must be anchored to the wall with the supplied strap.
  q: |
    The frame's built and lying on the floor. What next?
  a: |
    <<c:Put the back on while it's still lying down.||c:Raise it with a helper, and only then put the back on.>>
- sources:
  - |
    GPU acceleration in Lathe Render is supported on <<Windows and Linux||Windows and macOS>>. On <<macOS||Linux>>, rendering uses the CPU only. Project files are identical on all three systems and can be exchanged freely.
  q: |
    Will it use my graphics card on Fedora?
  a: |
    <<c:Yes, your card can do the rendering there.||c:No, your processor does all the rendering there.>>
- sources:
  - |
    Tinned fish cakes: shape into eight patties and chill for 20 minutes. Coat in <<flour, egg and crumbs||egg, flour and crumbs>>, in that order. Fry for four minutes on each side.
  q: |
    How do I coat them?
  a: |
    The crumbs go on last. <<c:Start with a dusting of flour.||c:Start with a dip in the egg.>>
- sources:
  - |
    Invitations in Parley expire after seven days. Resending an invitation <<invalidates the earlier link||leaves the earlier link working>>. Admins can revoke any pending invitation from the Members page at any time.
  q: |
    I resent yesterday's invite. Which link should she click?
  a: |
    The new one will work. <<c:Yesterday's is now dead.||c:Yesterday's is still good too.>>
- sources:
  - |
    Angle grinder discs: the <<thin||thick>> disc is for cutting only and must never be used for grinding. The <<thick||thin>> disc is for grinding. Always fit the guard and wear a face shield.
  q: |
    Which disc do I smooth a weld down with?
  a: |
    <<c:Use the chunkier one, with the guard on.||c:Use the slimmer one, with the guard on.>>
- sources:
  - |
    # limits.yaml
    soft_quota_gb: <<40||60>>  # sends a warning
    hard_quota_gb: <<50||80>>  # blocks new writes
    grace_days: 0
    notify: storage@example.com
    applies_to: every home directory on the shared server
  q: |
    My home folder is at 55 GB. Can I still save files?
  a: |
    <<c:No, you're past the point where saving is stopped.||c:Yes, and you haven't even reached the warning level.>>
- sources:
  - |
    Nebuliser cleaning: boil the <<mouthpiece||mask>> for five minutes weekly. Never boil the <<mask||mouthpiece>>; wash it in warm soapy water. Wipe the tubing with a damp cloth and air-dry all parts.
  q: |
    How do I clean the mask?
  a: |
    <<c:Hand-wash it with soap and let it dry by itself.||c:Give it five minutes in a bubbling pan and let it dry by itself.>>
- sources:
  - |
    Feed pagination: results are ordered <<newest||oldest>> first unless `reverse=true` is passed. Each page holds 50 entries. The `next` link is absent on the final page, and cursors expire after an hour.
  q: |
    How do I get the very earliest posts on page one?
  a: |
    <<c:Add `reverse=true` to your request.||c:Just leave `reverse` off your request.>>
- sources:
  - |
    Spot colours in the Platen RIP are converted to CMYK on export. <<Overprint settings are preserved.||Fonts are converted to outlines.>> Crop marks can be added from the Marks tab. Output is always PDF.
  q: |
    What happens to my file on export?
  a: |
    You get a PDF with spot colours turned into CMYK<<u:, and your overprints stay as you set them||u:, and your text becomes vector shapes>>.
- sources:
  - |
    Standing desk: to store a height, press M and then a number. If the display shows <<HOT||RST>>, let the motor rest for 20 minutes. If it shows <<RST||HOT>>, hold Down until the desk bottoms out.
  q: |
    It says RST and won't rise. What do I do?
  a: |
    <<c:Keep the down arrow pressed until it's as low as it goes.||c:Leave it alone for 20 minutes to give the motor a break.>>
- sources:
  - |
    String functions: `clip()` removes whitespace from <<both ends||the end only>>, and `shave()` from <<the end only||both ends>>. Neither touches spaces between words. Both return a new string and accept Unicode.
  q: |
    Will shave get rid of the spaces at the start of my text?
  a: |
    <<c:No, it only deals with trailing ones.||c:Yes, along with the trailing ones.>>
- sources:
  - |
    Radiation badge rules: wear the badge <<under||over>> the lead apron at chest height. Leave it on the rack when you go home. Badges are exchanged on the first Monday of each month.
  q: |
    How do I wear my dosimeter?
  a: |
    Clip it on at chest level. <<c:It belongs beneath your apron.||c:It belongs on the outside of your apron.>>
- sources:
  - |
    Yoghurt maker: whole milk sets in <<8||12>> hours and soya milk in <<12||8>>. Add two spoons of live yoghurt per litre. Chill for four hours before eating, and use within a week.
  q: |
    I'm starting a soya batch at 8 pm. When will it have set?
  a: |
    <<c:Around 8 tomorrow morning.||c:Around 4 tomorrow morning.>>
- sources:
  - |
    Branch protection in Stile: new commits pushed to a pull request <<dismiss||do not affect>> existing approvals. Two approvals are needed to merge. Authors cannot approve their own work, even as administrators.
  q: |
    I had two approvals and then pushed a typo fix. Am I still covered?
  a: |
    <<c:No, you'll have to collect both sign-offs again.||c:Yes, both sign-offs still count.>>
- sources:
  - |
    Car key fob: pressing unlock once opens <<the driver's door only||all doors>>. Holding unlock lowers the windows. If no door is opened within 45 seconds, the car locks itself again.
  q: |
    What does a single click of unlock do?
  a: |
    It lets the driver in. <<c:Your passengers' doors stay locked.||c:Your passengers' doors are released as well.>>
- sources:
  - |
    Tracing SDK: `sample_rate` ranges from 0 to 1 and defaults to <<0.1||1.0>>. Traces are sent in batches every five seconds. Set `service_name` so that they can be told apart in the viewer.
  q: |
    I haven't touched the sample rate. How much is being traced?
  a: |
    <<c:About one request in ten.||c:Every single request.>>
- sources:
  - |
    Camping stove: a yellow flame is caused by <<a blocked jet||a cold canister>>. A weak blue flame is caused by <<a cold canister||a blocked jet>>. Never use the stove inside a tent.
  q: |
    The flame's the right blue colour but really feeble. Why?
  a: |
    <<c:Your gas cartridge has got too chilly.||c:Something is clogging the nozzle.>>
- sources:
  - |
    Moving Ledgerwick to a new computer: <<deactivate the licence on the old machine before activating the new one||activate the new machine before deactivating the licence on the old one>>. Copy your data folder across. Reinstall any add-ons.
  q: |
    How do I move to my new PC?
  a: |
    Do the following:
    - <<c:Release the licence from your old PC first.||c:Get your new PC licensed first.>>
    - Bring your data folder over.
    - Put your add-ons back.
- sources:
  - |
    Studio microphone: the C3 <<requires||must never receive>> 48 V phantom power. The R7 <<must never receive||requires>> it. Turn the gain down before connecting either, and store both upright in their cases.
  q: |
    Should 48V be on for the R7?
  a: |
    <<c:No, keep it switched off for that mic.||c:Yes, that mic depends on it.>>
