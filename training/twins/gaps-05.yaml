- sources:
  - |
    Glint phone care plan. Repairs for <<spills and dunkings||shattered screens>> cost you a flat $49 each. The plan runs for two years and begins on the day of purchase.
  q: |
    Does the plan help with liquid damage?
  a: |
    <<u:It does: you'd pay just $49 for that repair.||c:Liquid damage goes unmentioned in this summary of the plan.>>
- sources:
  - |
    Tarn Hut, 2,140 m. The warden <<sells hot dinners||hires out sleeping bags>> for 22 francs. There are 36 bunks, and boots stay in the porch. The hut is staffed from June to September.
  q: |
    Can I get an evening meal up there?
  a: |
    <<u:You can buy a cooked one from the warden for CHF 22.||c:The hut's description says nothing either way about food.>>
- sources:
  - |
    New starters in <<sales||engineering>> are on trial for their first six months. New starters in <<engineering||sales>> are paired with a buddy. Everyone attends induction on their first Monday.
  q: |
    How long is probation for engineers?
  a: |
    <<c:I've checked, and a probation length for engineers isn't given.||u:Engineers serve a probation period of half a year.>>
- sources:
  - |
    Ondine washer-dryer. Press Spin and Temp together for three seconds to <<stop little hands changing the settings||mute the end-of-cycle tune>>. Clean the door seal weekly. Maximum load is 8 kg.
  q: |
    How do I turn on the child lock?
  a: |
    <<u:Hold down Spin and Temp at once for three seconds.||c:A child lock doesn't appear in these instructions.>>
- sources:
  - |
    [1] The <<Karsk Bridge||Karsk Tunnel>> cost 310 million crowns to build, a third more than planned.
  - |
    [2] The <<Karsk Tunnel||Karsk Bridge>> carries about 18,000 vehicles on a typical day.
  q: |
    How much traffic uses the bridge?
  a: |
    <<c:The only traffic figure I found is for the tunnel, not the bridge.||u:Roughly 18,000 vehicles cross it daily.>>
- sources:
  - |
    Petal & Post. Bouquets sent to <<hospitals||offices>> are left with the front desk rather than taken to the recipient. For <<offices||hospitals>>, please include a mobile number. Order by 2 pm for next-day delivery.
  q: |
    Will the flowers be brought to my aunt's hospital bed?
  a: |
    <<u:They'll be dropped at reception instead of her bedside.||c:The page doesn't describe where hospital deliveries are handed over.>>
- sources:
  - |
    Lingua Viva: learners who <<miss a lesson||change level>> may <<sit in on another group that week||swap their textbook that week>> at no charge. Terms last ten weeks. Groups have eight students at most.
  q: |
    Can I make up a class I couldn't attend?
  a: |
    <<u:You can join a different group the same week for free.||c:I have nothing here on make-up classes.>>
- sources:
  - |
    Mesa Water restrictions, stage 2. <<Lawns||Vegetable beds>> may be watered only before 9 am. Fountains must be switched off. Report leaks at water.example.
  q: |
    When am I allowed to water my tomatoes and beans?
  a: |
    <<c:The notice sets hours for lawns, but is silent about vegetables.||u:You need to get it done before nine in the morning.>>
- sources:
  - |
    | Plan | Support | Other |
    |---|---|---|
    | Solo | <<Replies within one day||By email>> | 1 seat |
    | Crew | <<By email||Replies within one day>> | 10 seats |
    | Fleet | By phone | 50 seats |
  q: |
    How fast does support respond on Crew?
  a: |
    <<c:No response time is shown for Crew.||u:On Crew you'll hear back inside a day.>>
- sources:
  - |
    Auction conditions, Bellamy's. Winning bidders <<pay a further 18% on top of the hammer price||must remove their lots within 18 days>>. Viewing is on the Thursday before each sale. Phone bids must be arranged in advance.
  q: |
    What's the buyer's premium?
  a: |
    <<u:It's 18%, added to your winning bid.||c:These conditions don't quote a buyer's premium.>>
- sources:
  - |
    Lumo baby monitor. The parent unit works up to 250 m from the cot <<in open air||indoors>>. It has a night light and plays five lullabies.
  q: |
    What range do I get inside the house?
  a: |
    <<c:An indoor range isn't provided, only an open-air one.||u:Inside, it reaches as far as 250 metres.>>
- sources:
  - |
    Greyfriars Cemetery: <<artificial flowers||glass vases>> are cleared away by staff and should not be left on graves. Gates are locked at sunset. Watering cans hang by the chapel.
  q: |
    Is it all right to leave plastic roses?
  a: |
    <<u:It isn't, and the staff would remove them.||c:I couldn't locate any guidance on fake flowers.>>
- sources:
  - |
    Ridewell driver help. If a rider <<is sick in your car||leaves a phone behind>>, send us a photo and we will pay you $80. If a rider <<leaves a phone behind||is sick in your car>>, tell us through the app the same day.
  q: |
    Do I get compensated when a passenger throws up?
  a: |
    <<u:You get $80 once you've sent in a picture.||c:You should report it that day, but the article doesn't say if you're paid.>>
- sources:
  - |
    Grant call, Wren Foundation. Awards of up to £15,000 may be spent on <<wages||equipment>>. Applicants must be registered charities. The deadline is 30 April.
  q: |
    Can the money go towards staff salaries?
  a: |
    Grants go up to £15,000, <<u:and paying staff is a permitted use||c:but the call doesn't state whether salaries qualify>>.
- sources:
  - |
    Starfall game support. Your <<saved progress||friends list>> follows you between console and PC once you link accounts. Patches are released on Tuesdays. Voice chat can be muted in Options.
  q: |
    Are there cross-platform saves?
  a: |
    <<u:There are, once your console and PC accounts are linked.||c:That's not something the support page goes into.>>
- chat:
  - user: What's the Wi-Fi password at the studio?
  - call: |
      notes_search {"q": "studio"}
    result: |
      [{"title": "Studio", "text": "To <<get on the wireless network||unlock the shared laptop>>, type maple-drum-42. Rent is due on the 5th."}]
  a: |
    <<u:According to your notes, it's maple-drum-42.||c:Your note has a laptop password, but none for the Wi-Fi.>>
- chat:
  - system: You help home buyers.
  - user: How old is the roof at 12 Finch Way?
  - call: |
      listing {"address": "12 Finch Way"}
    result: |
      {"beds": 3, "remarks": "<<Furnace||Roof>> replaced in 2019. <<Roof||Furnace>> inspected last spring."}
  a: |
    <<c:The listing notes an inspection, but not the roof's age.||u:The current roof dates from 2019, when it was replaced.>>
- chat:
  - user: Do I need to bring anything to the pottery taster?
  - call: |
      class_details {"id": "pot-1"}
    result: |
      {"starts": "18:30", "description": "Two hours at the wheel. <<Come with an old towel and an apron.||Finished pots are fired the following week.>>"}
  a: |
    <<u:You should take an apron and an old towel.||c:The description has no list of things to bring.>>
- chat:
  - system: You answer questions on company filings.
  - user: Why did the finance chief leave Orbis Glass?
  - call: |
      news {"company": "Orbis Glass"}
    result: |
      ["The <<CFO||chair>> stepped down in May to care for a relative.", "The <<chair||CFO>> stepped down in August."]
  a: |
    <<u:The CFO left in order to look after a family member.||c:The reports offer no explanation for the CFO's exit.>>
- chat:
  - user: Is there a student price for the season ticket?
  - call: |
      help_center {"q": "season ticket discounts"}
    result: |
      {"top": "Supporters <<aged over 65||in full-time education>> pay half price for a season ticket. Sales open on 2 June."}
  a: |
    <<c:I didn't come across a student rate||u:Full-time students get 50% off>>, and tickets go on sale on June 2.
- sources:
  - |
    Amberly Removals quotes for local and overseas moves after a video survey. <<Local||Overseas>> quotes are fixed and will not rise on the day. <<Overseas||Local>> quotes include packing materials.
  q: |
    How do I get a price for a local move?
  a: |
    We'll quote after a survey by video, <<u:and that figure is locked in||u:and that figure covers packing supplies>>.
- sources:
  - |
    Lost your <<library card||bus pass>>? A new one is £2 from any town hall counter. Lost your <<bus pass||library card>>? A new one is £2, and the old one is blocked at once.
  q: |
    I've mislaid my bus pass.
  a: |
    A replacement costs £2<<u:, and the missing one stops working right away||u:, and every town hall counter can issue it>>.
- sources:
  - |
    Crisp air fryer: cook chips and wings at 200°C for 18 minutes. Shake the basket halfway through for <<chips||wings>>. Do not fill above the line.
  q: |
    How do I do wings?
  a: |
    <<s:Give them 18 minutes at 200°C, staying below the fill line.||u:Give them 18 minutes at 200°C, with a shake at the midpoint.>>
- sources:
  - |
    Tollgate tags. <<Car||Truck>> accounts need a $20 opening balance and top themselves up when low. <<Truck||Car>> accounts need a $20 opening balance and get a monthly statement.
  q: |
    How does the account work for my car?
  a: |
    You start with $20, <<u:and it refills automatically as it runs down||u:and you're sent a statement every month>>.
- sources:
  - |
    [1] Fairway Farms recalled its <<hummus||tzatziki>> on 3 March over a labelling error.
  - |
    [2] Fairway Farms recalled its <<tzatziki||hummus>> on 3 March. Shoppers can return tubs for a refund.
  q: |
    Was the hummus recalled?
  a: |
    <<u:It was, on March 3, because of a mistake on the label.||s:It was: Fairway Farms issued that recall on March 3.>>
- sources:
  - |
    Deskhive memberships. Flex and Resident members can use the lounge from 8 to 8. <<Flex||Resident>> members also get a postal address. <<Resident||Flex>> members also get 100 printed pages a month.
  q: |
    What does Flex give me?
  a: |
    You get <<u:a mailing address||u:a monthly printing allowance>> and the lounge between 8 am and 8 pm.
- sources:
  - |
    The Wellbeing Line offers six sessions of counselling or of money advice. <<Counselling||Money advice>> is confidential, and your employer is never told. Call 0800 555 014 to begin.
  q: |
    What money advice can I get?
  a: |
    <<s:You can have six sessions, starting with a call to the line.||u:You can have six sessions, without your employer finding out.>>
- sources:
  - |
    Treadwell fits summer and winter tyres for €20 a wheel. When you buy <<winter||summer>> tyres, we store your other set for nothing. When you buy <<summer||winter>> tyres, we check the alignment.
  q: |
    What's the deal if I buy winter tyres?
  a: |
    Fitting is €20 per wheel, <<u:with free storage of the set that comes off||u:with a check of your wheel alignment>>.
- sources:
  - |
    Keep <<the ointment||the syrup>> below 25°C, as heat makes it separate. Keep <<the syrup||the ointment>> below 25°C and use it within a month of opening. Both are Calmora products.
  q: |
    How should I store the syrup?
  a: |
    Store it under 25°C, <<u:and finish it within a month once opened||u:since warmth causes it to split>>.
- sources:
  - |
    Framewise prints canvases and photo books in five days. You approve a digital proof before any <<photo book||canvas>> is printed. Files should be 300 dpi.
  q: |
    How long does a photo book take?
  a: |
    It takes five days<<u:, and you sign off a proof before printing||s: for Framewise to print one for you>>.
- sources:
  - |
    Remit Rapid: transfers to <<Ghana||Kenya>> cost $3 and can be collected in cash. Transfers to <<Kenya||Ghana>> cost $3 and can go to a mobile wallet. The daily limit is $2,000.
  q: |
    What's the fee for sending to Kenya?
  a: |
    The fee is $3, <<u:and the money can land in a phone wallet||u:and the recipient can pick it up as cash>>.
- sources:
  - |
    Summer camps at Otter Creek run from 9 to 4. The <<sailing||drama>> camp ends with a Friday barbecue for families. The <<drama||sailing>> camp has a free shuttle from the town square.
  q: |
    What are the drama camp's hours?
  a: |
    It goes from 9 to 4<<u:, and there's a no-cost bus from the square||u:, and families come for a cookout on the last Friday>>.
- sources:
  - |
    You can appeal a parking fine or a bus lane fine within 28 days. While a <<parking||bus lane>> appeal is considered, the amount is frozen. Appeals must be in writing.
  q: |
    Can I challenge my bus lane ticket?
  a: |
    <<s:You have 28 days to appeal, and it has to be done in writing.||u:You have 28 days to appeal, and the fine won't grow meanwhile.>>
- sources:
  - |
    Haldor tools: register your <<drill||saw>> online to add a third year of warranty. Register your <<saw||drill>> online to receive a spare battery. You will need the serial number.
  q: |
    How do I register my drill?
  a: |
    Do it online with the serial number. <<u:That stretches your warranty to three years.||u:That earns you an additional battery.>>
- sources:
  - |
    Sleeper to Varna: couchettes and private cabins can be boarded from 9 pm. <<Cabin||Couchette>> passengers are woken half an hour before arrival. Departure is at 9.40.
  q: |
    When can I get into my cabin?
  a: |
    <<u:You can board from 9 pm, and you'll get a wake-up before arriving.||s:You can board from 9 pm, forty minutes before the train leaves.>>
- chat:
  - user: Report my streetlight as broken.
  - call: |
      file_report {"kind": "streetlight"}
    result: |
      {"ref": "R-771", "service_notes": "<<Pothole||Streetlight>> reports get email updates. <<Streetlight||Pothole>> reports are inspected within five days."}
  a: |
    It's logged as R-771, <<u:and someone will look at it within five days||u:and you'll be kept posted by email>>.
- chat:
  - system: You manage photo storage.
  - user: Delete the Rome album.
  - call: |
      delete {"album": "Rome"}
    result: |
      {"deleted": true, "hint": "Deleted <<albums||slideshows>> can be restored for 60 days."}
  a: |
    <<u:The Rome album is deleted, but you have 60 days to bring it back.||s:The Rome album has been deleted, just as you asked me to do.>>
- chat:
  - user: Reserve a compact for the weekend.
  - call: |
      reserve_car {"class": "compact"}
    result: |
      {"confirmed": true, "price": 96, "currency": "USD", "offers": {"compact": "<<unlimited miles||second driver free>>", "suv": "<<second driver free||unlimited miles>>"}}
  a: |
    Your compact is reserved at $96, <<u:with no cap on mileage||u:with no fee for an extra driver>>.
- chat:
  - system: You help with school admin.
  - user: Is football on tonight?
  - call: |
      clubs {"day": "today"}
    result: |
      {"football": "off<<||, coach unwell>>", "chess": "off<<, coach unwell||>>", "choir": "on"}
  a: |
    <<s:Football has been called off for today, and so has chess.||u:Football has been called off today, as the coach is ill.>>
- chat:
  - user: Open a holiday savings pot for me.
  - call: |
      open_pot {"type": "holiday"}
    result: |
      {"opened": true, "features": ["<<Holiday||Rainy-day>> pots collect your spare change from card purchases.", "<<Rainy-day||Holiday>> pots pay interest monthly."]}
  a: |
    Your holiday pot is ready<<u:, and change from your card spending will go into it||u:, and it will earn interest that's paid every month>>.
- sources:
  - |
    Fish market hours: Tuesday to <<Saturday||Friday>>, 5 am to noon. Closed on all other days. Members of the public are welcome from 7.
  q: |
    Is it open Saturdays?
  a: |
    <<c:Yes, until midday.||c:No, it's shut then.>>
- sources:
  - |
    Hostel Pampa provides <<sheets||towels>> with every bed. We have no <<towels||sheets>>, so pack your own. The kitchen closes at 11.
  q: |
    Do I need to bring a towel?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    Checking your rate with Lendwise <<leaves no mark on||is recorded on>> your credit file. A full application <<is recorded on||also appears on>> it. Decisions take a day.
  q: |
    Won't a rate check show up on my credit report?
  a: |
    <<c:No, it leaves no trace.||c:Yes, it gets recorded.>>
- sources:
  - |
    In the cathedral, photography is <<allowed||forbidden>> in the nave and <<forbidden||allowed>> in the crypt. Hats should be removed.
  q: |
    May I take pictures in the crypt?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    The Atlas app's <<maps||traffic alerts>> work without a signal. Its <<traffic alerts||maps>> need a live connection. The app is 90 MB.
  q: |
    Can I use the maps offline?
  a: |
    <<c:Yes, no signal is needed.||c:No, you have to be online.>>
- sources:
  - |
    Overtime at Brack Foundry is <<voluntary||compulsory>> in December and <<compulsory||voluntary>> in March. It is paid at time and a half.
  q: |
    Can I turn down overtime in December?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    Soup of the day: the <<tomato||squash>> is vegan. The <<squash||tomato>> is finished with dairy cream. Both come with rye bread.
  q: |
    Isn't the squash soup vegan?
  a: |
    <<c:No, it has cream in it.||c:Yes, it's fully plant-based.>>
- chat:
  - user: Is the report not shared with Ana?
  - call: |
      permissions {"file": "Q3 report"}
    result: |
      {"has_access": ["you", "<<Ana||Luis>>"], "no_access": ["<<Luis||Ana>>"]}
  a: |
    <<c:It is, she has access.||c:No, she has no access.>>
- chat:
  - user: Will it rain on Thursday?
  - call: |
      forecast {"days": 2}
    result: |
      {"Wednesday": "<<dry and sunny||heavy showers>>", "Thursday": "<<heavy showers||dry and sunny>>"}
  a: |
    <<c:Yes, heavy showers are forecast.||c:No, it's forecast to stay dry.>>
- chat:
  - user: Does my plan renew by itself?
  - call: |
      subscription {}
    result: |
      {"plan": "Plus", "auto_renew": <<false||true>>, "paper_billing": <<true||false>>}
  a: |
    <<c:No.||c:Yes.>>
