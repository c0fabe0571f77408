- sources:
  - |
    A prisoner who escaped by hiding in a laundry van has been recaptured after nine days on the run, when he was recognised in a fish and chip shop.

    Wesley Garrity, 35, who was serving eight years for burglary, slipped out of Harnby Moor prison on October 3. He was not missed until the evening roll call, six hours later, because his cellmate had answered for him at lunchtime.

    He was arrested on Saturday in the seaside town of Skelby, 140 miles away, after off-duty prison officer Nadia Crewe spotted him in the queue. She had worked on his wing until 2022. She followed him to a caravan park while her husband phoned the police.

    Garrity, who had shaved off his beard and dyed his hair, did not resist. Officers found £2,300 in cash and a ferry ticket for the following morning.

    His girlfriend, Shona Platt, 32, who had rented the caravan, has been charged with assisting an offender. The van driver was questioned and released without charge.

    Garrity would have been eligible for parole in eleven months. He has now been moved to a high-security jail and faces up to ten more years.

    Justice minister Alun Beddoes said that a heartbeat detector used to check departing vehicles had been broken since June. Two members of staff have been suspended, though the governor keeps her job. The officers' union said that it had reported the fault three times.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Convicted burglar Wesley Garrity is back behind bars <<nine days||c:eleven months>> after he broke out of prison in a laundry vehicle. Despite having changed his appearance, he was identified in a seaside takeaway by <<an off-duty prison officer||c:his former cellmate>>, who tailed him to a caravan site. He <<gave himself up without a struggle||c:put up a fight>> and was found with cash and a ticket for the next day's ferry<<||u: to Ireland>>, and his girlfriend has been charged with helping him. The justice minister has admitted that a device for screening vehicles had been out of order since <<June||c:October>>, and two employees have been suspended.
  - a: |
      <<n:Here's a short summary:>>

      An inmate's disappearance from Harnby Moor prison went unnoticed for six hours because <<the man who shared his cell||c:the van driver>> covered for him at midday. The fugitive, Wesley Garrity, was caught 140 miles away in Skelby after Nadia Crewe, who used to work on his wing, saw him and <<her husband called||c:his girlfriend called>> the police. He had been <<less||c:more>> than a year away from a chance of parole<<||u: and fled to see his sick mother>>, but could now receive another decade in a top-security jail. The prison's governor <<remains in post||c:has been suspended>>, while a union says that it had repeatedly flagged the faulty equipment.
- sources:
  - |
    passage 1:Baking soda is pure sodium bicarbonate and needs an acid (buttermilk, lemon, yogurt) to work. It reacts straight away so bake at once. It's about three times stronger than powder. Too much tastes soapy. Save recipe

    passage 2:Baking powder already contains the acid, just add liquid. Most is double acting: once when wet and again in the oven. To replace 1 tsp powder use 1/4 tsp soda + 1/2 tsp cream of tartar. To replace 1 tsp soda use 3 tsp powder.

    passage 3:Is it still good? Drop powder in hot water, or soda in vinegar. Lots of fizz means fine. Opened powder lasts about 6 months, soda up to 2 years. Keep in a dry cupboard, not the fridge because of condensation. Expired stuff is safe to eat, your cake just wont rise.
  answers:
  - q: difference between baking soda and baking powder
    a: |
      Baking soda is nothing but sodium bicarbonate, so it <<only works if||c:works whether or not>> the recipe includes something acidic like yogurt or lemon. Baking powder has its acid built in, and most kinds act <<twice, on getting wet and then on heating||c:just once, on getting wet>><<||u:, which makes it the better choice for biscuits>>. <<Soda||c:Powder>> is the more potent of the two, by a factor of about three.

      <<n:If you need to swap them:>>
      * For a teaspoon of soda, use three teaspoons of powder.
      * For a teaspoon of powder, mix <<a quarter teaspoon of soda with half a teaspoon of cream of tartar||c:half a teaspoon of soda with a quarter teaspoon of cream of tartar>>.
  - q: does baking powder expire
    a: |
      Yes, once the tub has been opened it stays effective for roughly <<six months||c:two years>>. To test it, put a little into <<hot water||c:vinegar>> and watch for vigorous bubbling, which shows that it is still active. Using old powder <<won't make you ill||c:can make you ill>>, but your baking will come out flat<<||u: and slightly bitter>>. Passage 3 advises storing it <<in a dry cupboard instead of the refrigerator||c:in the refrigerator instead of a cupboard>>.
- sources:
  - |
    The Harbor City Gulls forced a deciding seventh game in the basketball finals on Thursday, beating the Mesa Ridge Coyotes 108-105 in overtime.

    Guard Deshawn Pell scored 41 points, including a three-pointer with two seconds left in regulation that tied the game at 96. The Gulls had trailed by 19 in the third quarter and were 3-1 down in the series a week ago.

    Center Luka Brankovic added 18 points and 16 rebounds despite playing with a broken finger, and blocked Tyrese Amadi's shot on the final possession.

    Amadi, the league's most valuable player, led the Coyotes with 33 points but missed two free throws with nine seconds remaining in the fourth quarter that would have all but sealed the title. 'I make those in my sleep,' he said. 'Tonight I was awake.'

    Coyotes coach Marlene Voss was ejected in overtime for arguing a foul call and can expect a fine, although the league said she would not be suspended. Her team also lost forward Cal Whitford to a sprained knee in the first half. He will have a scan on Friday.

    Arena staff had already wheeled the trophy to the edge of the court when Pell's shot went in.

    Game seven is on Sunday in Mesa Ridge, where the Coyotes have lost only four times all season. They are chasing a third championship in five years, while the Gulls have never won one. No team has ever recovered from 3-1 down in the finals.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      The Harbor City Gulls have levelled the finals series with a 108-105 overtime <<victory over||c:loss to>> the Mesa Ridge Coyotes, after being as many as 19 points behind. Deshawn Pell starred with <<41||c:33>> points<<||u:, a career high,>> and sent the game to the extra period with a late three-pointer. League MVP Tyrese Amadi <<failed to convert||c:converted>> two crucial free throws and then had his last attempt blocked by Luka Brankovic. The title will be decided on Sunday on the <<Coyotes'||c:Gulls'>> home court, with the Gulls aiming for their first ever championship.
  - a: |
      <<n:Here is a concise summary of the game report:>>

      The Mesa Ridge Coyotes let the championship slip from their grasp on Thursday and must now play a seventh game, having once <<led||c:trailed>> the series 3-1. Their coach Marlene Voss was thrown out for disputing a call and is likely to be <<fined but not banned||c:banned for the decider>>, while forward Cal Whitford went off with a knee injury<<||u: after colliding with a teammate>>. For the Gulls, <<Luka Brankovic||c:Deshawn Pell>> collected 16 rebounds even though he had a fractured finger. A Gulls win on Sunday would make them the <<first||c:third>> side to come back from such a deficit in the finals.
- sources:
  - |
    passage 1:A will takes effect only when you die and goes through probate, a public court process taking 6-12 months. It's the only document that can name a guardian for your kids. Typical lawyer fee $300-$1,000. Start yours in minutes!

    passage 2:A living trust works as soon as it's signed and funded. Assets in it skip probate and stay private. Costs more, $1,500 to $3,000. A revocable trust can be changed any time but doesn't shield assets from creditors or cut estate tax.

    passage 3:To make a valid will: be 18+ and of sound mind. List assets, choose beneficiaries, name an executor. Sign in front of two witnesses who don't inherit, who then sign too. Notarizing is optional in most states. Life insurance goes to whoever is named on the policy regardless of the will. Review after marriage or divorce.
  answers:
  - q: will vs living trust
    a: |
      <<n:Here is how the two compare, according to the passages:>>

      * **Timing:** A will has no force until your death, whereas a trust operates from the moment that it is signed and funded.
      * **Probate:** Property held in a trust <<bypasses||c:must go through>> the courts, but a will is subject to a public process that can last up to a year<<||u: and consume 5% of the estate>>.
      * **Children:** You can appoint a guardian only in a <<will||c:trust>>.
      * **Cost:** A trust is the <<dearer||c:cheaper>> option, at $1,500 to $3,000.

      Note that a revocable trust <<offers no||c:offers full>> protection from creditors.
  - q: how to write a will
    a: |
      1. Make sure that you qualify, which means being at least 18 and mentally capable.
      2. Write down what you own, decide who should receive it, and appoint an executor<<||u: who lives in your state>>.
      3. Sign the document with <<two||c:three>> witnesses present, choosing people who <<are not||c:are>> among your heirs.
      4. Have the witnesses add their own signatures <<after||c:before>> yours.

      In most states, getting it notarized is <<up to you||c:compulsory>>. It's also wise to look over the will again if you marry or divorce.
- sources:
  - |
    Ostrey Bay and the neighbouring republic of Kelmar have signed a fishing treaty that ends a seven-year dispute known as the herring war.

    Under the agreement, signed on Wednesday after talks brokered by Norway, Kelmar's boats will receive 40 per cent of the catch in the contested Sable Bank, up from 25 per cent. In return Kelmar will lift its ban on the islands' seafood and drop a case at the international maritime court.

    The total catch will be cut by a fifth for three years to let stocks recover. Scientists had recommended a cut of a third.

    The quarrel reached its height in 2021, when a Kelmari patrol vessel rammed a trawler from Ostrey Bay and held its six crew for a month. Kelmar has agreed to pay them compensation but has not apologised.

    Ostrey Bay's premier, Jonna Heikkel, said that the deal was 'painful but fair' and would reopen a market worth 200 million dollars a year. Kelmar's president, Davit Orlo, called it a victory for patience.

    Fishermen on the islands are furious, and about 80 boats blockaded the main harbour yesterday. Their leader, Sten Marrow, said that 500 jobs would be lost. Fish processors, who depend on exports, support the treaty.

    Kelmar's parliament has already approved the text. The islands' assembly, where Ms Heikkel has a majority of one, votes on May 20. If it passes, the new quotas will apply from January.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Ostrey Bay and Kelmar have settled a seven-year row over herring with a treaty, mediated by Norway, that <<raises||c:lowers>> Kelmar's share of the disputed fishery to 40 per cent. In exchange, Kelmar will end its embargo on the islands' seafood and withdraw its legal action, and overall catches will be reduced by <<a fifth||c:a third>> for three years. The deal has angered island fishermen, who blocked a harbour in protest<<||u: and clashed with police>>, although it is <<welcomed||c:also opposed>> by processing firms. It still has to be ratified by <<the islands' assembly||c:Kelmar's parliament>>, which will vote on May 20.
  - a: |
      <<n:Summary:>>

      An accord signed on Wednesday is set to end the so-called herring war, which peaked in 2021 when <<a Kelmari patrol boat struck an island trawler||c:an island patrol boat struck a Kelmari trawler>> and detained those on board. The six crew members will be compensated<<||u: with 50,000 dollars each>>, <<but no apology has been offered||c:and have received a formal apology>>. Premier Jonna Heikkel defended the compromise as restoring access to a valuable export market, whereas fishermen's leader Sten Marrow predicted the loss of <<500||c:80>> jobs. The catch limits, which are <<less||c:more>> strict than scientists advised, will take effect in January if the treaty is passed.
- sources:
  - |
    passage 1:Minor burns: hold under cool (not ice cold) running water for 20 minutes. Remove rings or tight items before it swells, but leave anything stuck to the skin. Cover loosely with cling film, laid on in strips rather than wrapped round.

    passage 2:Do not apply ice, butter or toothpaste. Don't pop blisters, they guard against infection. Paracetamol or ibuprofen for pain. Go to hospital for all chemical and electrical burns, burns on the face or any bigger than your hand. Cookie settings

    passage 3:First degree burns affect only the outer layer: red, dry, no blisters, heal within a week. Second degree reach the dermis, blister and are very painful, 2-3 weeks. Third degree destroy the full thickness, look white or charred and may not hurt because nerves are damaged. These usually need skin grafts.
  answers:
  - q: how to treat a minor burn
    a: |
      <<n:For a minor burn, the passages advise the following:>>

      1. Run <<cool||c:ice-cold>> water over the area for 20 minutes.
      2. Take off jewellery before swelling sets in, <<but don't pull away||c:and peel away>> anything that has stuck to the skin.
      3. Protect the burn with cling film, <<placed loosely on top||c:wound tightly around it>><<||u: and changed twice a day>>.
      4. Take ibuprofen or paracetamol if it hurts, and leave any blisters intact.

      You need hospital care if the burn is on your face, was caused by chemicals or electricity, or is <<larger||c:smaller>> than your hand.
  - q: what are the degrees of burns
    a: |
      Passage 3 describes three degrees of burn:

      * **First degree** burns involve just the surface of the skin, which turns red <<without blistering||c:and blisters>>, and they mend in a week or less<<||u:, with sunburn being a common example>>.
      * **Second degree** burns go down into the dermis, hurt a great deal and take two to three <<weeks||c:days>> to heal.
      * **Third degree** burns go through every layer and can be <<painless||c:especially painful>> owing to nerve damage. They have a white or blackened appearance and <<generally||c:rarely>> require a graft.
- sources:
  - |
    A low-budget film shot in 19 days on a sheep farm was the surprise winner at the Meridian Awards last night, beating the $200 million epic Empire of Salt to best picture.

    The Long Lambing, made for $900,000, won four prizes, including best director for first-timer Aoife Brandt and best actress for 81-year-old Maud Ellery, who had not acted for two decades.

    'I assumed you all thought I was dead,' Ellery told the audience, who gave her the longest ovation of the evening.

    Empire of Salt had led the field with twelve nominations but took home only two awards, for costumes and visual effects. Its star, Rafael Quint, the bookmakers' favourite for best actor, lost to Sung-min Dao, who played a deaf piano tuner in Middle C. Dao was absent because he is appearing in a play in Seoul, and his sister collected the statuette.

    Brandt, 34, remortgaged her flat to finish her film after eleven studios turned it down. It has since earned $48 million. She dedicated the award to her father, on whose farm it was made.

    The ceremony, hosted for the first time by comedian Joy Abernathy, overran by 40 minutes. There was an awkward moment when presenter Clive Sandoval read out the nominees for the wrong category.

    Composer Isaak Morel received a lifetime achievement award. Early figures suggest that the broadcast drew 14 million viewers, up from 12 million last year.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      The Long Lambing, a film that cost just <<$900,000||c:$48 million>>, unexpectedly took best picture and three other honours at the Meridian Awards. Its debut director Aoife Brandt, who borrowed against her home after being rejected by studios, was among the winners, as was 81-year-old Maud Ellery, returning after twenty years away from acting<<||u: spent caring for her husband>>. The blockbuster Empire of Salt managed only <<two||c:four>> wins from a dozen nominations, and <<its lead Rafael Quint was beaten to best actor by Sung-min Dao||c:its lead Rafael Quint beat Sung-min Dao to best actor>>. The show ran 40 minutes late and attracted a <<larger||c:smaller>> television audience than the previous year.
  - a: |
      <<n:Here's a summary of the article:>>

      A small production filmed in under three weeks on a farm belonging to the director's <<father||c:sister>> upstaged the <<most||c:least>> nominated film at this year's Meridian Awards. Veteran Maud Ellery drew the night's longest applause when she was named best actress, while best actor Sung-min Dao <<missed the event because of a stage commitment||c:flew in from Seoul to accept in person>>. Comedian Joy Abernathy made her debut as host<<||u: to warm reviews>>, and <<presenter Clive Sandoval||c:composer Isaak Morel>> slipped up by announcing the wrong list of contenders. The evening also included a career honour for a composer.
- sources:
  - |
    passage 1:Bleeding a radiator. If it's cold at the top and warm at the bottom there's trapped air. Turn the heating OFF and let it cool. Hold a cloth under the valve, insert the key and turn anticlockwise a quarter turn. You'll hear hissing. Close when water starts to dribble out.

    passage 2:Start with the ground floor radiator furthest from the boiler and work upstairs. Afterwards check the boiler gauge, should be 1 to 1.5 bar cold. Top up with the filling loop if low. Do it once a year before winter. Book an engineer

    passage 3:Cold at the bottom but hot at top? That's sludge, and bleeding won't fix it. Needs a power flush, around £450 and takes a day. One radiator totally cold is usually a stuck valve pin. All cold, look at the boiler or thermostat. Adding inhibitor prevents sludge.
  answers:
  - q: how do you bleed a radiator
    a: |
      1. Switch the heating <<off and wait for the radiators to cool||c:on and wait for the radiators to warm up>>.
      2. Begin downstairs, with the radiator that is <<farthest from||c:closest to>> the boiler.
      3. With a rag held beneath the valve, use the key to open it by a quarter turn <<anticlockwise||c:clockwise>><<||u:, wearing gloves to protect your hands>>.
      4. Let the air hiss out, and shut the valve as soon as water appears.
      5. When you've finished, confirm that the boiler shows between 1 and 1.5 bar, and add water through the filling loop if the reading is too <<low||c:high>>.
  - q: why is my radiator cold
    a: |
      <<n:The cause depends on where it is cold:>>

      * If only the <<top||c:bottom>> is cold, air is trapped inside and the radiator needs bleeding.
      * If the lower part is cold while the upper part is hot, sludge has built up<<||u: from rusting pipes>>, and the remedy is <<a power flush||c:to bleed it>>, at a cost of about £450.
      * If a single radiator gets no heat at all, the likely culprit is <<a jammed valve pin||c:the boiler or thermostat>>.

      You can <<stop sludge from forming||c:cause sludge to form>> by putting inhibitor in the system.
- sources:
  - |
    Workers at the Tollowell biscuit factory have voted to end a ten-week strike after winning a 7.5 per cent pay rise.

    Members of the Bakers' Alliance backed the deal by 412 votes to 96 and will return on Monday. They had originally demanded 11 per cent, while the company's opening offer was 3.

    The agreement also gives each worker a one-off payment of £600 and scraps a plan to make Sunday shifts compulsory. However, the union failed to save the final salary pension scheme, which will close to new staff in April.

    The walkout, the first in the plant's 112-year history, left supermarkets short of the firm's Ginger Snaps and is estimated to have cost it £21 million. Packets were being resold online for ten times their usual price.

    The breakthrough came after Tollowell's American owner, Calloway Foods, replaced managing director Stuart Penhale with Yasmin Dacosta, who began her career on the packing line. She reopened talks on her second day.

    'She listened, which made a change,' said union convener Doreen Mackle. Mr Penhale had threatened to move production to Poland, an idea that Ms Dacosta has now abandoned.

    Calloway will invest £15 million in two new ovens at the site. It said that prices would not go up this year, but warned that supplies would not be back to normal until mid-November. Drivers at the company's depot, who belong to a different union, are still in dispute.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Staff at the Tollowell biscuit plant will go back to work on Monday after <<overwhelmingly||c:narrowly>> accepting a wage increase of <<7.5||c:11>> per cent, ending a ten-week stoppage. The settlement includes a £600 lump sum<<||u: and an extra day's holiday>> and drops mandatory Sunday working, although the final salary pension will be shut to newcomers. Progress was made once <<Yasmin Dacosta took over from Stuart Penhale||c:Stuart Penhale took over from Yasmin Dacosta>> as managing director and restarted negotiations. The strike cost the business an estimated <<£21 million||c:£15 million>>, and stocks are not expected to recover until the middle of November.
  - a: |
      <<n:Here is a brief summary:>>

      The <<first||c:second>> strike in more than a century at Tollowell's factory is over, having caused shortages that saw its biscuits change hands online at ten times the normal price. The company's new boss, a former packer, has <<shelved||c:revived>> her predecessor's threat to shift manufacturing to Poland. Its US parent, Calloway Foods, is to spend £15 million on a pair of ovens<<||u:, creating 40 jobs,>> and says that it <<will hold||c:will raise>> prices this year. A separate disagreement involving depot drivers <<has yet to be||c:has also been>> resolved.
- sources:
  - |
    passage 1:Crate training a puppy. Pick a crate just big enough to stand and turn around in; too large and they'll toilet in a corner. Start with the door open and toss treats in. Next feed meals inside. Only then close the door for a few minutes, building up slowly.

    passage 2:Never use the crate as punishment. Take the collar off first. Rule of thumb: puppies can hold their bladder one hour per month of age. Don't let them out while whining, wait for quiet. Subscribe for more tips

    passage 3:Foods toxic to dogs: chocolate (dark is worse than milk), grapes and raisins (kidney failure), onions (damage red blood cells), xylitol sweetener (blood sugar crash). Carrots and plain cooked chicken are safe. Call the vet right away, dont wait for symptoms, and don't induce vomiting unless told to.
  answers:
  - q: how to crate train a puppy
    a: |
      <<n:Here are the steps given in the passages:>>

      1. Get a crate that has <<only enough room||c:far more room than is needed>> for your puppy to stand up and turn round<<||u:, and line it with a soft blanket>>.
      2. Leave the door open at first, and tempt the puppy in with treats.
      3. <<Serve meals in the crate before you begin shutting the door||c:Begin shutting the door before you serve meals in the crate>> for short spells, which you can gradually lengthen.
      4. If the puppy cries, <<wait until it settles before opening up||c:open up straight away>>.

      As a guide, a three-month-old can go about <<three hours||c:one hour>> between toilet breaks, and the crate should never be a punishment.
  - q: what foods are poisonous to dogs
    a: |
      According to passage 3, dogs should not be given:

      * Chocolate, with <<dark being more dangerous than milk||c:milk being more dangerous than dark>>
      * Grapes or raisins, which can make the <<kidneys||c:red blood cells>> fail
      * Onions, which harm red blood cells<<||u: whether raw or cooked>>
      * The sweetener xylitol, which causes blood sugar to <<plummet||c:soar>>

      If your dog eats any of these, phone a vet <<even if it seems well||c:once symptoms appear>>, and don't try to make it sick unless you are instructed to.
- sources:
  - |
    Fossil hunters in Patagonia have identified a new plant-eating dinosaur that was no bigger than a sheep and appears to have lived in burrows.

    The remains of an adult and two juveniles were found curled together in a sand-filled tunnel 95 million years old. The species has been named Cavator ibarrae after Lucía Ibarra, the ranch cook who noticed the bones in 2017 while looking for a lost goat.

    The animal had a shovel-shaped snout and powerful forelimbs, but walked on its hind legs. The adult weighed about 30kg and was six years old, judging by growth rings in its thigh bone.

    'This is the best evidence yet that some dinosaurs cared for their young underground,' said Dr Tomás Echeverri of the Río Claro Museum, who led the dig. He thinks that the family drowned when a river flooded. There were no bite marks on the bones.

    It took four years to free the skeletons from the rock, and the adult's tail has never been found.

    Dr Wilhelmina Stroud, a palaeontologist at Carrick University, agreed that the species was new but questioned whether it had dug the tunnel. It may simply have moved into one made by another animal, she said.

    The fossils will stay in Argentina, where they go on show in December, while a replica will tour Europe. The team returns to the ranch in February to examine three more possible burrows.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Scientists have described a sheep-sized <<herbivorous||c:carnivorous>> dinosaur from Patagonia after finding an adult and two youngsters huddled in a 95-million-year-old tunnel. The species, Cavator ibarrae, takes its name from <<the ranch cook who spotted the bones||c:the scientist who led the dig>>, and it had a spade-like snout and strong arms<<||u: tipped with curved claws>>. The excavation's leader believes that the group was killed by <<a flood||c:a predator>> and that the find shows parents raising offspring below ground. Another expert <<accepts||c:denies>> that it is a new species but suggests that a different creature may have made the burrow.
  - a: |
      <<n:Here's a summary in five sentences:>>

      Three skeletons first noticed in 2017 belong to a previously unknown dinosaur that seems to have sheltered underground. The fully grown specimen, which moved on <<two||c:four>> legs and weighed around 30kg, is missing its <<tail||c:thigh bone>>. Dr Tomás Echeverri, whose team spent <<four||c:six>> years extracting the fossils<<||u: with dental tools>>, regards them as the strongest sign so far of parental care in burrows. <<The originals will be displayed in Argentina while a copy travels around Europe||c:A copy will be displayed in Argentina while the originals travel around Europe>>. Researchers will go back in February to investigate three other potential tunnels.
- sources:
  - |
    passage 1:Weather vs. climate: weather is conditions over hours or days, climate is the average over 30 years or more. Kids corner | Teachers | Glossary

    passage 2:A tornado WATCH means conditions are favourable, be prepared. Covers many counties and lasts 4-8 hours. A WARNING means one has been sighted or shown on radar, take shelter now. Warnings cover a small area and last about 30 minutes. Sirens are meant for people outdoors only.

    passage 3:Go to a basement, or an inside room with no windows on the lowest floor. Cover your head. Don't waste time opening windows. Mobile homes are unsafe even if tied down. If driving, never shelter under an overpass, winds are stronger there. As a last resort lie flat in a ditch. Most injuries come from flying debris.
  answers:
  - q: tornado watch vs warning
    a: |
      A tornado **watch** tells you that the weather could produce a tornado and that you should get ready, and it typically applies to <<a wide region||c:a small area>> for four to eight hours. A **warning** is the <<more||c:less>> urgent alert, meaning that a tornado has actually been seen or picked up by radar and that you need to take cover immediately<<||u:, and it is sent automatically to mobile phones>>. It usually stays in effect for around <<half an hour||c:eight hours>>. Passage 2 adds that sirens are intended just for people who are <<outside||c:indoors>>.
  - q: what to do during a tornado
    a: |
      <<n:What you should do depends on where you are:>>

      * **In a building:** Head for the basement or a windowless interior room on the <<bottom||c:top>> floor, and <<don't stop||c:take a moment>> to open the windows.
      * **In a mobile home:** You are not safe there, <<even when||c:unless>> it is anchored.
      * **In a car:** <<Stay away from||c:Park beneath>> overpasses, and lie down in a ditch if you have no other option.

      Protect your head<<||u: with a mattress or bicycle helmet>>, since airborne debris is responsible for the majority of injuries.
- sources:
  - |
    A driver who killed a cyclist while filming a video on her phone has been jailed for six and a half years.

    Estate agent Kirsten Aldous, 28, was travelling at 58mph in a 40mph zone when she hit Bernard Okoro, 61, on the Tadwell bypass in July last year. Mr Okoro, a retired head teacher who was training for a charity ride, died at the scene.

    Aldous stopped and called an ambulance, but told police that she had been dazzled by the sun. She deleted the 14-second clip while sitting in the patrol car. Technicians later recovered it, and she admitted causing death by dangerous driving in March. Tests showed that she had not been drinking.

    Lynchester Crown Court heard that she had been fined for using a phone at the wheel two years earlier.

    Mr Okoro's widow, Patience, read a statement in which she said that she forgave Aldous, but their son Daniel told reporters that he could not and that the sentence was too short.

    Defence barrister Hugh Carmody said that his client was full of remorse and had written to the family. Judge Rosamund Thirlby accepted that the remorse was real but said that wiping the video was 'a calculated act of self-preservation'.

    Aldous was also banned from driving for nine years and must take an extended test. Forty of Mr Okoro's former pupils completed the charity ride in his place, raising £52,000 for a hospice.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Kirsten Aldous, 28, has received a prison term of <<six and a half||c:nine>> years for fatally striking cyclist Bernard Okoro while she was speeding and recording on her phone. She <<remained at the scene||c:fled the scene>> but blamed the glare of the sun and erased the footage, pleading guilty only after it had been retrieved. The court was told that she had a previous penalty for phone use while driving<<||u: and had been on her way to a house viewing>>, and that she was <<sober||c:drunk>> at the time. The victim's <<widow has forgiven her, but his son||c:son has forgiven her, but his widow>> considers the punishment too lenient.
  - a: |
      <<n:The following is a summary of the article:>>

      A retired head teacher who was preparing for a charity cycle ride was killed on the Tadwell bypass by an estate agent doing <<58mph||c:40mph>> as she filmed a video. The driver, who <<pleaded guilty||c:was convicted after denying the charge>> in March, has been imprisoned and disqualified from driving for nine years. The judge <<believed||c:doubted>> that she was genuinely sorry, but condemned her for deleting the recording in order to protect herself. Forty of the dead man's <<ex-pupils||c:relatives>> have since finished the ride on his behalf and collected £52,000 for a hospice<<||u: where his mother had been cared for>>.
- sources:
  - |
    passage 1:Gross pay is what you earn before anything is taken out. Net pay, or take-home, is what lands in your account after tax, pension and insurance. Job ads quote gross. Lenders also look at gross, but you should budget on net. Salary calculator

    passage 2:The 50/30/20 rule: 50% of after-tax income on needs (rent, groceries, minimum debt payments), 30% on wants (eating out, streaming), 20% on savings and extra debt repayment. Start by going through three months of statements. In expensive cities 60/20/20 may be more realistic.

    passage 3:Emergency fund: aim for 3-6 months of essential expenses, or 9-12 if self employed. Begin with a $1,000 starter goal. Keep it in a separate easy access account, not in stocks. Automate a transfer on payday. Holidays are not emergencies! 37 comments
  answers:
  - q: what is the 50/30/20 budget rule
    a: |
      It is a way of dividing up your income <<after||c:before>> tax into three parts:

      * **Half** goes on essentials, such as housing, food and the minimum payments on your debts.
      * **<<30%||c:20%>>** is for things you enjoy but could do without, like restaurant meals<<||u: and gym memberships>>.
      * **The remainder** is put toward saving and paying off debt faster.

      To get started, look back over your statements for the last three <<months||c:years>>. If you live somewhere costly, it may be more practical to give <<essentials||c:wants>> 60%.
  - q: how much should i have in an emergency fund
    a: |
      Passage 3 recommends setting aside enough to cover three to six months of <<necessary spending||c:gross pay>>, and <<more||c:less>> than that if you work for yourself<<||u: or have children>>. <<n:To build it up:>>

      1. Make $1,000 your first target.
      2. Hold the money in its own account that you can reach easily, <<rather than in||c:or better still in>> shares.
      3. Arrange for a transfer to go across automatically each time that you are paid.

      A vacation <<doesn't count||c:counts>> as an emergency.
- sources:
  - |
    Amateur golfer Wren Castellano, a 22-year-old dental student, won the Lakeland Women's Open on Sunday but had to pass up the $300,000 first prize.

    Because amateurs cannot accept prize money, the cheque goes to runner-up Hye-jin Baek, whom Castellano beat with a 25-foot birdie putt on the second play-off hole. Both had finished on 13 under par.

    Castellano began the day five shots behind Baek and closed with a 65, the lowest round of the week. Baek, the world No 2, had seemed certain to win until she drove into the water at the 17th and made a double bogey.

    'I would swap the money for the trophy right now,' said Baek, who has now finished second four times this year.

    Castellano is the first amateur to win on the tour for eleven years. She only got into the field when Sweden's Ebba Nyland withdrew with food poisoning, and her caddie was her 17-year-old brother, Milo.

    Defending champion Carys Whitmore tied for ninth, while world No 1 Paloma Reyes missed the cut for the first time in two seasons.

    The victory gives Castellano the right to join the tour immediately, but she said that she would finish her degree first and turn professional next June. She has an anatomy exam on Wednesday.

    'My professor texted to say congratulations, and that it is still at nine o'clock,' she said.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Dental student Wren Castellano has won the Lakeland Women's Open, defeating Hye-jin Baek at the <<second||c:17th>> hole of a play-off after starting the final round five strokes <<adrift||c:ahead>>. As an amateur she is not allowed to take the $300,000 winner's cheque, which will instead be paid to <<her beaten opponent||c:her brother and caddie>>. The 22-year-old, who was a late entry after another player fell ill, is the tour's first amateur champion in eleven years<<||u: and only took up golf at 15>>. She plans to <<complete her studies before turning professional||c:turn professional before completing her studies>>.
  - a: |
      <<n:Here's a quick summary:>>

      World <<No 2||c:No 1>> Hye-jin Baek was denied the Lakeland Women's Open title after finding water late in her round and then losing to a long birdie putt in extra holes. It was her fourth runner-up finish of the year, and she said that she would rather have <<the trophy than the cash||c:the cash than the trophy>>. The winner, amateur Wren Castellano, shot the tournament's best score of 65 with her <<younger||c:older>> brother carrying her bag<<||u: in blustery conditions>>. Elsewhere, last year's champion Carys Whitmore shared ninth place and top-ranked Paloma Reyes <<failed to make||c:narrowly made>> the cut.
- sources:
  - |
    passage 1:Sewing on a button. Cut about 24 inches of thread, pass it through the needle, double it and knot the ends. Come up from the wrong side of the fabric. Lay a toothpick across the top of the button and stitch over it 6 times, this leaves slack.

    passage 2:Slide out the toothpick, lift the button and wind the thread round underneath 5 times to form a shank. Push needle to the back, knot, trim. Thick coats need a longer shank than shirts. Spare buttons are often on the care label. Watch video

    passage 3:Stuck zipper? Don't force it. Check for caught fabric and ease it out with tweezers. Rub the teeth with a graphite pencil or bar soap; use soap on light clothes as pencil marks. If the teeth separate behind the slider, squeeze the slider gently with pliers. Missing teeth means the whole zip must be replaced.
  answers:
  - q: how to sew a button
    a: |
      <<n:You can sew on a button as follows:>>

      1. Thread a needle with roughly two feet of thread<<||u: in a matching colour>>, fold it double and tie the ends together.
      2. Bring the needle up from the <<back||c:front>> of the cloth, and sew through the button six times over a toothpick so that the stitches stay <<a little loose||c:as tight as possible>>.
      3. <<Remove the toothpick and then wrap the thread beneath the button||c:Wrap the thread beneath the button and then remove the toothpick>> five times to make a shank.
      4. Tie off on the reverse and snip the excess.

      The shank should be <<longer||c:shorter>> on a heavy coat than on a shirt.
  - q: how to fix a stuck zipper
    a: |
      Rather than tugging at it, look to see whether any cloth is trapped, and free it carefully using <<tweezers||c:pliers>>. You can then lubricate the teeth with a pencil or a bar of soap, with <<soap||c:pencil>> being the better choice for pale garments<<||u: because it washes out at low temperatures>>. If the zipper comes apart after you've closed it, <<lightly pinch the slider||c:pry the slider wider>> with pliers. When teeth have fallen out, however, <<you will need an entirely new zipper||c:only the slider needs replacing>>.
