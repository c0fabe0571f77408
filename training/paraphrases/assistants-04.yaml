- chat:
  - system: You help with recurring calendar events.
  - user: Cancel my one-to-ones with Ferelith in August.
  - assistant: There are four, on the 4th, 11th, 18th and 25th. All of them?
  - user: Keep the last one, she's back from Peru by then.
  - call: |
      cancel_occurrences {"series":"1:1 Ferelith","dates":["08-04","08-11","08-18"]}
    result: |
      {"cancelled":["08-04","08-11","08-18"],"series_active":true,"guest_notified":true,"next":{"date":"08-25","time":"10:30","minutes":30,"room":"Nook 2"}}
  - user: Thanks. Where do things stand?
  answers:
  - a: |
      I've cancelled <<the first three||c:all four>> August meetings, and Ferelith <<has been told||u:has replied to say thanks>>. You'll next see her on the **25th at 10:30**, for <<half an hour||c:an hour>>.
  - q: You didn't wipe out the whole series, did you?
    a: |
      <<No, the series is still running.||c:I did, the series has been ended.>> Only the 4th, 11th and <<18th||c:25th>> were removed. You wanted to keep the last one because she'll be home from <<Peru||c:Portugal>>.
  - q: Do I need to message her, or find a room for the one that's left?
    a: |
      <<You don't need to do either.||c:You'll need to do both.>> She was notified of the cancellations<<||u: by text message>>, and the remaining meeting is in <<Nook 2||c:Nook 4>>.
- chat:
  - system: You are a coding agent.
  - user: Find everywhere we call sendLegacy so I can delete it. Ignore the vendor folder.
  - call: |
      shell {"cmd":"rg -n sendLegacy"}
    result: |
      src/mail/legacy.js:12:export function sendLegacy(msg) {
      src/jobs/digest.js:40:  await sendLegacy(summary)
      src/jobs/digest.js:77:  // sendLegacy(fallback)
      src/auth/reset.js:23:  return sendLegacy(resetMail)
      test/mail.test.js:9:  expect(sendLegacy(stub)).resolves.toBe(true)
      vendor/oldkit/index.js:301:  sendLegacy(x)
  - user: So can I delete it?
  answers:
  - a: |
      <<Not yet, as application code still calls it in two places.||c:Yes, as only a test still calls it.>> One is the digest job and the other is in <<`src/auth/reset.js`||c:`src/auth/login.js`>>. There's also a test that uses it<<||u:, though that one is skipped in CI>>.
  - q: How many calls are there in the digest job?
    a: |
      There's <<just one live call||c:a pair of live calls>>, on line <<40||c:23>>. The match on line 77 is commented out<<||u:, left over from an old outage>>.
  - q: Where's it defined, and did you leave anything out of the count?
    a: |
      It's defined on line 12 of <<`src/mail/legacy.js`||c:`src/jobs/digest.js`>>. The search turned up <<one match||c:three matches>> under `vendor/`, which you told me to disregard. <<I haven't edited any files.||c:I've removed the definition for you.>>
- chat:
  - system: You are a sailing weather assistant.
  - user: I don't take the dinghy out if gusts are above 18 knots. I need the slipway, which is usable two hours either side of high tide.
  - assistant: Understood. Which day?
  - user: Tomorrow, at Kelsay Harbour.
  - call: |
      marine_forecast {"place":"Kelsay Harbour"}
    result: |
      High tide 10:00 (4.2 m), low tide 16:15
      08-12: wind SW 9 kn, gusts 14, visibility good
      12-16: wind SW 15 kn, gusts 23, showers
      16-20: wind W 8 kn, gusts 12, visibility moderate
      Water 13°C. No warnings in force.
  answers:
  - a: |
      The **morning** is your window, with gusts of <<14||c:9>> knots and the slipway usable from <<8 until noon||c:10 until 2>>. After midday, gusts climb past your limit<<||u: as a cold front moves in>>.
  - q: Tomorrow at Kelsay Harbour. Could I go after work, at about 5?
    a: |
      The wind would be <<gentle enough||c:too strong for you>>, gusting to only 12 knots. The trouble is that 5 pm is just after <<low||c:high>> tide, so you <<couldn't||c:could still>> use the slipway.
  - q: Kelsay Harbour, tomorrow. Anything nasty I should know about?
    a: |
      <<There are no official warnings||c:A strong wind warning is in force>>, but the afternoon brings showers and gusts of <<23||c:15>> knots. The water is 13°C<<||u:, and the harbour requires a wetsuit>>.
- chat:
  - system: You are a warehouse analytics assistant. Reorder when days of cover fall below the supplier's lead time.
  - user: We're discontinuing the teal mugs, so never reorder those.
  - assistant: Noted.
  - user: What do I need to reorder?
  - call: |
      sql {"q":"select * from stock_cover"}
    result: |
      item,on_hand,sold_per_day,days_cover,lead_days,on_order
      Teal mug,20,5,4,14,0
      Oak tray,90,10,9,21,0
      Linen apron,300,6,50,30,0
      Glass carafe,48,4,12,10,100
  answers:
  - a: |
      Just the **oak trays**, which will last <<nine||c:twelve>> days but take three weeks to arrive. Teal mugs are <<even lower||c:well stocked>>, but you're dropping that line.<<||u: I've raised a purchase order for the trays.>>
  - q: Are we all right for carafes?
    a: |
      Yes, though it's close: you have 12 days of stock against a <<10-day||c:14-day>> lead time. Another <<100||c:48>> are already on order<<||u: and have left the supplier>>.
  - q: What's our best seller, and what are we sitting on most of?
    a: |
      <<Oak trays||c:Teal mugs>> move fastest, at ten a day. You're holding the most <<linen aprons||c:glass carafes>>, with enough to cover 50 <<days||c:weeks>>.
- chat:
  - system: You tidy the user's mailbox.
  - user: Unsubscribe me from every newsletter.
  - assistant: I found five. Remove them all?
  - user: Keep The Allotment Post, I do read that one.
  - call: |
      unsubscribe {"except":["The Allotment Post"]}
    result: |
      Dealhopper (30 a month): unsubscribed
      Fernway Travel (8 a month): unsubscribed, may take 10 days
      Gadget Gazette (12 a month): needs sign-in on their site
      Runners' Loop (4 a month): link broken; filter added to send to archive
  - user: How did it go?
  answers:
  - a: |
      You're off two of the lists: <<Dealhopper||c:Gadget Gazette>> and Fernway Travel. Gadget Gazette <<wants you to log in first||u:wants a reason for leaving>>. The Runners' Loop link didn't work, so I'm <<archiving||c:deleting>> those automatically.
  - q: Will I still get anything from the travel people?
    a: |
      You might for up to <<ten days||c:eight days>>, while the change takes effect. The request itself <<went through||c:was refused>><<||u:, and they've erased your details>>.
  - q: Which was the worst offender, and is my gardening one safe?
    a: |
      **<<Dealhopper||c:Gadget Gazette>>** sent the most, at 30 a <<month||c:week>>, and you're now unsubscribed. I <<left The Allotment Post alone||c:added a filter for The Allotment Post>>. <<n:Enjoy the quieter inbox!>>
- chat:
  - system: You manage the on-call rota. A swap takes effect only when the other person accepts.
  - user: I can't do my shift on the 14th, it's my brother's wedding. Ask Ximena.
  - call: |
      request_swap {"date":"11-14","with":"Ximena"}
    result: |
      {"status":"declined","note":"Moving house that day"}
  - user: Try Aurelio then.
  - call: |
      request_swap {"date":"11-14","with":"Aurelio"}
    result: |
      {"status":"pending","you_would_take":"11-28","expires":"11-10"}
  - user: Am I covered?
  - call: |
      rota {"month":"11"}
    result: |
      7th Ximena | 14th you | 21st Nkechi | 28th Aurelio
  answers:
  - a: |
      <<Not yet, the 14th is still yours until Aurelio says yes.||c:Yes, the 14th now belongs to Aurelio.>> Ximena turned it down because she's <<moving house||c:going to a wedding>>. The request to Aurelio lapses on the <<10th||c:14th>>.
  - q: What would I be taking on in return?
    a: |
      You'd cover Aurelio's shift on the **<<28th||c:21st>>**, <<two weeks||c:one week>> after your own. He hasn't answered so far<<||u:, as he's travelling this week>>.
  - q: If he says no, is there anyone I haven't asked?
    a: |
      **<<Nkechi||c:Ximena>>** is the only person on November's rota you haven't tried. Her own shift is on the <<21st||c:7th>><<||u:, and she's usually glad to swap>>. <<n:Shall I ask her?>>
- chat:
  - system: You are a shopping research assistant.
  - user: I want a monitor with USB-C charging. My laptop needs 65 W. Budget is $350.
  - assistant: Any size preference?
  - user: 27-inch. And I could stretch to $400.
  - call: |
      product_search {"q":"27 inch USB-C monitor"}
    result: |
      | Model | Price | Resolution | USB-C power | Warranty | Stock |
      |---|---|---|---|---|---|
      | Orlo V27 | $279 | 1440p | 15 W | 1 year | in stock |
      | Kestwick 27U | $389 | 4K | 90 W | 3 years | in stock |
      | Panvia Q7 | $329 | 1440p | 65 W | 2 years | ships in 3 weeks |
  - user: Which should I buy?
  answers:
  - a: |
      The **Kestwick 27U** powers your laptop, is in stock and fits your <<raised||c:original>> budget. If you can wait three weeks, the Panvia does the job for <<$60||c:$110>> less.<<||u: Reviewers also praise the Kestwick's stand.>>
  - q: What's wrong with the cheap one?
    a: |
      The Orlo supplies just <<15 W||c:45 W>> over USB-C, far below the 65 W you need. It also has the <<shortest||c:longest>> warranty. Its resolution is <<the same as||c:lower than>> the Panvia's.
  - q: If I stick to my first budget after all, what are my options?
    a: |
      Under $350, only the **Panvia Q7** gives your laptop enough power. It's a <<1440p||c:4K>> screen with a two-year warranty<<||u: that covers dead pixels>>. The catch is that it <<won't ship for three weeks||c:won't ship for three months>>.
- chat:
  - system: You are a database migration assistant.
  - user: Run the pending migrations on the test database. I took a snapshot at noon.
  - call: |
      shell {"cmd":"migrate up --env test"}
    result: |
      0041_add_locale ........ OK (0.2s)
      0042_backfill_locale ... OK (38s, 91,000 rows)
      0043_unique_email ...... FAILED
        duplicate key: 17 email addresses appear more than once
        0043 rolled back
      0044_drop_nickname ..... not run
      Current version: 0042
  - user: How did that go?
  answers:
  - a: |
      <<Two||c:Three>> of the four migrations went in. The unique email one failed because <<17||c:43>> addresses are duplicated<<||u: from an old import>>, and the last was never attempted.
  - q: Do I have to restore my snapshot to undo the failed one?
    a: |
      <<No, the failed migration was undone automatically.||c:Yes, the failed migration was left half applied.>> The database is now at version **<<0042||c:0040>>**, with the locale changes in place. Your snapshot is from <<midday||c:midnight>>.
  - q: Has the nickname column gone, and what took so long?
    a: |
      <<The migration that drops it didn't run.||c:The migration that drops it ran without trouble.>> Most of the time went on the locale backfill, which spent 38 <<seconds||c:minutes>> on 91,000 rows<<||u: without locking the table>>.
- chat:
  - system: You manage lights and routines in a flat.
  - user: Make a wake-up routine for 6:15 on weekdays, with lights, blinds and radio.
  - assistant: Lights, blinds and radio at 6:15, Monday to Friday?
  - user: Lose the radio. And not Wednesdays, I work from home.
  - call: |
      save_routine {"name":"Wake up","time":"06:15","days":["Mon","Tue","Thu","Fri"]}
    result: |
      saved: true
      steps:
        - bedroom lamp: fade to 70% over 10 min
        - blinds: open halfway  # battery 9%, may not respond
      next_run: Thursday
      overlaps: "Night mode keeps the hall light off until 07:00"
  - user: What will happen, exactly?
  answers:
  - a: |
      At 6:15 on every weekday but <<Wednesday||c:Friday>>, your bedroom lamp will brighten gradually over <<ten||c:thirty>> minutes. The blinds are set to open <<halfway||c:fully>>, and there's no radio.
  - q: Is there anything that could stop it working?
    a: |
      The <<blinds'||c:lamp's>> battery is down to 9%, so that step <<might not||c:definitely won't>> respond.<<||u: I've added batteries to your shopping list.>> The first run is on Thursday.
  - q: Will the hall be lit when I get up?
    a: |
      <<No, night mode holds that light off until 7.||c:Yes, the routine overrides night mode at 6:15.>> The only light in your routine is the bedroom lamp, which goes up to <<70%||c:full brightness>>. It's <<saved||c:still a draft>> under the name "Wake up".
- chat:
  - system: You analyse survey results. Don't draw conclusions from groups with fewer than 20 responses.
  - user: Last year our overall score was 7.1. I manage the Support team.
  - assistant: Thanks, I'll compare against that.
  - user: How did the staff survey come out?
  - call: |
      survey_summary {}
    result: |
      {"overall":7.4,"teams":[{"team":"Engineering","n":84,"score":7.8,"top_concern":"meetings"},{"team":"Support","n":41,"score":6.3,"top_concern":"shift patterns"},{"team":"Sales","n":37,"score":7.5,"top_concern":"targets"},{"team":"Legal","n":6,"score":9.0,"top_concern":"tooling"}]}
  answers:
  - a: |
      The company scored **7.4**, <<up||c:down>> a little on last year. Your own team came <<last||c:second>>, at 6.3, and its main complaint is <<shift patterns||c:targets>>.
  - q: So Legal is the happiest team?
    a: |
      It has the top score, 9.0, but with only <<six||c:sixteen>> replies that's <<too few||c:just enough>> to conclude anything. Among the larger groups, <<Engineering||c:Sales>> leads.
  - q: Has my team got better or worse since last year?
    a: |
      <<I can't say, because I only have last year's company-wide figure.||u:It has slipped, having been one of the top teams last year.>> This year Support scored 6.3 from <<41||c:84>> responses. That's <<1.1||c:0.8>> points below this year's overall score.
- chat:
  - system: You book rides. It is 04:50.
  - user: I need a car to the airport at 5:30. Three of us, with four suitcases.
  - call: |
      book_ride {"type":"estate","pickup":"05:30"}
    result: |
      {"driver":"Osric","car":"grey estate","plate":"KD41 RWM","fare":46}
  - assistant: Osric will collect you at 5:30.
  - user: I just had a notification. What's changed?
  - call: |
      ride_status {}
    result: |
      {"previous_driver":"cancelled","driver":"Halima","car":"blue minivan","plate":"PX19 TLE","pickup":"05:40","airport_eta":"06:20","fare":46,"seats":6,"suitcases":5}
  answers:
  - a: |
      Osric cancelled<<||u: because of a flat tyre>>, so **Halima** is taking you instead. She'll be there <<ten minutes later||c:ten minutes earlier>> than planned, in a <<blue minivan||c:grey estate>>.
  - q: Which number plate am I looking for, and is the price the same?
    a: |
      Look out for **<<PX19 TLE||c:KD41 RWM>>**, as your driver has changed. The fare <<is still 46||c:has risen to 56>>. You should reach the airport at <<6:20||c:5:40>>.
  - q: They've swapped the car. Will we all still fit?
    a: |
      <<Yes, with room to spare.||c:No, you'll be one suitcase over.>> The minivan takes six people and <<five||c:three>> cases, and you're three with four.<<||u: Halima will help you load them.>>
- chat:
  - system: You are a code review assistant. Merging needs two approvals and no unresolved blocking comments.
  - user: I pushed a fix for Thaddeus's comment this morning.
  - assistant: I'll check the pull request.
  - user: What's left before I can merge?
  - call: |
      pr_reviews {"pr":902}
    result: |
      Mon Thaddeus: changes requested, "Escape the filename" (blocking, resolved)
      Mon Yuna: approved, "Nit: rename tmp" (non-blocking, open)
      Tue Thaddeus: approved
      Tue Ragnhild: commented, "This drops the audit log entry" (blocking, open)
      Checks: 6 of 6 passed. Branch is 3 commits behind main, no conflicts.
  answers:
  - a: |
      Just **<<Ragnhild's||c:Yuna's>>** comment about the audit log, which is marked as blocking. You have <<both of the approvals||c:one of the two approvals>> you need, and <<every check is green||c:one check is still running>>.
  - q: Is Thaddeus happy now?
    a: |
      <<Yes, he approved it on Tuesday.||c:No, he's still requesting changes.>> His earlier point about <<escaping the filename||c:renaming a variable>> is resolved<<||u:, and he complimented the new test>>.
  - q: Do I really have to do the rename?
    a: |
      <<No, that suggestion is optional.||c:Yes, that suggestion blocks the merge.>> Yuna flagged it as a nit and <<approved anyway||c:withheld her approval>>. Separately, your branch is three commits <<behind||c:ahead of>> main.
- chat:
  - system: You are a personal budgeting assistant.
  - user: I want my subscriptions under £40 a month. The cloud backup is non-negotiable.
  - assistant: I'll list what you're paying for.
  - user: What am I spending?
  - call: |
      subscriptions {}
    result: |
      name,gbp_per_month,last_used,notice
      Reelhouse,16,yesterday,none
      Vaultline backup,8,today,none
      IronYard gym,29,4 months ago,30 days
      Lingoleaf,7,6 weeks ago,none
  answers:
  - a: |
      Your four subscriptions add up to **<<£60||c:£52>>** a month, which is over your target. The gym is the <<priciest||c:cheapest>>, and you haven't used it in four <<months||c:weeks>>.
  - q: Could I get there by cancelling only one thing?
    a: |
      Yes, dropping the **gym** would bring you down to <<£31||c:£44>>. <<None of the others||c:Any of the others>> would be enough alone. Bear in mind that it needs 30 days' notice<<||u: in writing>>.
  - q: What can I stop straight away that I'm not really using?
    a: |
      **Lingoleaf** has no notice period, and you last opened it <<six weeks ago||c:yesterday>>. That would save £7 a <<month||c:week>><<||u:, and your progress would be kept>>.
- chat:
  - system: You are a container build assistant.
  - user: Get the image under 300 MB. It must keep running as a non-root user.
  - call: |
      build {"variant":"alpine"}
    result: |
      FAILED: no wheel for geofast on musl
  - call: |
      build {"variant":"slim-multistage"}
    result: |
      built app:slim, 340 MB (was 1100 MB), user: app (non-root)
      layers: base 120 MB, packages 150 MB, sample data 65 MB, code 5 MB
      smoke test: passed
      pushed: no
  - user: Did you manage it?
  answers:
  - a: |
      <<Not quite: it's down to 340 MB, so still 40 over.||c:Yes: it's down to 240 MB, so 60 under.>> It <<still runs as a non-root user||c:now has to run as root>> and passes the smoke test<<||u:, and it starts noticeably faster>>.
  - q: Why not use Alpine?
    a: |
      I tried that <<first||c:second>>, and the build failed because `geofast` <<has no wheel for musl||u:needs a newer Python>>. The slim multi-stage build worked and <<hasn't been pushed yet||c:is now in the registry>>.
  - q: What else could come out to reach the target?
    a: |
      Removing the **sample data** would get you to <<275 MB||c:190 MB>>. The largest layer is <<the packages||c:the base>>, at 150 MB.<<||u: Nothing reads the sample data at runtime.>> <<n:Want me to try it?>>
- chat:
  - system: You are an event assistant for a company offsite.
  - user: The venue holds 40. The caterer needs final numbers on Friday.
  - call: |
      rsvps {}
    result: |
      {"yes":31,"no":6,"no_reply":13}
  - user: Nudge the ones who haven't replied.
  - call: |
      send_reminder {"to":"no_reply"}
    result: |
      {"sent":13}
  - user: It's been a day. Where are we?
  - call: |
      rsvps {"detail":true}
    result: |
      {"yes":38,"no":8,"no_reply":4,"meals":{"standard":26,"vegetarian":9,"vegan":3},"need_parking":14}
  answers:
  - a: |
      You now have **<<38||c:31>>** people coming, with eight declines. <<Four||c:Thirteen>> still haven't answered, and the caterer wants numbers on <<Friday||c:Monday>>.
  - q: Could we end up with too many for the room?
    a: |
      <<Yes, if all the stragglers accept you'd be two over.||c:No, even if all the stragglers accept you'd be two under.>> At the moment there are <<two||c:nine>> places left out of 40.<<||u: The venue can open a side room if needed.>>
  - q: What should I tell the caterer so far?
    a: |
      <<n:Here's the current order:>>

      - 26 standard meals
      - <<9||c:14>> vegetarian
      - 3 <<vegan||c:gluten-free>>

      That could still change, as four people <<have yet to reply||u:are waiting on travel approval>>.
- chat:
  - system: You are a home network assistant.
  - user: Pause the kids' devices until 7. Leave Anneke's laptop, she has homework.
  - call: |
      pause {"devices":["Games console","Joss tablet","Anneke phone"],"until":"19:00"}
    result: |
      {"paused":["Games console","Joss tablet"],"not_found":["Anneke phone"],"hint":"not connected to Wi-Fi"}
  - user: The internet's still slow. What's going on?
  - call: |
      usage {}
    result: |
      line: 50 Mbps, no faults
      Office PC: 38 Mbps (cloud backup, 20 min left)
      Living room TV: 8 Mbps (streaming)
      Anneke laptop: 1 Mbps
  answers:
  - a: |
      The **<<office PC||c:living room TV>>** is hogging most of the connection with a backup. That has about <<20 minutes||c:two hours>> to go. The line itself <<shows no faults||u:is due an upgrade>>.
  - q: Is Anneke streaming instead of working?
    a: |
      Her laptop is using very little, just <<1||c:8>> Mbps. I <<couldn't pause her phone, as it isn't on the Wi-Fi||c:paused her phone along with the rest>>. The only streaming I can see is on the <<TV||c:tablet>>.
  - q: Which things are blocked right now, and till when?
    a: |
      The games console and <<Joss's tablet||c:Anneke's laptop>> are offline until <<7 pm||c:9 pm>><<||u:, and the kids got a warning on screen>>. Anneke's phone couldn't be found on the network.
- chat:
  - system: You search academic papers.
  - user: I need studies on standing desks and back pain. Randomised trials only, 2020 or later.
  - assistant: Do they need to be open access?
  - user: Ideally, I've lost my library login.
  - call: |
      paper_search {"q":"standing desk back pain"}
    result: |
      1. Okonedo 2023, randomised trial, n=240, 12 weeks: small reduction in pain. Paywalled.
      2. Varga 2021, randomised trial, n=88, 6 months: no difference. Open access.
      3. Brightwell 2024, survey, n=3100: users report less pain. Open access.
      4. Tanabe 2017, randomised trial, n=46, 8 weeks: moderate reduction. Open access.
  - user: What did you get?
  answers:
  - a: |
      Two papers meet your criteria, and they <<disagree||c:agree>>. Okonedo found a <<slight||c:large>> improvement, whereas Varga saw none. Of the two, only <<Varga||c:Okonedo>> is free to read.
  - q: Can I use the one with thousands of participants?
    a: |
      <<Not under your rules, because Brightwell is a survey.||c:Yes, because Brightwell is a randomised trial.>> The largest actual trial is Okonedo's, with <<240||c:88>> people<<||u: recruited from call centres>>.
  - q: Which trial ran longest, and would you leave any trial out?
    a: |
      **Varga's** was the longest, at six <<months||c:weeks>>. I'd leave out Tanabe, which <<predates your 2020 cut-off||c:wasn't randomised>><<||u: and was funded by a desk maker>>.
- chat:
  - system: You are a time-tracking assistant. Timesheets lock on Friday at 17:00.
  - user: Log 6 hours to Marlowe Group for Tuesday.
  - call: |
      log_time {"day":"Tue","client":"Marlowe Group","hours":6}
    result: |
      {"entry":71}
  - user: Oops, that was 4 hours, and it was for Quillon.
  - call: |
      edit_time {"entry":71,"client":"Quillon","hours":4}
    result: |
      {"updated":true}
  - user: Show me the week.
  - call: |
      timesheet {}
    result: |
      Mon: Marlowe Group 7 | Tue: Quillon 4, Internal 3 (non-billable) | Wed: empty | Thu: Quillon 8
      submitted: no
  answers:
  - a: |
      You've logged <<22||c:24>> hours so far, with nothing on <<Wednesday||c:Thursday>>. Tuesday's entry now shows four hours for Quillon. The sheet <<hasn't been submitted||c:has been submitted>> and locks on Friday at 5.
  - q: Which client has had more of my time?
    a: |
      **Quillon**, with <<12||c:14>> hours against seven for Marlowe Group. Another three went on internal work, which <<can't be billed||u:was mostly training>>. Your fullest day was <<Thursday||c:Monday>>.
  - q: Is the wrong entry still hanging around?
    a: |
      <<No, I corrected it rather than adding a second one.||c:Yes, it's still there next to the corrected one.>> Marlowe Group now appears only on <<Monday||c:Tuesday>>.<<||u: Your manager can't see the earlier version.>>
- chat:
  - system: You check certificates and domains for an operations team.
  - user: We shut down the old blog last month, so ignore that one.
  - assistant: Will do.
  - user: Is anything about to expire?
  - call: |
      cert_report {}
    result: |
      host               days_left  auto_renew  last_attempt
      shop.example.com   6          on          failed: DNS record missing
      api.example.com    58         on          ok
      blog.example.com   2          off         -
      vpn.example.com    19         off         -
  answers:
  - a: |
      Yes, the **shop** certificate runs out in <<six||c:two>> days, and its automatic renewal <<failed||c:is turned off>>. The VPN's is next, with 19 days left.<<||u: I've opened a ticket for each.>>
  - q: They all renew themselves, don't they?
    a: |
      <<No, only the shop and the API are set up that way.||c:Yes, all of them are set up that way.>> Even then, the shop's last attempt hit a <<missing DNS record||u:rate limit>>. The <<VPN||c:API>> certificate won't renew unless someone steps in.
  - q: I got an alert about one with two days left. Should I panic?
    a: |
      That's the <<blog||c:VPN>>, which you said was <<retired last month||u:moved to another host>>. The one that deserves your attention is the shop. The API is in the best shape, with nearly two <<months||c:weeks>> remaining.
- chat:
  - system: You help with flat hunting.
  - user: Two bedrooms, up to 1,500 a month including fees, and we have a cat.
  - assistant: How about the commute?
  - user: Under 35 minutes to Ludgate Cross.
  - call: |
      listings {"beds":2}
    result: |
      [{"street":"Alder Row","rent":1400,"fees":150,"pets":true,"commute_min":20,"floor":3,"viewing":"Thu"},{"street":"Cinder Wharf","rent":1350,"fees":80,"pets":true,"commute_min":30,"floor":0,"viewing":"Sat"},{"street":"Pike Street","rent":1200,"fees":0,"pets":false,"commute_min":25,"floor":1,"viewing":"Fri"}]
  - user: Anything good?
  answers:
  - a: |
      **Cinder Wharf** meets all your requirements, at <<1,430||c:1,350>> a month with fees. It allows pets and is half an hour from Ludgate Cross<<||u: on a direct line>>. There's a viewing on <<Saturday||c:Thursday>>.
  - q: Alder Row looks within budget. Is it?
    a: |
      <<The rent is, but the fees tip it 50 over.||c:Yes, even with the fees it's 50 under.>> It does have the <<quickest||c:slowest>> commute, and your cat <<would be welcome||c:wouldn't be allowed>>.
  - q: Why not just take the cheapest?
    a: |
      Pike Street <<doesn't take pets||c:is too far from work>>, which rules it out for you. It's a pity, as it costs 1,200 <<with no fees on top||c:plus 80 in fees>><<||u: and has just been redecorated>>.
- chat:
  - system: You are a meeting notes assistant.
  - user: I'm Casimir. I had to drop off the budget call halfway.
  - assistant: I can fetch the notes.
  - user: What was decided?
  - call: |
      get_notes {"meeting":"Budget call"}
    result: |
      ## Decided
      - Trade show budget cut from 30k to 18k
      - Contractor extended to end of March
      ## Discussed, no decision
      - Moving to a smaller office (Delphine for, Arno against)
      ## Actions
      - Casimir: revised forecast, Thursday
      - Arno: tell the contractor, today
      - Delphine: get two office quotes, no date
  answers:
  - a: |
      Two things were settled. The trade show budget drops <<to 18k||c:by 18k>>, and the contractor stays on until the end of <<March||c:May>>. The office move <<was left open||c:was approved too>>.
  - q: Did I get landed with anything after I left?
    a: |
      You have one action, an updated forecast due on **<<Thursday||c:Tuesday>>**<<||u: for the board pack>>. Telling the contractor falls to <<Arno||c:you>>.
  - q: Are we moving office, then?
    a: |
      <<Nothing has been decided.||c:Yes, that was agreed.>> <<Delphine likes the idea and Arno doesn't.||c:Arno likes the idea and Delphine doesn't.>> She's going to collect two quotes, <<with no deadline set||c:by the end of today>>.
- chat:
  - system: You are a coding agent investigating flaky tests.
  - user: test_checkout fails now and then. I suspect the time zone.
  - call: |
      repeat_test {"name":"test_checkout","runs":50,"matrix":true}
    result: |
      mode      tz     failures
      serial    UTC    0/50
      serial    Tokyo  0/50
      parallel  UTC    9/50
      parallel  Tokyo  8/50
      All failures: "database is locked" at fixtures.py:31
  - user: Was I right?
  answers:
  - a: |
      <<It doesn't look like it, as both time zones fail about equally often.||c:Yes, it fails far more often under Tokyo time.>> The failures appear only in <<parallel||c:serial>> runs, and each one is a locked database.<<||u: Two workers are sharing one temp file.>>
  - q: How often does it actually fail?
    a: |
      It failed <<17||c:9>> times in 100 parallel runs and <<never||c:twice>> when run serially. The error came from line 31 of `fixtures.py` <<every time||c:in about half of them>>.
  - q: Have you fixed it?
    a: |
      <<No, so far I've only reproduced it.||c:Yes, I've patched the fixture.>> I ran it <<50||c:500>> times in each of four setups. The serial ones were clean<<||u:, and only slightly slower>>. <<n:Shall I dig into the fixture next?>>
