- sources:
  - |
    A grandmother foiled a raid on a village post office by locking the robber in the parcel room, police said on Friday.

    Edwina Culpepper, 74, was covering the counter in Nether Haddow for her daughter when a man in a motorcycle helmet walked in at 8.40am on Thursday and demanded cash. He was carrying a hammer.

    Mrs Culpepper told him that the safe was in the back, waited until he had gone through and then bolted the door behind him. The safe is in fact under the counter and held about £6,000.

    Customer Rafe Oduya, 29, a plumber, dialled 999 and parked his van against the rear exit. Officers arrived eleven minutes later and found the suspect trying to squeeze through a skylight. He was treated in hospital for a cut hand. Nobody else was hurt.

    A 33-year-old man from Brigstow has been charged with attempted robbery and will appear in court on Monday. A 27-year-old woman who was found waiting in a car nearby was arrested and has been released on bail.

    'I was a dinner lady for thirty years, so I am not easily frightened,' said Mrs Culpepper, who reopened the shop that same afternoon.

    Inspector Lorna Baptiste praised her quick thinking but said that she would not advise anyone to copy it. Detectives do not believe that the incident is connected to a break-in at a petrol station in the area last month.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Edwina Culpepper, 74, thwarted an attempted robbery at a village post office where she was standing in for <<her daughter||c:her husband>> on Thursday morning. She tricked the hammer-wielding intruder into entering a back room by <<falsely||c:truthfully>> telling him that the safe was there, and then shut him inside. A customer called the police and blocked the back door with his van, and officers caught the suspect as he tried to escape through <<a skylight||c:the rear exit>>. A <<33||c:29>>-year-old man<<||u: with previous convictions for theft>> has been charged, while a woman discovered in a nearby car has been bailed.
  - a: |
      <<n:Here's a summary in four sentences:>>

      A would-be robber was trapped in the parcel room of the Nether Haddow post office by a former dinner lady, who was back serving customers <<later the same day||c:the following Monday>>. <<Plumber Rafe Oduya||c:Inspector Lorna Baptiste>> raised the alarm, and police reached the scene in eleven minutes. The only person injured was <<the suspect||c:the customer>>, who needed hospital care for a wound to his hand<<||u: and was given six stitches>>. Police commended the pensioner while discouraging others from doing the same, and they think that the raid is <<unrelated||c:linked>> to a recent burglary at a petrol station.
- sources:
  - |
    passage 1:Unclog a toilet. First stop the water: close the valve behind the toilet by turning it clockwise. Dont flush again. Use a flange plunger (the cup type is for sinks). Make sure the head is covered with water. First push should be gentle to let the air out, then plunge hard for 20 seconds.

    passage 2:No plunger? Pour in half a cup of dish soap followed by a bucket of hot, not boiling, water. Boiling water can crack porcelain. Wait 25 minutes and flush. Chemical drain cleaners are not recommended, they damage pipes. SPONSORED LINKS

    passage 3:For toys or other solid objects use a closet auger, about $15 at hardware stores. Call a plumber if several drains back up at once, as that points to the main sewer line. Average call out is $180.
  answers:
  - q: how to unclog a toilet with a plunger
    a: |
      <<n:Based on the passages, here is what to do:>>

      1. Shut off the supply by twisting the valve at the back of the toilet <<clockwise||c:counterclockwise>>, and resist flushing again.
      2. Take a <<flange||c:cup>> plunger and lower it until its head is under water<<||u:, smearing the rim with petroleum jelly for a better seal>>.
      3. Press down <<softly at first and then vigorously||c:vigorously at first and then softly>> for about 20 seconds.

      If more than one drain is backing up, the main sewer line is the likely cause and you should call a plumber, which costs around <<$180||c:$15>>.
  - q: can you unblock a toilet without a plunger
    a: |
      Yes, passage 2 describes a way to do it with household items. Tip <<half a cup||c:a bucket>> of dish soap into the bowl, add some hot water, and leave it for 25 minutes before flushing. The water <<must not be||c:needs to be>> boiling. Chemical drain products are <<best avoided because they harm||c:a good alternative because they protect>> the plumbing<<||u: and give off toxic fumes>>. If the blockage is something solid like a toy, the tool to use is <<a closet auger||c:a cup plunger>>, which you can buy for roughly $15.
- sources:
  - |
    Astronomers have detected water vapour around a planet only twice the size of Earth, the smallest world on which it has yet been found.

    The planet, Tessaly-9c, orbits a dim red star 62 light years away and completes a circuit every 13 days. It was discovered in 2019 by a team in Chile, but the new measurements were made by a Dutch-led group using the Orrery space telescope.

    They watched the planet cross in front of its star on eight occasions and analysed the light that filtered through its atmosphere. They found no trace of methane or oxygen.

    'Nobody should pack a swimsuit,' said project leader Dr Saskia Verhulst. With a surface temperature of around 300C, the planet is far too hot for oceans or for life as we know it. Its outer neighbour, Tessaly-9d, is cooler but appears to have no atmosphere at all.

    Not everyone is convinced. Dr Emeka Thorne of Calder Observatory said that cool patches on the star could mimic the signal. Dr Verhulst accepted that this could not be excluded but put the chance at less than one in twenty.

    The finding matters because many scientists had assumed that flares from red stars strip nearby planets of their gases. Such stars make up about three quarters of those in our galaxy.

    The team has been awarded another 90 hours on the telescope, starting in March, and expects to publish the results the following year.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Scientists have found signs of water vapour on Tessaly-9c, a world <<62||c:13>> light years from us, making it the <<smallest||c:largest>> planet known to have it. A <<Dutch-led||c:Chilean>> team made the detection by studying starlight passing through the atmosphere during eight transits, but saw no oxygen or methane. At roughly 300C the planet is much too hot to be habitable, and one astronomer has suggested that the reading might be produced by cooler areas of the star itself. The researchers <<will get||c:have been refused>> 90 more hours of observing time from March<<||u: to search for carbon dioxide>>.
  - a: |
      <<n:The main points of the article are as follows:>>

      Observations from the Orrery space telescope indicate that a planet twice Earth's size has water vapour in its atmosphere, whereas its <<cooler||c:hotter>> neighbour seems to lack an atmosphere entirely. The result <<challenges||c:supports>> a common assumption that flares from red stars blow away the gases of planets close to them. <<Emeka Thorne||c:Saskia Verhulst>> of Calder Observatory doubts the finding, but the project's leader rates the odds of a false signal at <<under||c:over>> five per cent. The planet, which was first spotted in 2019<<||u: and always shows the same face to its star>>, takes just 13 days to go round its sun.
- sources:
  - |
    passage 1:Sprained ankle? Think RICE. Rest - keep weight off for 48 hours. Ice - 15 to 20 minutes every 2-3 hours, wrapped in a towel, never directly on skin. Compression - elastic bandage, snug but not tight, take it off at night. Elevation - above the level of the heart.

    passage 2:Avoid heat, alcohol and massage for the first three days as they increase swelling. Mild (grade 1) sprains heal in 1-3 weeks, grade 2 partial tears 3-6 weeks, grade 3 complete tears several months. Find a clinic near you

    passage 3:Sprain vs strain. A sprain injures a ligament (bone to bone). A strain injures a muscle or tendon (muscle to bone). Ankles are the commonest sprain site while strains mostly hit the lower back and hamstring. Bruising is typical of sprains, spasms of strains. Get an X-ray if you cant walk four steps.
  answers:
  - q: how to treat a sprained ankle at home
    a: |
      <<n:The passages recommend the RICE method:>>

      * **Rest:** Stay off the injured foot for the first two <<days||c:weeks>>.
      * **Ice:** Every two to three hours, hold a cold pack <<wrapped in cloth||c:directly against the skin>> for 15 to 20 minutes.
      * **Compression:** Wear a close-fitting elastic bandage, <<removing it||c:keeping it on>> when you go to bed.
      * **Elevation:** Prop the ankle up higher than your heart<<||u: and take ibuprofen for the pain>>.

      For the first three days, steer clear of heat, massage and alcohol, all of which make the swelling <<worse||c:go down>>.
  - q: what's the difference between a sprain and a strain
    a: |
      A sprain is damage to a <<ligament||c:tendon>>, the tissue that joins one bone to another. A strain, on the other hand, affects a muscle or the tissue attaching it to a bone, most often in the <<lower back or hamstring||c:ankle>>. The symptoms differ as well, as <<sprains tend to bruise and strains tend to cause spasms||c:strains tend to bruise and sprains tend to cause spasms>>. Recovery from a sprain takes one to three weeks if it is mild, and several months if the ligament is <<completely||c:partially>> torn<<||u:, in which case surgery is usually needed>>.
- sources:
  - |
    A bus driver who had never stood for office has been elected mayor of Port Ansel, ending Lucian Devereux's sixteen years in charge of the city.

    Independent Tamika Roesch, 47, took 52 per cent of the vote in Sunday's run-off to Mr Devereux's 48, a margin of 3,100 ballots. She had trailed him by nine points in the first round two weeks ago, but won the backing of the third-placed Green candidate, Hollis Nakamura.

    Ms Roesch entered the race after the council axed eleven bus routes, including her own. She has promised to restore them within a year and to pay for it by cancelling a planned $90 million waterfront stadium. She has ruled out raising property taxes.

    Her campaign spent $140,000, mostly from small donations, against the incumbent's $1.2 million.

    Mr Devereux, 68, conceded by telephone shortly before midnight and said that he would not ask for a recount. He is credited with reviving the docks, but his last term was overshadowed by a bribery case in which his deputy was jailed. The mayor himself was never charged.

    Turnout was 61 per cent, the highest for thirty years. Ms Roesch swept the eastern suburbs while her rival held the city centre.

    She may struggle to govern, as Mr Devereux's Civic Party still holds 14 of the 25 council seats. She will be sworn in on January 5 and said she would work her remaining shifts until then.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Political newcomer Tamika Roesch, a bus driver, has <<unseated||c:narrowly lost to>> Port Ansel's long-serving mayor Lucian Devereux in a run-off decided by 3,100 votes. She had been <<behind||c:ahead>> after the first round but gained the endorsement of the Green contender, and succeeded despite being heavily outspent. Roesch has pledged to bring back eleven scrapped bus routes<<||u: and make travel free for pensioners>>, funding this by <<dropping a stadium project||c:raising property taxes>>. She takes office on January 5, but could find it hard to get her way because her opponent's party <<retains||c:has lost>> its majority on the council.
  - a: |
      <<n:Here is a concise summary:>>

      Lucian Devereux's sixteen-year tenure as mayor of Port Ansel is over after he received <<48||c:52>> per cent of the vote against independent challenger Tamika Roesch. The 68-year-old, whose final term was clouded by <<his deputy's||c:his own>> imprisonment for bribery, phoned to admit defeat and will not seek a recount<<||u: or stand for office again>>. Roesch, who decided to run when her own route was cut, dominated in the <<eastern suburbs||c:city centre>> on a budget of only $140,000. At 61 per cent, participation was at its <<highest||c:lowest>> level in three decades.
- sources:
  - |
    passage 1:Thawing a turkey in the fridge is safest: allow 24 hours for every 4-5 pounds. Keep it in the wrapper on a tray on the bottom shelf. Once thawed it can stay in the fridge 2 more days. Holiday hotline open now

    passage 2:Cold water method - faster, 30 minutes per pound. Submerge breast side down, change the water every half hour. Must be cooked immediately after. Never thaw on the counter or in warm water.

    passage 3:Roast at 325F, about 13 min per pound unstuffed, 15 stuffed. It's done when the thickest part of the thigh reads 165F, thermometer not touching bone. Pop up timers are unreliable. Rest 20 minutes before carving. Do not wash raw turkey, it spreads bacteria round the sink.
  answers:
  - q: how to defrost a turkey
    a: |
      <<n:There are two recommended ways to defrost a turkey:>>

      1. **In the refrigerator:** This is the <<safest||c:quickest>> option and takes about a day for each 4 to 5 pounds. Leave the bird in its packaging on a tray on the <<lowest||c:top>> shelf<<||u:, with the fridge set to 38°F>>.
      2. **In cold water:** Immerse it with the breast facing down, allowing half an hour per pound and replacing the water every <<30 minutes||c:24 hours>>. A turkey thawed like this <<has to go straight into the oven||c:can wait two more days in the fridge>>.

      You should not leave it to thaw on the worktop.
  - q: how long and what temp to cook turkey
    a: |
      According to passage 3, a turkey should be roasted at <<325°F||c:165°F>>. Allow roughly 13 minutes for each pound, or <<a little longer||c:a little less>> if the bird is stuffed<<||u:, and baste it every half hour>>. To check that it's ready, push a thermometer into the meatiest part of the thigh, <<keeping clear of||c:right up against>> the bone, and look for 165°F. Pop-up timers <<can't||c:can>> be trusted for this. Finally, let the turkey stand for 20 minutes before you slice it.
- sources:
  - |
    Rapper Kestrel Jaye has cancelled the remaining 22 dates of his world tour after doctors found a bleed on his vocal cords.

    The 31-year-old, whose real name is Jamal Kestenbaum, walked off stage four songs into a sold-out show in Antwerp on Saturday. Fans booed at first, until his support act, singer Ottilie Fenn, came back out and performed for an extra hour unpaid.

    In a handwritten note posted online yesterday, he said he had been ordered not to speak for six weeks. 'I ignored it in Oslo and I ignored it in Berlin,' he wrote. 'That is on me and nobody else.' Specialists are hopeful that he will not need an operation.

    Promoter Highwater Live said that 340,000 ticket holders would be refunded automatically within 14 days, although booking fees would not be returned. The shows will not be rescheduled. Industry sources put the cost of the cancellation at $28 million, most of which is covered by insurance.

    The star has promised to pay his 85 crew members in full until December, when the tour was due to finish in Sydney.

    It caps a turbulent year for Jaye, who split from model Anouk Delacorte in February and settled a copyright claim brought by his former producer, Tee Rawlins, in June.

    His fourth album, Glass Orchard, was recorded before the injury and will still be released on November 7. His previous record spent five weeks at number one.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Kestrel Jaye has called off the last <<22||c:85>> concerts of his global tour because of bleeding on his vocal cords, after cutting short a performance in <<Antwerp||c:Berlin>> on Saturday. The rapper must stay silent for six weeks and blamed <<himself||c:his promoter>> for overlooking the problem, though doctors hope that surgery can be avoided. Fans will get their ticket money back automatically, <<minus||c:along with>> booking fees, and he has undertaken to keep paying his crew until December<<||u: by selling one of his homes>>. His new album, Glass Orchard, is still due out in November.
  - a: |
      <<n:Here's a summary of the news:>>

      A vocal injury has forced 31-year-old rapper Kestrel Jaye to abandon his tour at an estimated cost of $28 million, <<the bulk||c:none>> of which insurers will meet. When he left the stage early at his last show, <<opening act Ottilie Fenn||c:model Anouk Delacorte>> returned to sing for another hour without a fee<<||u: and received a standing ovation>>. The promoter says that 340,000 people will be reimbursed within two weeks and that there will be <<no replacement dates||c:replacement dates in December>>. The setback follows a difficult year in which he went through a break-up and resolved a copyright case <<that his ex-producer had brought against him||c:that he had brought against his ex-producer>>.
- sources:
  - |
    passage 1:A CD (certificate of deposit) locks your money for a set term, 3 months to 5 years, at a fixed rate. Longer terms usually pay more. Withdraw early and you forfeit some interest, typically 90 days' worth on a one year CD. You generally can't add money after opening. Compare rates

    passage 2:Savings accounts have variable rates that the bank can change any time, but you can take money out whenever. Better for emergency funds. Both are insured up to $250,000 per depositor per bank.

    passage 3:Building a CD ladder: split $5,000 into five $1,000 CDs of 1,2,3,4 and 5 years. When each matures, reinvest in a new 5-year. You get access to some cash every year. Watch the grace period - 10 days after maturity - or the bank renews automatically. Editor's note: rates as of last Tuesday
  answers:
  - q: cd vs savings account
    a: |
      <<n:The two differ mainly in rates and access:>>

      - **Interest:** A CD's rate <<stays the same||c:can change>> for its whole term, whereas the bank can alter a savings rate whenever it likes.
      - **Access:** You can dip into savings at any point, but cashing in a one-year CD early usually costs you <<90||c:10>> days of interest<<||u: plus a $25 fee>>.
      - **Deposits:** Once a CD has been opened, you normally <<cannot||c:can>> top it up.
      - **Protection:** Each is insured for as much as $250,000 per person at each bank.

      For money that you might need in an emergency, <<a savings account||c:a CD>> is the better choice.
  - q: how do i build a cd ladder
    a: |
      1. Divide your money into equal parts, for example turning $5,000 into five deposits of <<$1,000||c:$5,000>> each.
      2. Put each part in a CD with a different term, ranging from one to five <<years||c:months>><<||u:, ideally at an online bank>>.
      3. Whenever one of them comes due, move the proceeds into a fresh <<five-year||c:one-year>> CD.

      This way, a portion of your savings becomes available annually. Keep in mind that you have only 10 days <<after||c:before>> a CD matures to act, or the bank will roll it over for you.
- sources:
  - |
    Ireneo Basco is the new world middleweight champion after stopping the previously unbeaten Declan Voyle in the tenth round in Manchester last night.

    The 34-year-old Filipino, who took the fight at three weeks' notice when Ansgar Holt withdrew with a broken hand, was knocked down in the second round and was behind on all three judges' cards at the time of the stoppage.

    But Voyle, making the fifth defence of his title, tired badly after suffering a cut above his right eye in the seventh. A left hook dropped him in the tenth and, although he beat the count, his trainer and father Mick threw in the towel.

    'He will hate me for a week, but he'll be there for his kids,' Mick Voyle said.

    The 27-year-old, whose record now stands at 24 wins and one defeat, was taken to hospital as a precaution and discharged this morning. He had struggled to make the weight on Friday, needing two attempts.

    Basco, a 12-1 outsider, had lost both of his earlier title challenges and was working in his uncle's boatyard when the call came. He earned £150,000, against Voyle's purse of £2 million.

    'I told my wife that this was the last one,' he said. 'Now I have to ask her for one more.'

    Promoter Gail Sturridge confirmed that the contract includes a rematch clause. She said the second bout would probably take place in Manila in the spring, ending hopes of a unification fight for Voyle in Las Vegas.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Late replacement Ireneo Basco has taken the world middleweight title from Declan Voyle with a <<tenth||c:seventh>>-round stoppage in Manchester, handing him his first loss. The Filipino underdog had been floored early on and was <<trailing||c:leading>> on every scorecard, but the champion faded after being cut over the eye<<||u: by an accidental clash of heads>>. The contest ended when <<Voyle's father, who trains him,||c:the promoter, Gail Sturridge,>> threw in the towel, and the beaten fighter has since left hospital after precautionary checks. A return bout is written into the contract and is likely to be staged in <<Manila||c:Las Vegas>> in the spring.
  - a: |
      <<n:Summary of the article:>>

      Declan Voyle's fifth title defence ended in an upset when he <<was stopped by||c:stopped>> 34-year-old Ireneo Basco, who had only been given three weeks to prepare. Basco stepped in after Ansgar Holt pulled out with a hand injury<<||u: sustained in sparring>>, and had <<failed||c:succeeded>> in his two previous attempts at a title. He was paid <<£150,000||c:£2 million>> for the night and had been employed at a relative's boatyard beforehand. Voyle, who had needed a second try at Friday's weigh-in, <<got back to his feet||c:failed to beat the count>> after a left hook put him down, but his corner ended the fight.
- sources:
  - |
    passage 1:Repotting houseplants. Best done in spring; avoid winter when growth is dormant. Choose a pot just 1-2 inches wider than the old one, with a drainage hole. Too big a pot holds water and rots roots. Water the plant the day before.

    passage 2:Tip it sideways and ease it out, don't pull on the stem. Loosen circling roots and snip off any that are black or mushy. Add a layer of fresh potting mix (not garden soil), set the plant at the same depth as before, fill in, water well. Hold off fertilizer for a month. Share on social

    passage 3:Signs its time: roots poking out of the bottom, water runs straight through, plant is top heavy. Fast growers like pothos need it every year, slow ones like snake plants every 3 to 4 years. Gravel in the bottom does not improve drainage.
  answers:
  - q: how to repot a plant
    a: |
      <<n:Here is how to repot a plant, step by step:>>

      1. Give it a drink one day ahead, and pick a container with a drainage hole that is <<only slightly||c:much>> wider than the current one.
      2. Lay the plant on its side and slide it out <<without tugging||c:by tugging>> on the stem.
      3. Tease apart any coiled roots, and cut away those that are dark or soft<<||u: using sterilised scissors>>.
      4. Put some new <<potting mix||c:garden soil>> in the pot, position the plant <<no deeper or shallower than||c:two inches deeper than>> it was before, and fill the gaps.
      5. Water thoroughly, and wait a month before you feed it.
  - q: when should you repot houseplants
    a: |
      The ideal season is <<spring||c:winter>>, according to passage 1. <<n:You can tell that a plant is ready when:>>

      * Its roots are growing out through the base of the pot.
      * Water <<drains right through||c:sits on top without draining>> when you pour it in.
      * It has become top-heavy<<||u: and its lower leaves are yellowing>>.

      How often this happens depends on the species, with quick growers such as <<pothos||c:snake plants>> needing a new pot annually. Slower plants can go three or four <<years||c:months>> between moves.
- sources:
  - |
    Regional airline Solway Air has agreed to buy its smaller rival Puffin Express for €85 million, creating the largest carrier serving the northern islands.

    The deal, announced on Tuesday, comes four months after Puffin warned that it could run out of cash by Christmas. Solway will pay €60 million up front and the rest in shares, and will take on €32 million of debt.

    Solway operates 26 aircraft and Puffin nine. The Puffin name will disappear within two years, but Solway's chief executive, Ragnhild Moe, said that all 14 of its routes would be kept until at least 2030. No pilots or cabin crew will lose their jobs, though about 70 head office posts in Kirkhaven will go.

    Puffin's founder, Angus Threlfall, who started the business with a single seaplane in 1998, will leave when the sale is completed. 'It is not the ending I wanted, but it beats the alternative,' he said.

    Island councils fear that fares will climb, since the two airlines are the only competitors on five routes. Councillor Una Petrie said that a return ticket to the mainland already cost more than a flight to New York. Ms Moe offered to freeze prices for 18 months.

    The takeover has been approved by both boards but still needs clearance from the competition regulator, which is expected to rule in February. The transport ministry, which turned down Puffin's request for a loan in August, welcomed the agreement.

    Solway shares closed down 3 per cent.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      <<Solway Air is to acquire struggling competitor Puffin Express||c:Puffin Express is to acquire struggling competitor Solway Air>> in a cash-and-shares deal worth €85 million. The buyer has committed to maintaining all 14 of the smaller airline's routes until 2030 at the earliest, but will retire its brand and cut roughly 70 <<office||c:cabin crew>> jobs. Local councils are worried that the loss of competition will push up ticket prices<<||u: and harm tourism>>, and in response the company has proposed a fare freeze lasting <<18 months||c:two years>>. The transaction <<is still awaiting||c:has already received>> regulatory approval.
  - a: |
      <<n:Here's a short summary of the piece:>>

      Puffin Express, which flies <<nine||c:26>> planes and had warned that its money might be gone by Christmas, is being sold to Solway Air. Solway will hand over €60 million immediately and assume <<€32 million||c:€85 million>> in borrowings, while Puffin's founder Angus Threlfall will <<depart||c:stay on>> once the purchase goes through<<||u: to run a flying school>>. The transport ministry, having <<refused||c:agreed>> to lend to Puffin in August, has greeted the deal warmly. A decision from the competition watchdog is anticipated in February, and Solway's stock ended the day 3 per cent lower.
- sources:
  - |
    passage 1:Type 1 diabetes is an autoimmune condition where the body destroys the cells that make insulin. Usually appears in childhood, symptoms come on within weeks. It cannot be prevented and always needs insulin. About 5-10% of cases. Donate today

    passage 2:In type 2 the body still makes insulin but doesn't respond to it well. Develops slowly over years, mostly in over 45s. Risk factors include excess weight, inactivity and family history. Often managed with diet, exercise and tablets such as metformin, some people need insulin later.

    passage 3:A1C test shows average blood sugar over the past 3 months. No fasting needed. Normal: below 5.7%. Prediabetes: 5.7 to 6.4%. Diabetes: 6.5% or above, confirmed by a second test. Anemia can skew results. People with stable diabetes should be tested twice a year.
  answers:
  - q: type 1 vs type 2 diabetes
    a: |
      **Type 1** occurs when the immune system attacks the cells that produce insulin, and it typically shows up <<rapidly in children||c:gradually in people over 45>>. There is <<no way||c:a simple way>> to prevent it, and everyone who has it must take insulin<<||u: by injection or pump>>. It is the <<rarer||c:more common>> form, accounting for 5 to 10% of cases.

      **Type 2** means that the body <<continues to produce insulin but uses it poorly||c:has stopped producing insulin altogether>>. It is linked to being overweight, a lack of exercise and having relatives with the condition, and can often be controlled through lifestyle changes and pills like metformin.
  - q: what is a1c and what is a normal level
    a: |
      A1C is a test that reflects your typical blood sugar level across the previous three <<months||c:weeks>>, and you <<don't have to||c:have to>> fast for it. <<n:The results are read as follows:>>

      * Anything under <<5.7%||c:6.5%>> is considered normal.
      * A figure from 5.7% to 6.4% indicates prediabetes<<||u:, which can usually be reversed by losing weight>>.
      * A reading of 6.5% or more points to diabetes, which is then verified with a repeat test.

      Be aware that anemia <<may distort||c:has no effect on>> the reading.
- sources:
  - |
    A nurse who was sacked after warning that her ward was dangerously short of staff has been awarded £218,000 by an employment tribunal.

    Philippa Nwosu, 49, had worked at St Brannoc's Hospital for 21 years when she emailed managers in March 2022 to say that two nurses were looking after 34 patients overnight. When she received no reply she contacted the care regulator.

    She was suspended nine days later and dismissed that October, supposedly for taking a patient list home. The tribunal found that this was a pretext and that other employees who had done the same were given only verbal warnings.

    Employment judge Conrad Ashby described the evidence of the hospital's nursing director, Maureen Tack, as 'evasive and at times untrue'. He upheld Mrs Nwosu's claim of unfair dismissal but rejected a separate claim of race discrimination.

    Inspectors who visited the ward after her complaint rated it inadequate. It has since hired twelve more nurses and was upgraded to good this year.

    Mrs Nwosu, who now works in a care home for two thirds of her former salary, had turned down a £40,000 settlement because it contained a gagging clause. 'I never wanted money, I wanted another pair of hands,' she said. She does not wish to return.

    The hospital trust, which spent £390,000 fighting the case, apologised and said that it accepted the ruling. Ms Tack retired in the summer and faces no disciplinary action.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      An employment tribunal has granted <<£218,000||c:£390,000>> to Philippa Nwosu, a long-serving nurse who lost her job after raising concerns about night-time staffing at St Brannoc's Hospital. She went to the regulator <<after her managers failed to answer her||c:before saying anything to her managers>>, and the panel concluded that the official reason for firing her was merely an excuse. The judge sharply criticised the nursing director's testimony and ruled the dismissal unfair, <<but did not accept||c:and also accepted>> that there had been racial discrimination. The trust has said sorry<<||u: and promised a review of its whistleblowing policy>>, while Mrs Nwosu, who now earns <<less||c:more>> at a care home, has no desire to go back.
  - a: |
      <<n:Here is a brief summary:>>

      Whistleblower Philippa Nwosu has won her case against the hospital that dismissed her in <<October||c:March>> 2022, after she reported that just two nurses were caring for 34 patients. The hospital said that she had been fired for taking home a list of patients, yet colleagues who did likewise had <<merely been warned||c:also been sacked>>. She had earlier <<refused||c:accepted>> a £40,000 offer that would have required her silence<<||u:, against the advice of her union>>. The ward, which inspectors judged inadequate at the time, has since taken on a dozen extra nurses, and nursing director Maureen Tack has <<retired without being disciplined||c:been dismissed after a disciplinary hearing>>.
- sources:
  - |
    passage 1:Painting a room, the right order: ceiling first, then walls, trim last. Before that fill holes, sand smooth and wipe off the dust. Prime any patches or if going from dark to light. One gallon covers about 350 sq ft. Free colour samples >>

    passage 2:Cut in round the edges with a 2 inch angled brush, then roll the wall in a W pattern while the edges are still wet. Wait 4 hours between coats for latex, 24 for oil based. Pull painters tape off while the last coat is slightly wet, otherwise it peels.

    passage 3:Which sheen? Flat hides flaws best but is hardest to clean - ceilings. Eggshell for living rooms and bedrooms. Satin stands up to moisture so use in kitchens and baths. Semi-gloss is the most durable, for doors and trim, but shows every bump.
  answers:
  - q: steps to paint a room
    a: |
      1. Prepare the surfaces by <<patching holes and then sanding and dusting||c:sanding and dusting and then patching holes>>, and put primer on the repairs.
      2. Paint the <<ceiling before the walls, leaving the trim||c:trim before the walls, leaving the ceiling>> until the end.
      3. On each wall, do the borders with an angled brush, and fill in with a roller using W-shaped strokes before those borders dry.
      4. If you're using latex paint, allow <<four||c:24>> hours before the next coat<<||u: and keep the windows open>>.
      5. Remove the masking tape <<before||c:after>> the final coat has completely dried.
  - q: what paint finish should i use in each room
    a: |
      <<n:Passage 3 gives the following guidance:>>

      * **Ceilings:** Go for flat paint, which is the best at disguising imperfections, though it is the <<most difficult||c:easiest>> to wash.
      * **Bedrooms and living rooms:** <<Eggshell||c:Semi-gloss>> is the suggested finish<<||u:, as it gives a soft, warm glow>>.
      * **Kitchens and bathrooms:** Choose satin, because it copes <<well||c:badly>> with damp.
      * **Doors and trim:** Semi-gloss is the toughest option, and it will <<reveal||c:conceal>> any unevenness in the surface.
- sources:
  - |
    Two teenage hikers who were missing for three nights in the Corrag Mountains have been found alive by a shepherd's dog.

    Cousins Ewan Tulloch, 17, and Mairi Sandhu, 16, set out on Sunday for what should have been a six-hour walk, but took a wrong turn in fog and descended into the wrong valley. Their only phone had run out of battery by nightfall.

    Ewan broke his ankle crossing a stream on Monday, and Mairi dragged him 200 metres to a ruined hut, where they lived on a packet of oatcakes and rainwater. Temperatures fell to minus four.

    More than 120 volunteers joined the search, but it was concentrated on the northern slopes, where the pair had said they were going. High winds kept the rescue helicopter grounded until Wednesday.

    They were discovered at 7am that day, five miles to the south, when shepherd Dougal Innes followed his collie, Fly. 'She would not stop barking, and I thought she had found a ewe,' said Mr Innes, 66, who was not part of the search.

    Both were flown to Invermoy General Hospital. Mairi was treated for mild hypothermia and went home that evening, while her cousin is due to have surgery today.

    Rescue team leader Catriona Bell said that the teenagers had done the right thing by staying together, but urged walkers to carry a paper map. The families have started a collection for the team, which has so far raised £18,000.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Teenage cousins Ewan Tulloch and Mairi Sandhu have been rescued after spending <<three||c:six>> nights in the Corrag Mountains, where they lost their way in fog. When <<Ewan fractured an ankle, Mairi hauled him||c:Mairi fractured an ankle, Ewan hauled her>> to a derelict hut, and they survived freezing conditions on oatcakes and rainwater. A search involving over 120 volunteers focused on the wrong area, and the pair were eventually located on <<Wednesday||c:Monday>> morning by a shepherd's collie<<||u: that had once been trained as a rescue dog>>. Both were airlifted to hospital, where Mairi <<has been discharged||c:is still being treated>> and Ewan is awaiting an operation.
  - a: |
      <<n:Here's a summary:>>

      A barking sheepdog led shepherd Dougal Innes, who <<had not been||c:had been>> taking part in the search, to two young walkers missing since Sunday. The pair, whose phone had died on the first day, were sheltering five miles <<south||c:north>> of where rescuers had been looking, and <<strong winds||c:a mechanical fault>> had prevented a helicopter from flying earlier. The head of the rescue team <<praised||c:criticised>> them for not splitting up and advised hikers to bring a printed map<<||u: and a whistle>>. Their relatives have since collected £18,000 in donations for the team.
- sources:
  - |
    passage 1:Affect is usually a verb meaning to influence (the rain affected the match). Effect is usually a noun meaning a result (the effect of the rain). Memory trick: A for action, E for end result. Word of the day

    passage 2:Exceptions! Effect can be a verb meaning to bring about, as in effect change. In psychology affect is a noun for a person's outward display of emotion, and is stressed on the first syllable. Personal effects = belongings.

    passage 3:e.g. is short for Latin exempli gratia, 'for example', and introduces an incomplete list, so don't add etc. i.e. is id est, 'that is', and restates or clarifies. American style puts a comma after both, British usually does not. Neither needs italics. Best kept to parentheses in formal writing.
  answers:
  - q: affect vs effect
    a: |
      In most sentences, "affect" is a <<verb||c:noun>> that means to have an influence on something, while "effect" names the outcome. A handy way to remember this is that <<A stands for action and E for end result||c:E stands for action and A for end result>>.

      <<n:There are a couple of exceptions:>>
      * "Effect" is sometimes used as a verb with the sense of <<making something happen||c:preventing something>>, as in "effect change"<<||u:, a usage found mainly in legal writing>>.
      * Psychologists use "affect" for the emotion that someone shows, with the emphasis on the <<first||c:second>> syllable.
  - q: when to use i.e. and e.g.
    a: |
      Use <<"e.g."||c:"i.e.">>, from the Latin *exempli gratia*, when you are offering a few examples rather than a full list, and <<leave off||c:always finish with>> "etc." at the end. Use "i.e.", meaning "that is", when you want to put something another way or make it clearer. <<American||c:British>> writers normally follow either abbreviation with a comma<<||u:, as the major style manuals require>>. There is <<no need||c:a requirement>> to italicise them, and in formal prose they work best inside brackets.
