- chat:
  - system: You schedule calls across time zones. Working hours are 9 to 18 local time for everyone.
  - user: Set up a call with Anouk and Tevita for Tuesday. Anouk has to be there, Tevita is a nice-to-have.
  - assistant: I'll compare the three calendars. You're in London, correct?
  - user: Correct. What are the choices?
  - call: |
      suggest_times {"people":["Anouk","Tevita"],"day":"Tuesday"}
    result: |
      | Your time | Anouk (Amsterdam) | Tevita (New York) |
      |---|---|---|
      | 10:00 | 11:00, free | 05:00, free |
      | 14:00 | 15:00, busy | 09:00, free |
      | 16:00 | 17:00, free | 11:00, busy (tentative) |
  answers:
  - a: |
      I'd pick **4 pm your time**, when Anouk is free and it's within everyone's working day. Tevita has <<a tentative entry||c:nothing on the calendar>> then, but you said he's <<optional||c:essential>>. The 2 pm slot is out because Anouk is <<busy||u:visiting a client>>.
  - q: That's right. Both calendars are empty at 10, aren't they?
    a: |
      They are, but 10 o'clock for you is <<5 am||c:5 pm>> in New York. That's <<well outside||c:just inside>> Tevita's working hours. It would be fine for Anouk, who's <<an hour ahead of||c:an hour behind>> you.
  - q: Yes, London. Is there a time that's perfect for all three of us?
    a: |
      <<Sadly, each of the three suggestions has a snag.||c:Yes, one of the three suggestions has no snags at all.>> The first is too early for Tevita, the second clashes for <<Anouk||c:Tevita>>, and the last overlaps something he has pencilled in<<||u: but is willing to move>>.
- chat:
  - system: You help manage a photo library. Deleted items stay in the bin for 30 days.
  - user: Free up some space. Don't touch anything from Granny's 90th.
  - call: |
      cleanup_scan {}
    result: |
      {"duplicates":{"count":412,"gb":3},"screenshots":{"count":960,"gb":2},"long_videos":{"count":18,"gb":14,"in_album_granny_90":5}}
  - assistant: I could delete duplicates, screenshots or long videos.
  - user: Duplicates and screenshots. No wait, keep the screenshots, there are recipes in there.
  - call: |
      delete_group {"group":"duplicates"}
    result: |
      {"moved_to_bin":412,"space_freed_gb":0,"note":"Space is released when the bin is emptied"}
  - user: What did you do in the end?
  answers:
  - a: |
      I moved <<412||c:960>> duplicates to the bin and deleted nothing else. Your screenshots stayed because of the <<recipes||u:boarding passes>> in them. The 3 GB <<won't come back until the bin is emptied||c:is available to use right away>>.
  - q: Why is my storage still just as full?
    a: |
      The duplicates are sitting in the bin, where they <<still take up room||u:are being compressed in the background>>. They're kept there for <<30 days||c:a week>>, and emptying it would give you back about <<3||c:14>> GB. <<n:Shall I do that?>>
  - q: What would save the most space?
    a: |
      The **long videos**, by a wide margin, at 14 GB. <<Five||c:All>> of them are in the album from Granny's birthday, which you wanted left alone. That leaves <<13||c:18>> others to look through<<||u:, mostly concert recordings>>.
- chat:
  - system: You are an infrastructure assistant. Never apply a plan that destroys resources without confirmation.
  - user: Plan the change. The reports database has no backup, by the way.
  - call: |
      shell {"cmd":"terraform plan"}
    result: |
      # queue.exports will be created
      # server.web will be updated in-place
        ~ size = "small" -> "medium"
      # database.reports must be replaced
        ~ zone = "north-a" -> "north-b" # forces replacement
        ~ storage_gb = 100 -> 200
      Plan: 2 to add, 1 to change, 1 to destroy.
  - user: Is it safe to apply?
  answers:
  - a: |
      <<No, it would destroy and recreate the reports database.||c:Yes, it only updates the reports database in place.>> You mentioned that this database <<isn't backed up||c:is backed up nightly>>. The rest is a new exports queue and a <<bigger||c:smaller>> web server.
  - q: Why on earth does it want to replace the database?
    a: |
      The trigger is the <<move from zone north-a to north-b||c:increase in storage to 200 GB>>. The plan also <<doubles||c:halves>> its storage, but that line isn't flagged as forcing a replacement.<<||u: Someone changed the default zone in a shared module.>>
  - q: You haven't changed anything yet, have you? And what happens to the web server?
    a: |
      <<No, I've only run the plan.||c:I've applied the harmless parts already.>> The web server would go from small to <<medium||c:large>> without being recreated<<||u: or going offline>>. Since one resource would be destroyed, I need your confirmation before applying.
- chat:
  - system: You are a music assistant for a multi-room speaker system.
  - user: Play my Sunday Jazz playlist everywhere.
  - assistant: All four rooms?
  - user: Not the bedroom, Ilario is napping. And keep it at 30 or lower.
  - call: |
      play {"playlist":"Sunday Jazz","rooms":["kitchen","lounge","patio"],"volume":30}
    result: |
      {"kitchen":"playing","lounge":"playing","patio":"unreachable, last seen 2 days ago","volume":30,"track":"Slow Tram","artist":"Odile Ferrant Trio","next":"Blue Awning","tracks":24,"shuffle":false}
  - user: Is it on?
  answers:
  - a: |
      It's playing in the kitchen and the <<lounge||c:bedroom>>, at volume <<30||c:40>>. I couldn't connect to the patio speaker<<||u: because its battery has run flat>>.
  - q: What's this tune, and what's after it?
    a: |
      You're listening to **<<Slow Tram||c:Blue Awning>>** by the Odile Ferrant Trio<<||u:, from their debut album>>. "Blue Awning" is up next, with the playlist running <<in order||c:on shuffle>>.
  - q: I can't hear anything outside. And it's not on where he's sleeping, right?
    a: |
      The patio speaker is offline and hasn't been seen for <<two days||c:two hours>>.<<||u: I've sent it a restart command.>> As for the bedroom, I <<left it out so Ilario can nap||c:have it playing quietly for Ilario>>.
- chat:
  - system: You are a finance assistant. Reminders may be sent only for invoices more than 14 days overdue and not in dispute.
  - user: Go easy on Pemberlow, I'm having lunch with their owner next week. No reminder for them.
  - assistant: Understood.
  - user: Who owes us money?
  - call: |
      receivables {}
    result: |
      customer,invoice,usd,days_overdue,disputed
      Pemberlow,1041,5200,31,false
      Ashgrove Tiling,1055,1800,22,false
      Nuvetta,1038,7400,45,true
      Korrin Labs,1067,600,6,false
  answers:
  - a: |
      Four customers are behind, owing **<<$15,000||c:$9,800>>** altogether. <<Nuvetta||c:Pemberlow>> has both the largest and the oldest invoice, and it's being disputed<<||u: over a late delivery>>.
  - q: Who can we actually chase today?
    a: |
      Only **Ashgrove Tiling**. <<n:Here's why the others are out:>>

      - Pemberlow: <<you asked me not to remind them||c:they aren't late enough yet>>
      - Nuvetta: <<they're contesting the bill||u:they've agreed a payment plan>>
      - Korrin Labs: just six <<days||c:weeks>> late
  - q: What should I know about their account before that lunch?
    a: |
      Pemberlow owes <<$5,200||c:$7,400>> on invoice 1041, which is about a month late. They <<haven't disputed it||c:have disputed it>>, so it would normally qualify for a reminder.<<||u: They've always paid on time before.>>
- chat:
  - system: You are a file search assistant for a company drive.
  - user: I need the signed lease for the Tarnbridge office, not a draft.
  - assistant: Searching now. Anything else to narrow it down?
  - user: No, just find it.
  - call: |
      drive_search {"q":"Tarnbridge lease"}
    result: |
      [{"name":"Tarnbridge lease FINAL.docx","modified":"2026-01-08","owner":"Evander","signed":false,"can_open":true},{"name":"Tarnbridge lease executed.pdf","modified":"2026-01-19","owner":"Marisela","signed":true,"can_open":false},{"name":"Tarnbridge parking licence.pdf","modified":"2026-02-02","owner":"Marisela","signed":true,"can_open":true}]
  answers:
  - a: |
      The one you want is **Tarnbridge lease executed.pdf**, last changed on <<January 19||c:January 8>>. It belongs to <<Marisela||c:Evander>>, and you don't currently have access.<<||u: I've asked her to share it.>>
  - q: Isn't it the one called FINAL?
    a: |
      <<No, despite the name, that Word file is unsigned.||c:Yes, that Word file is the signed copy.>> The signed lease is a PDF that was modified <<later||c:earlier>> in January. You can open Evander's version, but <<not the signed one||c:also the signed one>>.
  - q: Just find it and tell me what the rent is.
    a: |
      I found the signed lease, but <<I can't see the rent, as the file is closed to us||u:the rent is only given as a quarterly figure>>. Of the three results, the only signed document you can open is the <<parking licence||c:Word version of the lease>>. Marisela owns <<both PDFs||c:all three files>>.
- chat:
  - system: You are a ski trip assistant.
  - user: We're beginners, so we need green runs open. We don't have snow chains.
  - assistant: How far are you willing to drive?
  - user: An hour. Well, ninety minutes at a push.
  - assistant: I'll search up to ninety minutes.
  - user: Where should we go tomorrow?
  - call: |
      resort_conditions {"max_minutes":90}
    result: |
      Col d'Arvel: 45 min, new snow 30 cm, greens open 4/4, chains required, pass 52
      Mont Sireuil: 80 min, new snow 10 cm, greens open 3/5, road clear, pass 44
      Les Ambrettes: 55 min, new snow 5 cm, greens open 0/2, road clear, pass 38
  answers:
  - a: |
      **Mont Sireuil** suits you best, with a clear road and <<three||c:five>> green runs open. At 80 minutes it's the <<furthest||c:nearest>>, but still within your limit.<<||u: It's also known for its beginners' school.>>
  - q: Where's the most fresh snow, and can we get there?
    a: |
      Col d'Arvel has had the most, at <<30||c:10>> cm. Unfortunately, chains are <<compulsory||c:recommended>> for the drive, and you told me you <<don't have any||c:only have an old set>>.
  - q: Would the cheapest one do for us?
    a: |
      <<Not really, because neither of the green runs at Les Ambrettes is open.||c:Yes, because both of the green runs at Les Ambrettes are open.>> A pass at Mont Sireuil costs only <<6||c:14>> more<<||u: and includes helmet hire>>.
- chat:
  - system: You are a log analysis assistant.
  - user: Customers say uploads failed this morning. We rotated the storage keys at 08:00.
  - assistant: I'll group the errors since midnight.
  - user: What do you see?
  - call: |
      log_summary {"service":"uploader"}
    result: |
      count  first  last   host   message
      1320   08:02  09:47  up-2   403 InvalidAccessKey
      46     00:15  10:31  all    413 file too large
      3      06:10  06:11  up-1   connection reset
      Events: 09:48 up-2 restarted by Gwendal
      Queried at 10:35
  answers:
  - a: |
      The bulk of the errors are rejected access keys, <<all on `up-2`||c:spread over every host>>. They started <<two minutes after||c:two minutes before>> your rotation and stopped just before Gwendal's restart was logged.<<||u: The failed uploads have since been retried automatically.>>
  - q: Is it still happening?
    a: |
      The key errors have stopped, with the last one at **<<09:47||c:10:31>>**. Some uploads <<were still being refused as too large||c:were still hitting connection resets>> a few minutes ago. Those are much rarer, at <<46||c:460>> since midnight.
  - q: Were the connection resets down to the key change too?
    a: |
      They happened <<before||c:after>> the rotation, at around 06:10, so the timing doesn't fit. There were only three, all on <<`up-1`||c:`up-2`>><<||u: during its nightly backup>>.
- chat:
  - system: You are an HR assistant. Up to 5 unused days carry over into next year.
  - user: Book me off 21 to 23 December.
  - assistant: Three days, 21 to 23 December?
  - user: Add the 24th as well.
  - call: |
      request_leave {"from":"2026-12-21","to":"2026-12-24"}
    result: |
      {"request":"L-5530","days":4,"status":"awaiting_manager","manager":"Corentin Abara","balance_now":11,"balance_if_approved":7,"teammates_off":[{"name":"Liesel","dates":"22-24 Dec"},{"name":"Hamza","dates":"28-31 Dec"}]}
  - user: Is that booked?
  answers:
  - a: |
      <<It's requested, but Corentin still has to approve it.||c:It's booked, and Corentin has approved it.>> The request covers <<four||c:three>> days, ending on Christmas Eve. If it goes through, you'll have <<seven||c:eleven>> left.
  - q: If that's my last holiday this year, will I lose any days?
    a: |
      Yes, you'd lose **<<two||c:six>>**. You'd finish the year with seven, and <<no more than five||c:all of them>> can roll over.<<||u: The rest can be paid out if you ask payroll.>>
  - q: Is anyone else on my team away then?
    a: |
      <<Liesel||c:Hamza>> is, for the last three of your four days. Hamza's break comes <<afterwards||c:beforehand>>, from the 28th.<<||u: The overlap won't affect your approval.>> <<n:Enjoy the time off!>>
- chat:
  - system: You control a robot vacuum.
  - user: Clean downstairs. Skip the playroom, there's Lego everywhere.
  - call: |
      start_clean {"rooms":["kitchen","hall","dining room"]}
    result: |
      {"started":"13:00","battery":100,"estimate_min":55}
  - assistant: It's started and should take about 55 minutes.
  - user: Has it finished?
  - call: |
      vacuum_status {}
    result: |
      {"time":"14:10","state":"error","error":"main brush tangled","location":"dining room","battery":48,"rooms":{"kitchen":"done","hall":"done","dining room":"30%"},"bin":"ok","filter_life_pct":8}
  answers:
  - a: |
      No, it's stopped in the <<dining room||c:hall>> with a tangled brush<<||u: after catching the rug's fringe>>. It <<did get through||c:never got to>> the kitchen and the hall.
  - q: It's gone quiet. Has it run out of battery or eaten some Lego?
    a: |
      The battery is fine, at <<48%||c:8%>>. The fault is a tangle in the <<main||c:side>> brush, though the status doesn't say what caused it. I <<left the playroom off its route||c:sent it to the playroom last>>.
  - q: Does it need any looking after?
    a: |
      Yes, two things:

      - The main brush is tangled<<||u:, and you'll need a screwdriver to free it>>
      - The filter is <<almost used up||c:almost new>>, with 8% of its life left

      The bin <<is fine for now||c:needs emptying as well>>.
- chat:
  - system: You are a product analytics assistant.
  - user: Show me the checkout funnel for last week.
  - assistant: All platforms together?
  - user: Split them. We shipped a new payment screen on Android only.
  - call: |
      funnel {"by":"platform","period":"last_week"}
    result: |
      platform  cart  address  payment  purchased
      iOS       2000  1600     1400     1200
      Android   3000  2400     2100     900
      Web       1000  600      550      500
  - user: What stands out?
  answers:
  - a: |
      **Android** loses <<more than half||c:about a tenth>> of the people who reach the payment step. That's the platform where you <<launched the new screen||c:kept the old screen>>. iOS and web hold on to most of their users at that point<<||u: thanks to saved cards>>.
  - q: Which platform sold the most?
    a: |
      **<<iOS||c:Android>>** did, with 1,200 purchases. It got there despite starting with <<fewer||c:more>> carts than Android. Web came last, at <<500||c:550>>.
  - q: Where do web shoppers give up?
    a: |
      Mostly <<between the cart and the address step||c:between payment and purchase>>, where <<400||c:600>> of them drop out. After that the losses are small.<<||u: Having to create an account is what puts them off.>>
- chat:
  - system: You are a coding agent working on a TypeScript app.
  - user: Clean up the lint problems. Don't disable any rules.
  - call: |
      shell {"cmd":"npm run lint"}
    result: |
      37 problems (9 errors, 28 warnings)
  - call: |
      shell {"cmd":"npm run lint -- --fix"}
    result: |
      src/hooks/useCart.ts
        18:5  error    Hook called conditionally  rules-of-hooks
      src/api/client.ts
        44:12 warning  Unexpected any  no-explicit-any
        71:9  warning  Unexpected any  no-explicit-any
      3 problems (1 error, 2 warnings)
      exit code 1
  - user: How far did you get?
  answers:
  - a: |
      The auto-fixer cleared <<34||c:28>> of the 37 problems. You're left with one error in <<`useCart.ts`||c:`client.ts`>> and two warnings about `any`. <<No rules were switched off.||c:I had to switch off one rule.>>
  - q: Does lint pass now?
    a: |
      <<Not yet, it still exits with a failure.||c:Yes, it now exits cleanly.>> The sole remaining error is a hook being called <<conditionally||c:inside a loop>> on line <<18||c:44>>. <<n:Want me to tackle that next?>>
  - q: Did you check that the app still works afterwards?
    a: |
      <<No, I've only run the linter and its auto-fix.||c:Yes, I ran the test suite after the auto-fix.>> That brought the errors down from <<nine||c:twenty-eight>> to one<<||u:, mostly by reordering imports>>.
- chat:
  - system: You plan errands. It is Saturday, 11:30.
  - user: I need the post office, the pharmacy and the garden centre. I'm on foot.
  - assistant: I'll check opening times.
  - user: Actually forget the garden centre. I need the library instead.
  - call: |
      places {"types":["post office","pharmacy","library"]}
    result: |
      - Wicker Lane Post Office: 10 min walk, closes 12:30
      - Dellacourt Pharmacy: 4 min walk, closes 18:00, shut for lunch 13:00-14:00
      - Northgate Library: 15 min walk, closes 16:00, returns box open 24 hours
  - user: What order should I do them in?
  answers:
  - a: |
      Start with the **post office**, since it shuts <<in an hour||c:in half an hour>>. The pharmacy stays open the latest, though it takes a break from <<1 to 2||c:12 to 1>>. Get to the library before 4<<||u:, as it's busiest just before closing>>.
  - q: I'm only dropping off books. Does it matter when I reach the library?
    a: |
      <<No, you can use the returns box at any hour.||c:Yes, the returns box is locked when the building closes.>> The library itself is open until <<4 pm||c:6 pm>>. It's the <<longest||c:shortest>> walk of the three, at 15 minutes.
  - q: If I have lunch first and set off at 1, what will I miss?
    a: |
      You'd miss the <<post office||c:library>>, which closes at 12:30<<||u: and doesn't reopen until Tuesday>>. The pharmacy would be on its lunch break, so you'd have to <<wait until 2||c:come back another day>> for that one.
- chat:
  - system: You are an IT helpdesk agent. Admin rights require approval from the security team.
  - user: New starter on Monday, Perpetua Lindqvist. She needs email, the wiki, and admin on the billing console.
  - assistant: And a laptop?
  - user: Yes, a 14-inch. She's remote, so post it.
  - call: |
      onboard {"name":"Perpetua Lindqvist"}
    result: |
      email: created (p.lindqvist@example.com)
      wiki: granted, editor
      billing console: viewer granted; admin request SEC-88 pending
      laptop: 14-inch out of stock; 16-inch available; no order placed
  - user: Is she ready to go?
  answers:
  - a: |
      Partly. Her email and wiki access <<are set up||c:are still pending>>, but admin rights for billing are waiting on <<the security team||c:her manager>>. She also has no laptop on order, as the <<14-inch||c:16-inch>> is out of stock.
  - q: When will the laptop get to her?
    a: |
      <<There's no delivery date, because nothing has been ordered.||u:It should be with her by Monday morning.>> The size you asked for is <<unavailable||u:being discontinued>>, though there is a <<larger||c:smaller>> model in stock. <<n:Should I send that one?>>
  - q: What can she do in the billing console on day one?
    a: |
      As things stand, she can <<look but not administer||c:do everything an admin can>>. The upgrade is logged as **<<SEC-88||c:SEC-86>>** and hasn't been approved yet. On the wiki, she's <<able to edit||c:limited to reading>>.
- chat:
  - system: You are a meal-planning assistant.
  - user: My partner is allergic to peanuts, and we don't eat pork.
  - assistant: Noted. How long do you have tonight?
  - user: Half an hour at most.
  - assistant: Let me look for something quick.
  - user: So what can I cook?
  - call: |
      recipes {"use_pantry":true}
    result: |
      [{"name":"Satay noodles","min":20,"allergens":["peanut","soy"],"meat":null,"missing":[]},{"name":"Shakshuka","min":25,"allergens":["egg"],"meat":null,"missing":["feta"]},{"name":"Carbonara","min":20,"allergens":["egg","milk"],"meat":"pork","missing":[]},{"name":"Chicken traybake","min":50,"allergens":[],"meat":"chicken","missing":[]}]
  answers:
  - a: |
      **Shakshuka** is the one that fits, and it takes <<25||c:20>> minutes. You have everything for it <<except||c:including>> the feta.<<||u: It reheats well for lunch the next day.>>
  - q: I fancy noodles. Any reason not to?
    a: |
      Yes, the satay noodles contain peanuts, which <<your partner is||c:you are>> allergic to. The carbonara is just as quick but <<has pork in it||c:has peanuts too>>.<<||u: The noodles work just as well with tahini.>>
  - q: What if I can spare an hour and don't want to shop?
    a: |
      Then make the **<<chicken traybake||c:shakshuka>>**, as you have all the ingredients. It needs <<50||c:60>> minutes and <<has no listed allergens||c:lists only soy as an allergen>>. <<n:Bon appétit!>>
- chat:
  - system: You monitor data pipelines. The sales dashboard refreshes only after all three loads succeed.
  - user: I present the sales dashboard at 10.
  - call: |
      dag_status {"at":"07:30"}
    result: |
      load_orders success | load_refunds failed (source file missing) | load_fx success
  - user: The vendor says the file is there now. Rerun it.
  - call: |
      rerun {"task":"load_refunds"}
    result: |
      started 08:05
  - user: How's it looking?
  - call: |
      dag_status {"at":"08:20"}
    result: |
      load_orders success, 51200 rows | load_refunds running, 60% | load_fx success, 34 rows
      dashboard last refreshed: yesterday 06:40
  answers:
  - a: |
      The refunds load is <<60% of the way through||c:finished>> on its second go. Orders and exchange rates <<are already in||c:are still queued>>.<<||u: It will definitely be done before you present.>>
  - q: Can I take my screenshots from the dashboard now?
    a: |
      I'd wait, as it still dates from <<yesterday morning||c:last week>>. It won't update until <<refunds||c:orders>> has loaded, and that job was still going at 08:20.<<||u: I'll message you the moment it's done.>>
  - q: Give me one line for my boss on why it's late.
    a: |
      The refunds load failed because <<its source file wasn't there||u:the vendor's server crashed>>, and a rerun that began at <<08:05||c:07:30>> is now <<more than half||c:less than half>> done.
- chat:
  - system: You manage social media posts for Brindlewood Bakery.
  - user: Schedule the hot cross bun post for Thursday at 8 on all three channels.
  - assistant: Thursday at 08:00, ready to go.
  - user: Hmm, make it 7, before the commute.
  - call: |
      schedule_post {"time":"Thu 07:00","channels":["Pictogrid","Chirrup","Neighbourly"]}
    result: |
      Pictogrid: scheduled (4,100 followers)
      Chirrup: rejected, 312 characters, max 280 (950 followers)
      Neighbourly: rejected, login expired (1,700 followers)
  - user: Done?
  answers:
  - a: |
      Only on **Pictogrid**, where it goes out on Thursday at <<7||c:8>>. Chirrup turned it down for <<being too long||u:having too many hashtags>>, and <<your Neighbourly login has lapsed||c:Neighbourly has it queued>>.
  - q: What do I have to do to get it on the rest?
    a: |
      <<n:There are two fixes:>>

      1. Trim at least <<32||c:12>> characters for Chirrup.
      2. Sign in to <<Neighbourly||c:Pictogrid>> again<<||u: from the owner's phone>>.
  - q: Is it at least going out to our biggest audience?
    a: |
      <<Yes, it's scheduled on Pictogrid, where you have the most followers.||c:No, it failed on Neighbourly, where you have the most followers.>> You have <<4,100||c:1,700>> there, <<more||c:fewer>> than on the other two combined.
- chat:
  - system: You are a performance assistant. A slowdown above 5% blocks the merge.
  - user: Benchmark my branch against main.
  - call: |
      bench {}
    result: |
      warning: noisy machine, load 7.9
      encode 200ms -> 260ms | decode 100ms -> 131ms | seek 50ms -> 64ms
  - user: I had a video call going. Run it again.
  - call: |
      bench {}
    result: |
      load 0.3
      encode 200ms -> 150ms (-25%) | decode 100ms -> 103ms (+3%) | seek 50ms -> 56ms (+12%)
      peak memory unchanged
  - user: What's the verdict?
  answers:
  - a: |
      On the quiet run, encoding is <<a quarter faster||c:30% slower>> on your branch. However, **<<seek||c:decode>>** has slowed by 12%, which is enough to block the merge. Memory use at its peak <<is the same as on main||c:is a little higher than on main>>.
  - q: Do I need to do something about decode?
    a: |
      <<Not for the merge, since 3% is within the allowance.||c:Yes, since 3% is enough to block the merge.>> It went from 100 to <<103||c:131>> ms in the rerun. Seek is the one to fix<<||u:, because it now allocates on every call>>.
  - q: Were the first numbers really that far off?
    a: |
      Yes, that run showed <<all three benchmarks||c:only one benchmark>> slowing down, and it came with a noise warning. Encode, for instance, measured 260 ms then and <<150||c:200>> ms now. You had <<a video call||u:a full rebuild>> running at the time.
- chat:
  - system: You are a family calendar assistant. The family has one car.
  - user: Jory is working on Saturday, so I'm the only driver.
  - assistant: Got it.
  - user: What have the kids got on?
  - call: |
      family_events {"day":"Saturday"}
    result: |
      [{"who":"Tamsin","what":"Swim gala","time":"09:00-11:30","where":"Eastfield Pool","bring":"two towels"},{"who":"Bram","what":"Football","time":"10:00-11:00","where":"Cutler Park","status":"cancelled, pitch flooded"},{"who":"Bram","what":"Kit's party","time":"14:00-16:00","where":"Bounce Barn","bring":"grip socks","rsvp":"not sent"}]
  answers:
  - a: |
      <<Tamsin||c:Bram>> has a swim gala from 9 to 11:30, and Bram has Kit's party at <<2||c:4>>. His football is off because <<the pitch is under water||u:the other team pulled out>>.
  - q: Will I have to be in two places at once?
    a: |
      <<No, the only overlap vanished when football was called off.||c:Yes, you'll have to cover football during the gala.>> You'll have <<two and a half hours||c:an hour and a half>> between the end of the swimming and the start of the party.<<||u: The two venues are only minutes apart.>>
  - q: Anything I need to sort out beforehand?
    a: |
      Pack <<two towels||c:grip socks>> for Tamsin and grip socks for Bram. You also <<haven't replied to||c:have already accepted>> the party invitation<<||u:, and Kit's parents need numbers by Friday>>.
- chat:
  - system: You are a customer success assistant. An account is at risk if fewer than half its seats are active.
  - user: I only have time for one call today.
  - assistant: I'll pull up your renewals.
  - user: Who should I ring?
  - call: |
      renewals {"owner":"me"}
    result: |
      | Account | Renews in | Annual value | Seats | Active | Open tickets | Contact |
      |---|---|---|---|---|---|---|
      | Galloway Print | 12 days | $18,000 | 60 | 21 | 4 | Ines Okoro |
      | Veridane | 9 days | $40,000 | 100 | 93 | 0 | Lucan Frey |
      | Mossbank Legal | 75 days | $9,000 | 30 | 11 | 1 | Petra Amsel |
  answers:
  - a: |
      I'd call **<<Ines Okoro||c:Petra Amsel>> at Galloway Print**. They renew in 12 days, and only about <<a third||c:a tenth>> of their seats are in use. They also have the most open tickets<<||u:, and have been talking to a competitor>>.
  - q: Should I be nervous about Veridane?
    a: |
      <<Not going by these numbers, with 93 of 100 seats active.||c:Yes, they count as at risk, with 21 of 100 seats active.>> They're your <<largest||c:smallest>> renewal and the soonest, but they have <<no||c:several>> tickets outstanding.
  - q: How much revenue is at risk altogether?
    a: |
      **<<$27,000||c:$58,000>>** a year, from Galloway Print and Mossbank Legal. <<Both are||c:Only Galloway is>> using under half their seats. Mossbank is less pressing, with 75 <<days||c:weeks>> to go.
- chat:
  - system: You are a personal assistant who can read voicemail and texts.
  - user: I'm waiting on the garage. I told them not to go over £400 without asking.
  - assistant: I'll check your messages.
  - user: Any news?
  - call: |
      recent_messages {}
    result: |
      09:10 voicemail, Hobb's Garage: Front brakes will be £280, ready at three.
      11:25 text, Mum: Ring me about Sunday, nothing urgent.
      12:40 voicemail, Hobb's Garage: We've done the brakes. Also found a cracked spring, another £190, haven't touched it. If you want it done the car stays till tomorrow noon. Otherwise collect any time before six.
  answers:
  - a: |
      The brakes are done, but the garage has found a <<cracked spring||c:worn tyre>> that would cost £190 more. They <<have left it alone for now||c:have gone ahead and replaced it>>. If you want it fixed, they'll keep the car until <<midday tomorrow||c:six this evening>>.
  - q: Are they staying under my limit?
    a: |
      So far, yes, with the brakes quoted at <<£280||c:£190>>. Adding the spring would take the bill to **<<£470||c:£590>>**, which is over your £400.<<||u: They say the car is safe to drive without it.>>
  - q: Can I have the car back today, and did anyone else get in touch?
    a: |
      Yes, <<as long as you skip the spring repair||c:even if you have the spring repaired>>, you can pick it up before 6. Your mum also <<texted||c:left a voicemail>>, asking for a call about <<Sunday||c:Saturday>>.
- chat:
  - system: You manage feature flags.
  - user: Roll the new search out to 50% everywhere.
  - assistant: That covers Canada, Germany and Japan. Confirm?
  - user: Hold Japan back, the translations aren't in. Go on the others.
  - call: |
      set_rollout {"flag":"new_search","pct":50,"countries":["CA","DE"]}
    result: |
      CA: 10 -> 50
      DE: 10 -> 25 (capped by guardrail "EU max 25", owner: privacy team)
  - user: Where does that leave us?
  - call: |
      get_flag {"flag":"new_search"}
    result: |
      {"CA":50,"DE":25,"JP":0,"staff":100}
  answers:
  - a: |
      Canada is at 50%, but Germany <<stopped at 25%||c:stayed at 10%>> because of an EU cap. Japan <<is still switched off||c:is at 10%>>, and all staff have the new search.<<||u: The cap lifts at the end of the month.>>
  - q: Who do I talk to about getting Germany higher?
    a: |
      The **<<privacy||c:search>> team**, as they own the guardrail. It sets a <<maximum||c:minimum>> of 25% for the EU<<||u: while a data review is under way>>.
  - q: Remind me why Japan has nothing, and did Canada go through?
    a: |
      You held Japan back because <<it hasn't been translated yet||u:latency there is too high>>. <<Canada went through in full||c:Canada was capped as well>>, so <<half||c:a quarter>> of users there get the new search.
