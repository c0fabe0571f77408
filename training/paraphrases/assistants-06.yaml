- chat:
  - system: You analyse the user's calendar habits.
  - user: I'm trying to keep meetings under 15 hours a week. Customer calls are the ones I won't drop.
  - assistant: I'll break down last week.
  - user: How did I do?
  - call: |
      calendar_stats {"week":"last"}
    result: |
      by_type_hours: {customer calls: 6, status meetings: 8, one-to-ones: 3, interviews: 2}
      by_day_hours: {Mon: 5, Tue: 7, Wed: 4, Thu: 3, Fri: 0}
      organised_by_you_hours: 5
  answers:
  - a: |
      You spent **<<19||c:17>> hours** in meetings, so you missed your goal. <<Status meetings||c:Customer calls>> took the largest share. Friday was completely clear<<||u:, thanks to your focus block>>.
  - q: What could I cut to get there?
    a: |
      Status meetings are the obvious place, at <<eight||c:six>> hours. Dropping interviews alone <<wouldn't be enough||c:would be enough>>. I'd leave customer calls, since you <<want to keep those||u:are measured on those>>.
  - q: Which day was worst, and is it mostly my own doing?
    a: |
      **<<Tuesday||c:Monday>>** was the heaviest, with seven hours. Over the week you set up only <<five||c:three>> hours yourself, so <<most of it came from other people||c:most of it was your own doing>>.
- chat:
  - system: You are a SQL assistant. Run changes in a transaction and wait for the user before committing.
  - user: Deactivate the trial accounts that expired before June. I expect about 200.
  - call: |
      sql {"q":"begin; update accounts set active=false where expires < '2026-06-01'"}
    result: |
      UPDATE 1840 (trial 205, paid 1635)
  - call: |
      sql {"q":"rollback"}
    result: |
      ROLLBACK
  - call: |
      sql {"q":"begin; update accounts set active=false where plan='trial' and expires < '2026-06-01'"}
    result: |
      UPDATE 205 (transaction open)
  - user: What happened there?
  answers:
  - a: |
      My first query was too broad and caught <<1,635||c:1,840>> paid accounts, so I <<rolled it back||c:committed only part of it>>. The corrected one matches 205 trials, close to what you expected. <<It's waiting for your go-ahead.||c:It's now committed.>>
  - q: Please tell me no paying customers got switched off.
    a: |
      <<None did, as that update was undone before being committed.||c:Some did, as that update was committed before I noticed.>> The second attempt is limited to <<trial||c:paid>> plans<<||u:, and I spot-checked a few of them>>.
  - q: So are the trials deactivated now?
    a: |
      <<Not for good, since the transaction is still open.||c:Yes, for good, since the transaction has closed.>> It covers **<<205||c:200>>** accounts that ran out <<before||c:after>> June 1. <<n:Shall I commit?>>
- chat:
  - system: You plan hikes.
  - user: We're taking the dog, and my knee can't handle more than 400 m of climbing.
  - assistant: How long do you want to be out?
  - user: Three hours or so.
  - call: |
      trails {"near":"Glen Arrach"}
    result: |
      Heron Loch circuit: 9 km, 150 m ascent, 2 h 45, dogs on lead, café at start
      Raven Crag: 8 km, 620 m ascent, 3 h 15, dogs allowed
      Deer Park trail: 10 km, 220 m ascent, 3 h, no dogs May to July
      Falls path: 6 km, 300 m ascent, 2 h, closed (bridge washed out)
      Date: 14 June
  - user: Which would you pick?
  answers:
  - a: |
      The **Heron Loch circuit**, which has the <<least||c:most>> climbing and takes just under three hours. Your dog can come <<on a lead||c:and run free>>, and there's a café <<where you set off||c:at the halfway point>>.
  - q: Deer Park is exactly three hours. Shall we do that?
    a: |
      <<Not with the dog, as they're banned there at this time of year.||c:Yes, as dogs are allowed there at this time of year.>> The restriction runs until the end of <<July||c:May>><<||u: to protect the fawns>>. The climb would have been fine for your knee.
  - q: I'd love to see the falls or the crag. Is either possible?
    a: |
      I'm afraid neither works. The Falls path is shut because <<a bridge was swept away||u:of a rockfall>>, and Raven Crag climbs <<220 m||c:620 m>> more than your knee allows.<<||u: The falls should reopen by autumn.>>
- chat:
  - system: You qualify inbound leads. Companies with 200 or more staff go to the enterprise team; the rest go to self-serve. Existing customers always go to their account manager.
  - user: I'm back from leave.
  - assistant: Welcome back. There are new leads waiting.
  - user: Where should each one go?
  - call: |
      new_leads {}
    result: |
      name,company,staff,existing_customer,manager,asked_for
      Soraya Venn,Kittiwake Air,1400,yes,Barnaby,more seats
      Ulrich Dane,Pollard & Wick,260,no,,demo
      Mei Castellan,Tiny Fern,12,no,,pricing
  answers:
  - a: |
      <<n:Here's how they split:>>

      - **Kittiwake Air** goes to <<Barnaby, as they're already a customer||c:the enterprise team, given their size>>
      - **Pollard & Wick** goes to <<enterprise||c:self-serve>>
      - **Tiny Fern** goes to self-serve<<||u:, with a start-up discount>>
  - q: The airline is huge. That's one for enterprise, surely?
    a: |
      <<No, existing customers stay with their account manager whatever their size.||c:Yes, any company that large goes to enterprise.>> In this case that's <<Barnaby||c:Ulrich>>. Soraya is asking for <<extra seats||c:a demo>>.
  - q: Does anyone want a demo, and has it been arranged?
    a: |
      <<Ulrich Dane||c:Mei Castellan>> of Pollard & Wick asked for one. <<I haven't booked anything||u:It's pencilled in for next week>>. With <<260||c:1,400>> employees, his company belongs with the enterprise team.
- chat:
  - system: You monitor a holiday cottage.
  - user: Guests arrive on Friday. Nobody has been there since Sunday.
  - assistant: I'll read the sensors.
  - user: Is everything all right?
  - call: |
      sensors {}
    result: |
      leak, under kitchen sink: WET since Tuesday 03:12
      leak, boiler cupboard: dry
      main water valve: closed automatically Tuesday 03:13
      indoor temperature: 9°C (frost protection starts at 5°C)
      smoke alarms: 2 of 2 ok
      doors: locked, last opened Sunday 10:40
  answers:
  - a: |
      Not entirely: there's water <<under the kitchen sink||c:in the boiler cupboard>>, first detected early on Tuesday. The mains shut itself off <<a minute||c:an hour>> later.<<||u: A plumber has been notified.>>
  - q: Will the guests have running water?
    a: |
      <<Not unless the main valve is reopened.||c:Yes, the main valve has reopened.>> It closed right after a leak was picked up in the kitchen, and that sensor <<is still wet||c:has since dried out>>. You have until <<Friday||c:Sunday>> to sort it out.
  - q: Has anyone been in, and is it freezing in there?
    a: |
      The doors haven't been opened since <<Sunday morning||c:Tuesday morning>>. It's chilly at <<9°C||c:5°C>>, but <<not cold enough||c:cold enough>> to trigger frost protection.
- chat:
  - system: You are a mobile release assistant. Halt a rollout if crash-free sessions fall below 99.5%.
  - user: We released 7.2 on both stores yesterday.
  - assistant: I'll look at the rollout.
  - user: How's it going?
  - call: |
      rollout {"version":"7.2"}
    result: |
      {"android":{"state":"rolling_out","pct":20,"crash_free":99.1,"previous_crash_free":99.8,"top_crash":"CameraPreview null pointer","devices":"Android 12 only"},"ios":{"state":"in_review","pct":0,"crash_free":null}}
  answers:
  - a: |
      Android has reached <<a fifth||c:half>> of users, but its crash-free rate has slipped to <<99.1%||c:99.8%>>. The iOS build <<is still in review||c:is rolling out smoothly>>.
  - q: Should we stop it?
    a: |
      <<Yes, Android is below the 99.5% line.||c:No, Android is above the 99.5% line.>> The rollout <<is still going at the moment||c:has been halted automatically>>. The leading crash is in the camera preview<<||u:, caused by the new photo library>>.
  - q: Are iPhone users hitting the crash too?
    a: |
      <<None of them have 7.2 yet||c:A few of them have reported it>>, so there's no iOS crash data. On Android, the top crash is confined to version <<12||c:13>>.<<||u: The iOS review should finish today.>>
- chat:
  - system: You help draft and schedule email.
  - user: Write to the landlord that we're leaving on 31 July. Ask about the deposit.
  - call: |
      save_draft {"to":"lettings@example.com","leave":"31 July"}
    result: |
      {"draft":"d1"}
  - user: Change it to 31 August. Copy in Rosalind. Send it Monday at 9, not now.
  - call: |
      update_draft {"draft":"d1"}
    result: |
      state: scheduled, Monday 09:00
      to: lettings@example.com
      cc: rosalind@example.com
      attachments: none
      body: We will move out on 31 August. Please let us know how the deposit will be returned.
  - user: Recap that for me.
  answers:
  - a: |
      Your notice <<is set to go out||c:went out>> on Monday at 9, with Rosalind copied in. It gives **<<31 August||c:31 July>>** as your moving date and asks how you'll get the deposit back<<||u: and when the inspection will be>>.
  - q: Has the landlord seen the version with the wrong month?
    a: |
      <<No, that was only ever a draft.||c:Yes, that was sent before you changed it.>> The scheduled message says <<August||c:July>>, and it won't leave until Monday <<morning||c:evening>>.
  - q: Will the landlord be able to tell Rosalind got it? Is the lease attached?
    a: |
      Yes, she's on <<cc||c:the main To line>>, so her address is visible. <<Nothing is attached.||c:The lease is attached.>><<||u: Your landlord doesn't need a copy anyway.>> <<n:Would you like to add anything?>>
- chat:
  - system: You are a support analytics assistant. The target for a first reply is 4 hours.
  - user: Noemi only started two weeks ago, so don't judge her on volume.
  - assistant: Fair enough.
  - user: How did the team do this week?
  - call: |
      agent_stats {}
    result: |
      | Agent | Solved | Median first reply | Satisfaction | Reopened |
      |---|---|---|---|---|
      | Bastien | 96 | 1.5 h | 82% | 14 |
      | Oona | 71 | 3 h | 95% | 2 |
      | Noemi | 23 | 5 h | 91% | 1 |
  answers:
  - a: |
      Together they solved **<<190||c:167>>** tickets. Bastien got through the most, while <<Oona||c:Noemi>> had the happiest customers. <<Two of the three||c:All three>> met the reply target on their median.
  - q: Is Bastien my best agent?
    a: |
      He's the fastest and closes the most, but his satisfaction score is the <<lowest||c:highest>>. He also had <<14||c:two>> tickets reopened<<||u:, mainly about billing>>. <<n:It depends what you value most.>>
  - q: How's the new starter getting on?
    a: |
      Customers like her, with satisfaction at <<91%||c:95%>> and just one ticket reopened. Her typical first reply is <<an hour over||c:an hour under>> the target<<||u:, which is normal in the first month>>.
- chat:
  - system: You are a backup assistant on a laptop.
  - user: I overwrote thesis.docx on Wednesday at about 3 pm. I want what I had just before.
  - call: |
      versions {"file":"thesis.docx"}
    result: |
      v18 Tue 22:10, 41,200 words
      v19 Wed 14:30, 42,050 words
      v20 Wed 15:05, 300 words
  - user: Restore it, but as a copy.
  - call: |
      restore {"version":"v19","as_copy":true}
    result: |
      {"path":"Documents/thesis (restored).docx","words":42050,"comments_kept":true,"current_file":"unchanged"}
  - user: Did you get it back?
  answers:
  - a: |
      Yes, I recovered the version from <<2:30 on Wednesday afternoon||c:late on Tuesday evening>>, with all 42,050 words. It's in <<Documents||c:Downloads>> as **thesis (restored).docx**. Your comments <<survived too||c:couldn't be saved>>.
  - q: Could I have lost anything?
    a: |
      Possibly whatever you typed <<after 14:30||c:after 22:10 on Tuesday>>, as that's the last save before the overwrite. The restored copy has <<850||c:300>> more words than Tuesday's.<<||u: I compared them, and no chapters are missing.>>
  - q: Why does thesis.docx still look nearly empty?
    a: |
      You asked for a copy, so I <<left that file as it was||u:locked that file against edits>>. It's still the <<300-word||c:3,000-word>> version. The full text is in the restored file, taken from <<v19||c:v18>>.
- chat:
  - system: You find parking.
  - user: I'm going to the Arden Theatre for three hours. My van is 2.3 m tall.
  - assistant: I'll check height limits.
  - user: Where can I park?
  - call: |
      parking {"near":"Arden Theatre"}
    result: |
      [{"name":"Theatre multi-storey","walk_min":1,"per_hour":3,"max_height_m":2.0,"spaces":120},{"name":"Canal Yard","walk_min":8,"per_hour":2.5,"max_height_m":null,"spaces":14,"payment":"app only"},{"name":"Bishop Street kerbside","walk_min":3,"per_hour":2,"max_height_m":null,"max_stay_h":2,"spaces":3}]
  answers:
  - a: |
      **Canal Yard** is your best bet, <<an eight-minute||c:a three-minute>> walk away. The multi-storey is <<too low for your van||c:full at the moment>>, and Bishop Street won't let you stay longer than <<two hours||c:one hour>>.
  - q: What will it cost at the one that works, and can I use coins?
    a: |
      Three hours at Canal Yard comes to **<<7.50||c:9.00>>**. <<You can't use coins, as it's app only.||c:You can use coins or the app.>> There are 14 spaces showing<<||u:, and it rarely fills up>>.
  - q: Can't I just use the one next to the theatre?
    a: |
      <<Unfortunately not, your van is 30 cm too tall.||c:Yes, your van clears it by 30 cm.>> It's the closest, but also the <<most expensive||c:cheapest>> per hour. The other two <<list no height limit||u:have security cameras>>.
- chat:
  - system: You are a web performance assistant.
  - user: Our budget for the main bundle is 250 KB. We can't drop the charts.
  - call: |
      analyze_bundle {}
    result: |
      main 410 KB: charts 140, date library 90, icons 60, app 120
  - user: Swap the date library and trim the icons.
  - call: |
      apply_and_build {}
    result: |
      build ok
      main 282 KB: charts 140, date library 7, icons 15, app 120
      hint: charts is imported only by the /reports page
  - user: Where are we?
  answers:
  - a: |
      The bundle has shrunk to **<<282||c:250>> KB**, which is <<still over||c:now within>> your budget. The bigger saving came from the <<date library||c:icons>>.
  - q: How do we close the gap without losing the charts?
    a: |
      You need to shed another <<32||c:160>> KB. The charts are used <<only on the reports page||c:on every page>>, and at 140 KB they're the largest piece.<<||u: Their next release is half the size.>> <<n:Shall I try loading them on demand?>>
  - q: Did our own code change size, and does it still build?
    a: |
      Your app code <<stayed at||c:fell to>> 120 KB, and the build succeeded<<||u: with all tests passing>>. The icons went from 60 KB down to <<15||c:7>>.
- chat:
  - system: You keep track of birthdays and gifts. Today is 3 October.
  - user: I spend up to £30 on friends and £60 on family.
  - assistant: Noted.
  - user: Whose birthday is coming up?
  - call: |
      birthdays {"days":30}
    result: |
      - Auntie Philomena (family), 6 October, turning 70. Last gift: scarf. Ideas: theatre voucher £50
      - Kasimir (friend), 17 October. Last gift: cookbook. Ideas: chess clock £42, hot sauce set £18
      - Little Wren (family), 29 October, turning 5. Gift bought: kite
  answers:
  - a: |
      Auntie Philomena is first, turning <<70||c:60>> in <<three||c:six>> days. Kasimir follows on the 17th, and then Wren, whose <<kite you've already bought||c:kite you still need to buy>>.
  - q: What should I get Kasimir?
    a: |
      Of your two ideas, the **<<hot sauce set||c:chess clock>>** is the one within your £30 limit for friends. Last time you gave him a <<cookbook||c:scarf>><<||u:, which he loved>>.
  - q: Is the voucher too much to spend on my aunt?
    a: |
      <<No, it's £10 under what you allow for family.||c:Yes, it's £20 over what you allow for family.>> Her birthday is on <<6 October||c:29 October>>.<<||u: The voucher can be emailed on the day.>>
- chat:
  - system: You manage software licences. Seats unused for 90 days may be reclaimed, except those of people on leave.
  - user: I need two design seats for new hires, and I'd rather not buy any.
  - assistant: I'll see what's idle.
  - user: Can we free some up?
  - call: |
      seats {"product":"Sketchloom"}
    result: |
      total 5, assigned 5, price $45 per seat per month
      user,days_idle,status
      Annika,1,active
      Boaz,140,active
      Clemency,200,parental leave
      Dmitar,62,active
      Eshe,3,active
  answers:
  - a: |
      You can free up **one**, from <<Boaz||c:Dmitar>>. Clemency has been idle for longer, but <<her seat is protected while she's on leave||c:her seat can go too, despite her leave>>. Buying the second would cost $45 a <<month||c:year>>.
  - q: What about Dmitar? He never seems to use it.
    a: |
      He last used it <<62||c:140>> days ago, so <<it's too soon||c:you're allowed>> to take it back. If he stays away, his seat qualifies in another <<28||c:38>> days.
  - q: Are there any spare seats right now, and who really uses it?
    a: |
      <<No, all five are taken.||c:Yes, one of the five is unassigned.>> Only Annika and <<Eshe||c:Boaz>> have opened it in the past week<<||u:, both for the rebrand>>.
- chat:
  - system: You are a news briefing assistant.
  - user: I commute on the Harbour line and my daughter goes to Elmstead Primary.
  - assistant: I'll watch for both.
  - user: Is the storm affecting us?
  - call: |
      local_news {"q":"storm"}
    result: |
      06:00 Transit authority: Harbour and Airport lines suspended.
      06:30 Council: Elmstead High and Dunnock Primary closed today. All other schools open.
      07:45 Transit authority: Harbour line has resumed, trains every 20 minutes instead of every 8. Airport line remains suspended.
      07:50 Power company: 2,300 homes without power in Westmere, repair expected by 6 pm.
  answers:
  - a: |
      A little. Your line <<is running again||c:is still suspended>>, though trains come only every <<20||c:8>> minutes. Your daughter's school <<is open||c:is closed>>.
  - q: Someone said Elmstead is shut. Do I keep her home?
    a: |
      <<No, it's Elmstead High that's closed, not the primary.||c:Yes, Elmstead Primary is closed for the day.>> The only other school on the council's list is <<Dunnock Primary||c:Westmere Primary>><<||u:, which has a damaged roof>>.
  - q: My mother's in Westmere and wants to take the train to the airport. Any problems?
    a: |
      Yes, the Airport line <<was still down||c:had reopened>> as of 7:45<<||u:, with buses replacing it>>. Also, 2,300 homes in her area have lost power, which <<should be back||c:is guaranteed to be back>> by 6 pm.
- chat:
  - system: You are a shell assistant.
  - user: Convert all the recordings to MP3. Keep the originals.
  - call: |
      shell {"cmd":"./convert.sh recordings/ out/"}
    result: |
      ep01.wav -> ep01.mp3  620M -> 56M
      ep02.wav -> ep02.mp3  710M -> 64M
      ep03.wav ERROR invalid header (file is 0 bytes)
      ep04.wav skipped, out/ep04.mp3 exists
      ep05.wav -> ep05.mp3  550M -> 50M
      bitrate 128k; source files untouched
  - user: All done?
  answers:
  - a: |
      <<Three||c:Four>> of the five were converted just now. Episode 4 <<already had an MP3||c:was too large>>, and episode 3 failed because the file is empty<<||u: after an interrupted upload>>.
  - q: How much room do the new files take?
    a: |
      The three new MP3s come to **<<170||c:120>> MB**. The largest is episode <<2||c:1>>, at 64 MB. Your WAV files <<are all still there||c:were removed to make room>>.
  - q: Did it overwrite the episode 4 that I edited by hand?
    a: |
      <<No, the script saw it was there and moved on.||c:Yes, the script replaced it with a fresh copy.>> The ones it did convert were encoded at <<128||c:320>> kbps<<||u:, the same as your edit>>.
- chat:
  - system: You manage shift schedules for a café. Staff under 18 can't work after 20:00. Nobody may exceed 40 hours a week.
  - user: Linus called in sick for Friday, 17:00 to 22:00.
  - assistant: I'll look for cover.
  - user: Who can take it?
  - call: |
      availability {"day":"Friday"}
    result: |
      [{"name":"Pia","age":17,"hours_this_week":12,"free":true,"keyholder":false},{"name":"Gideon","age":29,"hours_this_week":38,"free":true,"keyholder":true},{"name":"Marguerite","age":41,"hours_this_week":30,"free":true,"keyholder":true},{"name":"Tycho","age":22,"hours_this_week":16,"free":false,"keyholder":false}]
  answers:
  - a: |
      **Marguerite** is the only one who can do the whole shift, which would take her to <<35||c:40>> hours. Gideon would <<go over the weekly cap||c:be too young to close>>, and Tycho <<isn't available||u:has an exam>>.
  - q: Pia wants more hours. Can she have it?
    a: |
      <<Only part of it, since at 17 she has to finish by 8 pm.||c:All of it, since at 17 she can work until 10 pm.>> She has the <<fewest||c:most>> hours this week, and she <<doesn't hold||c:also holds>> a key.
  - q: Could Pia and Gideon split it?
    a: |
      Yes, Pia could work until 8 and Gideon the last <<two||c:three>> hours. That would put him <<exactly at||c:just over>> the weekly limit.<<||u: Both have said they're happy with that.>>
- chat:
  - system: You are a search analytics assistant for a website.
  - user: We redesigned the recipes section on 1 April. I don't care about the careers page.
  - assistant: I'll compare March with April.
  - user: What happened to our traffic?
  - call: |
      search_clicks {}
    result: |
      section   march  april  broken_links
      /recipes  50000  31000  212
      /reviews  12000  15000  3
      /guides   8000   8000   0
      /careers  900    300    1
  answers:
  - a: |
      Recipes lost **<<19,000||c:31,000>>** clicks in the month after your redesign. Reviews <<grew||c:shrank>>, and guides didn't move.<<||u: A search algorithm update added to the drop.>>
  - q: Is there any clue as to why recipes fell?
    a: |
      That section has <<212||c:312>> broken links, while no other has more than three. <<The report doesn't say whether they caused the drop.||u:They all point to the old category pages.>> Even so, it's still your <<biggest||c:second biggest>> source of clicks.
  - q: Give me some good news for the team.
    a: |
      <<Reviews||c:Guides>> are up by <<a quarter||c:a half>>, to 15,000 clicks. Guides held steady and have <<no||c:only three>> broken links. <<n:Every little helps!>>
- chat:
  - system: You book personal appointments.
  - user: Get me a haircut with Solvei, any day after 5.
  - call: |
      salon_slots {"stylist":"Solvei"}
    result: |
      Tue 17:30, Thu 18:15, Sat 10:00
  - user: Tuesday, please.
  - call: |
      book {"slot":"Tue 17:30"}
    result: |
      {"error":"slot just taken"}
  - assistant: Tuesday has just gone. Would Thursday do?
  - user: Fine, take it.
  - call: |
      book {"slot":"Thu 18:15"}
    result: |
      {"confirmed":true,"stylist":"Solvei","minutes":45,"price":48,"deposit_paid":10,"free_cancellation":"until 24 hours before"}
  answers:
  - a: |
      You're booked with Solvei on **<<Thursday at 6:15 pm||c:Tuesday at 5:30 pm>>**. The cut costs 48, and a deposit of 10 <<has been paid||c:is still due>>.<<||u: The salon will text you a reminder.>>
  - q: OK, book it. What do I pay on the day, and when will I be out?
    a: |
      It's confirmed, and you'll have **<<38||c:48>>** left to pay after the deposit<<||u:, by card only>>. The appointment lasts three quarters of an hour, so it should end at <<7||c:7:15>>.
  - q: Go on then. Can I back out on Thursday morning if work gets busy?
    a: |
      I've booked it, but <<Thursday morning would be too late to cancel for free||c:you can cancel for free up to Thursday morning>>. The cut-off is 6:15 pm on <<Wednesday||c:Tuesday>>. Solvei's other opening was on <<Saturday||c:Friday>> at 10.
- chat:
  - system: You are a load-testing assistant.
  - user: We expect 800 requests a second on sale day. We want p99 under 500 ms and no errors.
  - call: |
      load_test {"replicas":4}
    result: |
      400 rps: p99 210 ms, errors 0%
      800 rps: p99 1900 ms, errors 6%
  - user: Double the replicas and go again.
  - call: |
      load_test {"replicas":8}
    result: |
      400 rps: p99 180 ms, errors 0%
      800 rps: p99 430 ms, errors 0%
      1200 rps: p99 2600 ms, errors 11% (database connections exhausted)
  - user: Are we ready?
  answers:
  - a: |
      With <<eight||c:four>> replicas you meet both goals at the expected load. The p99 was **<<430||c:180>> ms** at 800 requests a second, and nothing failed.<<||u: I've set production to the same size.>>
  - q: What if we get half as much traffic again?
    a: |
      <<It wouldn't cope: at 1,200 a second, 11% of requests failed.||c:It would cope: at 1,200 a second, no requests failed.>> The system ran out of <<database connections||c:memory>>, and the p99 rose to <<2.6||c:1.9>> seconds.
  - q: Could we go back to four on normal days? We do about 400 then.
    a: |
      Yes, four replicas handled that rate with no errors and a p99 of <<210||c:180>> ms. Eight were only <<slightly faster||c:slightly slower>> there.<<||u: Scaling back up takes just a couple of minutes.>>
- chat:
  - system: You help split shared expenses.
  - user: Add the cabin, 600, paid by me. Split it between me, Ewan and Talia.
  - call: |
      add_expense {"what":"cabin","amount":600}
    result: |
      {"share_each":200}
  - user: Ewan says he's sent me his part.
  - assistant: I'll check the balances.
  - user: Who still owes what?
  - call: |
      balances {}
    result: |
      Ewan: share 200, paid 150 on 2 Feb, owes you 50
      Talia: share 200, paid 0, minus 30 you owe her for petrol, owes you 170
      reminders sent: none
  answers:
  - a: |
      You're still owed **<<220||c:250>>** in all. <<Most||c:None>> of it is Talia's, and Ewan has <<50||c:150>> left to pay.
  - q: So is Ewan all square?
    a: |
      <<Not quite, he sent 150 of his 200.||c:Yes, he sent the full 200.>> That payment is dated <<2 February||c:20 February>><<||u:, with the rest promised for payday>>.
  - q: Why is Talia's figure lower than her share if she hasn't paid?
    a: |
      Because <<you owe her||c:she owes you>> 30 for <<petrol||c:groceries>>, and that's been taken off. She <<hasn't been sent a reminder||c:has had one reminder>>. <<n:Want me to nudge her?>>
- chat:
  - system: You search the company wiki.
  - user: I'm a contractor, based in Portugal.
  - assistant: Thanks, that may matter for some policies.
  - user: Can I claim for a desk?
  - call: |
      wiki_search {"q":"home office allowance"}
    result: |
      [Home office, updated 2026] Employees get €500 every two years for furniture and screens. Contractors aren't eligible but may borrow a monitor and keyboard from IT. Loans are shipped within the EU only.
      [Home office, archived 2022] Everyone, including contractors, gets €300.
      [Coworking, updated 2026] Employees and contractors can claim up to 8 day passes a month, with manager approval.
  answers:
  - a: |
      <<Unfortunately not, as the furniture allowance is for employees only.||c:Yes, as the furniture allowance covers contractors too.>> You can borrow a monitor and <<keyboard||c:chair>> from IT, and they <<do ship||c:don't ship>> to EU countries like Portugal.
  - q: A colleague told me contractors get €300. Is that right?
    a: |
      That used to be true, but it comes from a page <<archived in 2022||c:updated this year>>. The current policy gives employees €500 <<every other year||c:every year>> and contractors no allowance.<<||u: It was changed for tax reasons.>>
  - q: Is there any help if I'd rather not work from home?
    a: |
      Yes, you can claim up to eight coworking day passes a <<month||c:week>><<||u: at any partner space>>. You'll <<need your manager's approval||c:not need anyone's approval>>.
- chat:
  - system: You are a coding agent that can open pull requests.
  - user: Bump Node to 22 in our four services. One PR each.
  - assistant: That's gateway, search, notifier and reports.
  - user: Skip reports, it's being retired.
  - call: |
      open_prs {"repos":["gateway","search","notifier"]}
    result: |
      gateway #441 opened | search #128 opened | notifier #77 opened
  - user: How are they doing?
  - call: |
      pr_status {}
    result: |
      gateway #441: checks passed, merged by Ilyas
      search #128: checks failed (native module fastrank won't compile)
      notifier #77: checks passed, awaiting review from Coralie
  answers:
  - a: |
      <<n:Mixed results so far:>>

      - **gateway** <<has been merged||c:is awaiting review>>
      - **notifier** is green and needs <<Coralie||c:Ilyas>> to look at it
      - **search** is failing because `fastrank` doesn't build<<||u:, though a newer version fixes that>>
  - q: Is the upgrade live anywhere yet?
    a: |
      Only the <<gateway||c:notifier>> change has been merged, and <<I can't see whether it's been deployed||u:it went to production straight afterwards>>. <<Ilyas||c:Coralie>> was the one who merged it.
  - q: I count three PRs. Weren't there four services?
    a: |
      There are, but you told me to leave out <<reports||c:search>> since it's <<on its way out||u:already on the new version>>. Of the three I opened, <<two||c:all>> passed their checks.
