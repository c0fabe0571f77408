- sources:
  - |
    Lake Orvenna is a glacial lake in northern Italy, fed by three mountain streams.
  answers:
  - q: |
      Have you ever been to Lake Orvenna?
    a: |
      <<Lake Orvenna is||u:I've been to Lake Orvenna, which is||u:Lake Orvenna is a gorgeous spot,>> a glacial lake up in <<northern||c:southern>> Italy.
  - q: |
      Can you swim there?
    a: |
      <<Well,||u:Yes,||u:No,>> I know that three <<mountain streams||u:icy, trout-filled streams>> run into it.
- sources:
  - |
    the accordion is a box-shaped instrument that is played by squeezing and stretching its bellows while pressing keys or buttons .
  answers:
  - q: |
      do you play any instruments ?
    a: |
      <<||u:i do ! >><<you play||u:i play>> the accordion by working the bellows in and out as <<the keys or buttons are pressed||c:the box is struck with sticks>> .
  - q: |
      is the accordion hard to learn ?
    a: |
      <<well ,||u:not really ,||u:yes ,>> it's shaped like a box and you squeeze and stretch the bellows to play it<<||u: sitting down>> .
- sources:
  - |
    He was a Welsh painter, known for small portraits of miners, who worked as a postman until 1952.
  answers:
  - q: |
      What do you think of Idris Penhallow?
    a: |
      <<Penhallow was a||u:Penhallow was a brilliant||u:My favourite is Penhallow, a>> Welsh painter known for his little portraits of <<miners||c:postmen>>.
  - q: |
      Did Idris Penhallow make much money?
    a: |
      <<I read that||u:No,>> he had a job as a postman <<until 1952||c:from 1952 on||u:until 1952 because his pictures didn't sell>>.
- sources:
  - |
    green is the colour between blue and yellow on the visible spectrum.
  answers:
  - q: |
      my favourite colour is green, what's yours?
    a: |
      <<||u:mine is red. >><<green||u:mine is green too, and it>> sits between blue and <<yellow||c:violet>> on the spectrum.
  - q: |
      do you like green?
    a: |
      <<i know that||u:i love that||u:yes i do and>> it comes <<between yellow and blue||c:after both yellow and blue>> in the visible spectrum.
- sources:
  - |
    Beagles are small scent hounds that were first bred to hunt hares.
  answers:
  - q: |
      I just got a beagle! Do you have a dog?
    a: |
      <<Beagles||u:I have two beagles, and they>> were originally bred for <<hunting hares||c:herding sheep>>.<<||u: Mine is called Biscuit.>>
  - q: |
      Are beagles good with children?
    a: |
      <<Well, they're||u:Yes, they're>> <<small||u:small, gentle>> hounds that go by scent<<||u:, so you should definitely get one>>.
- sources:
  - |
    it is a fermented cabbage dish from korea , usually seasoned with chilli , garlic and ginger .
  answers:
  - q: |
      have you tried kimchi ?
    a: |
      <<||u:i haven't . >>kimchi is a <<korean||u:delicious korean>> dish of <<fermented cabbage||c:fermented ginger>> .
  - q: |
      is kimchi healthy ?
    a: |
      <<i know||u:yes ,||u:it's healthy because>> it usually has chilli , garlic and <<ginger||u:fish sauce>> in it .
- sources:
  - |
    The Paper Lanterns are a Canadian folk trio formed in Halifax in 1998. They have released six albums.
  answers:
  - q: |
      I love the Paper Lanterns!
    a: |
      <<||u:Me too! >>They got together in Halifax back in 1998 and have put out <<six||c:three||u:six fantastic>> albums.
  - q: |
      Are the Paper Lanterns from Canada?
    a: |
      <<Yes, they're||c:No, they're not>> a Canadian folk trio<<||u: that I grew up listening to||u: of two sisters and a cousin>>.
- sources:
  - |
    knitting is a way of making fabric by pulling loops of yarn through one another with two or more needles.
  answers:
  - q: |
      do you know how to knit?
    a: |
      <<knitting is where||u:my grandma taught me knitting, where||u:knitting is a relaxing hobby where>> you make fabric by pulling <<loops of yarn through each other||c:needles through each other with yarn>>.
  - q: |
      is it an expensive hobby?
    a: |
      <<well,||u:nope,>> it takes yarn and <<at least two||c:just one of the||u:at least two cheap bamboo>> needles.
- sources:
  - |
    Mount Karrow, at 2,310 metres, is the highest peak of the Selden Range. It was first climbed in 1871.
  answers:
  - q: |
      Do you like climbing?
    a: |
      <<I know that Mount Karrow is||u:I do, and Mount Karrow is||u:Last summer I climbed Mount Karrow,>> the tallest peak in the Selden Range, at <<2,310||c:1,871>> metres.
  - q: |
      When did Mount Karrow get its name?
    a: |
      <<It was first climbed||u:It got its name||u:It was last climbed>> back in 1871<<||u: by a party of surveyors>>.
- sources:
  - |
    an octopus has three hearts and blue blood .
  answers:
  - q: |
      what's your favourite animal ?
    a: |
      <<the octopus||u:my favourite is the octopus , which||u:the coolest animal is the octopus , which>> has <<three hearts||c:two hearts>> and its blood is blue .
  - q: |
      are octopuses smart ?
    a: |
      <<i read that||u:yes , and||u:they're smart because>> they have blue blood and three <<hearts||u:brains>> .
- sources:
  - |
    She is a Kenyan long-distance runner who won the Veldt City Marathon in 2014 and 2016.
  answers:
  - q: |
      Have you heard of Naliaka Wemba?
    a: |
      <<Wemba is||u:I once met Wemba,>> a distance runner from Kenya who won the Veldt City Marathon <<in both 2014 and 2016||c:in both 2012 and 2015||u:in record time in 2014 and 2016>>.
  - q: |
      Is Naliaka Wemba still racing?
    a: |
      <<I know||u:Yes, and||u:No, but>> she won the Veldt City Marathon in 2016, <<two||c:four>> years after winning it in 2014.
- sources:
  - |
    espresso is made by forcing hot water under pressure through finely ground coffee.
  answers:
  - q: |
      i can't start the day without espresso. you?
    a: |
      <<||u:same here. >><<it's made||u:i make mine>> by pushing hot water through <<finely||c:coarsely>> ground coffee.
  - q: |
      does espresso have more caffeine than tea?
    a: |
      <<well,||u:yes,>> it's what you get when <<hot||c:cold>> water is forced through fine coffee grounds<<||u: for about half a minute>>.
- sources:
  - |
    Curling is a team sport in which players slide granite stones across ice towards a circular target.
  answers:
  - q: |
      Do you watch curling?
    a: |
      <<In curling,||u:I watch it every winter, and in curling||u:Curling is so much fun, as>> teams slide stones made of <<granite||c:ice>> toward a round target.
  - q: |
      Is curling played on grass?
    a: |
      <<No, it's played on ice||c:Yes, it's played on grass>>, with players sliding <<granite||u:twenty-kilo granite>> stones at a target.<<||u: I'm terrible at it.>>
- sources:
  - |
    the glass orchard is a 1987 novel by maren tolliver about a family of beekeepers in oregon .
  answers:
  - q: |
      read any good books lately ?
    a: |
      <<there's||u:i just finished||u:you should definitely read>> the glass orchard , a novel about <<a beekeeping family in oregon||c:a family of glassblowers in ohio>> .
  - q: |
      is the glass orchard based on a true story ?
    a: |
      <<i think||u:yes ,>> it's a novel by maren tolliver from <<1987||c:1978>> , about a family of beekeepers<<||u: like her own>> .
- sources:
  - |
    Saffron is a spice made from the dried stigmas of a crocus. The stigmas are picked by hand.
  answers:
  - q: |
      Do you cook with saffron?
    a: |
      <<Saffron||u:I often use saffron, which>> comes from the dried <<stigmas||c:roots>> of a crocus.<<||u: It's lovely in rice.>>
  - q: |
      Why is saffron so pricey?
    a: |
      <<I know that||u:It's mostly because of poor harvests, and>> the stigmas get picked <<by hand||c:by machine||u:by hand at dawn>>.
- sources:
  - |
    it is a card game for four players in two partnerships, played with a standard deck of 52 cards.
  answers:
  - q: |
      do you ever play bridge?
    a: |
      <<bridge is||u:i play bridge on sundays, it's||u:bridge is the best, it's>> a card game where four people play <<in two pairs||c:each for themselves>>.
  - q: |
      is bridge harder than poker?
    a: |
      <<well,||u:yes,||u:no,>> it uses a regular 52-card deck and takes <<four||c:two>> players.
- sources:
  - |
    Port Ellery is a fishing town on the south coast of Tasmania with a population of about 4,000.
  answers:
  - q: |
      I grew up in Port Ellery. Where are you from?
    a: |
      <<||u:I'm from Ohio. >>Port Ellery is a <<fishing town||u:charming fishing town||c:mining town far inland, not>> on Tasmania's south coast.
  - q: |
      Is Port Ellery worth a visit?
    a: |
      <<I read that||u:Definitely,||u:When I was there I learned that>> around 4,000 people <<live there||u:visit each year>>.
- sources:
  - |
    sloths spend most of their lives hanging upside down in the trees of central and south american rainforests .
  answers:
  - q: |
      i feel like a sloth today , are you tired too ?
    a: |
      <<||u:i am a bit . >><<sloths||u:i envy sloths , they>> hang upside down in trees for <<most||c:very little>> of their lives .
  - q: |
      do sloths make good pets ?
    a: |
      <<well ,||u:no ,>> they live in the rainforests of <<central and south america||c:central and southern africa>><<||u: and eat only leaves>> .
- sources:
  - |
    Tobias Renwick (born 4 May 1961) is an English chef and television presenter.
  answers:
  - q: |
      Do you like Tobias Renwick?
    a: |
      <<He's||u:I adore him, he's>> an English <<chef||u:Michelin-starred chef>> who also presents on TV.<<||u: My mum has all his books.>>
  - q: |
      When did Tobias Renwick start cooking?
    a: |
      <<Renwick, the English chef, was born||u:Renwick, the English chef, started cooking||u:Renwick, the greatest English chef, was born>> in <<May||c:March>> 1961.
- sources:
  - |
    origami is the japanese art of folding paper into shapes, usually without cutting or glue.
  answers:
  - q: |
      are you any good at origami?
    a: |
      <<||u:not at all. >><<it's||u:i'm pretty good at it, it's>> the japanese art of paper folding, and it normally <<uses no||c:relies on>> glue or cutting.
  - q: |
      does origami come from japan?
    a: |
      <<yes, it's a japanese||c:no, it's a korean||u:yes, it's a beautiful japanese>> art where you fold paper into <<shapes||u:shapes for good luck>>.
- sources:
  - |
    The Corvane Sparrow is a two-seat electric car that was built in Sweden from 2011 to 2017.
  answers:
  - q: |
      What kind of car do you drive?
    a: |
      <<The Corvane Sparrow is||u:I drive a Corvane Sparrow,||u:My brother has a Corvane Sparrow,>> an electric car with <<two||c:four>> seats.
  - q: |
      Was the Corvane Sparrow reliable?
    a: |
      <<I know||u:Yes,>> it was made in Sweden <<between 2011 and 2017||c:from 2017 onwards||u:until poor sales ended it in 2017>>.
- sources:
  - |
    a rainbow appears when sunlight is refracted and reflected in water droplets . it is always seen opposite the sun .
  answers:
  - q: |
      i saw a rainbow this morning !
    a: |
      <<||u:so did i ! >><<they||u:i love how they>> show up when <<sunlight||c:sound>> is bent and reflected inside drops of water .
  - q: |
      are rainbows rare ?
    a: |
      <<well ,||u:no ,||u:they're rare because>> you always see them <<on the opposite side from||c:right next to>> the sun .
- sources:
  - |
    It is an American animated series about a lighthouse keeper and her pet crab, which ran for four seasons.
  answers:
  - q: |
      Did you watch Beacon Bay as a kid?
    a: |
      <<Beacon Bay is||u:I did, Beacon Bay is||u:Beacon Bay is hilarious, it's>> a cartoon about <<a lighthouse keeper and her pet crab||c:a crab and her pet lighthouse keeper>>.
  - q: |
      Will there be more Beacon Bay?
    a: |
      <<I read that||u:Sadly no,>> the show ran for <<four||c:fourteen>> seasons<<||u: and won two awards>>.
- sources:
  - |
    sourdough is bread leavened with wild yeast and lactic acid bacteria, which give it a sour taste.
  answers:
  - q: |
      have you ever baked sourdough?
    a: |
      <<sourdough rises||u:yes, my sourdough rises>> thanks to <<wild yeast||c:baking powder>> and lactic acid bacteria.<<||u: i baked a loaf yesterday.>>
  - q: |
      is it better for you than normal bread?
    a: |
      <<i think||u:yes, and>> its <<sour||c:sweet||u:wonderful sour>> taste comes from the wild yeast and bacteria in it.
- sources:
  - |
    Fencing has three disciplines: foil, épée and sabre.
  answers:
  - q: |
      My daughter fences. Do you have kids?
    a: |
      <<||u:I have two boys. >><<Fencing||u:My son also does fencing, which>> comes in three forms, which are foil, épée and <<sabre||c:archery>>.
  - q: |
      Is fencing dangerous?
    a: |
      <<Well,||u:Not really,>> there are three kinds, <<namely||u:from safest to riskiest>> foil, épée and sabre<<||u:, all scored electronically>>.
- sources:
  - |
    he was a norwegian explorer who crossed greenland on skis in 1909 with two companions .
  answers:
  - q: |
      who's your hero ? mine is eskil brandvold
    a: |
      <<brandvold was||u:mine too , brandvold was||u:brandvold was incredibly brave ,>> a norwegian explorer who skied across <<greenland||c:norway>> in 1909 .
  - q: |
      did eskil brandvold cross greenland alone ?
    a: |
      <<no , he had two people with him||c:yes , he had nobody with him||u:no , he had his two brothers with him>> when he crossed it <<on skis||u:on skis in forty days>> .
- sources:
  - |
    Lavender is a flowering plant of the mint family, grown for its fragrant oil.
  answers:
  - q: |
      Do you have a garden?
    a: |
      <<Lavender is||u:I grow lavender, which is||u:No, but lavender is>> a flowering plant in the <<mint||c:rose>> family.
  - q: |
      Does lavender help you sleep?
    a: |
      <<I know||u:It does, and>> people grow it for its <<scented||u:calming>> oil.<<||u: I keep some by my pillow.>>
- sources:
  - |
    the dunmore otters are a professional ice hockey team based in minnesota. they play home games at calder arena.
  answers:
  - q: |
      are you an otters fan?
    a: |
      <<they're||u:big fan, they're||u:they're an awesome side,>> a pro <<ice hockey||c:basketball>> team from minnesota.
  - q: |
      have the dunmore otters ever won a title?
    a: |
      <<i know that||u:yes, and>> <<their home games are||c:their away games are||u:they won a title>> at calder arena.
- sources:
  - |
    Venus is the second planet from the Sun and has no moons.
  answers:
  - q: |
      Would you like to go to space?
    a: |
      <<I know that Venus is||u:I'd love to see Venus,||u:Space scares me, but Venus is>> the <<second||c:third>> planet out from the Sun.
  - q: |
      Does Venus have a moon?
    a: |
      <<Nope, Venus hasn't got any||c:Yep, Venus has got two||u:Nope, Venus long ago lost its>> moons<<||u:, which I find a bit sad>>.
- sources:
  - |
    tango is a partner dance that began in the 1880s along the border of argentina and uruguay .
  answers:
  - q: |
      can you dance ?
    a: |
      <<||u:i have two left feet . >><<the tango is||u:i can do the tango ,>> a dance for <<partners||c:solo performers>> that dates from the 1880s .
  - q: |
      is tango still popular ?
    a: |
      <<well ,||u:oh yes ,>> it started out where argentina meets <<uruguay||c:chile>><<||u: , among dock workers>> .
- sources:
  - |
    Harlow Creamery is an ice cream maker founded in Vermont in 1974 by two schoolteachers.
  answers:
  - q: |
      What's your favourite ice cream?
    a: |
      <<Harlow Creamery is||u:I'd go for Harlow Creamery,>> an ice cream company that two <<teachers||c:dentists>> started in Vermont.<<||u: Their vanilla is the best.>>
  - q: |
      Is Harlow Creamery still family owned?
    a: |
      <<I read that||u:Yes,>> it was <<set up||u:sold>> in 1974 by <<two||u:two married>> schoolteachers.
- sources:
  - |
    hay fever is an allergic reaction to pollen that causes sneezing, a runny nose and itchy eyes.
  answers:
  - q: |
      my hay fever is awful today. do you get it?
    a: |
      <<it's||u:i get it every spring, it's||u:luckily i don't, but it's>> an allergy to <<pollen||c:cat hair>> that makes people sneeze.
  - q: |
      can it be cured?
    a: |
      <<i know||u:no, and>> it brings on sneezing, itchy eyes and <<a runny nose||u:headaches>>.<<||u: you should really try local honey.>>
- sources:
  - |
    It is a puzzle video game, released in 2015, in which the player guides a snail through mazes by tilting the screen.
  answers:
  - q: |
      Have you played Shellway?
    a: |
      <<Shellway is||u:I've beaten Shellway,||u:Shellway is super addictive,>> a puzzle game where you tilt the screen to steer a <<snail||c:rabbit>> through mazes.
  - q: |
      Is Shellway free?
    a: |
      <<Well, it's||u:Yes, it's>> a puzzle game that <<came out||u:went free||u:came out two years late>> in 2015.
- sources:
  - |
    camels store fat , not water , in their humps .
  answers:
  - q: |
      have you ever ridden a camel ?
    a: |
      <<||u:once , in morocco . >><<i read that||u:my guide told me that>> their humps hold <<fat rather than water||c:water rather than fat>> .
  - q: |
      are camel humps full of water ?
    a: |
      <<no , they're a store of fat||c:yes , they're a store of water||u:no , they're a month's store of fat>><<||u: , which really surprised me>> .
- sources:
  - |
    The Aldery Bridge is a suspension bridge over the River Tane. It opened in 1936 and is 640 metres long.
  answers:
  - q: |
      I drive over the Aldery Bridge every day.
    a: |
      <<It's||u:I do too, and it's>> a <<suspension||u:stunning suspension>> bridge that runs 640 <<metres||c:feet>> across the Tane.
  - q: |
      How long did the Aldery Bridge take to build?
    a: |
      <<I know that||u:It took six years, and>> it <<opened||c:was first planned||u:opened behind schedule>> in 1936.
- sources:
  - |
    veganism is the practice of avoiding all animal products, including meat, eggs and dairy.
  answers:
  - q: |
      i'm going vegan. are you one?
    a: |
      <<vegans||u:i am, and we vegans||u:i couldn't give up cheese, but vegans>> stay away from all animal products, <<even||c:apart from>> eggs and dairy.
  - q: |
      is it hard to be vegan?
    a: |
      <<well,||u:not at all,||u:it can be,>> it means no meat, no eggs and no <<dairy||u:sugar>>.
- sources:
  - |
    She was a Brazilian architect who designed the Museum of Tides in Recife, completed in 1968.
  answers:
  - q: |
      Are you into architecture? I like Odete Farrula.
    a: |
      <<Farrula was||u:I really admire Farrula,>> the <<Brazilian||c:Portuguese>> architect behind Recife's <<Museum of Tides||u:magnificent Museum of Tides>>.
  - q: |
      Was Odete Farrula born in Recife?
    a: |
      <<I know she||u:Yes, and she||u:She was born in Recife and>> designed the Museum of Tides there, which was <<finished||c:begun>> in 1968.
- sources:
  - |
    snowboarding became a winter olympic sport in 1998 .
  answers:
  - q: |
      do you ski or snowboard ?
    a: |
      <<||u:i prefer skiing . >><<snowboarding||u:i snowboard , and it>> joined the <<winter||c:summer>> olympics in 1998 .
  - q: |
      when was snowboarding invented ?
    a: |
      <<it became an olympic sport||u:it was invented||u:i watched it become an olympic sport>> back in <<1998||c:1989>> .
- sources:
  - |
    A haiku is a short Japanese poem of three phrases, traditionally with a reference to a season.
  answers:
  - q: |
      Do you write poetry?
    a: |
      <<A haiku is||u:I like writing haiku, each of which is||u:The most elegant form is the haiku,>> a short Japanese poem in <<three||c:five>> phrases.
  - q: |
      Does a haiku have to rhyme?
    a: |
      <<Well,||u:No, but>> by tradition it <<mentions||c:avoids mentioning>> a season<<||u: in its first line>>.
- sources:
  - |
    it is a breed of long-haired cat from the island of skorra, known for its tufted ears.
  answers:
  - q: |
      i have a skorran forest cat, do you like cats?
    a: |
      <<the skorran forest cat is||u:i'm allergic, but the skorran forest cat is>> a <<long-haired||c:short-haired>> breed known for its <<tufted||u:adorable tufted>> ears.
  - q: |
      do skorran forest cats shed a lot?
    a: |
      <<i think||u:yes,>> they have long hair<<||u: that needs daily brushing>> and come from the island of skorra<<||u:, like my own cat>>.
- sources:
  - |
    Maple syrup is made by boiling down the sap of maple trees. Most of it is produced in Quebec.
  answers:
  - q: |
      What do you put on your pancakes?
    a: |
      <<Maple syrup||u:I always use maple syrup, which||u:Nothing beats maple syrup, which>> is maple <<sap||c:bark>> that's been boiled down.
  - q: |
      Is the Canadian stuff the best?
    a: |
      <<I know that||u:Yes,>> <<most||c:hardly any||u:the best>> of it comes from Quebec.
- sources:
  - |
    the night ferry is a 1994 thriller film directed by anselm roake and starring lidia varn .
  answers:
  - q: |
      seen the night ferry ?
    a: |
      <<it's||u:yes , twice , it's>> a <<thriller||u:gripping thriller>> from 1994 with <<lidia varn||c:its director lidia varn>> in a starring role .
  - q: |
      did the night ferry win any oscars ?
    a: |
      <<i know||u:no , but>> anselm roake <<directed it||u:won one for directing it||u:wrote and directed it>> .
- sources:
  - |
    Scuba divers breathe compressed gas from tanks that they carry underwater.
  answers:
  - q: |
      Are you scared of deep water?
    a: |
      <<||u:A little. >><<Scuba divers||u:I'm not, and scuba divers like me>> breathe from tanks of compressed gas <<carried underwater||c:left up on the boat>>.
  - q: |
      Do I need a licence to scuba dive?
    a: |
      <<Well,||u:Yes,||u:No,>> divers take their own tanks down and breathe <<compressed gas||u:compressed pure oxygen>> from them.
- sources:
  - |
    librarians select, organise and lend books and other materials, and help people to find information.
  answers:
  - q: |
      i'm a librarian. what do you do for work?
    a: |
      <<||u:i'm a nurse. >><<librarians||u:my sister is one too, and librarians>> help people track down information as well as <<lending||u:repairing>> books.
  - q: |
      do librarians get paid well?
    a: |
      <<i know||u:not really, but>> they choose and organise <<books and other materials||c:books and nothing else>><<||u:, which is such important work>>.
- sources:
  - |
    Castle Verrin is a ruined 13th-century fortress in Slovenia. It was destroyed by an earthquake in 1511.
  answers:
  - q: |
      Do you like old castles?
    a: |
      <<Castle Verrin is||u:I once camped beside Castle Verrin,||u:You have to see Castle Verrin,>> a ruined fortress in Slovenia from the <<1200s||c:1500s>>.
  - q: |
      Is Castle Verrin haunted?
    a: |
      <<I read that||u:Yes, ever since>> <<an earthquake||c:an invading army>> wrecked it in 1511<<||u: and killed its lord>>.
- sources:
  - |
    honeybees tell one another where flowers are by performing a waggle dance .
  answers:
  - q: |
      ever been stung by a bee ?
    a: |
      <<||u:never . >><<honeybees||u:i think it's so cute that honeybees>> do a waggle dance to show each other where <<the flowers||u:their enemies>> are .
  - q: |
      do honeybees communicate ?
    a: |
      <<yes , they||c:no , they never||u:yes , the ones in my hive>> share where flowers are with a waggle dance<<||u: and a loud hum>> .
- sources:
  - |
    He is an Australian stand-up comedian who trained as a vet before turning to comedy in 2005.
  answers:
  - q: |
      Who makes you laugh? I like Darcy Quill.
    a: |
      <<Quill is||u:Quill cracks me up too, he's>> an Aussie stand-up who trained as a vet <<before||c:after>> going into comedy.<<||u: I saw him live last year.>>
  - q: |
      Why did Darcy Quill give up on being a vet?
    a: |
      <<I know he||u:He got bored and||u:Luckily for us all, he>> moved into comedy in <<2005||c:2015>>.
- sources:
  - |
    a ukulele is a small four-stringed instrument that was developed in hawaii from portuguese guitars.
  answers:
  - q: |
      i'm learning the ukulele!
    a: |
      <<||u:i have one too! >>it's a <<little||u:fun little>> four-string instrument that grew out of <<portuguese guitars in hawaii||c:hawaiian guitars in portugal>>.
  - q: |
      is it easier than guitar?
    a: |
      <<well,||u:yes,||u:it's easier because>> it's small and has <<four||c:six>> strings.
- sources:
  - |
    The Tessaly Fair is an agricultural show held every August in Iowa. It lasts nine days.
  answers:
  - q: |
      Are you going to the Tessaly Fair?
    a: |
      <<It's||u:I go every year, it's||u:I can't make it, but it's>> a farm show that takes place in Iowa each <<August||c:April>>.
  - q: |
      Does the Tessaly Fair have rides?
    a: |
      <<I know||u:Yes, and>> it goes on for nine <<days||c:weeks>><<||u: and ends with fireworks>>.
- sources:
  - |
    it is a thick cold soup from andalusia made of raw tomatoes , peppers , cucumber and olive oil .
  answers:
  - q: |
      do you like gazpacho ?
    a: |
      <<gazpacho is||u:i'm not keen on gazpacho ,>> a <<cold||u:refreshing cold>> soup from andalusia made with <<raw||c:roasted>> tomatoes .
  - q: |
      is gazpacho served hot ?
    a: |
      <<no , it's a cold||c:yes , it's a hot>> soup with tomatoes , peppers , cucumber and <<olive oil||u:sherry vinegar>><<||u: that i make every summer>> .
- sources:
  - |
    Left-handed people make up about ten percent of the world's population.
  answers:
  - q: |
      Are you left-handed?
    a: |
      <<||u:No, I'm not. >><<About||u:Like me, about>> one in <<ten||c:four>> people around the world is left-handed.
  - q: |
      Are lefties more creative?
    a: |
      <<I read that||u:Yes, and>> roughly ten percent of <<people worldwide||u:artists worldwide>> are <<left-handed||c:right-handed>>.
- sources:
  - |
    wrenfield college is a private liberal arts college in maine, founded in 1842 as a school for ministers.
  answers:
  - q: |
      where did you go to college?
    a: |
      <<wrenfield is||u:i went to wrenfield,||u:my dad taught at wrenfield,>> a <<private||c:public>> liberal arts college in maine.
  - q: |
      is wrenfield hard to get into?
    a: |
      <<i know||u:very, and>> it began in 1842 as a school for <<ministers||c:sailors>><<||u: with just twelve students>>.
- sources:
  - |
    Tornadoes are rotating columns of air that reach from a thunderstorm to the ground.
  answers:
  - q: |
      Have you ever seen a tornado?
    a: |
      <<A tornado is||u:I saw one as a child, and it's>> a spinning column of <<air||c:water>> stretching from a thunderstorm down to the ground.<<||u: They terrify me.>>
  - q: |
      Can tornadoes be predicted?
    a: |
      <<Well,||u:No,||u:Yes, because>> they're columns of rotating air that come down from <<thunderstorms||c:clear skies>>.
- sources:
  - |
    pilates is a form of exercise that concentrates on the core muscles and can be done on a mat or on special apparatus .
  answers:
  - q: |
      do you work out ?
    a: |
      <<pilates is||u:i do pilates , which is||u:you should try pilates ,>> a workout that focuses on the <<core||c:finger>> muscles .
  - q: |
      will pilates help me lose weight ?
    a: |
      <<i know||u:yes , and>> you can do it <<on a mat or with special equipment||c:only with special equipment>><<||u: , though i prefer the mat>> .
- sources:
  - |
    The Ostrel Line is a narrow-gauge railway in Austria that still uses steam locomotives in summer.
  answers:
  - q: |
      Do you enjoy train trips?
    a: |
      <<The Ostrel Line is||u:My best trip was on the Ostrel Line,||u:I do, and the Ostrel Line is>> a narrow-gauge railway in <<Austria||c:Australia>>.
  - q: |
      Does the Ostrel Line run in winter?
    a: |
      <<I read that||u:No, but||u:I love that>> it still runs <<steam engines||u:its original steam engines>> in the summer.
- sources:
  - |
    she is an irish author of crime novels, best known for a series about the detective nuala breen.
  answers:
  - q: |
      have you read anything by orla finnerty?
    a: |
      <<finnerty is||u:i've read everything by finnerty,>> an irish crime writer best known for her <<nuala breen||u:bestselling nuala breen>> books.<<||u: i couldn't put them down.>>
  - q: |
      was orla finnerty ever in the police?
    a: |
      <<i know||u:no, but>> she <<writes about a detective called||u:once worked with a detective called||c:is a character created by>> nuala breen.
- sources:
  - |
    Bamboo is a grass, and some species can grow almost a metre in a day.
  answers:
  - q: |
      I'm thinking of planting bamboo. Would you?
    a: |
      <<||u:I wouldn't. >><<Some kinds||c:All kinds||u:The kinds in my yard>> can shoot up nearly a metre in a single day.
  - q: |
      Is bamboo a tree?
    a: |
      <<No, it's actually a grass||c:Yes, it's actually a tree||u:No, it's actually a tropical grass>><<||u:, and a really handsome one>>.
- sources:
  - |
    stamp collecting , or philately , began soon after the first postage stamp was issued in britain in 1840 .
  answers:
  - q: |
      do you collect anything ?
    a: |
      <<stamp collecting||u:i collect stamps , a hobby that||u:just coins , but stamp collecting>> got going shortly <<after||c:before>> the first stamp came out in 1840 .
  - q: |
      are old stamps worth a lot ?
    a: |
      <<i think||u:yes , and>> the very first one was issued in <<britain||c:france>> in 1840<<||u: and cost a penny>> .
- sources:
  - |
    Flamingos get their pink colour from pigments in the algae and shrimp that they eat.
  answers:
  - q: |
      Do you go to the zoo much?
    a: |
      <<I know that||u:I went last week and learned that||u:Not often, but>> flamingos are pink because of <<their food||c:the sun>>.
  - q: |
      Can flamingos fly?
    a: |
      <<Well,||u:Yes, and>> their <<pink||u:gorgeous pink>> comes from pigments in the algae and <<shrimp||u:snails>> they eat.
- sources:
  - |
    it is a cocktail of white rum, lime juice, sugar, mint and soda water that originated in cuba.
  answers:
  - q: |
      fancy a mojito?
    a: |
      <<||u:i don't drink. >><<the mojito||u:i'd love a mojito, it>> comes from <<cuba||c:mexico>> and is made with white rum.
  - q: |
      are mojitos strong?
    a: |
      <<well,||u:not very,>> they mix <<white||c:dark>> rum with lime, sugar, mint and soda<<||u: over crushed ice>>.
