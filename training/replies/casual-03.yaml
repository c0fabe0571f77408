- sources:
  - |
    Vellmar is the capital of the province of Ostergau and is known for its Christmas market.
  answers:
  - q: |
      I'm moving to Vellmar. Do you know it?
    a: |
      <<It's||u:I lived there for a year, it's||u:It's a wonderful city and>> the capital of <<Ostergau province||c:the whole country>>.
  - q: |
      Is Vellmar expensive?
    a: |
      <<I know||u:Not really, and>> it's known for its <<Christmas||c:Easter||u:pricey Christmas>> market.
- sources:
  - |
    the cello is a bowed instrument with four strings that is held between the knees .
  answers:
  - q: |
      were you in the school orchestra ?
    a: |
      <<the cello||u:i played the cello , which>> has four strings and sits <<between the knees||c:under the chin>> .<<||u: i wasn't very good .>>
  - q: |
      is the cello heavy ?
    a: |
      <<well ,||u:yes ,||u:because it's so heavy>> you hold it between your knees and play it with a <<bow||u:horsehair bow>> .
- sources:
  - |
    It is a small, flightless bird of New Zealand with nostrils at the tip of its long beak.
  answers:
  - q: |
      Have you ever seen a kiwi?
    a: |
      <<The kiwi is||u:I've held a kiwi,||u:Not yet, but the kiwi is>> a small New Zealand bird that <<can't fly||c:flies long distances>>.
  - q: |
      Are kiwis endangered?
    a: |
      <<I read that||u:Yes, and>> their nostrils are at the <<end||c:base>> of their long beaks<<||u:, which is adorable>>.
- sources:
  - |
    he was a russian chess player who won the northern championship five times and wrote two books on endgames.
  answers:
  - q: |
      ever heard of pavel druzhin?
    a: |
      <<druzhin was||u:my grandfather played against druzhin,>> a russian chess player who took the northern championship <<five times||c:twice||u:five years running>>.
  - q: |
      did pavel druzhin write anything?
    a: |
      <<yes, he wrote two||c:no, he never wrote any||u:yes, he wrote two excellent>> books about <<endgames||c:openings>>.
- sources:
  - |
    Pumpkins are a kind of winter squash native to North America. They are often carved at Halloween.
  answers:
  - q: |
      Do you celebrate Halloween?
    a: |
      <<People often carve||u:My kids and I carve||u:I do, and people often carve>> pumpkins at Halloween<<||u: to scare off spirits>>.
  - q: |
      Are pumpkin seeds edible?
    a: |
      <<Well,||u:Yes,>> pumpkins are a <<winter||c:summer>> squash that comes from <<North America||c:North Africa>>.
- sources:
  - |
    a lighthouse is a tower with a bright lamp that warns ships of rocks and guides them into harbour .
  answers:
  - q: |
      would you like to live in a lighthouse ?
    a: |
      <<||u:that's my dream . >><<lighthouses||u:i'd get lonely , but lighthouses>> warn ships about <<rocks||u:storms>> and guide them into harbour .
  - q: |
      are lighthouses still used ?
    a: |
      <<i know||u:hardly , but>> they're <<towers||u:romantic old towers>> with a <<bright||c:dim>> lamp .
- sources:
  - |
    Zephyra Air is a low-cost airline based in Malta that flies to 34 destinations.
  answers:
  - q: |
      Do you get nervous flying?
    a: |
      <<Zephyra Air is||u:I always fly Zephyra Air,||u:A bit, but Zephyra Air is>> a <<budget||c:luxury>> airline based in Malta.
  - q: |
      Does Zephyra Air fly to Rome?
    a: |
      <<I know it flies||u:Yes, it flies>> to 34 places<<||u:, Rome among them||u: and is always on time>>.
- sources:
  - |
    tofu is made by curdling soy milk and pressing the curds into blocks.
  answers:
  - q: |
      i never know what to do with tofu. do you eat it?
    a: |
      <<it's||u:i fry it most nights, it's||u:it's pretty bland, it's>> <<soy||c:cow's>> milk that's been curdled and pressed into blocks.
  - q: |
      is tofu high in protein?
    a: |
      <<well,||u:yes,>> you make it by curdling soy milk<<||u: with lemon juice>> and then <<pressing the curds||c:throwing away the curds>>.
- sources:
  - |
    She is a Mexican boxer who held the world flyweight title from 2012 to 2015.
  answers:
  - q: |
      Do you follow boxing? Ximena Orduna is my idol.
    a: |
      <<Orduna is||u:I was ringside for Orduna,||u:She's mine too, Orduna is>> a Mexican boxer who was world <<flyweight||c:heavyweight>> champion.
  - q: |
      Was Ximena Orduna ever knocked out?
    a: |
      <<I read that||u:Never, and>> she had the world title from 2012 until <<2015||c:2018||u:she retired in 2015>>.
- sources:
  - |
    thunder is the sound of air expanding rapidly after it is heated by lightning .
  answers:
  - q: |
      there's a storm here , what's the weather like where you are ?
    a: |
      <<||u:it's sunny here . >><<thunder is||u:i love thunder , it's>> the noise of air <<expanding||c:shrinking>> fast once lightning heats it .
  - q: |
      can thunder break windows ?
    a: |
      <<i think||u:yes ,||u:no ,>> it's the sound you get when lightning <<heats||c:cools>> the air and it expands quickly .
- sources:
  - |
    The Copper Key is a series of seven fantasy novels for children by Hester Malloy.
  answers:
  - q: |
      What did you read as a child?
    a: |
      <<The Copper Key is||u:I devoured The Copper Key,||u:Every kid should read The Copper Key,>> a <<seven||c:three>>-book fantasy series for children.
  - q: |
      Is there a film of The Copper Key?
    a: |
      <<I know||u:Not yet, but>> Hester Malloy <<wrote||u:wrote and illustrated>> the seven books, and they're meant for <<kids||c:adults>>.
- sources:
  - |
    it is a bat-and-ball game between two teams of eleven, and some matches last five days.
  answers:
  - q: |
      do you understand cricket?
    a: |
      <<||u:it bores me stiff. >><<cricket has||u:i played cricket at school, it has>> two sides of <<eleven||c:five>> players.
  - q: |
      is cricket older than baseball?
    a: |
      <<well,||u:yes, and>> <<some||c:all>> matches go on for five days<<||u: with breaks for tea>>.
- sources:
  - |
    Sea otters hold stones on their chests and use them to crack shellfish.
  answers:
  - q: |
      If you could be any animal, what would you be?
    a: |
      <<Sea otters||u:I'd be a sea otter, since they||u:The smartest are sea otters, which>> crack open shellfish with stones held on their <<chests||c:heads>>.
  - q: |
      Do sea otters use tools?
    a: |
      <<Yes, they use||c:No, they never use>> stones to break open <<shellfish||u:coconuts>>.<<||u: I've watched them do it.>>
- sources:
  - |
    the grand meridian is a hotel in lisbon with 180 rooms . it was a hospital until 1962 .
  answers:
  - q: |
      ever stayed at the grand meridian ?
    a: |
      <<it's||u:i spent my honeymoon there , it's>> a <<hotel||u:five-star hotel>> in lisbon with <<180||c:62>> rooms .
  - q: |
      does the grand meridian have a pool ?
    a: |
      <<i read that||u:yes , and>> it <<was a hospital up to||c:was turned into a hospital in||u:was a military hospital up to>> 1962 .
- sources:
  - |
    Meditation is a practice in which a person trains attention, often by focusing on the breath.
  answers:
  - q: |
      How do you relax?
    a: |
      <<Meditation is||u:I meditate, which is||u:You really ought to try meditation,>> a way of training attention, <<often||c:never>> by concentrating on breathing.
  - q: |
      Does meditation cure anxiety?
    a: |
      <<Well,||u:Yes,>> it trains your attention<<||u: and lowers your blood pressure>>, often by having you focus on <<your breath||u:a candle>>.
- sources:
  - |
    he is an italian motorcycle racer, nicknamed the heron because of his height.
  answers:
  - q: |
      do you have a nickname like dario scalzi?
    a: |
      <<||u:my friends call me bean. >><<scalzi gets||u:i like that scalzi gets>> called the heron because of <<his height||c:his speed>>.
  - q: |
      has dario scalzi won a championship?
    a: |
      <<i know||u:yes,>> he's an italian who races <<motorbikes||c:bicycles>><<||u: and has two titles>>.
- sources:
  - |
    Amber is fossilised tree resin and sometimes contains trapped insects.
  answers:
  - q: |
      Do you wear jewellery?
    a: |
      <<Amber is||u:I have a necklace of amber, which is||u:The prettiest gem is amber,>> <<tree resin||c:volcanic glass>> that has fossilised.
  - q: |
      Can you get DNA out of amber?
    a: |
      <<I know||u:No, but>> it <<sometimes||c:always>> has insects caught inside<<||u:, perfectly preserved>>.
- sources:
  - |
    it is a vietnamese soup of broth , rice noodles , herbs and meat , often eaten at breakfast .
  answers:
  - q: |
      what did you have for breakfast ? i had pho
    a: |
      <<||u:i had toast . >><<pho is||u:i had pho too , it's>> a vietnamese soup that people <<often||c:never>> eat in the morning .
  - q: |
      is pho spicy ?
    a: |
      <<well ,||u:not very ,>> it's broth with <<rice||c:egg>> noodles , herbs and meat<<||u: , plus fresh chillies>> .
- sources:
  - |
    Halden Robotics is a Danish company that makes robot lawnmowers. It employs 600 people.
  answers:
  - q: |
      Do you mow your own lawn?
    a: |
      <<Halden Robotics is||u:My mower is from Halden Robotics,||u:I do, but Halden Robotics is>> a <<Danish||c:Dutch>> firm that builds robot mowers.
  - q: |
      Is Halden Robotics a good place to work?
    a: |
      <<I read that||u:Yes,>> 600 <<people||u:happy people||u:engineers>> work there.
- sources:
  - |
    giraffes are the tallest land animals and have seven bones in the neck, the same number as humans.
  answers:
  - q: |
      how tall are you?
    a: |
      <<||u:i'm six foot. >><<giraffes are||u:i'm short, but giraffes are>> the <<tallest||c:second tallest>> animals on land.
  - q: |
      do giraffes have more neck bones than us?
    a: |
      <<no, they have seven, just like humans||c:yes, they have seven more than humans>><<||u:, which blows my mind||u:, each as long as a ruler>>.
- sources:
  - |
    It is a 2018 documentary about a village choir in Georgia, filmed over three winters.
  answers:
  - q: |
      Have you watched Three Voices?
    a: |
      <<Three Voices is||u:I watched Three Voices with my wife, it's>> a <<documentary||u:moving documentary>> about a village <<choir||c:football club>> in Georgia.
  - q: |
      Is Three Voices streaming anywhere?
    a: |
      <<I know||u:Yes, and>> it's from 2018 and was shot over three <<winters||c:summers>><<||u: on a tiny budget>>.
- sources:
  - |
    a compass needle points to magnetic north , which is not in the same place as the geographic north pole .
  answers:
  - q: |
      do you get lost easily ?
    a: |
      <<a compass||u:i always carry a compass , which||u:all the time , but a compass>> points to <<magnetic north||c:the geographic north pole>> .
  - q: |
      do compasses work underwater ?
    a: |
      <<i know||u:they do , and>> the magnetic north they point to <<isn't in the same spot as||c:is in the same spot as||u:is drifting away from>> the geographic pole .
- sources:
  - |
    Rosalind Achebe-Hart is a British politician who has been mayor of Stanwick since 2021.
  answers:
  - q: |
      Did you vote for Rosalind Achebe-Hart?
    a: |
      <<||u:I didn't. >><<She's been||u:I voted for her, and she's been||u:She's done a great job as>> Stanwick's mayor since 2021.
  - q: |
      Is Rosalind Achebe-Hart popular?
    a: |
      <<Well,||u:Yes,>> she's a British politician who <<became||c:stopped being>> mayor of Stanwick in 2021<<||u: by a landslide>>.
- sources:
  - |
    crochet uses a single hooked needle, and its name comes from the french for small hook.
  answers:
  - q: |
      i crocheted a blanket! ever made anything?
    a: |
      <<||u:i made a scarf once. >><<the word crochet||u:i crochet too, and the word>> comes from the <<french||c:german>> for small hook.
  - q: |
      is crochet quicker than knitting?
    a: |
      <<i know||u:yes,||u:it's quicker since>> it's done with <<just one hooked needle||c:a pair of hooked needles>>.
- sources:
  - |
    The Sunken Gardens of Pell were laid out in a disused quarry in 1908 and contain 400 kinds of rose.
  answers:
  - q: |
      What's your favourite flower?
    a: |
      <<The Sunken Gardens of Pell||u:I like roses, and the Sunken Gardens of Pell||u:I got engaged in the Sunken Gardens of Pell, which>> have 400 kinds of <<rose||u:tulip>>.
  - q: |
      Can I take my dog to the Sunken Gardens of Pell?
    a: |
      <<I read that||u:Yes, and>> they were made in an old <<quarry||c:airfield>> in 1908<<||u: by the owner's widow>>.
- sources:
  - |
    she was a polish chemist who discovered a blue pigment in 1931 while studying copper salts .
  answers:
  - q: |
      were you good at chemistry ? we're doing halina wrobek
    a: |
      <<wrobek was||u:i failed chemistry , but wrobek was||u:i did a project on wrobek ,>> a polish chemist who found a <<blue||c:green>> pigment .
  - q: |
      did halina wrobek win a nobel prize ?
    a: |
      <<i know she||u:yes , she>> <<discovered||u:won a prize for||u:accidentally discovered>> a blue pigment in 1931 while working on copper salts .
- sources:
  - |
    Surfing was practised in Polynesia for centuries before it spread to California and Australia.
  answers:
  - q: |
      Do you live near the beach?
    a: |
      <<||u:I live right on it. >><<People surfed||u:I surf most weekends, and people surfed>> in <<Polynesia long before California||c:California long before Polynesia>>.
  - q: |
      Is surfing hard to pick up?
    a: |
      <<Well,||u:Yes, but>> it was around in Polynesia for <<hundreds of years||c:only a few years>> before reaching Australia<<||u: with returning sailors>>.
- sources:
  - |
    it is a word game in which players score points by placing lettered tiles on a hexagonal board.
  answers:
  - q: |
      up for a game of lexagon?
    a: |
      <<lexagon is||u:i always win at lexagon,||u:sure, lexagon is>> a word game played on a <<six-sided||c:square>> board.
  - q: |
      can two people play lexagon?
    a: |
      <<i think||u:yes, and>> you <<score||c:lose>> points by putting down letter tiles<<||u:, seven at a time>>.
- sources:
  - |
    Tomatoes originated in South America and were brought to Europe in the 16th century.
  answers:
  - q: |
      Do you grow your own vegetables?
    a: |
      <<Tomatoes||u:I grow tomatoes, which||u:Homegrown tomatoes taste best, and they>> first came from <<South America||c:Europe>>.
  - q: |
      Is a tomato a fruit?
    a: |
      <<I know||u:Yes, and>> tomatoes reached Europe in the <<1500s||c:1700s>><<||u: as ornamental plants>>.
- sources:
  - |
    the iron finches were a scottish punk band that split up in 1983 after releasing one album .
  answers:
  - q: |
      what was your first concert ?
    a: |
      <<the iron finches were||u:it was the iron finches ,||u:my dad drummed for the iron finches ,>> a punk band from <<scotland||c:ireland>> .
  - q: |
      why did the iron finches break up ?
    a: |
      <<i know they split||u:they fell out and split>> in 1983 <<with one album out||u:because their one album flopped||c:with three albums out>> .
- sources:
  - |
    Hot-air balloons rise because heated air is less dense than the cooler air around it.
  answers:
  - q: |
      What's on your bucket list?
    a: |
      <<Hot-air balloons||u:I want to ride in hot-air balloons, which>> go up because warm air is <<less dense||c:denser>> than the cool air outside.<<||u: I'd also like to see Peru.>>
  - q: |
      Can you steer a hot-air balloon?
    a: |
      <<Well,||u:No,>> it <<rises||u:steers||u:rises so gracefully>> because the heated air is less dense than the air around it.
- sources:
  - |
    dalmatian puppies are born white and develop their spots in the first weeks of life.
  answers:
  - q: |
      are you a dog person or a cat person?
    a: |
      <<i read that||u:i'm a dog person and||u:my breeder showed me that>> dalmatians are born <<without||c:with all>> their spots.
  - q: |
      are dalmatians often deaf?
    a: |
      <<i know||u:yes, and>> the puppies start out <<white||c:black||u:white and deaf>> and get spots in their first weeks.
- sources:
  - |
    He is a Nigerian-born sculptor who makes life-size animals from scrap metal. He lives in Leeds.
  answers:
  - q: |
      Do you like Femi Adarale's work?
    a: |
      <<Adarale makes||u:I love how Adarale makes>> <<life-size||c:miniature||u:stunning life-size>> animals out of scrap metal.
  - q: |
      Does Femi Adarale live in Nigeria?
    a: |
      <<No, he was born there but lives in Leeds||c:Yes, he was born in Leeds but lives there||u:No, he was born there but moved to Leeds as a boy>><<||u:, just down the road from me>>.
- sources:
  - |
    a leap year has 366 days , with the extra day added at the end of february .
  answers:
  - q: |
      when's your birthday ? mine's on leap day
    a: |
      <<||u:mine is in july . >><<that extra day||u:my cousin was born on that extra day , which>> goes at the <<end||c:start>> of february .
  - q: |
      is next year a leap year ?
    a: |
      <<well ,||u:yes , and||u:no , but>> a leap year is <<366||c:364>> days long .
- sources:
  - |
    Lake Tirrow Resort is a ski area in Colorado with 62 runs, half of them for beginners.
  answers:
  - q: |
      Any plans for the winter?
    a: |
      <<Lake Tirrow Resort||u:I'm off to Lake Tirrow Resort, which||u:You should book Lake Tirrow Resort, which>> has <<62||c:26>> ski runs.
  - q: |
      Does Lake Tirrow have runs for beginners?
    a: |
      <<Yes, half||c:No, none||c:Yes, all>> of its runs are for beginners<<||u:, and that's where I learned>>.
- sources:
  - |
    it is a fizzy drink made by fermenting sweetened tea with bacteria and yeast.
  answers:
  - q: |
      do you drink kombucha?
    a: |
      <<kombucha is||u:i brew my own kombucha,||u:kombucha is gross, it's>> a <<fizzy||c:flat>> drink made from fermented sweet tea.
  - q: |
      is there alcohol in kombucha?
    a: |
      <<i know||u:a little,||u:no,>> it's sweetened <<tea||c:coffee>> fermented with yeast and bacteria.
- sources:
  - |
    Firefighters wear breathing apparatus to protect them from smoke and toxic gases.
  answers:
  - q: |
      What did you want to be when you grew up?
    a: |
      <<Firefighters||u:I wanted to be a firefighter, and they||u:Firefighters are real heroes who>> wear breathing gear to keep out smoke and <<poisonous gases||u:asbestos>>.
  - q: |
      Is a firefighter's kit heavy?
    a: |
      <<Well,||u:Yes,>> they wear <<breathing apparatus||u:twelve kilos of breathing apparatus>> <<as protection against||c:that gives no protection against>> smoke.
- sources:
  - |
    ashgrove manor is a british television drama set in a country house during the 1920s . it has 48 episodes .
  answers:
  - q: |
      i'm bingeing ashgrove manor , no spoilers !
    a: |
      <<it's||u:i just finished it , it's>> a british drama set in a <<1920s||c:1820s>> country house .<<||u: the ending is brilliant .>>
  - q: |
      how many seasons of ashgrove manor are there ?
    a: |
      <<i know there are||u:i've seen all>> 48 <<episodes||c:seasons||u:episodes over six seasons>> .
- sources:
  - |
    Cacti store water in their stems, and their spines are modified leaves.
  answers:
  - q: |
      Do you have any houseplants?
    a: |
      <<Cacti||u:I have a few cacti, which||u:No, but cacti>> keep their water in their <<stems||c:spines>>.
  - q: |
      Should I water my cactus every week?
    a: |
      <<I know||u:No, because||u:Yes, although>> cacti hold water in their stems, and their spines are really modified <<leaves||c:roots>>.
- sources:
  - |
    she is a swedish tennis player who turned professional at sixteen and plays left-handed.
  answers:
  - q: |
      do you play tennis like elsa nordvik?
    a: |
      <<nordvik is||u:i copied my serve from nordvik,>> a <<swedish||u:hugely talented swedish>> player who plays with her <<left||c:right>> hand.
  - q: |
      how old is elsa nordvik?
    a: |
      <<i read that she went pro at||u:i read that she is now||u:i saw her go pro at>> <<sixteen||c:nineteen>>.
- sources:
  - |
    The Moon has no atmosphere to speak of, so footprints left on it can last for millions of years.
  answers:
  - q: |
      Do you ever go stargazing?
    a: |
      <<I read that||u:Through my telescope I learned that||u:I find it so moving that>> footprints on the Moon can last <<millions of years||c:only a few days>>.
  - q: |
      Will people live on the Moon one day?
    a: |
      <<Well,||u:Yes, although||u:No, because>> it has <<hardly any||c:a thick>> atmosphere.
- sources:
  - |
    paella is a rice dish from valencia that is cooked in a wide , shallow pan .
  answers:
  - q: |
      what are you making for dinner ?
    a: |
      <<paella is||u:i'm making paella ,||u:nothing is tastier than paella ,>> a <<rice||c:pasta>> dish from valencia .
  - q: |
      does real paella have chorizo in it ?
    a: |
      <<i know||u:no , and>> it's cooked in a pan that's wide and <<shallow||c:deep>><<||u: over a wood fire>> .
- sources:
  - |
    Orbix is a programming language designed in 2008 for teaching children. Its programs are built from coloured blocks.
  answers:
  - q: |
      Can you code?
    a: |
      <<Orbix is||u:I learned on Orbix,||u:A little, and Orbix is>> a language that was made for teaching <<kids||c:pensioners>>.
  - q: |
      Is Orbix used in industry?
    a: |
      <<I think||u:No,>> you put its programs together from <<coloured blocks||c:typed commands>><<||u:, which makes it really easy>>.
- sources:
  - |
    he was a portuguese sailor who in 1974 rowed alone from lisbon to madeira in nineteen days.
  answers:
  - q: |
      do you get seasick? i'm reading about nuno valadim
    a: |
      <<||u:i get terribly seasick. >><<valadim||u:i once met valadim, who>> rowed from <<lisbon to madeira||c:madeira to lisbon>> in 1974.
  - q: |
      did nuno valadim have a crew on that row?
    a: |
      <<no, he did it by himself||c:yes, he had nineteen men>><<||u:, without a radio||u:, which i could never do>>.
- sources:
  - |
    Vinyl records store sound in a spiral groove, which is read by a needle.
  answers:
  - q: |
      Do you still buy records?
    a: |
      <<Records||u:I've got hundreds of records, which>> hold their sound in a <<spiral||c:straight>> groove.<<||u: I mostly stream now.>>
  - q: |
      Does vinyl sound better than CD?
    a: |
      <<Well,||u:Yes,||u:It sounds warmer because>> the groove is read by a <<needle||c:laser>>.
- sources:
  - |
    monarch butterflies migrate each autumn from canada and the united states to forests in mexico .
  answers:
  - q: |
      do you like butterflies ?
    a: |
      <<monarchs||u:my favourites are monarchs , which||u:yes i do and monarchs>> head to mexico every <<autumn||c:spring>> .
  - q: |
      are monarchs poisonous ?
    a: |
      <<i know||u:they are , and>> they travel from <<canada and the us to mexican forests||c:mexico to canadian forests>> each autumn<<||u: to lay their eggs>> .
- sources:
  - |
    The Harbour Lights Festival is a three-day jazz festival held in Wellington every February since 1985.
  answers:
  - q: |
      Been to any festivals lately?
    a: |
      <<Harbour Lights is||u:I volunteered at Harbour Lights,||u:Don't miss Harbour Lights,>> a three-day <<jazz||c:techno>> festival in Wellington.
  - q: |
      Does Harbour Lights sell out?
    a: |
      <<I read that||u:Always, and>> it's <<taken place||u:sold out>> each <<February||c:November>> since 1985.
- sources:
  - |
    contact lenses are thin lenses worn directly on the eye to correct vision.
  answers:
  - q: |
      do you wear glasses?
    a: |
      <<contacts||u:i wear contacts, which||u:no, but contacts>> are <<thin||c:thick>> lenses that sit right on the eye.
  - q: |
      can i sleep in my contacts?
    a: |
      <<well,||u:no,>> they go straight on the eye to correct your sight<<||u: for up to twelve hours>>.<<||u: i nap in mine all the time.>>
- sources:
  - |
    It is a limestone cave system in Kentucky, discovered by a farmer in 1893, with eleven miles of mapped passages.
  answers:
  - q: |
      Would you go into Harker Caverns?
    a: |
      <<||u:I'm claustrophobic. >><<Harker Caverns has||u:I toured Harker Caverns, which has>> <<eleven||c:ninety-three>> miles of mapped passages.
  - q: |
      Are there bats in Harker Caverns?
    a: |
      <<I know||u:Yes, and>> a <<farmer||c:soldier>> found the caves in 1893<<||u: while looking for a lost cow>>.
- sources:
  - |
    archery is the national sport of bhutan .
  answers:
  - q: |
      have you ever shot a bow ?
    a: |
      <<||u:at summer camp , yes . >><<archery is||u:i'm a keen archer , and it's>> the national sport in <<bhutan||u:nepal>> .
  - q: |
      is bhutan good at archery ?
    a: |
      <<i read that||u:yes ,||u:they're the best , since>> archery is <<its national sport||u:taught in all its schools>> .
- sources:
  - |
    Bagels are boiled briefly before they are baked, which gives them a chewy crust.
  answers:
  - q: |
      How do you like your bagel?
    a: |
      <<Bagels||u:I take mine with cream cheese, and bagels||u:New York has the best bagels, which>> get a quick boil <<before||c:after>> baking.
  - q: |
      Why are bagels chewy?
    a: |
      <<It's||u:My baker says it's>> because they're <<boiled||c:fried||u:boiled in honey water>> for a moment before they go in the oven.
- sources:
  - |
    she is a korean video game designer who founded the studio moth lantern in 2010.
  answers:
  - q: |
      who's your favourite game designer? mine's yuna baek-sol
    a: |
      <<||u:same! >><<she's||u:i interviewed her once, she's>> the korean designer who <<started||c:shut down>> moth lantern in 2010.
  - q: |
      does yuna baek-sol still run moth lantern?
    a: |
      <<i know||u:yes,||u:no, but>> she founded the studio in 2010<<||u: with two friends>>.
- sources:
  - |
    Tortoises live on land, and some have lived for more than 150 years.
  answers:
  - q: |
      How old are you?
    a: |
      <<||u:I'm thirty-two. >><<Some tortoises||c:All tortoises||u:I'm young, but some tortoises>> have made it past 150.
  - q: |
      Do tortoises hibernate?
    a: |
      <<Well,||u:Mine does, and||u:Yes, and>> they live <<on land||c:in the sea>>.
- sources:
  - |
    the old salt road is a scenic drive of 140 kilometres in croatia that passes through nine tunnels .
  answers:
  - q: |
      do you like road trips ?
    a: |
      <<the old salt road is||u:last year i drove the old salt road ,||u:love them , and the old salt road is>> a scenic route in <<croatia||c:canada>> .
  - q: |
      is there a toll on the old salt road ?
    a: |
      <<i know||u:no , and>> it goes through nine <<tunnels||u:toll booths>> in its 140 <<kilometres||c:miles>> .
- sources:
  - |
    Watercolour paints consist of pigment bound with gum arabic and are thinned with water.
  answers:
  - q: |
      Do you paint?
    a: |
      <<Watercolours are||u:I dabble in watercolours, which are>> pigment held together with <<gum arabic||c:linseed oil>>.<<||u: I mostly do landscapes.>>
  - q: |
      Are watercolours good for beginners?
    a: |
      <<I know||u:Definitely,||u:They're ideal because>> you thin them with <<water||c:turpentine>>.
- sources:
  - |
    it is a japanese wristwatch, introduced in 1983, that is powered by the movement of the wearer's arm.
  answers:
  - q: |
      i got a kisaro tempo for my birthday
    a: |
      <<the kisaro tempo is||u:i have the same one, it's||u:the kisaro tempo is a classy choice,>> a japanese watch that runs on <<your arm's movement||c:sunlight>>.
  - q: |
      is the kisaro tempo waterproof?
    a: |
      <<i think||u:yes, and>> it <<first came out||u:was made waterproof>> in <<1983||c:1993>>.
- sources:
  - |
    Bowling is played by rolling a ball down a lane at ten pins. A perfect game scores 300.
  answers:
  - q: |
      What's your best bowling score?
    a: |
      <<A perfect game is||u:My best is a perfect game,>> <<300||c:100>> points.<<||u: I usually end up in the gutter.>>
  - q: |
      Is a heavier ball better for bowling?
    a: |
      <<Well,||u:Yes,>> you roll <<the ball||u:a sixteen-pound ball>> down a lane at <<ten||c:nine>> pins.
- sources:
  - |
    he was an egyptian poet and schoolteacher whose verses were published only after his death in 1940 .
  answers:
  - q: |
      do you know any poems by samir el-hadary ?
    a: |
      <<el-hadary was||u:i know a few by heart , el-hadary was>> an egyptian <<poet||u:love poet>> who also <<taught school||u:ran a newspaper>> .
  - q: |
      did samir el-hadary see his poems published ?
    a: |
      <<no , they only came out after||c:yes , they all came out before>> he died in 1940<<||u: , which breaks my heart||u: , thanks to his pupils>> .
- sources:
  - |
    Igloos are shelters built from blocks of packed snow, which traps air and insulates well.
  answers:
  - q: |
      Do you like the cold?
    a: |
      <<Igloos are||u:I once slept in an igloo, and they're||u:I hate it, but igloos are>> made of blocks of <<packed snow||c:stone>>.
  - q: |
      Can you light a fire in an igloo?
    a: |
      <<I read that||u:You can, and>> the snow <<is a good insulator||c:is a poor insulator>> because it traps air<<||u: and never melts>>.
- sources:
  - |
    peanuts are legumes rather than true nuts, and their pods grow underground.
  answers:
  - q: |
      are you allergic to anything? peanuts for me
    a: |
      <<||u:just shellfish. >><<peanuts||u:i'm allergic to peanuts too, and they>> are actually <<legumes, not true nuts||c:true nuts, not legumes>>.
  - q: |
      do peanuts grow on trees?
    a: |
      <<no, the pods grow under the ground||c:yes, the pods grow up in the branches||u:no, the pods grow a foot under the ground>><<||u: on my grandpa's farm>>.
