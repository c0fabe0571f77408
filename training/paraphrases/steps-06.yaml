- sources:
  - |
    Reelbox Basic costs $7 a month and streams to one screen, with ads. Reelbox Family costs $15, streams to four screens and has no ads. Downloads are available on Family only. You can cancel at any time, but part months aren't refunded.
  answers:
  - q: Can two of us watch on separate screens at once on Basic?
    a: |
      <<No.||c:Yes.>> Basic streams to a single screen.<<||u: You can add a second screen for a small fee.>>
  - q: Is Family enough for three TVs at once?
    a: |
      Three TVs is <<within||c:over>> Family's limit.
  - q: I want to download films for a flight. Which plan?
    a: |
      You'll need <<Family, at $15||c:Basic, at $7||c:Family, at €15>> a month.
  - q: If I cancel mid-month, do I get half back?
    a: |
      You <<won't get anything back||c:will get money back>> for the unused days.<<||u: Your watchlist is saved for a year.>>
- sources:
  - |
    Passwords for the Quillon portal must have at least 12 characters and include a number. Symbols are optional. Five wrong attempts lock the account for 30 minutes. Two-step login is required for admins and optional for everyone else.
  answers:
  - q: Is a 10-character password long enough?
    a: |
      It's <<two characters too short||c:long enough>>.
  - q: Mine has 14 characters and a digit, but no symbol. Will it be accepted?
    a: |
      <<Yes.||c:No.>> A symbol <<isn't required||c:is required>>.
  - q: I've got it wrong three times. Am I locked out?
    a: |
      <<No.||c:Yes.>> The lock comes after <<five||c:four>> failed tries.
  - q: I'm an admin. Can I skip two-step login?
    a: |
      For you, two-step login is <<mandatory||c:optional>>.<<||u: You'll need an authenticator app.>>
- chat:
  - system: You help users of Cumulo cloud storage.
  - user: Check my storage.
  - call: |
      storage {}
    result: |
      {"quota_gb":50,"used_gb":44,"max_file_gb":5,"photo_backup":true,"video_backup":false,"trash_kept_days":30}
  answers:
  - q: Have I got room for 10 GB of photos?
    a: |
      <<No.||c:Yes.>> You have only <<6 GB||c:4 GB>> free.
  - q: Can I upload a 3 GB file?
    a: |
      <<Yes.||c:No.>> It fits both your free space and the size limit.
  - q: Are my videos being backed up?
    a: |
      <<Your photos are, but your videos aren't||c:Your videos are, but your photos aren't>>.<<||u: Videos were paused to save space.>>
  - q: I moved a folder to the trash two weeks ago. Is that within the time it's kept?
    a: |
      Two weeks is <<within||c:past>> the time that the trash keeps things.<<||u: I've restored the folder for you.>>
- sources:
  - |
    Roaming on Finchtel is free in the EU for up to 12 GB a month, then €3 per GB. Outside the EU it costs €6 a day. Receiving texts is free everywhere. Calls made on ships and planes are never included.
  answers:
  - q: I'll use 8 GB in France this month. Any roaming charge?
    a: |
      <<No.||c:Yes.>> That's <<within||c:over>> your free EU allowance.
  - q: Will roaming cost me in Canada?
    a: |
      <<Yes.||c:No.>> It's <<€6||c:$6>> a day there.
  - q: What if I use 14 GB in Spain in a month?
    a: |
      You'd pay <<€6 for the 2 GB over||c:€42 for the full 14 GB>>.<<||u: You'll get a warning text first.>>
  - q: Do I pay for a text my bank sends me in Brazil?
    a: |
      <<Incoming texts cost nothing, even in Brazil||c:Incoming texts are free only in the EU||c:The terms don't cover incoming texts>>.
- sources:
  - |
    Attachments in Postwick Mail may total up to 20 MB. Larger files are sent as a link that expires after 7 days. Program files such as .exe are blocked, even inside a zip. Free accounts can send to at most 50 people a day.
  answers:
  - q: Will a 14 MB PDF go as a normal attachment?
    a: |
      <<Yes.||c:No.>> It's under the size limit.
  - q: What happens with a 60 MB video?
    a: |
      It goes out as <<a link||c:a normal attachment>>. Your recipient has a <<week||c:month>> to open it.
  - q: Can I send an .exe if I zip it?
    a: |
      <<Zipping won't help, as it's still blocked||c:Zipping gets it past the block>>.<<||u: The filter also alerts your administrator.>>
  - q: Can I email 80 guests today from a free account?
    a: |
      <<No.||c:Yes.>> That's <<30||c:20>> more than your daily limit.
- chat:
  - system: You help customers of Larkline Broadband.
  - user: Is my internet OK?
  - call: |
      line_test {}
    result: |
      {"speed_mbps":38,"guaranteed_mbps":50,"area_outage":false,"router_online":true,"in_contract":false,"exit_fee_gbp":0,"engineer_booked":false}
  answers:
  - q: Am I getting the speed I was promised?
    a: |
      <<No.||c:Yes.>> You're <<getting 38 Mbps with 50 guaranteed||c:getting 50 Mbps with 38 guaranteed>>.
  - q: Is the whole neighbourhood down?
    a: |
      There's <<no outage||c:an outage>> in your area.<<||u: Restarting the router should fix it.>>
  - q: Can I leave without paying a fee?
    a: |
      <<Yes.||c:No.>> You're out of contract.
  - q: Is someone coming to look at it?
    a: |
      <<No engineer has been booked so far||c:An engineer has been booked for you>>.<<||u: The first visit is always free.>>
- sources:
  - |
    The Pulsa 3 watch is water resistant to 30 m, so it's fine for swimming but not for scuba diving or saunas. It works from -10°C to 45°C. The battery lasts 6 days, or 14 hours with GPS on. It pairs with phones, not tablets.
  answers:
  - q: Can I wear it for lengths in the pool?
    a: |
      <<Yes.||c:No.>> It's suitable for swimming<<||u: and counts your laps>>.
  - q: Is it rated for a hike at -18°C?
    a: |
      That's <<colder than||c:within what>> the watch is rated for.<<||u: The screen could be permanently damaged.>>
  - q: Will the battery last a five-hour marathon with GPS?
    a: |
      It <<will last, with hours to spare||c:will run out before you finish>>.
  - q: Can I pair it with my tablet?
    a: |
      <<No.||c:Yes.>> You'll need a phone.
- sources:
  - |
    Games bought on Pixelport can be refunded within 14 days if you have played for less than 2 hours. In-game currency is non-refundable. Pre-orders can be cancelled at any time before release. Refunds go back to the original payment method.
  answers:
  - q: Bought three days ago, played 40 minutes. Can I get a refund?
    a: |
      <<Yes.||c:No.>> You're inside both limits.<<||u: Refunds are approved automatically.>>
  - q: I bought it yesterday and played five hours. Refund?
    a: |
      You've <<played too long||c:owned it too long>> for a refund.
  - q: I haven't spent my in-game coins. Can I return them?
    a: |
      <<Even unspent coins can't be refunded||c:Unspent coins can be refunded within 14 days>>.<<||u: You can gift them to a friend.>>
  - q: I pre-ordered two months ago and it's not out yet. Is it too late to cancel?
    a: |
      <<No.||c:Yes.>> You can cancel right up <<to release||c:to 14 days after ordering>>.
- chat:
  - system: You help subscribers of the Morning Ledger. Today is 3 September 2026.
  - user: Check my subscription.
  - call: |
      subscription {}
    result: |
      {"status":"CANCELLED","access_until":"2026-09-18","auto_renew":false,"print_edition":false,"puzzles":true,"last_payment":"USD 12"}
  answers:
  - q: Can I still read articles today?
    a: |
      <<Yes.||c:No.>> Your access runs until <<18 September||c:18 October>>.
  - q: Will I be billed again?
    a: |
      <<You won't, as it's cancelled and won't renew||c:You will, as it's set to renew>>.<<||u: A confirmation email is on its way.>>
  - q: Will I have access in October?
    a: |
      Your access <<will have ended||c:will still be active>> by October<<||u:, though your saved articles will be kept>>.
  - q: Does it include the paper copy?
    a: |
      <<No.||c:Yes.>> It does include <<the puzzles||u:the podcasts>>.
- sources:
  - |
    Chat support at Nimbly is open Monday to Friday, 9 am to 5 pm. Phone support is for Business customers only and runs around the clock. Anyone can email, and we reply within 2 working days. Support is offered in English and Portuguese.
  answers:
  - q: Can I use chat on Saturday morning?
    a: |
      Chat is <<closed||c:open>> on Saturdays.<<||u: A help bot answers at weekends.>>
  - q: I'm a Business customer. Can I phone at 3 am?
    a: |
      <<Yes.||c:No.>> The line never closes.
  - q: I'm on the Personal plan. Can I ring them?
    a: |
      <<No.||c:Yes.>> You can use <<chat or email||c:email only>> instead.
  - q: Can I get help in Spanish?
    a: |
      <<Spanish isn't offered, just English and Portuguese||c:Spanish is offered, along with English||c:The page doesn't list the support languages>>.
- sources:
  - |
    Free meetings on Huddlo end after 45 minutes, unless there are only two participants, in which case there's no limit. Up to 25 people can join. Recording needs the Pro plan, at €9 a month. Guests don't need an account.
  answers:
  - q: Can I talk one-to-one for two hours for free?
    a: |
      <<Yes.||c:No.>> Calls between two people <<have no time limit||c:are cut off at 45 minutes>>.
  - q: Five of us need an hour. Will the free plan do?
    a: |
      Your call would <<be cut off 15 minutes early||c:run for the full hour>>.<<||u: You'll see a countdown beforehand.>>
  - q: Can 18 people join?
    a: |
      Eighteen is <<under||c:over>> the participant limit.
  - q: Does my grandma have to sign up to join as a guest?
    a: |
      <<No.||c:Yes.>> She can join without an account<<||u: by dialling in from a landline>>.
- chat:
  - system: You help people who share documents in Inkwell.
  - user: Who can see my budget file?
  - call: |
      sharing {"file":"Budget"}
    result: |
      {"public_link":false,"people":[{"name":"Thandeka","role":"editor"},{"name":"Joaquim","role":"viewer"}],"invites":[{"name":"Petra","status":"NOT_ACCEPTED"}],"download_allowed":true}
  answers:
  - q: Can Joaquim change the numbers?
    a: |
      <<No.||c:Yes.>> <<He can only view it, while Thandeka can edit||c:He can edit it, while Thandeka can only view>>.
  - q: Can Thandeka fix a typo?
    a: |
      <<Yes.||c:No.>> She's an editor.<<||u: You'll be notified of her changes.>>
  - q: Is it open to anyone with a link?
    a: |
      <<It isn't, because the public link is off||c:It is, because the public link is on>>.
  - q: Has Petra joined?
    a: |
      Petra <<has been invited but hasn't accepted||c:has accepted her invitation||c:hasn't been invited>>.
- sources:
  - |
    You must be 13 or older to join Chirrup. Accounts of under-16s are always private. Only users aged 18 or over can go live. Usernames can be changed once every 30 days. Deleted accounts can be recovered for 14 days.
  answers:
  - q: Can my 12-year-old sign up?
    a: |
      Your child is <<a year too young||c:just old enough>>.<<||u: There's a supervised version for younger children.>>
  - q: I'm 14. Can I make my account public?
    a: |
      <<No.||c:Yes.>> It stays private until you're <<16||c:18>>.
  - q: I'm 19. Can I livestream?
    a: |
      <<Yes.||c:No.>> You're over the minimum age for going live.
  - q: I deleted my account ten days ago. Can I get it back?
    a: |
      You <<have four days left||c:are four days too late>> to recover it<<||u:, with all your followers intact>>.
- sources:
  - |
    The Personal licence for Brushwork fonts costs $20 and covers non-commercial projects only. The Studio licence costs $80 and covers commercial use on up to 5 computers. Neither lets you resell the font files. Registered charities get Studio at half price.
  answers:
  - q: Is Personal enough for my own birthday invitations?
    a: |
      <<Yes.||c:No.>> That's a non-commercial project.
  - q: I'm making T-shirts to sell. Which licence?
    a: |
      Selling shirts calls for the <<Studio||c:Personal>> licence<<||u:, which includes free updates>>.
  - q: Does one Studio licence cover eight machines?
    a: |
      Eight is <<three more than||c:no more than>> it covers.
  - q: We're a registered charity. What does Studio cost?
    a: |
      You'd pay <<$40||c:$80||c:£40>>.
- chat:
  - system: You help owners of Tessera phones.
  - user: Can I update my phone?
  - call: |
      update_check {}
    result: |
      {"update_available":true,"needs_free_gb":4,"free_gb":9,"needs_battery_pct":50,"battery_pct":22,"wifi_required":true,"erases_data":false}
  answers:
  - q: Do I have enough space for the update?
    a: |
      <<Yes.||c:No.>> <<It needs 4 GB and you have 9||c:It needs 9 GB and you have 4>>.
  - q: Is my battery high enough?
    a: |
      Your battery is <<too low, so charge it to at least 50%||c:high enough, so there's no need to charge>>.<<||u: It will then install overnight.>>
  - q: Can I do it over mobile data?
    a: |
      <<No.||c:Yes.>> The update needs Wi-Fi<<||u: and takes about twenty minutes>>.
  - q: Will it wipe my photos?
    a: |
      <<Your photos will stay, as the update doesn't erase data||c:Your photos will go, as the update erases data>>.
- sources:
  - |
    Screen repairs at Fixwell take an hour and cost £79, or £129 for tablets. They are guaranteed for 12 months, except against new cracks. If we can't fix it, you pay nothing. The last drop-off for same-day repair is 4 pm.
  answers:
  - q: What's a tablet screen cost?
    a: |
      For a tablet it's <<£129||c:£79>><<||u:, using genuine parts>>.
  - q: I cracked the new screen after two months. Is that under guarantee?
    a: |
      <<No.||c:Yes.>> Fresh cracks are <<excluded||c:covered for a year>>.
  - q: If I drop it off at 2:30 pm, is it same-day?
    a: |
      <<Yes.||c:No.>> You'd be 90 minutes ahead of the cut-off.
  - q: They couldn't repair it. What do I owe?
    a: |
      You owe <<nothing||c:the £79 anyway>><<||u:, and they'll recycle it for you>>.
- sources:
  - |
    E-books from Corran Libraries are lent for 21 days and return themselves, so there are never fines. You may have 6 at once. A loan can be renewed unless someone else is waiting. Magazines don't count toward your limit.
  answers:
  - q: Will I be fined if I forget to return one?
    a: |
      <<No.||c:Yes.>> It goes back by itself after three <<weeks||c:months>>.
  - q: Two people are queuing for my book. Can I renew?
    a: |
      With others waiting, you <<can't renew it||c:can renew it once>>.<<||u: You'll get a reminder the day before it's due.>>
  - q: I have six books out. Can I add a magazine?
    a: |
      <<Yes.||c:No.>> Magazines aren't counted among the six.
  - q: Nobody's waiting for mine. Can I keep it longer?
    a: |
      <<You can renew it, as there's no queue||c:You can't renew it, even with no queue||c:The rules don't mention renewals>>.
- chat:
  - system: You help parents using the Kindgate screen-time app.
  - user: Check Noor's settings.
  - call: |
      child {"name":"Noor"}
    result: |
      {"daily_limit_min":90,"used_today_min":70,"locked_hours":"20:00-07:00","purchases_allowed":false,"max_age_rating":9,"location_sharing":true}
  answers:
  - q: Has she used up today's time?
    a: |
      <<No.||c:Yes.>> She has <<20||c:70>> minutes left.
  - q: Will it be locked at 9 pm?
    a: |
      <<Yes.||c:No.>> It locks from <<8 pm to 7 am||c:7 pm to 8 am>>.
  - q: Can she play a game rated 12?
    a: |
      A game rated 12 is <<above||c:within>> her age limit.<<||u: She can send you a request to unlock it.>>
  - q: Could she buy something in an app?
    a: |
      <<She can't, as purchases are blocked||c:She can, as purchases are allowed>><<||u:, and you get an alert if she tries>>.
- sources:
  - |
    The Lanterna 200 power bank holds 74 Wh and charges devices that draw up to 45 W. Airlines we have checked allow batteries under 100 Wh in the cabin, but never in the hold. It isn't waterproof. A cable is included; a wall plug is not.
  answers:
  - q: Is it small enough for the cabin on those airlines?
    a: |
      <<Yes.||c:No.>> It's <<under||c:over>> their 100 Wh limit.
  - q: Can I pack it in my checked suitcase?
    a: |
      <<No.||c:Yes.>> It has to travel in the cabin.
  - q: My laptop draws 65 W. Is that supported?
    a: |
      Your laptop draws <<more||c:less>> than the power bank supports.<<||u: It would shut off to protect itself.>>
  - q: What do I need to buy to charge it from a socket?
    a: |
      You'll need <<a wall plug, as only the cable||c:a cable, as only the wall plug>> comes with it.
- sources:
  - |
    Courses on Skillfern are free to watch, but a certificate costs $29 and requires a quiz score of at least 70%. You get three attempts at the quiz. Certificates never expire. They don't count as university credit.
  answers:
  - q: I scored 68%. Can I get the certificate?
    a: |
      You're <<two points short of||c:two points above>> the score needed.<<||u: The highest of your scores is the one that counts.>>
  - q: I've failed twice. Can I try again?
    a: |
      <<Yes.||c:No.>> You have <<one attempt||c:two attempts>> left.
  - q: I only want to watch the videos. Do I pay?
    a: |
      <<No.||c:Yes.>> The $29 is only for the certificate.
  - q: Is my certificate from five years ago still valid?
    a: |
      It's <<still valid||c:no longer valid>><<||u: and recognised by most employers>>.
- chat:
  - system: You help customers of Domainery. Today is 14 April 2026.
  - user: Check my domain.
  - call: |
      domain {"name":"pottery.example.com"}
    result: |
      {"expires":"2026-04-24","auto_renew":false,"renewal_price":"EUR 16","transfer_locked":true,"privacy_enabled":true,"email_included":false}
  answers:
  - q: Has it expired?
    a: |
      <<No.||c:Yes.>> It has <<ten days||c:ten weeks>> left.
  - q: Do I have to renew it myself?
    a: |
      <<Yes.||c:No.>> Auto-renew is off, and renewing costs <<€16||c:$16>>.
  - q: Can I move it to another provider right now?
    a: |
      <<Not while the transfer lock is on||c:You can, as there's no transfer lock>>.
  - q: What extras do I have?
    a: |
      You have <<privacy protection but no email||c:email but no privacy protection>>.<<||u: A mailbox can be added at renewal.>>
- sources:
  - |
    The Doorlark camera keeps clips for 24 hours on the free plan and 60 days on Plus, which is £4 a month. Live view is free for everyone. It needs 2.4 GHz Wi-Fi and doesn't work on 5 GHz. Mount it no higher than 1.5 m.
  answers:
  - q: I'm on the free plan. Can I see a clip from three days ago?
    a: |
      That clip <<is gone, as free clips last a day||c:is still there, as free clips last 60 days>>.<<||u: Upgrading now would bring it back.>>
  - q: On Plus, will clips from five weeks ago still be there?
    a: |
      <<Yes.||c:No.>> Five weeks is <<within||c:beyond>> the time Plus keeps them.
  - q: My router only does 5 GHz. Will it connect?
    a: |
      <<No.||c:Yes.>> It needs a 2.4 GHz network.
  - q: Do I have to subscribe to watch live?
    a: |
      Watching live <<costs nothing||c:needs the £4 Plus plan>><<||u:, and includes two-way audio>>.
- sources:
  - |
    The Harvest Prize Draw is open to residents of Ireland aged 18 or over, except employees of Kilbrack Dairy and their families. One entry per person. Entries close at midnight on Sunday. The prize is a €500 voucher, with no cash alternative.
  answers:
  - q: My mother works at Kilbrack Dairy. Can I enter?
    a: |
      <<No.||c:Yes.>> Employees' families are excluded.
  - q: Is Saturday too late to enter?
    a: |
      Saturday is <<in time||c:too late>>, as entries close on <<Sunday||c:Friday>> night.
  - q: I live in Portugal. Am I eligible?
    a: |
      Living in Portugal <<rules you out||c:doesn't affect your eligibility>>.<<||u: A separate draw is planned for overseas fans.>>
  - q: If I win, can I take the money instead?
    a: |
      <<You'd have to take the voucher||c:You could take €500 in cash||c:The terms don't say whether you could take cash>>.
- chat:
  - system: You help fans using Stubhive tickets.
  - user: Check my concert tickets.
  - call: |
      tickets {"order":"SH-204"}
    result: |
      {"event_status":"POSTPONED","new_day":"Saturday 21 November 2026","tickets_still_valid":true,"quantity":2,"seated":false,"resale_allowed":true,"max_resale_gbp":55}
  answers:
  - q: Has the gig been cancelled?
    a: |
      It's been <<moved rather than cancelled||c:cancelled outright>><<||u:, because the singer is unwell>>.
  - q: Do I need to buy new tickets?
    a: |
      <<No.||c:Yes.>> Yours are good for the new date, <<Saturday||c:Sunday>> 21 November.
  - q: Can I resell one for £80?
    a: |
      £80 is <<above||c:below>> the most you can ask.<<||u: Higher listings are removed automatically.>>
  - q: Will we be standing?
    a: |
      <<Yes.||c:No.>> Your two tickets aren't seated<<||u:, but they're close to the stage>>.
- sources:
  - |
    Printing at Moorgate Copy costs 10p a page in black and white and 50p in colour. Jobs over 200 pages must be left overnight. We print up to A3. Binding is £3 and takes documents of at most 150 pages.
  answers:
  - q: Will £5 cover 12 colour pages?
    a: |
      <<No.||c:Yes.>> They'd cost <<£6||c:£1.20>>.
  - q: Do I have to leave a 120-page job overnight?
    a: |
      At 120 pages, you <<don't have to||c:have to>> leave it overnight.
  - q: Can they bind my 180-page thesis?
    a: |
      Your thesis is <<30 pages too long||c:short enough>> to bind.<<||u: They can split it into two volumes at no charge.>>
  - q: Can they print A4?
    a: |
      <<Yes.||c:No.>> They go <<up to||c:no smaller than>> A3.
- sources:
  - |
    Lost property found on Avonlea Buses is kept for 28 days, except food, which is thrown away the same day. Bank cards are destroyed at once. Collect from the depot on weekdays, with ID. There's a £2 fee, or £10 for phones and laptops.
  answers:
  - q: I lost my scarf two weeks ago. If it was found, is it still there?
    a: |
      <<Yes.||c:No.>> Items are kept for <<four weeks||c:one week>>.
  - q: I left sandwiches on the bus yesterday. Can I collect them?
    a: |
      Any sandwiches found <<will have been thrown out||c:will be waiting at the depot>>.
  - q: What's the fee to get my phone back?
    a: |
      For a phone it's <<£10||c:£2>><<||u:, payable by card only>>.
  - q: Can I collect on Sunday?
    a: |
      <<No.||c:Yes.>> Collection is Monday to Friday.<<||u: A friend can collect it for you.>>
- chat:
  - system: You help small shops that send newsletters with Mailwren.
  - user: Check my campaign.
  - call: |
      campaign {"name":"Autumn sale"}
    result: |
      {"status":"DRAFT","recipients":1340,"sends_left_this_month":1000,"test_sent":true,"scheduled":false,"unsubscribe_link_present":true}
  answers:
  - q: Have my customers got it?
    a: |
      <<No.||c:Yes.>> It's still a draft, <<although a test has gone out||c:and no test has gone out>>.
  - q: Do I have enough sends for the whole list?
    a: |
      You're <<340 sends short||c:fine, with 340 sends to spare>>.<<||u: Your allowance resets on Monday.>>
  - q: Will it go out by itself?
    a: |
      <<It won't, as it hasn't been scheduled||c:It will, as it has been scheduled>>.
  - q: Can people opt out from it?
    a: |
      <<Yes.||c:No.>> It has an unsubscribe link.
- sources:
  - |
    Mail redirection from Nordpost costs €24 for 3 months or €60 for 12. Apply at least 5 working days before you move. Letters and magazines are forwarded, but parcels are returned to the sender. It is available only to addresses within the country.
  answers:
  - q: For a full year, is the 12-month option cheaper than four 3-month ones?
    a: |
      <<Yes.||c:No.>> Four short ones would cost <<€96||c:€72>>.
  - q: I move the day after tomorrow. Is that enough notice?
    a: |
      That's <<less||c:more>> notice than Nordpost asks for.
  - q: Will a boxed online order follow me?
    a: |
      A parcel <<goes back to the sender||c:is forwarded to your new home>><<||u:, who is told your new address>>.
  - q: I'm emigrating. Can I redirect abroad?
    a: |
      <<No.||c:Yes.>> The new address has to be in the same country.
- sources:
  - |
    Visa photos for Caldonia must be in colour, less than 6 months old and taken against a white background. Glasses must be removed. Head coverings are allowed only for religious or medical reasons. Babies under 1 may have their eyes closed.
  answers:
  - q: My photo is four months old. Is it recent enough?
    a: |
      Four months is <<recent enough||c:too old>><<||u:, provided your hairstyle hasn't changed>>.
  - q: Can I keep my hijab on? I wear it for my faith.
    a: |
      <<Yes.||c:No.>> Religious head coverings are allowed<<||u: with a signed statement>>.
  - q: Can I wear my favourite baseball cap?
    a: |
      <<The cap has to come off||c:The cap can stay on>>.
  - q: My 2-year-old blinked in hers. Is it usable?
    a: |
      <<No.||c:Yes.>> Closed eyes are accepted only for babies under <<one||c:six months>>.
- chat:
  - system: You help people file returns with Taxwise.
  - user: Check my tax return.
  - call: |
      return_status {"year":2025}
    result: |
      {"status":"ACCEPTED","tax_due":4100,"tax_already_paid":4650,"currency":"USD","refund_issued":false,"filed":"2026-04-02","deadline":"2026-04-15"}
  answers:
  - q: Did I file on time?
    a: |
      <<Yes.||c:No.>> You filed 13 days <<before||c:after>> the deadline.
  - q: Do I owe anything?
    a: |
      You <<overpaid by $550||c:still owe $550||c:overpaid by £550>>.
  - q: Has my refund been sent?
    a: |
      <<No.||c:Yes.>> Your return was accepted, but no refund has been issued yet.<<||u: It will be paid by direct deposit.>>
  - q: Do I need to send the return again?
    a: |
      <<There's no need, as it was accepted||c:You do, as it was rejected>>.<<||u: Refunds usually arrive within three weeks.>>
- sources:
  - |
    The Second Chance charity shop takes clean clothes, books and toys. We can't accept electrical goods or helmets. Sofas are accepted only with a fire label. Drop off between 10 am and 4 pm, and never leave bags outside. We collect furniture free within 8 miles.
  answers:
  - q: Will they take my old toaster?
    a: |
      A toaster <<is electrical, so they can't take it||c:is welcome if it's clean>>.<<||u: The council tip next door will.>>
  - q: Can I give them paperbacks?
    a: |
      <<Yes.||c:No.>> Books are welcome.
  - q: My sofa's fire label was cut off. Will they have it?
    a: |
      Without the label, they <<won't||c:will still>> accept it.<<||u: They can refer you to a reuse scheme.>>
  - q: I live five miles away. Is there a fee to collect a table?
    a: |
      <<No.||c:Yes.>> You're <<inside||c:outside>> the free collection area.
- sources:
  - |
    The Aerona purifier suits rooms of up to 35 m². Change the filter every 6 months, or every 3 if you have pets. The filter can't be washed. A blue light means the air is clean, and red means it is polluted. Don't use it in bathrooms.
  answers:
  - q: Is it enough for a 50 m² living room?
    a: |
      Your room is <<bigger than||c:within the size>> it's designed for.
  - q: I have a cat. How often do I change the filter?
    a: |
      With a cat, change it every <<three||c:six>> months.<<||u: The app will remind you.>>
  - q: The light's blue. Is that good?
    a: |
      <<Yes.||c:No.>> Blue means <<clean||c:polluted>> air.
  - q: Can I rinse the filter and reuse it?
    a: |
      <<No.||c:Yes.>> It isn't washable<<||u:, but it can be recycled>>.
- chat:
  - system: You are a calendar assistant.
  - user: What's on this Thursday?
  - call: |
      events {"day":"Thursday"}
    result: |
      [{"title":"Dentist","start":"09:00","end":"09:45","reminder":true},{"title":"Budget review","start":"13:00","end":"15:00","response":"DECLINED"},{"title":"Choir","start":"18:30","end":"20:00","reminder":false}]
  answers:
  - q: Am I free at 11 on Thursday?
    a: |
      <<Yes.||c:No.>> The dentist finishes at <<9:45||c:10:45>>.
  - q: Would dinner at 7 pm on Thursday clash?
    a: |
      Dinner at seven <<would fall in the middle of choir||c:would come after choir has finished>>.<<||u: This week is the dress rehearsal.>>
  - q: Did I say I'd go to Thursday's budget review?
    a: |
      <<No.||c:Yes.>> You turned it down<<||u: and asked for the notes>>.
  - q: Will I get reminders on Thursday?
    a: |
      You'll get one for <<the dentist but not for choir||c:choir but not for the dentist>>.
- sources:
  - |
    Plant hardiness at Gorse Hill Nursery

    - Olive: survives down to -7°C, needs full sun
    - Hellebore: survives down to -20°C, prefers shade, toxic to pets

    Plants are guaranteed for a year unless they die of frost or drought.
  answers:
  - q: Our winters reach -12°C. Which would survive?
    a: |
      <<Only the hellebore||c:Only the olive||c:Both plants>> would get through that.
  - q: Is the hellebore safe for my puppy to chew?
    a: |
      <<No.||c:Yes.>> It's poisonous to pets.
  - q: Can the olive take -3°C?
    a: |
      <<Yes.||c:No.>> It's hardy to <<-7°C||c:-20°C>>.
  - q: Frost killed my olive after four months. Can I claim?
    a: |
      Frost damage <<is excluded, even in the first year||c:is covered during the first year>>.<<||u: You'd get a discount on a replacement.>>
- sources:
  - |
    Rehearsal rooms at Backbeat Studios cost $18 an hour before 5 pm and $26 after. Drum kits and amps are included, but cymbals cost $5. Bookings are non-refundable, though you can move one with 72 hours' notice. Under-18s need an adult present.
  answers:
  - q: What's the hourly rate at 7 pm?
    a: |
      At 7 pm it's <<$26||c:$18>> an hour<<||u:, with a two-hour minimum>>.
  - q: Do we pay extra for a guitar amp?
    a: |
      <<No.||c:Yes.>> <<Amps are included, while cymbals cost $5||c:Cymbals are included, while amps cost $5>>.
  - q: Our session is in a week. Can we move it?
    a: |
      <<Yes.||c:No.>> A week is more than enough notice.
  - q: It's tomorrow and our singer is ill. What are our options?
    a: |
      <<It's too late to move it, and you can't get a refund||c:It's too late to move it, but you can get a refund||c:You can still move it, but you can't get a refund>>.
- chat:
  - system: You help sellers on the Attica second-hand app.
  - user: How's my bike listing doing?
  - call: |
      listing {"id":"AT-330"}
    result: |
      {"status":"RESERVED","asking":180,"best_offer":150,"currency":"CHF","buyer_paid":false,"shipping_offered":false,"buyer_verified":true}
  answers:
  - q: Has anyone offered my full price?
    a: |
      <<No.||c:Yes.>> The best offer is 30 <<francs||c:euros>> below it.
  - q: Is it sold and paid for?
    a: |
      It's <<reserved, but the buyer hasn't paid||c:sold, and the buyer has paid>>.<<||u: The reservation lapses tomorrow.>>
  - q: I'd accept anything from 140. Is the offer good enough?
    a: |
      The offer <<clears||c:falls short of>> your minimum.<<||u: I've accepted it for you.>>
  - q: Has the buyer been checked?
    a: |
      <<Yes.||c:No.>> The buyer is verified.
- sources:
  - |
    Fireworks may be set off in Dravenholt only on New Year's Eve, from 6 pm to 2 am. Buyers must be 18, except for sparklers, which are sold from age 12. None may be lit within 200 m of a hospital or farm.
  answers:
  - q: Can I let off rockets at a party in July?
    a: |
      <<No.||c:Yes.>> New Year's Eve is the only night they're allowed.
  - q: Can my 14-year-old buy sparklers?
    a: |
      At 14, your child <<can buy sparklers but no other fireworks||c:can't buy any fireworks, even sparklers>><<||u:, with a parent present>>.
  - q: We're 120 m from a farm. Is that far enough?
    a: |
      You're <<80 m too close||c:far enough away>>.<<||u: The farmer can give written permission.>>
  - q: Is 11 pm on New Year's Eve OK?
    a: |
      <<Yes.||c:No.>> The window runs from <<6 pm to 2 am||c:2 pm to 6 am>>.
- sources:
  - |
    Luggage lockers at Brenmoor Station cost €4 for small and €7 for large, per 24 hours. Small lockers take bags up to 55 cm long, and large ones up to 90 cm. The maximum stay is 3 days. The hall is locked from 1 am to 5 am.
  answers:
  - q: My case is 70 cm. Which locker?
    a: |
      A 70 cm case needs a <<large locker, at €7||c:small locker, at €4>> a day.
  - q: Can I leave it for five days?
    a: |
      Five days is <<longer than||c:within what>> the station allows.<<||u: After that, bags go to the police.>>
  - q: Can I fetch it at 11:30 pm?
    a: |
      <<Yes.||c:No.>> The hall stays open until 1 am.
  - q: Will my 160 cm skis fit?
    a: |
      <<They're too long even for a large locker||c:They'll fit in a large locker>><<||u:, so take them to the staffed counter>>.
- chat:
  - system: You help users of the Keyfort password manager.
  - user: Run a security check.
  - call: |
      security_check {}
    result: |
      {"two_factor_enabled":false,"recovery_code_saved":true,"weak_passwords":4,"breached_passwords":0,"devices":3,"device_limit":3}
  answers:
  - q: Have any of my passwords leaked?
    a: |
      <<The check found no breached passwords, though four are weak||c:The check found no weak passwords, though four are breached>>.<<||u: I've generated replacements for them.>>
  - q: Can I add another device?
    a: |
      <<No.||c:Yes.>> You're already at your limit of three.
  - q: Is two-factor protecting my account?
    a: |
      Two-factor is currently <<switched off||c:switched on||c:not shown in the results>>.
  - q: Did I save my recovery code?
    a: |
      <<Yes.||c:No.>> <<n:Want to go through the weak passwords next?>>
- sources:
  - |
    Sitters from Nightlight Nannies cost £13 an hour for up to two children, plus £2 for each additional child. Bookings that end after midnight include a taxi home, at the parents' expense. Sitters don't give medicine or baths. We cover babies from 6 months.
  answers:
  - q: I have twins and no other kids. Is there a surcharge?
    a: |
      <<No.||c:Yes.>> Two children are covered by the basic <<£13||c:$13>> an hour.
  - q: What's the hourly rate for three children?
    a: |
      For three it's <<£15||c:£19>> an hour.
  - q: We'll be back at 1 am. Do we pay for a taxi?
    a: |
      <<Yes.||c:No.>> After midnight, the sitter's ride home is <<on you||c:paid by the agency>>.
  - q: Can the sitter give my son his antibiotic?
    a: |
      Sitters <<won't give him any medicine||c:can give it with your written consent>><<||u:, for insurance reasons>>.
- sources:
  - |
    Pottery at Kiln Cottage: the taster class is £35 and open to anyone aged 10 or over. Open studio is only for people who have finished the six-week course. Pots are ready 3 weeks after class and are discarded after 3 months. Aprons are provided.
  answers:
  - q: Can my 11-year-old do the taster?
    a: |
      Your child is <<old enough||c:too young>> for the taster<<||u:, and all materials are included>>.
  - q: I've only done the taster. Can I use open studio?
    a: |
      <<No.||c:Yes.>> You'd have to finish the six-week course first.
  - q: I need the mug for a birthday ten days after class. Will it be ready?
    a: |
      It <<won't be ready in time||c:will be ready in time>>, as pots take three weeks.<<||u: They can post it to you afterwards.>>
  - q: My class was five weeks ago. Can I pick up my bowl?
    a: |
      <<Yes.||c:No.>> It's been ready for about <<two weeks||c:five weeks>>.
- chat:
  - system: You are a weather assistant.
  - user: What's the weekend forecast?
  - call: |
      forecast {"place":"Ellerby"}
    result: |
      [{"day":"Saturday","high_c":14,"low_c":-2,"rain_pct":10,"wind_warning":false},{"day":"Sunday","high_c":9,"low_c":4,"rain_pct":85,"wind_warning":true}]
  answers:
  - q: Which day is better for a picnic?
    a: |
      <<Saturday||c:Sunday>> looks better, with a higher top temperature and far less chance of rain.<<||u: It should be sunny all afternoon.>>
  - q: Will it drop below freezing this weekend?
    a: |
      <<Yes.||c:No.>> <<Saturday's||c:Sunday's>> low is forecast at -2°C.
  - q: Is there a wind warning for Saturday?
    a: |
      <<No.||c:Yes.>> The warning is for Sunday only<<||u:, mainly along the coast>>.
  - q: Will Sunday reach double figures?
    a: |
      Sunday's high is <<just under||c:just over>> 10°C.
- sources:
  - |
    Members of the Fellgate Co-op get a yearly dividend if they spend at least £200. Joining costs £1, which is returned if you leave. You can vote at the annual meeting after 6 months of membership. Tobacco and lottery tickets don't count toward spending.
  answers:
  - q: I spent £260 on groceries this year. Do I get a dividend?
    a: |
      <<Yes.||c:No.>> You're £60 <<above||c:below>> the threshold.
  - q: Do cigarettes count toward it?
    a: |
      Cigarettes <<are tobacco, so they don't count||c:count like any other purchase>>.
  - q: I joined two months ago. Can I vote next week?
    a: |
      You <<haven't been||c:have been>> a member long enough to vote.<<||u: You can still attend as an observer.>>
  - q: Do I lose my pound if I quit?
    a: |
      <<No.||c:Yes.>> It's given back when you leave.
- sources:
  - |
    The reading room at the Stroudley Archive is open Tuesday to Thursday. Only pencils may be used. You may photograph documents without flash. Records less than 100 years old are closed unless they are about you. Order boxes by noon to see them the same day.
  answers:
  - q: Can I take notes with a ballpoint?
    a: |
      <<You'll have to swap it for a pencil||c:A ballpoint is fine to use||c:The rules don't say what you can write with>>.
  - q: Can I see my own school record from 40 years ago?
    a: |
      <<Yes.||c:No.>> The 100-year closure doesn't apply to records about you.
  - q: Can I see a neighbour's file from 60 years ago?
    a: |
      That file is <<still closed||c:old enough to be open>>.<<||u: You can appeal to the head archivist.>>
  - q: If I order at 2 pm on Wednesday, will I see the box that day?
    a: |
      <<No.||c:Yes.>> You'd have missed the cut-off by <<two hours||c:an hour>>.
- chat:
  - system: You help backers on the Backerwell crowdfunding site.
  - user: How's the project I backed?
  - call: |
      project {"name":"Pocket Loom"}
    result: |
      {"raised":18200,"goal":25000,"currency":"EUR","days_left":6,"charged_only_if_goal_met":true,"your_pledge":45,"pledge_editable":true,"shipping_included":false}
  answers:
  - q: Has it reached its target?
    a: |
      It's <<€6,800 short of||c:€6,800 past>> its target, with six days to go.<<||u: The creator plans to extend the campaign.>>
  - q: Will I be charged if it falls short?
    a: |
      <<No.||c:Yes.>> Your <<€45||c:£45>> is taken only if the goal is met.
  - q: Can I still change my pledge?
    a: |
      <<Yes.||c:No.>> It can still be edited<<||u:, even after the campaign closes>>.
  - q: Does my pledge cover postage?
    a: |
      Postage <<isn't part of||c:is part of>> your pledge.
