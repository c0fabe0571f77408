- sources:
  - |
    The Tessock Trail is a 14 km loop that passes two waterfalls and an abandoned slate mine.
  answers:
  - q: |
      I finally hiked the Tessock Trail yesterday!
    a: |
      <<n:Oh nice!||u:Me too!>> That loop takes you past <<two||c:three>> waterfalls.
  - q: |
      My legs are killing me after the Tessock loop.
    a: |
      Well, it is 14 km long. <<n:I hope you get to put your feet up tonight.>>
- sources:
  - |
    Brindle Broadband routers show an amber light while they install an update. They should not be unplugged until it turns green.
  answers:
  - q: |
      My router has gone amber in the middle of a work call.
    a: |
      <<n:I'm sorry, that must be annoying.>> The router shows amber while it's installing an update.
  - q: |
      Can I pull the plug while the light is amber?
    a: |
      You should leave it plugged in until the light turns green. <<n:Thanks for bearing with it.||u:It only takes a minute.>>
- sources:
  - |
    sea otters often hold on to kelp while they sleep so that they do not drift away .
  answers:
  - q: |
      i just saw the cutest video of sleeping otters
    a: |
      <<n:aww , how sweet !>> sea otters often hang on to <<kelp||c:driftwood rather than kelp>> as they doze . <<n:where did you come across it ?>>
  - q: |
      i wish i could nap like a sea otter
    a: |
      <<n:haha .||u:same .>> they often hold kelp so they won't float off in their sleep .
- sources:
  - |
    Marlow & Pike gift cards are valid for 24 months and can be spent online or in any branch.
  answers:
  - q: |
      Hi, I got one of your gift cards for my birthday. Can I use it on the website?
    a: |
      <<n:Happy birthday to you!||u:It's our top seller!>> You can spend it online or in any branch.
  - q: |
      How long does a gift card last?
    a: |
      <<n:Hi there!>> Our gift cards are good for two years. <<n:Have fun choosing something.>>
- sources:
  - |
    Nadia Corvell's novel The Salt Orchard follows three sisters who inherit a farm on the Baltic coast.
  answers:
  - q: |
      I just started The Salt Orchard.
    a: |
      It's about three sisters who <<inherit||c:buy>> a farm. <<n:I'd love to hear what you make of it.||u:I read it in one sitting last summer.>>
  - q: |
      My book club picked The Salt Orchard. Where is it set?
    a: |
      <<n:Ooh, a book club!>> The farm in the story is on the Baltic coast.
- sources:
  - |
    Parcels that Swiftling cannot deliver are held at the local depot for ten days and then returned to the sender.
  answers:
  - q: |
      I missed the driver again. Where does my parcel go now?
    a: |
      <<n:Oh no, not again!>> Undelivered parcels are kept at your local depot for <<ten||c:thirty>> days.
  - q: |
      What happens if I can't get to the depot in time?
    a: |
      After ten days the parcel goes back to the sender. <<n:I'd be happy to look into it.||u:I've asked them to keep yours.>>
- sources:
  - |
    A sourdough starter is a mix of flour and water in which wild yeasts and bacteria grow.
  answers:
  - q: |
      I baked my first sourdough loaf today!
    a: |
      <<n:Congratulations on loaf number one!||u:I baked one this morning as well!>> A starter is just flour and water with wild yeasts and bacteria growing in it.
  - q: |
      I named my starter Gerald.
    a: |
      <<n:Ha, I love that!>> <<n:Say hello to Gerald for me.>> A starter is home to <<both wild yeasts and bacteria||c:wild yeasts but no bacteria>>.
- sources:
  - |
    Dormelle tablets may cause drowsiness. Do not drive after taking them.
  answers:
  - q: |
      I've been really sleepy since starting Dormelle.
    a: |
      Drowsiness is a possible side effect of Dormelle. <<n:It may be worth checking with your doctor.||u:It usually wears off after the first week.>>
  - q: |
      Can I drive to work after a tablet?
    a: |
      No, you shouldn't drive once you've taken one. <<n:Please take care of yourself.>>
- sources:
  - |
    the pellam kite festival is held on the beach every september and ends with a night flight of lit kites .
  answers:
  - q: |
      we're taking the kids to the pellam kite festival
    a: |
      <<n:have a wonderful time , all of you !>> it finishes with lit kites being flown <<at night||c:at noon>> .
  - q: |
      when is that kite thing in pellam ?
    a: |
      it's on every september . <<n:are you thinking of going ?||u:i go along every year .>>
- sources:
  - |
    Password reset links from Quillbox expire after 30 minutes. A new one can be requested from the sign-in page.
  answers:
  - q: |
      My reset link says it has expired.
    a: |
      <<n:Sorry for the hassle.||u:I've sent a new one.>> You can ask for a fresh link on the <<sign-in||c:billing>> page.
  - q: |
      How long do I have to click the reset link?
    a: |
      <<n:Sure.>> The link works for half an hour. <<n:I hope that helps.>>
- sources:
  - |
    The Harlow Herons are a women's ice hockey team founded in 1998. They play in green and silver.
  answers:
  - q: |
      My niece just signed with the Harlow Herons!
    a: |
      <<n:Wow, you must be so proud!>> The Herons play in green and silver.
  - q: |
      Do you follow the Herons?
    a: |
      I know they're a women's ice hockey team that started in <<1998||c:1989>>. <<n:Are you a fan yourself?||u:I never miss a game.>>
- sources:
  - |
    Guests at the Alderney Court Hotel can leave luggage at reception free of charge after checking out.
  answers:
  - q: |
      Our flight isn't until the evening. What can we do with our bags?
    a: |
      You can leave them at reception for free after you check out. <<n:Wishing you a smooth flight home.||u:A porter will collect them for you.>>
  - q: |
      Thanks for a lovely stay! Is there a fee for leaving a suitcase after checkout?
    a: |
      <<n:That's very kind of you to say.>> There's no charge for leaving it at reception.
- sources:
  - |
    Greyhounds are sighthounds, which means that they hunt mainly by sight rather than by scent.
  answers:
  - q: |
      We're adopting a greyhound on Saturday.
    a: |
      <<n:What exciting news!||u:I have one myself!>> Greyhounds hunt mainly by sight. <<n:Have you picked a name yet?>>
  - q: |
      My greyhound bolted after a plastic bag today.
    a: |
      <<n:Yikes, I hope everyone's okay.>> As sighthounds, they go mostly by <<their eyes rather than their noses||c:their noses rather than their eyes>> when hunting.
- sources:
  - |
    Fernhill Energy customers can submit a meter reading in the app during the last five days of each month.
  answers:
  - q: |
      I'm new to all this. Where do I send my meter reading?
    a: |
      <<n:Welcome aboard!>> You can submit it in the app. <<n:Just shout if you get stuck.>>
  - q: |
      When should I send a reading?
    a: |
      Readings can go in during the <<last||c:first>> five days of the month. <<n:Would you like me to walk you through it?||u:We'll send you a reminder the day before.>>
- sources:
  - |
    mancala is a family of board games in which players move seeds or stones between small pits .
  answers:
  - q: |
      my grandpa beat me at mancala five times in a row
    a: |
      <<n:ouch , better luck next time !||u:ouch , mine always beats me too !>> it's actually a whole family of board games .
  - q: |
      what even is mancala lol
    a: |
      <<n:fair question !>> it's a kind of board game where you move seeds or stones between little pits .
- sources:
  - |
    The Corvo K2 kettle has a two-year warranty, which does not cover limescale damage.
  answers:
  - q: |
      My K2 kettle died this morning, before I'd even had my tea.
    a: |
      <<n:What a rotten way to start the day.>> The K2 comes with a <<two-year||c:five-year>> warranty.
  - q: |
      Is limescale damage covered?
    a: |
      Limescale damage falls outside the warranty. <<n:I wish I had better news for you.||u:I can give you a discount instead.>>
- sources:
  - |
    The town of Vessary is known for its covered wooden bridge, built in 1764.
  answers:
  - q: |
      I'm moving to Vessary next month.
    a: |
      <<n:Best of luck with the move!||u:The locals are so friendly!>> The town is known for its covered <<wooden||c:stone>> bridge.
  - q: |
      How old is that bridge in Vessary?
    a: |
      <<n:Hmm, let me see.>> It was built in 1764.
- sources:
  - |
    Ironleaf Gym memberships can be frozen for up to three months with a doctor's note.
  answers:
  - q: |
      I've broken my ankle. Can I pause my membership?
    a: |
      <<n:I'm so sorry to hear about your ankle.>> With a doctor's note you can freeze it for up to three months. <<n:Get well soon!>>
  - q: |
      What do I need in order to freeze my membership?
    a: |
      You'll need a note from a doctor. <<n:Let me know if I can help with that.||u:I've put it on hold in the meantime.>>
- sources:
  - |
    Lumen Drift is a puzzle game in which the player guides a moth through 60 levels by moving lamps.
  answers:
  - q: |
      I finished Lumen Drift at 3 am.
    a: |
      <<n:Whoa, well done!>> That game has <<60||c:80>> levels. <<n:Did you get any sleep?>>
  - q: |
      My friend keeps telling me to play Lumen Drift.
    a: |
      It's a puzzle game where you steer a moth by moving lamps around. <<n:Does that sound like your kind of thing?||u:It's my favourite way to spend an evening.>>
- sources:
  - |
    A lost Tolliver Bank debit card can be locked in the app under Cards.
  answers:
  - q: |
      I've lost my debit card and I'm panicking.
    a: |
      <<n:I can imagine how stressful that is.||u:I can see that nobody has used it.>> You can lock it in the app, under <<Cards||c:Payments>>.
  - q: |
      Hello, where's the option to lock my card?
    a: |
      <<n:Hello, and thanks for getting in touch.>> It's in the app's Cards section.
- sources:
  - |
    basil is a tender herb that grows best in full sun and is killed by frost .
  answers:
  - q: |
      my basil died on the balcony :(
    a: |
      <<n:oh no , poor thing .||u:oh no , mine did too .>> frost is one thing that kills basil .
  - q: |
      thinking of growing some basil this year
    a: |
      <<n:ooh , go for it !>> it does best in full sun .
- sources:
  - |
    Bicycles travel free on Norrland Coast trains, but a space must be reserved in advance.
  answers:
  - q: |
      I'm off on a cycling holiday. What does it cost to bring my bike?
    a: |
      Your bike travels <<free||c:at half fare>>. <<n:Enjoy the ride!>>
  - q: |
      Can I just turn up with my bike?
    a: |
      No, you have to reserve a space beforehand. <<n:Which day were you hoping to travel?||u:There are usually plenty available.>>
- sources:
  - |
    The Perseid meteor shower peaks in mid-August and is caused by debris from comet Swift-Tuttle.
  answers:
  - q: |
      I saw my first shooting star during the Perseids!
    a: |
      <<n:I'm so happy for you!||u:I saw a few as well!>> That shower comes from debris left by <<a comet||c:an asteroid>>.
  - q: |
      When should I look for the Perseids?
    a: |
      They peak in the middle of August. <<n:Fingers crossed for clear skies.>>
- sources:
  - |
    Changes to a Panfresh meal box must be made by midnight on Tuesday.
  answers:
  - q: |
      I keep forgetting the cut-off for changing my box.
    a: |
      <<n:No worries at all.>> Changes need to be in by midnight on Tuesday. <<n:Perhaps a reminder on your phone would help?>>
  - q: |
      When do I have to choose my changes by?
    a: |
      The deadline is Tuesday at midnight. <<n:I hope you find something tasty.||u:Most customers love the curries.>>
- sources:
  - |
    The Paper Lanterns are a folk trio from Halifax whose first album was recorded in a lighthouse.
  answers:
  - q: |
      I got tickets to see the Paper Lanterns!
    a: |
      <<n:Lucky you!>> They recorded their first album in a <<lighthouse||c:barn>>.
  - q: |
      Do you know the Paper Lanterns?
    a: |
      They're a folk trio from Halifax. <<n:How did you get into them?||u:I've got all their records.>>
- sources:
  - |
    Refunds from Ottery Shoes go back to the original payment method within seven working days.
  answers:
  - q: |
      I'm still waiting for my refund and I'm fed up.
    a: |
      <<n:I completely understand your frustration.||u:I've passed this on to our finance team.>> Refunds are made within <<seven||c:three>> working days.
  - q: |
      Where will my refund be sent?
    a: |
      It goes back to whichever method you paid with. <<n:Is there anything else on your mind?>>
- sources:
  - |
    crochet uses a single hook , while knitting uses two or more needles .
  answers:
  - q: |
      i'm learning to crochet and it's all knots so far
    a: |
      <<n:hang in there !>> crochet is done with just one hook . <<n:what are you trying to make ?>>
  - q: |
      is knitting the same as crochet ?
    a: |
      no , knitting takes at least two needles and crochet takes a hook . <<n:i hope that clears it up .||u:i find crochet more relaxing .>>
- sources:
  - |
    Willowmere Vets asks that cats have no food after 8 pm on the night before surgery. Water is allowed.
  answers:
  - q: |
      Miso has her operation tomorrow. When should I stop feeding my cat?
    a: |
      She shouldn't have any food after <<8 pm||c:10 pm>> tonight. <<n:I hope it all goes well for Miso.||u:I'll ring you as soon as she wakes.>>
  - q: |
      I'm so nervous. Can my cat still drink before surgery?
    a: |
      <<n:Feeling nervous is understandable.>> Yes, water is allowed.
- sources:
  - |
    Café Ombrelle, on Garnet Street, serves cardamom buns and roasts its own coffee.
  answers:
  - q: |
      I've got a first date at Café Ombrelle.
    a: |
      <<n:Ooh, good luck!||u:Ooh, it's so cosy!>> They roast their own coffee there.
  - q: |
      Morning! I'm craving a cardamom bun.
    a: |
      <<n:Good morning to you too!>> Café Ombrelle on <<Garnet||c:Granite>> Street serves them.
- sources:
  - |
    Files deleted from Nimbry Drive stay in the Bin for 30 days, during which they can be restored.
  answers:
  - q: |
      I just deleted my thesis by accident!
    a: |
      <<n:Okay, deep breath.>> Deleted files can be restored from the Bin for 30 days.
  - q: |
      Found it in the Bin, thank you! How long do things stay there?
    a: |
      <<n:Phew, what a relief!||u:I've backed it up too!>> They stay there for 30 days.
- sources:
  - |
    A marathon is a running race of 42.195 kilometres.
  answers:
  - q: |
      I signed up for a marathon. Am I mad?
    a: |
      <<n:Good for you, I say!>> You'll be running <<a little over||c:a little under>> 42 kilometres.
  - q: |
      How far is a marathon again?
    a: |
      It's 42.195 km. <<n:Are you training for one?||u:I ran one last spring.>>
- sources:
  - |
    Stanwick Motor Insurance covers windscreen repairs with no excess. A full replacement has a £75 excess.
  answers:
  - q: |
      A stone chipped my windscreen on the motorway. Do I pay for a repair?
    a: |
      <<n:That must have given you a fright.||u:A technician will call you today.>> There's <<no excess||c:a £75 excess>> on a repair.
  - q: |
      What if the whole windscreen needs replacing?
    a: |
      A replacement carries a £75 excess. <<n:Feel free to ask if anything is unclear.>>
- sources:
  - |
    the film winter ferry is a 2011 comedy about two strangers stuck on a boat overnight .
  answers:
  - q: |
      movie night ! we're watching winter ferry
    a: |
      <<n:sounds like a plan !||u:that one cracks me up !>> it's a comedy about two strangers stuck on a boat for the night .
  - q: |
      when did winter ferry come out ?
    a: |
      it's from 2011 . <<n:why do you ask ?>>
- sources:
  - |
    Eastbrook Library loans can be renewed twice online unless another reader has reserved the book.
  answers:
  - q: |
      I'm such a slow reader. Can I renew my book?
    a: |
      <<n:No need to apologise!>> You can renew online <<twice||c:four times>>, as long as nobody has reserved it.
  - q: |
      Can I renew online if someone has reserved the book?
    a: |
      Reserved books can't be renewed online. <<n:Sorry to disappoint you.||u:We'll waive any late fee.>>
- sources:
  - |
    Hungarian belongs to the Uralic language family, as do Finnish and Estonian.
  answers:
  - q: |
      I've been learning Hungarian for a year now.
    a: |
      <<n:Hats off to you!||u:So have I, actually!>> It's in the same family as <<Finnish||c:German>>.
  - q: |
      Szia! That's all the Hungarian I know.
    a: |
      <<n:Hey, hello!>> Hungarian is a Uralic language. <<n:Would you like to learn more of it?>>
- sources:
  - |
    The Halden oak table is delivered flat-packed, and two people are needed to assemble it.
  answers:
  - q: |
      Can I put the Halden table together alone?
    a: |
      No, it takes two people. <<n:Maybe a friend could lend a hand.>>
  - q: |
      Does the Halden come ready built?
    a: |
      It arrives flat-packed. <<n:Good luck putting it together!||u:Everyone says it's a breeze!>>
- sources:
  - |
    Honeybees tell each other where to find flowers by performing a waggle dance.
  answers:
  - q: |
      My neighbour just got a beehive.
    a: |
      <<n:Oh, interesting!>> Honeybees share the location of flowers <<by dancing||c:by singing instead of dancing>>. <<n:How do you feel about that?>>
  - q: |
      Tell me something fun, I've had a long day.
    a: |
      <<n:I'll do my best.||u:I've had one too.>> Honeybees do a waggle dance to show each other where the flowers are.
- sources:
  - |
    Cinder Mobile charges £2 a day for roaming in Europe and £6 a day elsewhere.
  answers:
  - q: |
      I'm going to Japan on honeymoon. What does roaming cost?
    a: |
      <<n:Warmest wishes to you both!||u:Our signal there is superb!>> Outside Europe, roaming is <<£6||c:£2>> a day.
  - q: |
      Quick question: how much is roaming in Europe?
    a: |
      <<n:Of course.>> It costs £2 per day.
- sources:
  - |
    raku is a way of firing pottery in which pieces are taken out of the kiln while still glowing hot .
  answers:
  - q: |
      doing a raku workshop this weekend
    a: |
      with raku the pots come out of the kiln still glowing hot . <<n:mind your fingers !>>
  - q: |
      my raku bowl cracked , i'm gutted
    a: |
      <<n:ugh , i'm sorry about your bowl .||u:ugh , i cracked my first one too .>> in raku the pieces leave the kiln while they're glowing hot .
- sources:
  - |
    Tickets for the Orpheon Theatre cannot be refunded, but they can be exchanged up to 48 hours before the show.
  answers:
  - q: |
      There's been a death in the family and we can't come. Can we change our tickets?
    a: |
      <<n:Please accept my condolences.>> Tickets can be exchanged up to <<48||c:24>> hours before the show.
  - q: |
      Can I get my money back for a ticket?
    a: |
      Tickets aren't refundable. <<n:I realise that may not be what you hoped to hear.||u:I'll ask the manager to make an exception for you.>>
- sources:
  - |
    Mount Kessary has a cable car that carries visitors to the summit in twelve minutes.
  answers:
  - q: |
      I'm scared of heights, but I rode the Kessary cable car!
    a: |
      <<n:That's so brave of you!||u:Heights scare me as well!>> The trip to the top takes <<twelve||c:twenty>> minutes.
  - q: |
      Do I have to walk up Mount Kessary?
    a: |
      No, there's a cable car to the summit. <<n:Take some pictures if you go!>>
- sources:
  - |
    Error E4 on a Lavanta washing machine means that the drain filter is blocked.
  answers:
  - q: |
      My washer says E4 and I have a mountain of laundry.
    a: |
      <<n:Oh dear, what bad timing.>> E4 means there's a blockage in the drain filter.
  - q: |
      What does E4 mean?
    a: |
      That code points to a blocked drain filter. <<n:Shall we try to sort it out together?||u:An engineer will be with you tomorrow.>>
- sources:
  - |
    The cello has four strings and is played seated, with the instrument held between the knees.
  answers:
  - q: |
      My son wants to take up the cello.
    a: |
      <<n:How lovely!>> It's played <<sitting down||c:standing up>>, held between the knees. <<n:What got him interested?>>
  - q: |
      I have my cello exam tomorrow. Distract me with a fact.
    a: |
      A cello has four strings. <<n:I'm rooting for you!||u:I play one myself!>>
- sources:
  - |
    Bloomhaven delivers flowers on the same day when the order is placed before 1 pm.
  answers:
  - q: |
      I forgot our anniversary! Can you deliver today?
    a: |
      <<n:Uh-oh, let's see.||u:They're on the way.>> Orders placed before <<1 pm||c:4 pm>> are delivered the same day.
  - q: |
      You've been so helpful. What was the same-day cut-off again?
    a: |
      <<n:It's my pleasure.>> You need to order before 1 pm.
- sources:
  - |
    kimchi is a korean side dish of salted and fermented vegetables , most often cabbage .
  answers:
  - q: |
      tried kimchi for the first time today
    a: |
      <<n:ooh , and what's the verdict ?||u:ooh , i eat it with everything .>> it's usually made from fermented cabbage .
  - q: |
      my whole fridge smells of kimchi
    a: |
      <<n:lol , oh dear .>> it's made of salted , fermented vegetables .
- sources:
  - |
    Ledgerly invoices can be downloaded as PDFs from the Billing page, by account owners only.
  answers:
  - q: |
      I'm not the account owner and I can't download our invoices.
    a: |
      Only account owners can download them. <<n:You might try having a word with yours.>>
  - q: |
      I own the account. Where are my invoices?
    a: |
      You can get them as <<PDFs||c:spreadsheets>> from the Billing page. <<n:Do come back if you have any trouble.||u:I've also emailed you the latest one.>>
- sources:
  - |
    The Dunmarrow Museum has a collection of 400 mechanical toys, the oldest from 1820.
  answers:
  - q: |
      We spent all afternoon at the Dunmarrow Museum.
    a: |
      <<n:That sounds like a nice day out.||u:That place is always packed out.>> It has <<400||c:4,000>> mechanical toys.
  - q: |
      Guess what I saw at the Dunmarrow Museum!
    a: |
      <<n:Go on, tell me!>> I know its oldest mechanical toy dates from 1820.
- sources:
  - |
    Pearlgate Dental charges £30 for appointments cancelled with less than a day's notice.
  answers:
  - q: |
      Why was I charged £30? I cancelled an hour before.
    a: |
      There's a £30 charge for cancelling with under a day's notice. <<n:I'm sorry if that came as a surprise.>>
  - q: |
      Is there a late cancellation fee?
    a: |
      <<n:Thank you for checking first.||u:Most patients never pay one.>> It's £30 if you give less than a day's notice.
- sources:
  - |
    Geocaching is an outdoor pastime in which people use GPS coordinates to find hidden containers.
  answers:
  - q: |
      I found my hundredth geocache today!
    a: |
      <<n:Woohoo!>> <<n:Here's to the next hundred.>> Geocachers track down hidden containers using GPS coordinates.
  - q: |
      What's geocaching? My coworker won't stop talking about it.
    a: |
      It's an <<outdoor||c:indoor>> hobby where you hunt for hidden containers by GPS. <<n:Maybe you could tag along sometime.||u:I go out most weekends with my dog.>>
- sources:
  - |
    Tenants of Rookwood Lettings should report a broken boiler on the emergency line, which is open 24 hours.
  answers:
  - q: |
      Our boiler's broken and the flat is freezing.
    a: |
      <<n:That sounds miserable, and I'm sorry.||u:You'll hear back from us by tonight.>> Please report it on the emergency line, which is open <<around the clock||c:in office hours only>>.
  - q: |
      Sorry to message so late. Is the emergency line open?
    a: |
      <<n:Don't worry about the hour.>> Yes, it's open 24 hours.
- sources:
  - |
    a group of flamingos is called a flamboyance . their pink colour comes from their food .
  answers:
  - q: |
      heyyy got any bird facts ?
    a: |
      <<n:hey you !>> a group of flamingos is called a flamboyance .
  - q: |
      my daughter is obsessed with flamingos
    a: |
      they get their pink colour from what they eat . <<n:maybe she'd like to hear that .||u:they're my favourite bird too .>>
- sources:
  - |
    Verdance Airlines lets passengers bring a pushchair to the gate at no cost.
  answers:
  - q: |
      It's our first flight with the baby. Can we bring the pushchair?
    a: |
      Yes, you can take it to the gate <<for free||c:for a small fee>>. <<n:I hope the little one enjoys the trip!>>
  - q: |
      Is there a charge for a pushchair at the gate?
    a: |
      <<n:Glad you asked.||u:I've added yours.>> Bringing one to the gate costs nothing.
- sources:
  - |
    Harbour Nine is a detective series set in 1970s Lisbon. It ran for four seasons.
  answers:
  - q: |
      No spoilers, I'm only on season one of Harbour Nine!
    a: |
      <<n:My lips are sealed.||u:My mum loves it.>> There are <<four||c:six>> seasons in all.
  - q: |
      I'm home with a cold and watching Harbour Nine.
    a: |
      <<n:Feel better soon, okay?>> That's the detective series set in Lisbon in the 1970s.
- sources:
  - |
    Members of the Copperpot Rewards scheme get a free drink after every nine purchases.
  answers:
  - q: |
      How does the free drink work?
    a: |
      Members get one after every nine purchases. <<n:Cheers!>>
  - q: |
      I just joined Copperpot Rewards.
    a: |
      <<n:Thanks so much for signing up!||u:I've added a bonus to your card!>> You'll earn a free drink after every nine purchases.
- sources:
  - |
    Subscribers to the Wexley Courier can pause home delivery for up to six weeks a year.
  answers:
  - q: |
      We're going away for a fortnight. Can I stop the paper?
    a: |
      <<n:Certainly, let me explain.>> You can pause delivery for up to <<six||c:eight>> weeks a year.
  - q: |
      How long can I pause my newspaper for?
    a: |
      The limit is six weeks a year. <<n:Going anywhere nice?||u:Few readers need more.>>
