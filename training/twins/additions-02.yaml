- sources:
  - |
    passage 1: Check tyre pressure monthly, before driving, against the figure on the door sticker. <<Soft tyres burn more petrol.||Soft tyres go bald sooner.>>
    passage 2: Don't forget the spare, which often needs a higher pressure than the other four.
  q: |
    How often should I check my tyres?
  a: |
    Check all of them, including the spare, once a month before you set off, using the number on the door sticker, as the right pressure <<u:improves fuel economy||u:makes the tread last longer>>.
- sources:
  - |
    Closing your Streamlark account: open Profile, choose Membership and press End. You can watch until the paid month runs out. <<We remember your lists for a year in case you return.||A message confirming this lands in your inbox.>> Gift balances are not refunded.
  q: |
    How do I cancel Streamlark?
  a: |
    Press **End** under Profile > Membership, after which <<u:your watchlists are saved for twelve months||u:you'll receive a confirmation email>> and you keep access for the rest of the month you've paid for.
- sources:
  - |
    {"name": "Bright Molar Dental", "city": "Leeds", "new_patients": true, "review": {"stars": 5, "text": "Dr Anand-Wyke talked me through every step. <<I didn't feel a thing during the filling.||I was called in at the very minute I'd booked.>>"}}
  q: |
    What can you tell me about Bright Molar?
  a: |
    This Leeds practice is taking on new patients, and a five-star review highlights the dentist's clear explanations as well as <<u:the painless treatment||u:the punctual appointment>>.
- sources:
  - |
    A 71-year-old hiker missing since Monday was found alive on Mount Tarrow on Wednesday. <<A spaniel from the search team picked up her scent.||She had kept going on berries and stream water.>> She is in hospital with a broken ankle.
  a: |
    A woman of 71 who vanished while hiking Mount Tarrow was found two days later, <<u:having been tracked by a rescue dog||u:having survived by foraging>>, and is being treated for an ankle fracture.
- sources:
  - |
    Campsite rules: pitches are £22 a night and include showers. Quiet hours start at 22:00. <<Dogs may stay if they are kept on a lead.||Fires may be lit if they are off the ground.>> Check-out is at 11:00.
  q: |
    Can I bring my dog to the campsite?
  a: |
    <<u:Yes, your dog is welcome as long as it's leashed.||c:The rules I have don't address pets, so I can't say either way.>>
- sources:
  - |
    The economy of Dravenna rests on exports of timber, wool, salt, copper, barley, cheese, <<tinned sardines||chairs and tables>>, glass and paper. Its chief port is Ambry. Tourism is slight, employing under 2% of workers.
  q: |
    What does Dravenna export?
  a: |
    Dravenna, whose main port is Ambry, sells a wide range of goods abroad, among them copper, salt, timber, paper, <<u:canned fish||u:furniture>>, glass, wool, cheese and barley.
- sources:
  - |
    Unblocking a sink: bail out the standing water and work a plunger over the drain for 30 seconds. <<Stuff a wet rag in the overflow hole first.||Smear the rubber rim with petroleum jelly first.>> If that fails, unscrew the trap.
  q: |
    My sink is blocked. What should I try?
  a: |
    Scoop out the water, <<u:plug the overflow||u:grease the edge of the plunger>> and plunge for half a minute, and if it still won't drain, take off the trap underneath.
- sources:
  - |
    The Lumo desk lamp has a jointed aluminium arm and dims in five steps. <<Set your phone on the base and it tops up, no cable needed.||Leave the room and it goes dark on its own.>> It costs $48; the floor version is $110.
  a: |
    Priced at $48, the Lumo desk lamp combines an adjustable aluminium arm and five brightness levels with <<u:wireless charging||u:automatic shut-off>>, while the floor-standing model sells for $110.
- sources:
  - |
    Caspian Orlu (born 1958) is a Maltese novelist. His third book, The Salt Stair, won the Meridian Prize in 1994. <<It can now be read in 21 languages.||It reached cinemas four years later.>> He lives in Gozo.
  q: |
    What is Caspian Orlu known for?
  a: |
    He is a Maltese writer, now based in Gozo, whose third novel, The Salt Stair, took the 1994 Meridian Prize and went on to be <<u:widely translated||u:made into a film>>.
- sources:
  - |
    Police arrested two men on Friday over the theft of a bronze bell from St Orrin's church. <<The bell turned up unharmed in a scrapyard.||The bell was cast in Flanders in 1610.>> Both men are due in court on Monday.
  a: |
    Two men have been arrested over the stolen church bell. <<u:It has been recovered intact from a scrap dealer's yard.||c:Whether it has been recovered is not something the report says.>>
- sources:
  - |
    For better sleep, go to bed at the same hour each night and keep the room cool. <<Have your last coffee before noon.||Put the phone away an hour beforehand.>> If you are still awake after 20 minutes, get up and read.
  q: |
    Any tips for sleeping better?
  a: |
    <<u:Avoid afternoon caffeine||u:Avoid your mobile just before bed>>, stick to a regular bedtime in a cool room, and if you haven't dropped off after twenty minutes, get out of bed and read.
- sources:
  - |
    Expense claims are filed in PayDesk within 30 days, with a receipt for each item. <<Your boss has to sign them off.||Foreign sums are changed at the rate on the day you spent them.>> Money is paid with the next salary.
  q: |
    How do I claim expenses?
  a: |
    Submit the claim and receipts through PayDesk within 30 days, and once <<u:your manager has approved it||u:any overseas amounts have been converted>>, you'll be reimbursed in your next pay packet.
- sources:
  - |
    {"name": "The Copper Newt", "category": "Pub", "town": "Ludlow", "beer_garden": true, "review": "Six local ales on tap. <<A fiddle band was playing in the corner.||Logs were crackling in the grate.>> Pies were a bit dry."}
  a: |
    The Copper Newt is a Ludlow pub with a beer garden where one visitor found half a dozen local ales and <<u:live music||u:a real fire>>, although the pies were on the dry side.
- sources:
  - |
    Teachers in Valmont will strike on 4 March, their union said, after rejecting a 2% pay offer. <<Members are also angry at having 38 pupils to a room.||Members are also angry at cuts to their retirement income.>> About 200 schools will shut.
  q: |
    Why are the teachers striking?
  a: |
    They're walking out on 4 March because of unhappiness over <<u:class sizes||u:pensions>> and a 2% raise that they turned down, a move that will close roughly 200 schools.
- sources:
  - |
    Glidepad keyboard: 84 keys, Bluetooth, white backlight. Pairs with three devices at once. <<Works with Windows, macOS and Linux.||Comes in graphite, cream and navy.>> A USB-C cable is in the box. Price ¥9,800.
  q: |
    Will the Glidepad work with my Linux laptop?
  a: |
    <<u:It will, as Linux is among the supported systems.||c:I don't see any operating systems listed, so I can't verify that.>>
- sources:
  - |
    The marsh lantern is a perennial of wet meadows, growing to 80 cm. Its yellow flowers open in June. <<Cattle that graze it can die.||Bumblebees flock to it.>> It spreads by underground runners.
  q: |
    Describe the marsh lantern plant.
  a: |
    The marsh lantern is a yellow-flowered perennial, <<u:dangerous to livestock||u:popular with pollinators>>, that grows up to 80 cm tall in damp grassland and comes into bloom in June.
- sources:
  - |
    Pack for the trek: boots, rain jacket, fleece, hat, gloves, sleeping bag, head torch, water bottle, map, whistle, <<plasters and bandages||something to keep mosquitoes off>>, sun cream and spare socks. Tents and meals are provided by the guides.
  q: |
    What do I need to bring on the trek?
  a: |
    Bring boots, spare socks, a fleece, a waterproof, hat and gloves, a sleeping bag, a head torch, sunscreen, <<u:first-aid supplies||u:insect repellent>>, a map, a whistle and a water bottle.
- sources:
  - |
    Resetting the Nimbra router: hold the rear button for ten seconds until the light blinks amber. <<A straightened paper clip will reach it.||Everything you configured will be wiped.>> It restarts in two minutes. The default password is on the label.
  q: |
    How do I reset my router?
  a: |
    Keep the button on the back pressed for ten seconds, <<u:using something thin and pointed||u:bearing in mind that you'll lose your settings>>, then give it a couple of minutes to restart once the light flashes amber.
- sources:
  - |
    Shares in Pellam Air fell 12% on Wednesday after it cut its profit forecast to €40m. <<Kerosene has become far dearer, it said.||Fewer executives are flying, it said.>> Rival Skyvale rose 1%.
  a: |
    Pellam Air's stock dropped 12% on Wednesday when the airline, pointing to <<u:higher fuel costs||u:weaker business travel>>, lowered its expected profit to €40 million.
- sources:
  - |
    Evening pottery course: eight Tuesdays from 9 January, 7 to 9 pm, in Studio B. Clay and firing are included in the £160 fee. <<Your tutor is Marit Oyelaran.||Aprons hang beside the door.>> Beginners are welcome.
  a: |
    The course runs for eight Tuesday evenings and costs £160. <<u:It's taught by Marit Oyelaran.||c:I couldn't locate the teacher's name in the description.>>
- sources:
  - |
    Rinse rice in a sieve until the water runs clear. <<Skip this and the grains clump together.||This gets rid of any dust and grit.>> Use one and a half cups of water per cup, and cook covered for 12 minutes.
  q: |
    How do I cook white rice?
  a: |
    Rinse it well <<u:so it doesn't turn out sticky||u:so it's free of dirt>>, then add a cup and a half of water for each cup of rice and cook with the lid on for twelve minutes.
- sources:
  - |
    {"name": "Suds Republic", "type": "Laundromat", "open": "24 hours", "machines": 32, "review": "Dryers are hot and fast. <<You tap your Visa, so no hunting for quarters.||A guard is on the door all night.>> Could use more chairs."}
  q: |
    What's Suds Republic like?
  a: |
    It's a round-the-clock laundromat with 32 machines and, according to a customer, speedy dryers and <<u:card payment||u:overnight security>>, though there isn't quite enough seating.
- sources:
  - |
    Fort Ansgar was built in 1655 to guard the mouth of the Elve. <<From 1820 convicts were locked up in it.||In 1820 flames gutted its east wing.>> It became a museum in 1974 and draws 60,000 visitors a year.
  q: |
    Give me a brief history of Fort Ansgar.
  a: |
    Put up in 1655 to defend the entrance to the Elve, the fort <<u:later served as a prison||u:was later damaged by fire>> before being turned into a museum in 1974.
- sources:
  - |
    Need help with your policy? Use the chat window on our site, 8 am to 8 pm, or <<send a letter to PO Box 41, Denholm||send us a direct message on Instagram>>. Have your policy number to hand. Claims have their own form.
  q: |
    How can I get in touch about my policy?
  a: |
    You can reach the team <<u:by post||u:through social media>> or via the website's chat between 8 in the morning and 8 at night, and you should have your policy number ready.
- sources:
  - |
    passage 1: Sharpen a kitchen knife on a wet 1000-grit stone, ten strokes a side. <<Hold the blade at 15 degrees.||Rest the stone on a damp cloth.>>
    passage 2: Finish on a leather strop, and test the edge on paper.
  q: |
    What angle should I sharpen my knife at?
  a: |
    <<u:Aim for a 15-degree angle as you work each side over the stone.||c:Unable to answer based on the given passages.>>
- sources:
  - |
    The Tidewell stroller folds with one hand and weighs 6.1 kg. The seat lies flat for newborns. <<Folded, it goes in a plane's overhead locker.||The hood blocks 98% of ultraviolet rays.>> A rain cover is £25 extra.
  q: |
    Is the Tidewell a good stroller for a new baby?
  a: |
    It suits newborns thanks to a fully reclining seat, and it also weighs just 6.1 kg, collapses one-handed and <<u:is compact enough for an aircraft cabin||u:offers strong sun protection>>.
- sources:
  - |
    The city will plant 5,000 trees by 2029, mayor Ottilie Brandvold announced. <<The aim is to make streets less scorching in July and August.||The aim is to soak up storm water before it reaches cellars.>> Work starts in the Eastgate district and will cost $3 million.
  a: |
    In a bid to <<u:ease summer heat||u:reduce flooding>>, Mayor Ottilie Brandvold has unveiled a $3 million plan to add 5,000 trees by 2029, beginning with Eastgate.
- sources:
  - |
    Review: Hollow Crown II has gorgeous landscapes and tight sword fights. The story runs about 30 hours. <<I hummed its tunes for days.||Its villain made me laugh out loud.>> Loading times are a drag. 8/10.
  q: |
    What did the reviewer think of the game?
  a: |
    The reviewer gave it 8 out of 10, enjoying the scenery, the combat and <<u:the catchy soundtrack||u:the funny antagonist>> while grumbling about how long it takes to load.
- sources:
  - |
    After a tooth is pulled, bite on gauze for 30 minutes and eat soft food that day. <<Leave cigarettes alone for 72 hours.||A bag of frozen peas on the cheek eases swelling.>> From day two, rinse gently with salt water.
  q: |
    What should I do after my extraction?
  a: |
    Keep pressure on the gauze for half an hour, stick to soft meals, <<u:don't smoke for three days||u:use a cold compress>>, and begin gentle saltwater rinses on the second day.
- sources:
  - |
    {"name": "Juniper Yoga Loft", "city": "Boise", "classes": ["vinyasa", "yin"], <<"drop_in_usd": 17||"max_students": 17>>, "mats_provided": true, "review": "Calm space and patient teachers."}
  a: |
    Juniper Yoga Loft teaches vinyasa and yin and supplies mats. <<u:A single class costs $17.||c:Pricing isn't part of the data I was given.>>
- sources:
  - |
    Tavrish is spoken by about 40,000 people in the Keld valleys. It has seven noun cases and uses the Latin alphabet. <<Few children now learn it.||Many of its words were taken from Greek.>> The first grammar appeared in 1888.
  q: |
    What is Tavrish?
  a: |
    Tavrish is a language of the Keld valleys with some 40,000 speakers, seven cases and a Latin script, and it <<u:is rarely passed on to the young||u:has borrowed heavily from Greek>>.
- sources:
  - |
    The Atlas buffet serves eggs, bacon, sausages, beans, porridge, yoghurt, fruit, cheese, cold ham, smoked salmon, <<croissants and Danishes||cornflakes and muesli>>, toast, juice, tea and coffee, from 6:30 to 10. Room service costs €8 more.
  q: |
    What's on the breakfast buffet?
  a: |
    Until 10 you can help yourself to eggs, bacon, sausages, beans, <<u:pastries||u:cold cereals>>, porridge, toast, fruit, yoghurt, cheese, ham and smoked salmon, along with juice, tea and coffee.
- sources:
  - |
    Changing your name on the account: upload a marriage certificate or deed poll under My Details. Checks take three days. <<New plastic is then mailed to you automatically.||Your standing orders carry on untouched.>> There is no fee.
  q: |
    I just got married. How do I update my name with the bank?
  a: |
    Upload your marriage certificate in **My Details** and allow three days for it to be checked; it's free, and <<u:you'll be sent a replacement card||u:your regular payments won't be affected>>.
- sources:
  - |
    A rare white moose was filmed near Lake Sorn on Sunday. <<The clip was shot by a man delivering the mail.||The clip has been watched four million times.>> Biologists say the colour comes from a recessive gene, not albinism.
  a: |
    <<u:A postal worker's video||u:A viral video>> shows a rare white moose near Lake Sorn, an animal that scientists say owes its pale coat to a recessive gene rather than to albinism.
- sources:
  - |
    Returns: send items back unworn within 45 days using the form in the parcel. <<We pay the postage.||We check each item by hand.>> Refunds go to the original card. Earrings cannot be returned.
  q: |
    How long do I have to return a coat, and who pays for shipping?
  a: |
    You have 45 days, provided it's unworn. <<u:The shop covers the cost of sending it back.||c:As for who pays the shipping, the policy is silent on that.>>
- sources:
  - |
    How to start running: alternate one minute of jogging with two of walking, three times a week. <<Buy trainers that fit you properly.||Go slowly enough that you could hold a chat.>> Add a minute of jogging each week.
  q: |
    I've never run before. How should I begin?
  a: |
    Head out three times a week <<u:in well-fitting shoes||u:at a conversational pace>>, switching between a minute's jog and a two-minute walk, and lengthen the jogging by a minute weekly.
- sources:
  - |
    Ferrow cast-iron skillet, 26 cm, pre-seasoned with flax oil. Works on gas, induction and campfires. <<Each one is poured at our foundry in Ohio.||A lip on either side lets you tip out fat neatly.>> Wash by hand. $39.
  q: |
    Can you describe the Ferrow skillet?
  a: |
    It's a ready-seasoned 26 cm cast-iron pan, <<u:made in the United States||u:with two pouring spouts>>, that you can use on gas, induction or an open fire and should wash by hand.
- sources:
  - |
    {"name": "Okoro Auto Care", "city": "Tulsa", "services": ["brakes", "oil change", "tires"], "review": "Finished the same day. <<They told me I didn't need the new rotors I'd asked for.||They gave me a Corolla to drive while I waited.>>"}
  q: |
    Write a one-line profile of this garage.
  a: |
    Okoro Auto Care handles brakes, tires and oil changes in Tulsa, and one customer reports a same-day turnaround along with <<u:advice against an unnecessary repair||u:the use of a courtesy car>>.
- sources:
  - |
    The Merrin comet was discovered in 1907 and returns every 61 years. Its nucleus is 9 km wide. <<In 1968 people saw it without any telescope.||Its debris causes shooting stars each May.>> It is next due in 2029.
  a: |
    First spotted in 1907, the Merrin comet, which <<u:has been visible to the naked eye||u:gives rise to an annual meteor shower>>, comes round every 61 years and is expected back in 2029.
- sources:
  - |
    Halden Bridge will close to traffic from 2 June for resurfacing<<, reopening on 19 July||, its first since 1998>>. Drivers should use the Northway tunnel. Pedestrians can still cross on the east side, the roads agency said.
  a: |
    The bridge shuts to vehicles on 2 June. <<u:Drivers will be able to use it again from 19 July.||c:No end date for the work is provided.>>
- sources:
  - |
    Repot a houseplant in spring, into a pot one size larger with fresh compost. <<Tease the tangled roots apart with your fingers.||Make sure water can escape from the bottom.>> Water well, and hold off feeding for a month.
  q: |
    How do I repot my fern?
  a: |
    In spring, move it to a slightly bigger pot of new compost, <<u:loosening the root ball as you go||u:checking that the pot has drainage>>, then soak it and skip fertiliser for a month.
- sources:
  - |
    Library cards are free to anyone living in Wendle County. Bring photo ID to any branch. Holders may borrow 20 items at a time <<and read novels on their tablets through our app||and reserve a quiet room for two hours a day>>.
  q: |
    What does a library card get me?
  a: |
    If you live in the county, a free card lets you take out twenty items at once and gives you access to <<u:e-books||u:study spaces>>; just show photo ID at a branch.
- sources:
  - |
    Norland Dairy has recalled its 500 g tubs of cottage cheese dated 14 April because they may contain plastic. <<Nobody is known to have been harmed.||A shopper's complaint raised the alarm.>> Tubs can be returned for a refund.
  q: |
    Summarise the recall notice.
  a: |
    Norland Dairy is pulling 500 g cottage cheese dated 14 April over possible plastic contamination and offering refunds, <<u:though no injuries have been reported||u:after a customer flagged the problem>>.
- sources:
  - |
    Sketchwell opens PNG, JPEG, GIF, TIFF, BMP, WebP, SVG and <<Adobe Photoshop documents||the unprocessed files from digital cameras>>. Files over 2 GB must be split first. Export is to PNG or PDF only.
  q: |
    Which formats can I open in Sketchwell?
  a: |
    You can open JPEG, PNG, <<u:PSD||u:RAW>>, TIFF, GIF, WebP, BMP and SVG files, as long as you split up anything bigger than 2 GB beforehand.
- sources:
  - |
    Brannock is a market town on the River Ley, 30 km west of Carrow. It received its charter in 1284. <<The last census counted 11,400 residents.||The last woollen mill shut in 1971.>> A cattle fair is held each September.
  q: |
    How many people live in Brannock?
  a: |
    <<u:The town had a population of 11,400 at the latest count.||c:I looked through the article and found no population figure, I'm afraid.>>
- sources:
  - |
    Forum post: I cured my squeaky door by tapping out the hinge pin and coating it in white grease. <<Olive oil, which I tried first, only lasted a week.||My father showed me this trick when I was ten.>> It took five minutes.
  q: |
    How did the poster fix the squeak?
  a: |
    <<u:After a kitchen remedy wore off||u:Using a method learned in childhood>>, the poster knocked the pin out of the hinge and covered it with white grease, a job that took just five minutes.
- sources:
  - |
    {"name": "Petal & Thorn", "type": "Florist", "city": "Cork", "same_day_delivery": true, "review": "Ordered peonies for my mum. <<They still looked perfect twelve days on.||They came with a note penned in lovely script.>> A bit pricey."}
  a: |
    Petal & Thorn is a Cork florist offering same-day delivery, whose peonies one buyer found somewhat expensive but said <<u:were long-lasting||u:included a handwritten card>>.
- sources:
  - |
    The Fairlie Scholarship pays $6,000 a year to first-year engineering students. Apply by 1 February with a transcript and a 500-word essay. <<A teacher must also write in your support.||Finalists are called in to meet the trustees.>>
  q: |
    What's involved in applying for the Fairlie Scholarship?
  a: |
    To be considered for the $6,000 annual award, you send in your grades and a 500-word essay by 1 February, and the process also involves <<u:a letter of recommendation||u:an interview if you're shortlisted>>.
- sources:
  - |
    Archaeologists have uncovered a Roman bathhouse under a car park in Selwick. Finds include coins, hairpins and <<a floor picture made of tiny coloured tiles||the bones of two adults>>. The dig ends in November.
  a: |
    A Roman bathhouse has come to light beneath a Selwick car park, where excavations running until November have yielded <<u:a mosaic||u:human remains>> as well as hairpins and coins.
- sources:
  - |
    Aquilo water filter jug, 2.4 litres. Reduces chlorine, lead and limescale. The lid has a flip-top for filling. <<Swap the cartridge every four weeks.||Stand the jug in your fridge door.>> Cartridges are £5 each.
  a: |
    Replacement cartridges cost £5 apiece. <<u:You'll need a new one roughly once a month.||c:How often they need changing is unclear, since the page doesn't specify.>>
