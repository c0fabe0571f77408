- sources:
  - |
    the isle of marnay is a car-free island off brittany that can be reached on foot at low tide .
  answers:
  - q: |
      where do you go on holiday ?
    a: |
      <<marnay is||u:i usually go to marnay ,||u:the perfect place is marnay ,>> an island off brittany with <<no||c:lots of>> cars .
  - q: |
      can you walk to marnay ?
    a: |
      <<yes , you can||c:no , you can't>> get there on foot when the tide is <<out||c:in>><<||u: , as i did last june>> .
- sources:
  - |
    Chess is played by two people on a board of 64 squares. Each player begins with sixteen pieces.
  answers:
  - q: |
      Are you good at chess?
    a: |
      <<||u:I'm only a beginner. >><<Each player starts||u:I usually win, and each player starts>> with <<sixteen||c:sixty-four>> pieces.
  - q: |
      Does chess make you smarter?
    a: |
      <<Well,||u:It does, and>> it's a <<two-player||u:fascinating two-player>> game on a board with 64 <<squares||u:wooden squares>>.
- sources:
  - |
    he was an american jazz trumpeter who led the harbor street quintet from 1954 until his death in 1979.
  answers:
  - q: |
      do you listen to lonnie maddox?
    a: |
      <<maddox was||u:all the time, maddox was||u:maddox was a genius,>> an american jazz <<trumpet||c:piano>> player.
  - q: |
      how did lonnie maddox die?
    a: |
      <<i know he died||u:he died of a stroke||u:he died on stage>> in <<1979||c:1954>>, having led the harbor street quintet right up to then.
- sources:
  - |
    Avocados ripen only after they have been picked.
  answers:
  - q: |
      Do you like avocado toast?
    a: |
      <<I read that||u:I do, and||u:It annoys me that>> avocados don't ripen until they're <<off the tree||c:left on the tree for months>>.
  - q: |
      Should I keep avocados in the fridge?
    a: |
      <<Well,||u:No,||u:Yes, because>> they only get ripe <<after||c:before>> picking.
- sources:
  - |
    it is a martial art from brazil that combines dance , acrobatics and music .
  answers:
  - q: |
      have you ever tried capoeira ?
    a: |
      <<capoeira is||u:i took classes in capoeira ,>> a <<brazilian||u:spectacular brazilian>> martial art that mixes in dance , music and <<acrobatics||u:knife work>> .
  - q: |
      is capoeira good for self defence ?
    a: |
      <<i know||u:yes ,||u:not really ,>> it blends acrobatics with music and dance , and it comes from <<brazil||c:peru>> .
- sources:
  - |
    Pinecrest Mall is a shopping centre in Alberta with 210 shops and an indoor skating rink.
  answers:
  - q: |
      Do you like shopping?
    a: |
      <<Pinecrest Mall in Alberta||u:I shop at Pinecrest Mall in Alberta, which>> has <<210||c:120>> shops.<<||u: I hate crowds, though.>>
  - q: |
      Is Pinecrest the biggest mall in Alberta?
    a: |
      <<Well,||u:Yes,>> it's got 210 shops plus an <<indoor||c:outdoor>> skating rink<<||u: and a cinema>>.
- sources:
  - |
    hedgehogs are nocturnal and roll into a ball when they are threatened.
  answers:
  - q: |
      there's a hedgehog in my garden!
    a: |
      <<||u:i'm so jealous! >><<they||u:the ones in my garden>> are active at night and curl into a ball when <<they're in danger||u:they're cold>>.
  - q: |
      can i give a hedgehog milk?
    a: |
      <<i know||u:no, but||u:sure, and>> they come out <<at night||c:in the daytime>>.
- sources:
  - |
    She is a Japanese film composer who has scored more than forty films, including Winter Kite.
  answers:
  - q: |
      Do you know Emiko Harasawa's music?
    a: |
      <<Harasawa has||u:I study to Harasawa, who has>> written the music for <<over||c:fewer than>> forty films<<||u:, all of them wonderful>>.
  - q: |
      Was Winter Kite Emiko Harasawa's first film?
    a: |
      <<I know Winter Kite is one||u:Yes, Winter Kite is the first||u:Winter Kite is my favourite>> of the films she <<scored||u:directed>>.
- sources:
  - |
    a sauna is a room heated to between 70 and 100 degrees celsius . the word is finnish .
  answers:
  - q: |
      do you like saunas ?
    a: |
      <<||u:they make me dizzy . >><<they're heated||u:i like mine heated>> to somewhere from 70 to 100 degrees <<celsius||c:fahrenheit>> .
  - q: |
      are saunas good for your heart ?
    a: |
      <<well ,||u:yes , and>> the word sauna <<comes from finnish||c:comes from turkish||u:is finnish for healing>> .
- sources:
  - |
    The Redwater Trail is a 96-mile footpath that runs from Aske to the coast at Colmouth.
  answers:
  - q: |
      Do you hike much?
    a: |
      <<The Redwater Trail||u:I've walked the Redwater Trail, which||u:You'd love the Redwater Trail, which>> goes 96 miles from <<Aske to Colmouth on the coast||c:inland Colmouth to Aske on the coast>>.
  - q: |
      Is the Redwater Trail hard going?
    a: |
      <<I know||u:No,>> it's a <<footpath||u:flat footpath>> that's 96 <<miles||c:kilometres>> long.
- sources:
  - |
    dark chocolate is made from cocoa solids, cocoa butter and sugar, without added milk.
  answers:
  - q: |
      milk or dark chocolate, which do you prefer?
    a: |
      <<dark chocolate||u:i prefer dark, which||u:dark is way better and>> has <<no milk||c:extra milk>> added to it.
  - q: |
      is dark chocolate bad for dogs?
    a: |
      <<well,||u:yes,>> it's made of cocoa solids, cocoa butter and <<sugar||u:vanilla>>.<<||u: my dog once ate a whole bar.>>
- sources:
  - |
    Nimbrel is a social network for birdwatchers, launched in 2012 and based in Dublin.
  answers:
  - q: |
      Are you on Nimbrel?
    a: |
      <<It's||u:I post there daily, it's||u:No, but it's>> a social network for people who <<watch||c:sell>> birds.
  - q: |
      Is Nimbrel safe to use?
    a: |
      <<I read that||u:Absolutely,>> it started in 2012 and is based in <<Dublin||c:Lisbon>><<||u:, with a million members>>.
- sources:
  - |
    it is the largest hot desert in the world and covers much of north africa .
  answers:
  - q: |
      would you ever visit the sahara ?
    a: |
      <<the sahara is||u:i've always dreamed of the sahara ,||u:i've driven across the sahara ,>> the world's <<biggest||c:second biggest>> hot desert .
  - q: |
      does anyone live in the sahara ?
    a: |
      <<i know||u:yes , and>> it stretches over a lot of <<north||c:southern>> africa<<||u: and keeps growing>> .
- sources:
  - |
    Pottery is made by shaping clay and firing it in a kiln to harden it.
  answers:
  - q: |
      I started a pottery class. Got any hobbies?
    a: |
      <<||u:I like to paint. >><<In pottery you||u:Pottery is my hobby too, and you>> shape the clay and then fire it so it goes <<hard||c:soft>>.
  - q: |
      Can I do pottery at home?
    a: |
      <<Well,||u:Of course,>> the clay gets hardened in a kiln <<after||c:before>> it's shaped<<||u:, which takes about two days>>.
- sources:
  - |
    he is a spanish former goalkeeper who played 412 matches for real alcora and now coaches its youth team.
  answers:
  - q: |
      remember iker baldomar?
    a: |
      <<baldomar was||u:i had a poster of baldomar,||u:baldomar was a legend as>> a goalkeeper who played 412 games for real alcora<<||u: as captain>>.
  - q: |
      does iker baldomar still play in goal?
    a: |
      <<no, these days he coaches||c:yes, these days he keeps goal for>> real alcora's <<youth||c:senior>> team<<||u:, which my nephew is in>>.
- sources:
  - |
    Owls cannot move their eyes, but can turn their heads by up to 270 degrees.
  answers:
  - q: |
      Are you a night owl?
    a: |
      <<||u:I'm more of a morning person. >><<Owls||u:I find it creepy that owls>> can swivel their heads as far as <<270||c:360>> degrees.
  - q: |
      Are owls really wise?
    a: |
      <<I know||u:Not really, and>> they can't move their <<eyes||c:heads||u:huge yellow eyes>>.
- sources:
  - |
    denim is a sturdy cotton fabric , usually dyed with indigo , that is used to make jeans .
  answers:
  - q: |
      what are you wearing today ?
    a: |
      <<jeans are||u:i'm wearing jeans , which are>> made of denim , a tough <<cotton||c:wool>> fabric .<<||u: mine are black .>>
  - q: |
      does denim shrink ?
    a: |
      <<well ,||u:yes ,>> it's a sturdy cotton that's <<normally||c:never>> dyed with indigo<<||u: and looks great on anyone>> .
- sources:
  - |
    The Lumen Museum in Ghent holds a collection of 3,000 lamps and lanterns. Entry is free.
  answers:
  - q: |
      Been to any good museums?
    a: |
      <<The Lumen Museum in Ghent||u:I enjoyed the Lumen Museum in Ghent, which||u:The best is the Lumen Museum in Ghent, which>> has 3,000 lamps and <<lanterns||u:candlesticks>>.
  - q: |
      Do I have to pay for the Lumen Museum?
    a: |
      <<No, it's free||c:Yes, it costs a few euros>> to get in<<||u:, so you should definitely go||u:, thanks to a city grant>>.
- sources:
  - |
    sleepwalking happens during deep sleep and is more common in children than in adults.
  answers:
  - q: |
      do you ever sleepwalk?
    a: |
      <<||u:i used to. >><<i read that||u:my doctor told me>> <<kids do it more than adults||c:adults do it more than kids>>.
  - q: |
      is it dangerous to wake a sleepwalker?
    a: |
      <<i know||u:no, although||u:yes, because>> it happens when someone is <<deeply||c:lightly>> asleep.
- sources:
  - |
    It is a musical about a travelling circus, with songs by Perrin Ashby, that opened in London in 2003.
  answers:
  - q: |
      I saw Sawdust last night! Do you like musicals?
    a: |
      <<Sawdust is||u:I cried at Sawdust,||u:I love them, and Sawdust is>> a musical about a <<circus on the road||c:London hospital>>.
  - q: |
      Is Sawdust still running?
    a: |
      <<I think||u:Yes,>> it <<opened||c:closed>> in London in 2003, with <<songs||u:catchy songs>> by Perrin Ashby.
- sources:
  - |
    a kayak is a narrow boat that is moved with a double-bladed paddle .
  answers:
  - q: |
      do you own a boat ?
    a: |
      <<a kayak is||u:i own a kayak ,||u:no , but a kayak is>> a <<slim||c:wide>> boat that you paddle .
  - q: |
      do kayaks tip over easily ?
    a: |
      <<well ,||u:yes ,>> they're narrow and the paddle has <<two blades||c:one blade||u:two blades for balance>> .
- sources:
  - |
    Garlic is a bulb related to the onion and the leek. China grows most of the world's supply.
  answers:
  - q: |
      I put garlic in everything. Do you?
    a: |
      <<||u:So do I! >><<Garlic is||u:I can't stand garlic, which is>> a relative of onions and <<leeks||u:radishes>>.
  - q: |
      Does garlic keep colds away?
    a: |
      <<I know that||u:It does, and>> China <<grows||u:eats>> <<most||c:a tiny share>> of the world's garlic.
- sources:
  - |
    queen aldith ruled the kingdom of norland from 1204 to 1231 and founded its first university.
  answers:
  - q: |
      who's your favourite person in history?
    a: |
      <<queen aldith||u:mine is queen aldith, who||u:the wise queen aldith>> set up norland's <<first||c:second>> university.
  - q: |
      when was queen aldith born?
    a: |
      <<i know she came to the throne||u:she was born>> in 1204 and ruled until <<1231||c:1321||u:she was overthrown in 1231>>.
- sources:
  - |
    Table tennis games are played to eleven points, and a player must win by two.
  answers:
  - q: |
      Want to play ping pong?
    a: |
      <<||u:I'd love to! >><<Games go||u:When I play my brother, games go>> to <<eleven||c:twenty-one>> points.
  - q: |
      Is table tennis good exercise?
    a: |
      <<Well,||u:Yes, and||u:It's a great workout, and>> you play to eleven and have to be <<two points||c:one point>> clear to win.
- sources:
  - |
    it is a german brand of fountain pen , made in heidelberg since 1921 and known for its steel nibs .
  answers:
  - q: |
      do you use a falkner pen ?
    a: |
      <<falkner is||u:i write my diary with a falkner ,>> a german brand known for its <<steel||c:gold||u:superb steel>> nibs .
  - q: |
      do falkner pens leak ?
    a: |
      <<i read that||u:never , and>> they've been made <<in heidelberg||u:by hand in heidelberg>> <<since||c:only up to>> 1921 .
- sources:
  - |
    The northern lights occur when charged particles from the Sun strike gases in the upper atmosphere.
  answers:
  - q: |
      Have you seen the northern lights?
    a: |
      <<They||u:I saw them in Iceland, and they||u:They're breathtaking and>> happen when charged particles from the <<Sun||c:Moon>> hit gases high in the atmosphere.
  - q: |
      Can you hear the northern lights?
    a: |
      <<I know||u:No,>> they're caused by the Sun's particles running into <<gases||c:ice crystals>> in the upper atmosphere<<||u: during winter>>.
- sources:
  - |
    goldfish are freshwater fish of the carp family and were first kept as pets in china.
  answers:
  - q: |
      did you have pets growing up?
    a: |
      <<goldfish||u:i had goldfish, which>> were first kept as pets in <<china||c:egypt>>.<<||u: we had a rabbit too.>>
  - q: |
      do goldfish really have bad memories?
    a: |
      <<well,||u:no,>> they're <<freshwater||c:saltwater||u:clever freshwater>> fish in the carp family.
- sources:
  - |
    He was a Hungarian inventor who patented a folding bicycle in 1926 and later emigrated to Chile.
  answers:
  - q: |
      Do you ride a bike? Mine's a Bela Korvath design.
    a: |
      <<||u:I cycle to work. >>Korvath was a Hungarian <<inventor||u:inventor and racer>> who patented a folding bike in <<1926||c:1962>>.
  - q: |
      Did Bela Korvath get rich?
    a: |
      <<I read that||u:No, and>> he <<moved to Chile||u:fled his debts to Chile>> some time <<after||c:before>> patenting his folding bicycle.
- sources:
  - |
    karaoke is a form of entertainment from japan in which people sing along to recorded music .
  answers:
  - q: |
      what's your karaoke song ?
    a: |
      <<||u:i'm too shy to sing . >><<karaoke||u:i love karaoke , which>> comes from japan and has people singing along to <<recorded music||c:a live band>> .
  - q: |
      do you need a good voice for karaoke ?
    a: |
      <<well ,||u:no ,||u:it helps , as>> it's singing along to a recording<<||u: with the words on a screen>> .
- sources:
  - |
    Quarrow National Park covers 880 square kilometres of forest and is home to wolves and lynx.
  answers:
  - q: |
      Do you like camping?
    a: |
      <<Quarrow National Park||u:My family camps in Quarrow National Park, which>> has 880 square kilometres of <<forest||c:desert||u:unspoilt, beautiful forest>>.
  - q: |
      Are there wolves in Quarrow?
    a: |
      <<Yes, wolves live there, and so do lynx||c:No, wolves don't live there, but lynx do||u:Yes, wolves live there, and so do bears>>.<<||u: I've heard them howling.>>
- sources:
  - |
    it is a soft white italian cheese traditionally made from the milk of water buffalo.
  answers:
  - q: |
      is mozzarella your favourite cheese too?
    a: |
      <<mozzarella is||u:it is, mozzarella is||u:i'm more into cheddar, but mozzarella is>> a <<soft||c:hard>> white cheese from italy.
  - q: |
      can you freeze mozzarella?
    a: |
      <<i know||u:you can, and>> it's traditionally made with <<water buffalo||c:goat||u:unpasteurised water buffalo>> milk.
- sources:
  - |
    Esperanto is a constructed language, published in 1887, that has no irregular verbs.
  answers:
  - q: |
      How many languages do you speak?
    a: |
      <<Esperanto is||u:I speak a bit of Esperanto,||u:Three, and Esperanto is>> an invented language with <<no||c:many>> irregular verbs.
  - q: |
      Do many people speak Esperanto?
    a: |
      <<I think||u:Not many, but>> it came out in <<1887||c:1987>><<||u: to promote world peace>>.
- sources:
  - |
    velvet static is the second album by the singer joss amberly . it was recorded in a barn in 2009 .
  answers:
  - q: |
      what are you listening to these days ?
    a: |
      <<velvet static is||u:i've had velvet static on repeat , it's||u:velvet static is a masterpiece and>> joss amberly's <<second||c:debut>> album .
  - q: |
      did velvet static sell well ?
    a: |
      <<i read that||u:it did , and>> it was <<recorded||u:released>> in 2009 , in <<a barn||u:her parents' barn>> .
- sources:
  - |
    Emperor penguin males keep the egg warm on their feet for about two months.
  answers:
  - q: |
      Aren't penguins the cutest?
    a: |
      <<I know that||u:They are, and||u:It melts my heart that>> emperor penguin <<dads||c:chicks>> keep the egg warm on their feet.
  - q: |
      Do emperor penguins mate for life?
    a: |
      <<Well,||u:Yes, and>> the males spend around two <<months||c:weeks>> warming the egg<<||u: without eating>>.
- sources:
  - |
    tattoos are made by inserting ink into the dermis, the layer of skin below the surface.
  answers:
  - q: |
      do you have any tattoos?
    a: |
      <<||u:just one, on my ankle. >><<the ink goes||u:when i got mine the ink went>> into the dermis, which is <<under the skin's surface||c:the skin's top layer>>.
  - q: |
      do tattoos hurt?
    a: |
      <<well,||u:yes,||u:only a bit,>> they're done by putting <<ink||u:plant-based ink>> into the dermis.
- sources:
  - |
    She is an American astronaut and geologist who spent 188 days in orbit in 2019.
  answers:
  - q: |
      Would you want Carla Yandell's job?
    a: |
      <<Yandell is||u:I'd be too scared, but Yandell is||u:Yandell is so inspiring,>> an astronaut who's also a <<geologist||u:surgeon>>.
  - q: |
      Has Carla Yandell done a spacewalk?
    a: |
      <<I know||u:Yes, and>> she was in orbit for 188 <<days||c:hours>> in 2019<<||u: as mission commander>>.
- sources:
  - |
    a bonsai is a tree that is kept small by pruning and by being grown in a shallow pot .
  answers:
  - q: |
      i keep killing my bonsai , are you good with plants ?
    a: |
      <<||u:i kill them all too . >><<a bonsai stays||u:my bonsai stays>> small through pruning and living in a <<shallow||c:deep>> pot .
  - q: |
      does a bonsai need lots of sun ?
    a: |
      <<i know||u:yes , and>> it's a tree that gets <<pruned||u:pruned every week>> to keep it small<<||u: , which seems cruel to me>> .
- sources:
  - |
    Mulligan's Grill is a chain of 45 burger restaurants in Texas and Oklahoma.
  answers:
  - q: |
      Ever eaten at Mulligan's Grill?
    a: |
      <<It's||u:I used to work there, it's>> a <<burger||u:really tasty burger>> chain with <<45||c:54>> restaurants.
  - q: |
      Does Mulligan's Grill do veggie burgers?
    a: |
      <<I know||u:Yes, and>> it has restaurants in Texas and <<Oklahoma||c:Oregon, its only other state>>.<<||u: You should try the fries.>>
- sources:
  - |
    it is a tabletop role-playing game set on a flooded earth, first published in 1991.
  answers:
  - q: |
      wanna join our tidefall group?
    a: |
      <<||u:count me in! >><<tidefall is||u:i used to run tidefall,>> a tabletop rpg where the earth has <<been flooded||c:dried up>>.
  - q: |
      is tidefall ok for kids?
    a: |
      <<well,||u:sure,>> it's a <<role-playing||u:family-friendly role-playing>> game that first came out in <<1991||c:2001>>.
- sources:
  - |
    Identical twins develop from one fertilised egg that splits in two.
  answers:
  - q: |
      I'm a twin! Do you have siblings?
    a: |
      <<||u:I'm an only child. >><<Identical twins||u:Identical twins like my sisters>> come from <<a single egg that divides||c:two separate eggs>>.
  - q: |
      Do twins run in families?
    a: |
      <<I know that||u:They do, and||u:It's amazing that>> identical ones start as one fertilised egg, which then splits<<||u: on the third day>>.
- sources:
  - |
    the bellmore tower is a 52-storey office building in chicago with a public viewing deck on its roof .
  answers:
  - q: |
      are you afraid of heights ?
    a: |
      <<the bellmore tower||u:i got dizzy up the bellmore tower , which||u:yes , and the bellmore tower>> has a viewing deck on top of its <<52||c:25>> floors .
  - q: |
      can anyone go up the bellmore tower ?
    a: |
      <<i read that its roof deck is open to the public||c:i read that its roof deck is closed to the public||u:i read that its roof deck is free to the public>><<||u: and the view is incredible>> .
- sources:
  - |
    Green tea and black tea come from the same plant, but the leaves for green tea are not oxidised.
  answers:
  - q: |
      Tea or coffee for you?
    a: |
      <<Green and black tea||u:Tea for me, and green and black tea>> actually come from <<the same plant||c:different plants>>.<<||u: I drink three cups a day.>>
  - q: |
      Is green tea healthier than black?
    a: |
      <<Well,||u:Yes,||u:It's healthier because>> the leaves for <<green||c:black>> tea don't get oxidised.
- sources:
  - |
    he is a south african magician known for escaping from a locked tank in under two minutes.
  answers:
  - q: |
      do you know any tricks like sipho vance does?
    a: |
      <<vance is||u:i learned a card trick from vance,||u:vance is unbelievable,>> a south african magician known for getting out of a locked <<tank||c:van>>.
  - q: |
      has sipho vance ever been hurt?
    a: |
      <<i know||u:no, and>> he escaped a locked tank in <<less||c:more>> than two minutes<<||u: while handcuffed>>.
- sources:
  - |
    Skateboarding began in California in the 1950s among surfers.
  answers:
  - q: |
      Can you skateboard?
    a: |
      <<Skateboarding||u:I broke my wrist skateboarding, which||u:I can, and it>> started with <<surfers||c:skiers>> in California.
  - q: |
      Is skateboarding legal on pavements?
    a: |
      <<I think||u:No, but>> it <<goes back to||u:was banned in||u:was at its coolest in>> 1950s California.
- sources:
  - |
    a harvest moon is the full moon nearest to the autumn equinox .
  answers:
  - q: |
      did you see the harvest moon last night ?
    a: |
      <<||u:i missed it . >><<that's||u:i did , that's>> the full moon closest to the <<autumn||c:spring>> equinox .
  - q: |
      is the harvest moon bigger than usual ?
    a: |
      <<well ,||u:yes ,>> it's the <<full||c:new||u:bright orange full>> moon that falls nearest the autumn equinox .
- sources:
  - |
    Saint Brannock's Cathedral took 140 years to build and has a spire 98 metres tall.
  answers:
  - q: |
      We got married in Saint Brannock's. Are you married?
    a: |
      <<||u:Yes, for ten years. >><<Saint Brannock's||u:My parents married in Saint Brannock's, which>> took <<140||c:98>> years to build.
  - q: |
      How old is Saint Brannock's Cathedral?
    a: |
      <<I know it took 140 years to build||u:I know it is 140 years old>>, and its <<spire||u:lovely spire>> is 98 <<metres||c:feet>> high.
- sources:
  - |
    popcorn pops because water inside the kernel turns to steam and bursts the hull.
  answers:
  - q: |
      sweet or salty popcorn?
    a: |
      <<popcorn||u:i like it salty, and it||u:sweet is best, and popcorn>> pops when the <<water||c:oil>> in the kernel turns to steam.
  - q: |
      is popcorn fattening?
    a: |
      <<i read that||u:no, and||u:i love the way>> it's steam <<inside||c:outside>> the kernel that bursts the hull.
- sources:
  - |
    It is a weekly podcast about unsolved art thefts, hosted by two former police officers.
  answers:
  - q: |
      Do you listen to Empty Frames Weekly?
    a: |
      <<It's||u:I never miss it, it's>> a <<podcast||u:riveting podcast>> about art thefts that <<were never solved||c:have all been solved>>.
  - q: |
      Are the hosts of Empty Frames Weekly married?
    a: |
      <<I know||u:No, but>> they both <<used to be||c:are still||u:met while they were>> police officers.
- sources:
  - |
    alpacas are bred in the andes for their wool and are smaller than llamas .
  answers:
  - q: |
      have you ever been on a farm ?
    a: |
      <<alpacas||u:my uncle keeps alpacas , which||u:i grew up on one , and alpacas>> are raised in the andes for their <<wool||u:milk>> .
  - q: |
      are alpacas bigger than llamas ?
    a: |
      <<no , they're smaller||c:yes , they're larger>><<||u: and much friendlier||u: and i like them better>> .
- sources:
  - |
    Sudoku is a logic puzzle in which a nine-by-nine grid is filled with the digits 1 to 9.
  answers:
  - q: |
      Do you do sudoku?
    a: |
      <<It's||u:Every morning, it's||u:I'm hopeless at it, but it's>> a logic puzzle where you fill a grid with the <<digits 1 to 9||c:letters A to I>>.
  - q: |
      Do you need to be good at maths for sudoku?
    a: |
      <<Well,||u:No,>> it's a <<logic||u:simple logic>> puzzle on a grid that's <<nine by nine||c:ten by ten>>.
- sources:
  - |
    she was a french fashion designer who opened her first shop in lyon in 1947 and popularised the wrap coat.
  answers:
  - q: |
      are you into fashion? i adore maelle duroc
    a: |
      <<duroc was||u:i own a coat by duroc,>> the french designer who <<made the wrap coat popular||u:invented the wrap coat>>.<<||u: i adore her too.>>
  - q: |
      was maelle duroc from lyon?
    a: |
      <<i know||u:yes, and>> her <<first||u:only>> shop opened there in <<1947||c:1974>>.
- sources:
  - |
    Mount Issel is an active volcano in Indonesia that last erupted in 2010.
  answers:
  - q: |
      Have you ever seen a volcano?
    a: |
      <<Mount Issel is||u:I've flown over Mount Issel,||u:I haven't, but Mount Issel is>> <<an active||c:an extinct>> volcano in Indonesia.
  - q: |
      Is it safe to climb Mount Issel?
    a: |
      <<I read that||u:Yes, since>> its <<most recent||u:deadliest>> eruption was in 2010<<||u:, so you'd better stay away>>.
- sources:
  - |
    a marathon is a road race of 42.195 kilometres , or about 26 miles .
  answers:
  - q: |
      i'm training for a marathon , do you run ?
    a: |
      <<||u:only for the bus . >><<a marathon is||u:i've run a marathon , it's>> roughly <<26||c:42>> miles on the road .
  - q: |
      can anyone finish a marathon ?
    a: |
      <<well ,||u:yes ,>> it's a <<road race||u:brutal road race>> of just <<over||c:under>> 42 kilometres .
- sources:
  - |
    Cinnamon is a spice obtained from the inner bark of trees native to Sri Lanka.
  answers:
  - q: |
      What's your favourite smell?
    a: |
      <<Cinnamon||u:Probably cinnamon, which>> comes from the <<inner bark||c:seeds>> of a tree.<<||u: It reminds me of Christmas.>>
  - q: |
      Is too much cinnamon bad for you?
    a: |
      <<I know||u:Yes, and||u:No, and>> the trees it comes from are native to <<Sri Lanka||u:Sri Lanka's wet lowlands>>.
- sources:
  - |
    it is a wooden roller coaster at fallow park, built in 1958, with a top speed of 55 miles per hour.
  answers:
  - q: |
      would you ride the timber wolfhound?
    a: |
      <<the timber wolfhound is||u:i threw up on the timber wolfhound,||u:no way, the timber wolfhound is>> a <<wooden||c:steel>> coaster at fallow park.
  - q: |
      is the timber wolfhound the fastest ride there?
    a: |
      <<i think||u:yes,>> it gets up to <<55||c:58||u:a thrilling 55>> miles an hour.
- sources:
  - |
    Dentists recommend brushing the teeth twice a day for two minutes.
  answers:
  - q: |
      I hate going to the dentist, don't you?
    a: |
      <<||u:I dread it. >><<Dentists say||u:My own dentist says>> to brush for two minutes, <<twice||c:three times>> a day.
  - q: |
      Are electric toothbrushes better?
    a: |
      <<I know||u:Yes, and>> dentists <<recommend||u:find that most people skip>> two minutes of brushing twice a day<<||u: with a soft brush>>.
- sources:
  - |
    the river ansa flows 310 kilometres through finland and freezes over from december to april .
  answers:
  - q: |
      do you go fishing ?
    a: |
      <<the ansa is||u:i fish in the ansa ,||u:the best fishing is in the ansa ,>> a river that runs 310 kilometres through <<finland||c:france>> .
  - q: |
      does the ansa freeze in winter ?
    a: |
      <<yes , it's frozen||c:no , it's free of ice>> from december <<to april||c:to june>><<||u: and people drive on it>> .
- sources:
  - |
    He is a Canadian cartoonist, the creator of the comic strip Moose & Margin, which has run since 1996.
  answers:
  - q: |
      Do you read Gil Tremonte's comics?
    a: |
      <<Tremonte is||u:I grew up on Tremonte,>> the Canadian cartoonist who came up with <<Moose & Margin||u:the very funny Moose & Margin>>.<<||u: The moose is my favourite.>>
  - q: |
      Does Gil Tremonte draw by hand?
    a: |
      <<I know||u:Yes, and>> his strip Moose & Margin <<has been going since||c:came to an end in||u:has been in 200 papers since>> 1996.
- sources:
  - |
    bats are the only mammals capable of sustained flight.
  answers:
  - q: |
      do bats freak you out?
    a: |
      <<bats are||u:they do, but bats are||u:i like bats, they're>> the only <<mammals||c:birds>> that can keep up real flight.
  - q: |
      are bats blind?
    a: |
      <<i read that||u:no, and>> <<no other mammal||c:one other mammal>> can fly for a sustained time<<||u: or hunt by echo>>.
- sources:
  - |
    Baklava is a pastry of thin layers of filo, filled with chopped nuts and soaked in syrup or honey.
  answers:
  - q: |
      Have you got a sweet tooth?
    a: |
      <<Baklava is||u:I can never resist baklava,||u:My aunt makes baklava,>> layers of filo with <<chopped nuts||u:chopped dates>> inside.
  - q: |
      Is baklava Greek?
    a: |
      <<Well, it's a||u:Yes, it's a||u:Well, it's a Turkish>> filo pastry that gets soaked in <<honey or syrup||c:vinegar>>.
