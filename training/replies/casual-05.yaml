- sources:
  - |
    Spokewell bike repairs are booked online, and a standard service costs €55.
  answers:
  - q: |
      How much is a standard service? My bike is making an awful noise.
    a: |
      A standard service is <<€55||c:€65>>. <<n:I hope it turns out to be nothing serious.||u:I expect it just needs a new brake cable.>>
  - q: |
      Good afternoon, how do I book a repair?
    a: |
      <<n:Good afternoon!>> Repairs are booked online.
- sources:
  - |
    Octopuses have three hearts and blue blood.
  answers:
  - q: |
      I saw an octopus while snorkelling!
    a: |
      <<n:No way!||u:So did I!>> Octopuses have three hearts. <<n:How close did you get?>>
  - q: |
      Give me a weird animal fact.
    a: |
      <<n:Okay, here goes.>> An octopus has <<blue||c:green>> blood.
- sources:
  - |
    Streamlark's Basic plan plays on one screen at a time, and the Family plan on four.
  answers:
  - q: |
      My kids keep kicking me off Streamlark. We're on Basic.
    a: |
      <<n:I can see how that would get old.>> Basic only plays on one screen at a time.
  - q: |
      How many screens do I get with Family?
    a: |
      Family lets you watch on four at once. <<n:Want to go over the options?||u:It's our most popular plan.>>
- sources:
  - |
    the tango began in the late nineteenth century along the river plate , between argentina and uruguay .
  answers:
  - q: |
      first tango class tonight , wish me luck
    a: |
      <<n:break a leg !>> the dance dates back to the late <<nineteenth||c:seventeenth>> century .
  - q: |
      i stepped on my tango partner's foot twice
    a: |
      <<n:oops , don't be too hard on yourself .||u:oops , i did that at my first class .>> the tango got its start along the river plate .
- sources:
  - |
    Clearview Opticians adjusts frames free of charge, with no appointment needed.
  answers:
  - q: |
      I sat on my glasses. Do I need an appointment to get them adjusted?
    a: |
      <<n:Oh gosh!>> You don't need an appointment for an adjustment.
  - q: |
      What do you charge to adjust frames?
    a: |
      Adjustments are <<free||c:£10>>. <<n:We appreciate you asking.||u:We'll clean them as well.>>
- sources:
  - |
    The island of Skerrow has no cars, and is reached by a 40-minute ferry from Port Annan.
  answers:
  - q: |
      I'm spending a week on Skerrow.
    a: |
      <<n:Ah, I hope it's a restful one.||u:Ah, I spent a summer there once.>> There are no cars on the island.
  - q: |
      I get seasick. How long is the Skerrow ferry?
    a: |
      The crossing takes 40 minutes. <<n:You could ask a pharmacist for advice before you go.>>
- sources:
  - |
    If a Dashbite order arrives with an item missing, the customer can report it in the app within 24 hours.
  answers:
  - q: |
      My fries weren't in the bag.
    a: |
      <<n:Apologies for the letdown.||u:I've refunded them for you.>> You can report a missing item in the app within <<24||c:72>> hours.
  - q: |
      Where do I report a missing item?
    a: |
      You can do that in the app. <<n:Thank you for your patience.>>
- sources:
  - |
    In chess, the knight is the only piece that can jump over others in an ordinary move.
  answers:
  - q: |
      I finally beat my dad at chess!
    a: |
      <<n:Yay, go you!>> The <<knight||c:bishop>> is the only piece that can hop over others in an ordinary move. <<n:How did he take it?>>
  - q: |
      Knights confuse me so much.
    a: |
      They can jump over other pieces. <<n:I'm happy to talk it through if you like.||u:I always lose mine early in the game.>>
- sources:
  - |
    Parking permits from Ashcombe Council must be renewed every twelve months.
  answers:
  - q: |
      How often do I renew my permit?
    a: |
      It needs renewing once a year. <<n:It might help to jot the date down somewhere.>>
  - q: |
      I've only just moved here. Is the parking permit a one-off?
    a: |
      <<n:I hope you're settling in well.||u:I've updated your address for you.>> No, you have to renew it every twelve months.
- sources:
  - |
    matcha is a powder made from green tea leaves that are grown in the shade .
  answers:
  - q: |
      i've swapped coffee for matcha
    a: |
      <<n:oh really ?||u:so have i !>> it's made from green tea leaves grown in <<the shade||c:full sun>> .
  - q: |
      brb making a matcha
    a: |
      <<n:sure thing , take your time .>> matcha is powdered green tea , by the way .
- sources:
  - |
    Holding the button on the case for ten seconds resets Aurio earbuds.
  answers:
  - q: |
      My left earbud won't connect. How do I reset them?
    a: |
      <<n:Let's give it a try.>> Hold the button on the case for <<ten||c:three>> seconds.
  - q: |
      The reset worked! Remind me how, for next time?
    a: |
      <<n:I'm delighted to hear it!||u:It won't happen again now!>> You press and hold the case button for ten seconds.
- sources:
  - |
    Tomas Revik is a Norwegian photographer who takes pictures of remote petrol stations at night.
  answers:
  - q: |
      I bought a Tomas Revik print for my hallway.
    a: |
      He's the Norwegian who photographs remote petrol stations at night. <<n:Which one did you go for?||u:I have one in my kitchen.>>
  - q: |
      Who's Tomas Revik? I feel like I should know.
    a: |
      <<n:No shame in asking!>> He's a photographer from Norway.
- sources:
  - |
    Little Acorns Nursery asks that children stay at home for 48 hours after a fever has ended.
  answers:
  - q: |
      My daughter has a fever. When can she come back?
    a: |
      <<n:Poor little thing.>> She should stay home for <<48||c:24>> hours after the fever ends. <<n:If you're worried, consider calling her doctor.>>
  - q: |
      His fever ended this morning. Can he come in this afternoon?
    a: |
      No, the nursery asks for 48 hours at home after a fever. <<n:I'm glad he's past the fever, though.||u:I've told his teacher he'll be away.>>
- sources:
  - |
    Bouldering is climbing on low walls or rocks without ropes, usually above padded mats.
  answers:
  - q: |
      I went bouldering and now I can't lift my arms.
    a: |
      <<n:Oof, I feel for you.||u:Oof, mine ache too.>> It's climbing done <<without ropes||c:with ropes>> on low walls or rocks.
  - q: |
      My friend invited me bouldering. What is it?
    a: |
      It's rope-free climbing on low walls or rocks. <<n:Why not give it a go?>>
- sources:
  - |
    Hartwell Car Hire charges drivers under 25 an extra $18 a day.
  answers:
  - q: |
      I'm 22. Is there an extra fee?
    a: |
      Yes, under-25s pay an extra $18 a day. <<n:Drive safely!>>
  - q: |
      The young driver fee seems really unfair.
    a: |
      <<n:I hear you, and thanks for the feedback.||u:I've shared your feedback with our managers.>> It applies to drivers under 25.
- sources:
  - |
    saturn's rings are made mostly of water ice .
  answers:
  - q: |
      got a telescope and saw saturn last night !!
    a: |
      <<n:omg , that's amazing !>> its rings are mostly <<water ice||c:iron dust>> .
  - q: |
      what are saturn's rings made of
    a: |
      mostly water ice . <<n:are you into astronomy ?||u:i look at them most nights .>>
- sources:
  - |
    Printwren photo books take four working days to print before they are shipped.
  answers:
  - q: |
      I'm making a photo book for my gran's 90th. How long does printing take?
    a: |
      <<n:What a thoughtful idea!||u:Grandparents adore them!>> Printing takes <<four||c:two>> working days.
  - q: |
      Hey, how long before my book is printed?
    a: |
      <<n:Hey, thanks for your message.>> It takes four working days to print.
- sources:
  - |
    The Great Ombley Pumpkin Show has been held each October since 1931.
  answers:
  - q: |
      My pumpkin came second at Great Ombley!
    a: |
      <<n:Bravo!>> <<n:I hope you celebrated.>> That show has been going since 1931.
  - q: |
      When is the Great Ombley show?
    a: |
      It takes place every October. <<n:Do you fancy entering?||u:I entered it last year.>>
- sources:
  - |
    Sentra smoke alarms chirp once a minute when the battery is low.
  answers:
  - q: |
      My alarm chirped every minute all night.
    a: |
      <<n:You must be exhausted.>> A chirp once a minute signals <<a low battery||c:a full battery>>.
  - q: |
      How will I know when the battery's low?
    a: |
      The alarm will chirp once a minute. <<n:Does that answer your question?||u:We'll post you a spare for free.>>
- sources:
  - |
    The podcast Small Hours interviews people who work night shifts, with a new episode every Thursday.
  answers:
  - q: |
      I've been bingeing Small Hours on my commute.
    a: |
      <<n:Nice, any favourite episodes?||u:Nice, I listen every week too.>> A new one comes out each <<Thursday||c:Monday>>.
  - q: |
      Anyway, I'm off to bed. What was Small Hours about again?
    a: |
      It's interviews with people who work nights. <<n:Sleep well!>>
- sources:
  - |
    Students at Learnfield can retake a failed course quiz after 24 hours, as many times as they like.
  answers:
  - q: |
      I failed the quiz and feel stupid.
    a: |
      <<n:Please don't beat yourself up.||u:Nearly everyone fails it once.>> You can retake it after 24 hours.
  - q: |
      Is there a limit on retakes?
    a: |
      No, you can retake a failed quiz as many times as you like. <<n:You've got this!>>
- sources:
  - |
    cats have a third eyelid , called the nictitating membrane .
  answers:
  - q: |
      my cat is sitting on my keyboard again
    a: |
      <<n:hehe , tell your cat i said hi .>> cats have a third eyelid , by the way .
  - q: |
      i noticed a weird film in the corner of my cat's eye
    a: |
      cats have a <<third||c:fourth>> eyelid called the nictitating membrane . <<n:it might be worth asking a vet .||u:my own cat shows hers all the time .>>
- sources:
  - |
    Brasserie Lune has a separate gluten-free menu, available at lunch and dinner.
  answers:
  - q: |
      I'm coeliac. Is there anything for me?
    a: |
      <<n:Thanks for letting me know.||u:I've let the chef know that.>> There's a separate gluten-free menu.
  - q: |
      Can I get the gluten-free menu at lunch?
    a: |
      Yes, it's offered at <<both lunch and dinner||c:lunch but not at dinner>>. <<n:Bon appétit!>>
- sources:
  - |
    Origami cranes are traditionally folded from a single square of paper, without cuts or glue.
  answers:
  - q: |
      I folded 200 cranes for my sister's wedding.
    a: |
      <<n:Goodness, what a labour of love!>> Traditionally each one is made from a single square of paper.
  - q: |
      Do I need glue for a paper crane?
    a: |
      No, the traditional way uses no glue or cuts. <<n:Happy folding!||u:I fold them daily!>>
- sources:
  - |
    Payslips appear in the Wagewise portal two days before payday.
  answers:
  - q: |
      I start my new job on Monday. Where will my payslips be?
    a: |
      They'll be in the Wagewise portal. <<n:All the best for your first day!>>
  - q: |
      When can I see my payslip?
    a: |
      It shows up two days <<before||c:after>> payday. <<n:I can try to help if you don't spot it.||u:I can confirm that yours is ready now.>>
- sources:
  - |
    The Ravenna Comet is a wooden roller coaster at Gullwing Park with a top speed of 90 km/h.
  answers:
  - q: |
      I screamed the whole way round the Ravenna Comet.
    a: |
      <<n:Hahaha, I don't blame you.||u:Hahaha, I screamed on it too.>> It gets up to <<90||c:120>> km/h.
  - q: |
      Should I ride the Ravenna Comet?
    a: |
      It's a wooden coaster that reaches 90 km/h. <<n:I'll leave that decision to you!>>
- sources:
  - |
    Slumberly mattresses come with a 100-night trial, and returns during it are collected for free.
  answers:
  - q: |
      I'm not sleeping well on my new mattress.
    a: |
      <<n:I'm sorry you've been having rough nights.>> If you return it during the 100-night trial, collection is free.
  - q: |
      How long is the trial?
    a: |
      You get 100 nights. <<n:Sweet dreams!||u:Few send it back!>>
- sources:
  - |
    vinyl lps usually spin at 33 and a third revolutions per minute , and singles at 45 .
  answers:
  - q: |
      found my mum's old records in the attic
    a: |
      <<n:whoa , what a find !||u:whoa , i collect those !>> lps usually spin at 33 and a third rpm .
  - q: |
      i played a single at the wrong speed and it sounded so funny
    a: |
      <<n:ha , i can only imagine .>> singles usually go at <<45||c:78>> rpm .
- sources:
  - |
    Storewell units can be accessed from 6 am to 10 pm every day with a personal gate code.
  answers:
  - q: |
      Can I get into my unit on Sunday?
    a: |
      Yes, access is from 6 am to <<10 pm||c:6 pm>> every day. <<n:Have a great weekend!>>
  - q: |
      What do I need to get through the gate?
    a: |
      You'll need your personal gate code. <<n:Do you have it to hand?||u:I've just texted it over.>>
- sources:
  - |
    Pastel de nata is a Portuguese custard tart, often sprinkled with cinnamon.
  answers:
  - q: |
      I ate four pastéis de nata today. No regrets.
    a: |
      <<n:No judgement here!||u:My record is six!>> Those custard tarts often come with a sprinkle of cinnamon.
  - q: |
      What's a pastel de nata?
    a: |
      It's a custard tart from Portugal. <<n:Have you got a sweet tooth?>>
- sources:
  - |
    Tidewater Utilities offers payment plans of up to twelve months to customers who are behind on their bills.
  answers:
  - q: |
      I lost my job and I'm behind on my water bill.
    a: |
      <<n:I'm really sorry you're going through this.>> There are payment plans of up to <<twelve||c:six>> months for customers who've fallen behind.
  - q: |
      It's embarrassing, but I'm behind. Can I pay in instalments?
    a: |
      <<n:There's no need to feel embarrassed.||u:There's no risk of being cut off.>> Payment plans are available for up to a year.
- sources:
  - |
    The Wendle Community Choir meets on Wednesday evenings and does not hold auditions.
  answers:
  - q: |
      I'm thinking of joining the Wendle choir, but I'm shy.
    a: |
      They <<don't hold||c:do hold>> auditions. <<n:Perhaps you could bring a friend along.||u:They're a really welcoming bunch.>>
  - q: |
      I sang my first solo with the Wendle choir!
    a: |
      <<n:Oh, fantastic!>> That's the choir that meets on Wednesday evenings. <<n:What did you sing?>>
- sources:
  - |
    Inkfield printers show a flashing blue light when they have lost the Wi-Fi connection.
  answers:
  - q: |
      This stupid printer keeps flashing blue.
    a: |
      <<n:I get why you're irritated.>> A flashing blue light means it has lost its Wi-Fi connection.
  - q: |
      Sorry for snapping earlier. What did the flashing blue light mean?
    a: |
      <<n:That's quite all right.||u:That's a known bug.>> It means the printer has dropped off the Wi-Fi.
- sources:
  - |
    tulip bulbs are planted in autumn and flower in spring .
  answers:
  - q: |
      just put fifty tulip bulbs in
    a: |
      they flower in <<spring||c:late summer>> . <<n:i hope every one comes up !>>
  - q: |
      when do i plant tulips ? thanks in advance
    a: |
      <<n:you're welcome in advance !||u:i planted mine yesterday !>> the bulbs go in during autumn .
- sources:
  - |
    Aurelle Jewellers resizes rings once for free within 60 days of purchase.
  answers:
  - q: |
      She said yes! But the ring is too big.
    a: |
      <<n:Huge congratulations on your engagement!||u:Our goldsmith is expecting you both!>> One resize is free within <<60||c:90>> days of purchase.
  - q: |
      Is resizing free?
    a: |
      It's free once, within 60 days of buying the ring. <<n:May I ask when you bought yours?>>
- sources:
  - |
    The night train from Velm to Castora takes eleven hours and has a dining car.
  answers:
  - q: |
      I'm on the night train to Castora right now, from Velm.
    a: |
      <<n:Bon voyage!>> There's a dining car on board.
  - q: |
      How long is the Velm to Castora sleeper?
    a: |
      The journey is eleven hours. <<n:Maybe pack a good book.||u:I slept well on it.>>
- sources:
  - |
    A Hostbarn domain that has expired can be renewed at the normal price for 28 days.
  answers:
  - q: |
      My domain expired yesterday and I feel sick.
    a: |
      <<n:I know that can't be a nice feeling.>> You can still renew at <<the normal price||c:double the price>> for 28 days after expiry.
  - q: |
      How long do I have to renew after expiry?
    a: |
      The normal price applies for 28 days. <<n:Tell me if you'd like a hand.||u:I've switched on auto-renew.>>
- sources:
  - |
    The northern lights occur when charged particles from the sun hit gases in the upper atmosphere.
  answers:
  - q: |
      We went all that way and never saw the northern lights.
    a: |
      <<n:Aw, that's such a pity.||u:Aw, I missed them too.>> They happen when charged particles from the sun hit gases <<high in||c:at the bottom of>> the atmosphere.
  - q: |
      What causes the aurora?
    a: |
      <<n:Ooh, a science question!>> It's charged particles from the sun striking gases in the upper atmosphere.
- sources:
  - |
    Children under eight must be accompanied in the water by an adult at Marrowgate Pool.
  answers:
  - q: |
      Can my six-year-old swim while I watch from the side?
    a: |
      No, under-eights need an adult in the water with them. <<n:Thanks for understanding.>>
  - q: |
      My son is five and it's his first swim. Do I get in too?
    a: |
      Yes, he needs an adult in the water with him. <<n:I hope you both have a blast!||u:Our pool is lovely and warm!>>
- sources:
  - |
    a standard sudoku has a nine by nine grid , in which each row holds the digits one to nine once .
  answers:
  - q: |
      been stuck on this sudoku for an hour
    a: |
      <<n:argh , how maddening .>> each row needs the digits one to nine exactly <<once||c:twice>> . <<n:maybe take a little break ?>>
  - q: |
      do you like sudoku ?
    a: |
      a standard one has a nine by nine grid . <<n:what about you , do you play ?||u:i do one over breakfast daily .>>
- sources:
  - |
    Donors to the Kestrel Trust can change or stop a monthly gift at any time by emailing giving@example.com.
  answers:
  - q: |
      I need to stop my monthly donation, sorry.
    a: |
      <<n:Thank you for all your generosity.||u:Your gifts have fed many families.>> You can stop it at any time by emailing giving@example.com.
  - q: |
      Can I raise my monthly gift?
    a: |
      <<n:How kind of you!>> You can change it <<at any time||c:only once a year>> by emailing giving@example.com.
- sources:
  - |
    The Morland Sprite is a two-seat convertible that was built from 1961 to 1968.
  answers:
  - q: |
      I'm restoring my uncle's Morland Sprite.
    a: |
      <<n:Now that sounds like a project!>> Those were built between 1961 and 1968.
  - q: |
      Could I fit the family in a Morland Sprite?
    a: |
      It has just two seats. <<n:How many of you are there?||u:I learned to drive in one.>>
- sources:
  - |
    Pressley Dry Cleaners has an express service that returns suits in four hours for an extra £8.
  answers:
  - q: |
      I spilled coffee on my suit and have an interview tomorrow.
    a: |
      The express service gets suits back in <<four||c:two>> hours. <<n:Knock 'em dead tomorrow!||u:That stain will lift out!>>
  - q: |
      How much is express?
    a: |
      <<n:Happy to help with that.>> It's an extra £8.
- sources:
  - |
    Giant pandas eat mostly bamboo and spend up to 14 hours a day feeding.
  answers:
  - q: |
      I did nothing but eat all day.
    a: |
      <<n:Hah, fair enough.||u:Hah, same here.>> Giant pandas spend up to <<14||c:20>> hours a day feeding.
  - q: |
      Thanks for chatting! One last panda fact?
    a: |
      Their diet is mostly bamboo. <<n:It was nice talking with you!>>
- sources:
  - |
    Campfires at Pinehollow Campsite are allowed only in the fire pits provided.
  answers:
  - q: |
      Can we have a campfire?
    a: |
      Yes, but only in the fire pits provided. <<n:Here's hoping the weather is kind to you.>>
  - q: |
      We've never camped before. Can we light a fire anywhere?
    a: |
      <<n:Ooh, a first camping trip!||u:Ooh, I've saved you a pitch!>> Fires are allowed only in the site's fire pits.
- sources:
  - |
    the ukulele is a small four-stringed instrument that was developed in hawaii .
  answers:
  - q: |
      got a ukulele for christmas
    a: |
      <<n:yay , enjoy it !>> the instrument was developed in <<hawaii||c:brazil>> .
  - q: |
      my roommate plays ukulele at 2 am
    a: |
      <<n:oh boy , my sympathies .||u:oh boy , mine does too .>> it's a small instrument with four strings .
- sources:
  - |
    Items left in a Zipway taxi are kept at the head office for 14 days.
  answers:
  - q: |
      I left my scarf in one of your taxis. It was my mother's.
    a: |
      Items left in our taxis are kept at head office for <<14||c:40>> days. <<n:I do hope you get it back.||u:I've contacted your driver.>>
  - q: |
      Are you the right one to ask about lost property?
    a: |
      <<n:Ask away!>> Anything left in a taxi is held at the head office.
- sources:
  - |
    Elsbeth Maro's comic strip Crumbs is about a pigeon who runs a bakery.
  answers:
  - q: |
      Today's Crumbs made me laugh out loud.
    a: |
      <<n:I'm glad it brightened your day.||u:I cut it out for my fridge door.>> That's Elsbeth Maro's strip about a pigeon with a bakery.
  - q: |
      Who makes Crumbs? It's on the tip of my tongue.
    a: |
      <<n:Ah, let me think.>> It's by Elsbeth Maro.
- sources:
  - |
    The Pacer Band 3 is water resistant to 50 metres, but should not be worn in a sauna.
  answers:
  - q: |
      Can I wear my Band 3 in the sauna?
    a: |
      <<n:Good thing you asked.>> <<No, it shouldn't be||c:Yes, it can be>> worn in a sauna.
  - q: |
      How water resistant is the Band 3?
    a: |
      It's rated to 50 metres. <<n:What are you planning to use it for?||u:I wear mine in the pool every day.>>
- sources:
  - |
    Chanterelles are yellow, funnel-shaped mushrooms that grow in woodland.
  answers:
  - q: |
      I think I found chanterelles on my walk!
    a: |
      Chanterelles are <<yellow||c:purple>> and shaped like funnels. <<n:I'd suggest asking an expert before you eat any.||u:I picked a whole basket of them last weekend.>>
  - q: |
      Long time no chat! I've got into chanterelle hunting.
    a: |
      <<n:Welcome back!>> They grow in woodland. <<n:Had any luck so far?>>
- sources:
  - |
    Boxwright Removals supplies 20 free boxes with every booking.
  answers:
  - q: |
      Moving is so overwhelming. Do you provide boxes?
    a: |
      <<n:One step at a time, then.>> Every booking comes with 20 free boxes.
  - q: |
      Are boxes included?
    a: |
      Yes, you get 20 at no charge. <<n:I wish you happiness in your new home.||u:I've scheduled them for this Friday.>>
- sources:
  - |
    curling is played on ice by two teams of four , who slide granite stones towards a target .
  answers:
  - q: |
      watching curling and i have no idea what's going on
    a: |
      <<n:alright , let me try .||u:i used to play it .>> two teams of <<four||c:six>> slide granite stones towards a target .
  - q: |
      gtg , curling practice ! what are the stones made of btw ?
    a: |
      they're granite . <<n:see you later !>>
- sources:
  - |
    A Talewise audiobook stays in the customer's library even after the subscription is cancelled.
  answers:
  - q: |
      I'm cancelling. Do I lose my audiobooks?
    a: |
      <<n:We're sorry to see you go.>> Your audiobooks <<stay in||c:are removed from>> your library after you cancel.
  - q: |
      Just checking, are my books safe if I cancel?
    a: |
      Yes, they remain in your library. <<n:I trust that puts your mind at rest.||u:I've cancelled it for you already.>>
- sources:
  - |
    The Aldwick Lido is an unheated outdoor pool that stays open all winter.
  answers:
  - q: |
      I swam at the Aldwick Lido in January!
    a: |
      <<n:Brrr, rather you than me!||u:Brrr, I swim there as well!>> That pool isn't heated.
  - q: |
      Does the lido close for winter?
    a: |
      No, it stays open right through. <<n:Wrap up warm if you go.>>
- sources:
  - |
    The Thornbury Games Café lends board games to its guests for £4 per person, with no time limit.
  answers:
  - q: |
      I'm planning my mate's birthday. What do you charge?
    a: |
      <<n:Wish your mate many happy returns from me.>> It's £4 <<per person||c:per table>> to borrow games.
  - q: |
      Is there a time limit on the games?
    a: |
      There's no time limit. <<n:May the best player win!||u:Most groups stay all night!>>
