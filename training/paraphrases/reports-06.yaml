- sources:
  - |
    A chemical company has been fined £2.8 million for a leak that killed 60,000 fish along twelve miles of the River Ludden.

    Ferrow Coatings admitted that 9,000 litres of solvent escaped from a corroded tank at its Millbeck works in August 2022. An alarm sounded at 2am, but the night supervisor switched it off, believing it to be faulty. The firm did not notify the authorities, who were alerted by angler Desmond Pike the next afternoon.

    Arlegate Crown Court heard that an engineer had recommended replacing the tank three years earlier, at a cost of £45,000. Managers put off the work twice.

    Judge Miriam Sayeed called the company's conduct reckless, though not deliberate. She said that the fine would have been £4.2 million without its early guilty plea. Former site manager Colin Brandreth, 57, was given a suspended sentence and 200 hours of unpaid work. Charges against the supervisor were dropped.

    Drinking water was not affected, but a trout farm downstream lost all of its stock and has since closed. Its owner, Jean Halloran, is suing the company separately.

    The fine goes to the Treasury, which campaigners said was unjust. Ferrow has volunteered a further £500,000 to restock the river, and says that it has replaced all six of its tanks.

    Ecologists say that insects have returned, but that salmon could take ten years to recover. The company made a profit of £31 million last year.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Ferrow Coatings has been ordered to pay a <<£2.8 million||c:£4.2 million>> fine after solvent from a rusted tank poured into the River Ludden and wiped out 60,000 fish. The court heard that bosses had twice postponed replacing the tank<<||u: in order to protect their bonuses>>, and that the spill was reported by <<a fisherman rather than the company||c:the company rather than the public>>. The judge found that the firm had acted recklessly <<but not intentionally||c:and intentionally>>, and handed its former site manager a suspended sentence. The business has offered an additional £500,000 for restocking, although <<salmon||c:insects>> may need a decade to come back.
  - a: |
      <<n:Here is a brief summary of the article:>>

      A 2022 chemical leak that polluted twelve miles of river has resulted in a heavy penalty for Ferrow Coatings, which was <<reduced||c:increased>> because it admitted the offence early. A night supervisor who silenced an alarm in the belief that it was malfunctioning <<no longer faces charges||c:was given 200 hours of unpaid work>>. The spill <<spared||c:contaminated>> drinking supplies but put a trout farm out of business<<||u: with the loss of eight jobs>>, and the farm's owner is bringing her own claim. Campaigners have objected to the fact that the fine will be paid to <<the Treasury||c:the trout farm>>.
- sources:
  - |
    passage 1:How to sear a steak. Take it out of the fridge 30 min ahead, pat dry (wet meat steams) and salt well. Heat a heavy pan until smoking. Use canola rather than olive oil, it has a higher smoke point. 3 minutes a side for a 1 inch steak. Add butter only in the last minute or it burns.

    passage 2:Temps: rare 125F, medium rare 135, medium 145, well done 160. Pull it 5 degrees early as it keeps cooking. Rest 5 minutes, then slice against the grain. You might also like

    passage 3:Ribeye has the most marbling and flavour. Filet is the most tender and the priciest but lean and mild. Sirloin is cheaper and a bit chewier. Flank is tough unless marinated. T-bone gives you strip on one side and filet on the other.
  answers:
  - q: how to cook steak in a pan
    a: |
      <<n:Here's how to pan-sear a steak:>>

      1. Let the meat sit out for half an hour, blot off any moisture, and season it generously with salt<<||u: and crushed garlic>>.
      2. Get a heavy pan smoking hot, using <<canola oil in preference to olive||c:olive oil in preference to canola>>.
      3. Cook a one-inch steak for three minutes on each side, dropping in butter <<just before the end||c:right at the start>>.
      4. Take it off the heat five degrees short of your target, which is <<135°F||c:145°F>> for medium rare.
      5. Leave it for five minutes, and cut it <<across||c:along>> the grain.
  - q: what is the best cut of steak
    a: |
      <<n:That comes down to what you're looking for.>>

      * For taste, <<ribeye||c:filet>> comes out on top and has the most fat running through it.
      * For tenderness, choose filet, which is also the <<most||c:least>> expensive<<||u: because each animal yields so little>>.
      * To save money, try sirloin, though it is slightly <<tougher||c:softer>> to chew.
      * To get two cuts in one, a T-bone combines filet with <<strip||c:flank>>.
- sources:
  - |
    Ethiopia's Almaz Tesfahun won the Riverport Marathon in a course record on Sunday, after the long-time leader was sent the wrong way less than a mile from the finish.

    Kenya's Faith Jeruto was 25 seconds clear when she followed a television motorbike off the route. She ran about 150 metres before spectators turned her round, and finished second, nine seconds behind.

    Tesfahun's time of 2:18:41 took 37 seconds off the previous record and earned her a $50,000 bonus on top of the $80,000 first prize. It was only her second marathon. 'I thought she had stopped, and I was sad when I learned why,' said the 24-year-old.

    Organisers rejected an appeal from Jeruto's manager to declare a tie, but apologised and said that they would pay her the same prize money as the winner, without the bonus. Race director Alan Voysey said that a marshal had left the junction to help a collapsed spectator.

    The men's race was won for the third year running by Uganda's Moses Kiplat in 2:06:12. Home favourite Ben Ashgrove came fifth, and missed the Olympic qualifying time by four seconds.

    Switzerland's Nadine Furrer took the women's wheelchair title despite a puncture.

    A record 41,000 runners started in cool, still conditions. The oldest finisher was 86-year-old retired postman Cyril Obi, who came home in just under seven hours and said that it would be his last.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Almaz Tesfahun of <<Ethiopia||c:Kenya>> set a course record at the Riverport Marathon after front-runner Faith Jeruto mistakenly followed a TV motorbike off the route near the end. Jeruto, who ended up <<nine||c:25>> seconds back, was denied a share of the title but will receive the same prize money, <<excluding||c:including>> the record bonus. The race director explained that the marshal at the turning had gone to assist a member of the crowd<<||u:, and promised extra barriers next year>>. In the men's event, <<Moses Kiplat||c:Ben Ashgrove>> claimed his third consecutive victory.
  - a: |
      <<n:Here's a summary of the race report:>>

      A wrong turn in the final mile cost <<Faith Jeruto||c:Almaz Tesfahun>> the lead in Sunday's Riverport Marathon, and organisers have apologised while <<refusing||c:agreeing>> to call the result a dead heat. The 24-year-old winner, running the distance for just the second time, collected $130,000 in all<<||u:, which she plans to spend on a school in her village>>. Local hope Ben Ashgrove placed fifth among the men and was four seconds <<outside||c:inside>> the Olympic standard, while Nadine Furrer overcame a flat tyre to win the women's wheelchair race. The event drew its <<largest||c:smallest>> ever field of 41,000, and an 86-year-old former postman was the oldest to finish.
- sources:
  - |
    passage 1:Fixed rate mortgage: the interest rate never changes, so principal and interest payments stay level. 15 year loans have lower rates but higher monthly payments than 30 year. Best if you plan to stay long term. Today's rates

    passage 2:An ARM starts lower than a fixed loan then adjusts. A 5/1 ARM is fixed for five years and resets once a year after that. Caps limit rises, commonly 2 points per adjustment and 5 over the life of the loan. Suits people who'll move soon.

    passage 3:PMI (private mortgage insurance) is required when you put down less than 20%. It protects the lender, not you. Costs 0.5-1.5% of the loan per year. You can ask to cancel when the balance reaches 80% of the home's original value, and it ends automatically at 78%. You must be current on payments.
  answers:
  - q: fixed vs adjustable rate mortgage
    a: |
      A **fixed-rate** mortgage keeps the same interest rate throughout, which makes it a good fit if you expect to <<remain in the home for many years||c:move again soon>>. Choosing 15 years over 30 gets you a better rate, but you'll pay <<more||c:less>> each month.

      An **adjustable-rate** mortgage begins with a <<cheaper||c:steeper>> rate that later changes<<||u: in line with a market index>>. With a 5/1 loan, for instance, the rate holds for five years and is then revised annually. Increases are often limited to <<two points at a time and five in total||c:five points at a time and two in total>>.
  - q: what is pmi and how do i get rid of it
    a: |
      PMI, or private mortgage insurance, is cover for <<your lender||c:you as the borrower>> that you have to pay for if your deposit is <<under||c:over>> 20%. It runs to between 0.5% and 1.5% of the loan each <<year||c:month>><<||u:, depending on your credit score>>. <<n:There are two ways for it to end:>>

      1. You can request its removal once you owe 80% of what the property was originally worth.
      2. It stops by itself when that figure falls to <<78%||c:50%>>.

      You need to be up to date with your payments.
- sources:
  - |
    Senator Dale Whitcomb has dropped out of the race for governor of Tamarack and endorsed his bitter rival, leaving two candidates in next month's party primary.

    Mr Whitcomb, 63, who was the front-runner in January, had slid to third place on 14 per cent after a debate in which he could not name the state's minimum wage. His campaign is $1.1 million in debt and stopped paying staff last week.

    He threw his support behind attorney general Renata Solis, whom he called 'an empty suit' only a month ago. 'I have said some things, and so has she,' he told supporters in his home town of Alder Falls. Both camps denied that he had been promised a job.

    Ms Solis trails businessman Kip Lindauer by 36 per cent to 41 in the latest poll, but most of Mr Whitcomb's voters name her as their second choice. She is strongest in the cities and Mr Lindauer in farming counties.

    Mr Lindauer, who has put $20 million of his trucking fortune into the contest, described the endorsement as 'two career politicians sharing a lifeboat'. He wants to abolish the state income tax, which Ms Solis says would bankrupt schools.

    Mr Whitcomb's name will stay on the ballot, as the papers have already been printed. He keeps his Senate seat, which is not up for election for four years.

    The winner on June 3 will face the incumbent, Governor Joyce Okimoto, who is seeking a second term.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Senator Dale Whitcomb has ended his bid to become governor of Tamarack and is now backing <<Renata Solis||c:Kip Lindauer>>, despite having insulted that candidate a month ago. Once the favourite, he fell to third after a debate blunder over the minimum wage, and his campaign owes <<$1.1 million||c:$20 million>><<||u:, mostly to advertising agencies>>. Solis is currently five points <<behind||c:ahead of>> businessman Kip Lindauer, but is the fallback option for most of Whitcomb's supporters. Whoever wins the June 3 primary will <<take on||c:succeed the retiring>> Governor Joyce Okimoto.
  - a: |
      <<n:Here is a summary:>>

      The primary for governor of Tamarack has narrowed to a two-way contest following the withdrawal of Dale Whitcomb, whose name <<will nonetheless appear on||c:will be removed from>> voting papers. He and attorney general Renata Solis <<deny||c:acknowledge>> that his endorsement came with the offer of a post. Her opponent Kip Lindauer, a trucking magnate who does best in <<rural||c:urban>> areas, mocked the alliance<<||u: in a new television advert>>. <<Lindauer proposes scrapping the state income tax, a move that Solis||c:Solis proposes scrapping the state income tax, a move that Lindauer>> warns would ruin school finances.
- sources:
  - |
    passage 1:Iron deficiency symptoms: tiredness, pale skin, breathlessness, brittle nails, craving ice. Women 19-50 need 18 mg a day, men 8 mg, pregnancy 27 mg. Diagnosed with a ferritin blood test. Medically reviewed

    passage 2:Heme iron from meat and shellfish is absorbed better than non-heme from lentils, spinach and tofu. Vitamin C boosts absorption. Tea, coffee and calcium block it, so leave two hours between.

    passage 3:Taking iron tablets: best on an empty stomach, but take with a little food if they make you queasy. Constipation and black stools are common and harmless. You should feel better in 2-4 weeks but keep going for 3 months to refill stores. If you miss a dose don't double up. Overdose can be fatal in children, lock them away. Shop supplements
  answers:
  - q: how to get more iron in your diet
    a: |
      <<n:The passages give the following advice:>>

      * Eat meat and shellfish, whose iron the body takes up <<more||c:less>> easily than that in plants.
      * Include plant sources such as tofu, lentils and spinach<<||u:, as well as fortified cereals>>.
      * Pair these foods with <<vitamin C||c:calcium>> to help you absorb more.
      * Keep tea and coffee <<two hours apart from||c:alongside>> iron-rich meals.

      The daily requirement is 8 mg for men and <<18||c:27>> mg for women aged 19 to 50 who aren't pregnant.
  - q: best way to take iron pills
    a: |
      Iron tablets work best <<without food||c:after a large meal>>, although you can have a small snack with them if they cause nausea. Most people can expect an improvement within two to four weeks, and you should <<carry on for three months||c:stop at that point>> so that your reserves are rebuilt<<||u:, then have another blood test>>. Dark stools and constipation are frequent side effects that are <<not dangerous||c:a sign of overdose>>. If you forget a dose, <<don't take||c:take>> two the next time, and always store the pills locked away from children.
- sources:
  - |
    A start-up that makes batteries from salt has raised $240 million to build its first factory, in the largest funding round for a Finnish company this year.

    Natrio, founded in 2018 by chemists Aino Rautio and Samir Belkacem, is now valued at $1.3 billion. The round was led by Singapore's Keppara Fund, with the Finnish state contributing $30 million. Carmaker Vellari, an early backer, chose not to invest again.

    The company's sodium cells are about 30 per cent cheaper than lithium ones and work better in the cold, but they are considerably heavier. For that reason Natrio will sell them for storing wind and solar power rather than for vehicles.

    The factory will be built on the site of a closed paper mill in Kemisalo, which was chosen over locations in Spain and Canada. It is due to open in 2027 and will employ 600 people. The firm has 85 staff today.

    'Half of the town worked at that mill, including my father,' said Ms Rautio, the chief executive. Mr Belkacem stepped back from management last year but remains on the board.

    Natrio has yet to make a profit and had sales of only $4 million last year, though it says that it holds orders worth $700 million.

    Analyst Greer Tolland warned that lithium prices had fallen by 70 per cent in two years, eroding the advantage, and that Chinese competitors were already in mass production. Ms Rautio said that there were no plans for a stock market listing.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Finnish battery developer Natrio has secured <<$240 million||c:$700 million>> from investors led by <<a Singaporean fund||c:the carmaker Vellari>>, giving it a valuation of $1.3 billion. Its sodium-based cells cost less than lithium versions and cope better with low temperatures, but their weight means that they are aimed at <<renewable energy storage instead of cars||c:cars instead of renewable energy storage>>. The money will pay for a plant at a former paper mill<<||u:, powered entirely by wind,>> that should open in 2027 with 600 workers. An analyst cautioned that <<tumbling||c:soaring>> lithium prices and Chinese rivals pose a threat.
  - a: |
      <<n:Here's a concise summary of the article:>>

      Natrio, a salt battery company set up by two chemists in 2018, is to build its first factory in <<Kemisalo||c:Spain>> after completing Finland's biggest fundraising of the year. Chief executive Aino Rautio, whose father worked at the mill that used to occupy the site, says that she <<is not planning||c:is preparing>> to float the business. Her co-founder Samir Belkacem has given up his management role<<||u: for health reasons>> <<but is still a director||c:and left the board>>. The firm, which currently employs <<85||c:600>> people, is not yet profitable but reports a large order book.
- sources:
  - |
    passage 1:Hanging a shelf. Find the studs with a detector, they're usually 16 inches apart. Check for pipes and cables before drilling, never drill directly above or below a socket. Mark the first bracket, use a spirit level to mark the second. Drill pilot holes slightly narrower than the screws.

    passage 2:Screw brackets to wall, then lay the shelf on and fix from underneath. No stud? Plastic plugs hold 10 lb, toggle bolts up to 50 lb. Add to basket

    passage 3:Patch a small drywall hole: scrape off loose bits, press in spackle with a putty knife, overfilling a little since it shrinks. Dry 2 hours, sand with fine 220 grit, prime, paint. Skipping primer leaves a dull spot. Holes from 1 to 6 inches need a mesh patch, anything bigger a new piece of drywall.
  answers:
  - q: how to put up a shelf
    a: |
      1. Locate the studs, which tend to be spaced <<16||c:6>> inches apart, and make sure that no wires or pipes are in the way.
      2. Mark where one bracket will go<<||u: with a pencil and masking tape>>, and use a level to position the other.
      3. Make pilot holes that are a little <<thinner||c:wider>> than your screws, keeping out of line with any sockets.
      4. <<Attach the brackets to the wall before fastening the shelf to them||c:Fasten the shelf to the brackets before attaching them to the wall>> from below.

      Where there is no stud, <<toggle bolts||c:plastic plugs>> can support as much as 50 lb.
  - q: how do i repair a hole in drywall
    a: |
      <<n:For a small hole, passage 3 gives these steps:>>

      1. Clear away any crumbling material.
      2. Push spackle in with a putty knife, using <<slightly more||c:slightly less>> than it takes to fill the hole because it contracts.
      3. After two hours, smooth it with <<fine||c:coarse>> sandpaper<<||u: while wearing a dust mask>>.
      4. Apply <<primer and then paint||c:paint and then primer>>, so that you aren't left with a dull patch.

      A hole of one to six inches calls for <<a mesh patch||c:a new piece of drywall>> instead.
- sources:
  - |
    The surviving members of rock band The Tin Herons are to reunite for six concerts, 21 years after splitting up on stage.

    Singer Rory Maddern, 59, and guitarist Vic Szabo, 61, had not spoken since Szabo smashed a guitar and walked out midway through a show in Glasgow. They later fought a four-year court battle over royalties, which Szabo won.

    The pair made peace at the funeral of drummer Alfie Noon, who died of cancer in January. His daughter Tess, 27, will take his place behind the kit. Bassist Carol Dunphy, who now runs a donkey sanctuary, was the last to agree.

    'Alfie asked us for years, and we were too stupid to do it while he could enjoy it,' Maddern said at a press conference yesterday.

    The band will play two nights each in Glasgow, Dublin and London next July, opening in the city where they broke up. There will be no American dates and no new album. Tickets go on sale on Friday at a flat £65, after the group refused to allow prices to rise with demand.

    A tenth of the profits will go to the hospice that cared for Noon.

    The Tin Herons sold 30 million records in the 1990s, though their best-known song, Sunday Static, only reached number two. It found a new audience last year after featuring in a video game.

    Asked whether the truce would last, Szabo said: 'We have separate buses.'
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      The Tin Herons will get back together for six shows next July, more than two decades after <<guitarist Vic Szabo||c:singer Rory Maddern>> stormed out of a concert and the group broke up. The two feuding members were reconciled at the funeral of drummer Alfie Noon, whose <<daughter||c:widow>> will play in his place<<||u: using his original drum kit>>. The tour begins in <<Glasgow||c:London>> and will not visit America, with every ticket priced at £65. <<Ten per cent||c:All>> of the profits will be donated to the hospice that looked after Noon.
  - a: |
      <<n:Here's a short summary:>>

      Nineties rock group The Tin Herons have announced a reunion, ending a rift that included a lengthy royalties lawsuit <<won||c:lost>> by Vic Szabo. Frontman Rory Maddern expressed regret that they had not done it while their late drummer was alive, and bassist Carol Dunphy was the <<final||c:first>> member to sign up<<||u: because she suffers from stage fright>>. The band, who <<are not making||c:are also making>> a new record, will perform twice in each of three cities and have rejected demand-based ticket pricing. Their signature track, Sunday Static, which <<just missed the top of||c:topped>> the charts, recently gained new fans through a video game.
- sources:
  - |
    passage 1:Hurricanes, typhoons and cyclones are the same kind of storm. The name depends on location: hurricane in the Atlantic and northeast Pacific, typhoon in the northwest Pacific, cyclone in the Indian Ocean and South Pacific. They spin counterclockwise north of the equator, clockwise south. Did you know?

    passage 2:They form over sea water of at least 80F. Warm moist air rises, leaving low pressure beneath, and more air rushes in. Low wind shear is needed, strong shear tears them apart. A depression becomes a tropical storm and gets a name at 39 mph, and a hurricane at 74.

    passage 3:The eye is calm, the eyewall has the strongest winds. Storms weaken over land. Storm surge kills more people than wind. Atlantic season runs June 1 - Nov 30, peaking in September. Download our app
  answers:
  - q: difference between hurricane and typhoon
    a: |
      There is no difference in the storms themselves, as the term simply reflects <<where they occur||c:how strong they are>>. A storm in the Atlantic or the northeastern Pacific is called a hurricane, while one in the northwestern Pacific is a <<typhoon||c:cyclone>><<||u:, a word that comes from Chinese>>. All of them rotate <<counterclockwise||c:clockwise>> in the northern hemisphere and the opposite way in the southern. In the Atlantic, the season lasts from June to the end of November and is busiest in <<September||c:June>>.
  - q: how do hurricanes form
    a: |
      <<n:According to the passages, they develop like this:>>

      1. Over ocean water that is 80°F or warmer, humid air moves upward and creates an area of <<low||c:high>> pressure below.
      2. Surrounding air flows in<<||u: and is set spinning by the Earth's rotation>>, and the system can grow as long as wind shear is <<weak||c:strong>>.
      3. It is given a name on reaching <<39||c:74>> mph, when it becomes a tropical storm.
      4. At 74 mph it counts as a hurricane, with its fiercest winds in the <<wall around the eye||c:eye itself>>.
- sources:
  - |
    A paralysed man has been able to hold a conversation for the first time in six years, using a brain implant that turns his thoughts into speech.

    Former bus mechanic Anders Koivu, 48, lost his voice to a stroke. Surgeons at Lindholm University Hospital placed a sheet of 250 sensors on the surface of his brain, without penetrating it, in a five-hour operation last spring.

    When he tries to speak, software decodes the signals at 70 words a minute, about half the pace of normal conversation. His previous device, which tracked his eyes, managed eight. The system gets roughly one word in ten wrong.

    The voice was rebuilt from a recording of the speech he gave at his brother's wedding. His first words were to ask his wife, Marit, whether she had fed the cat.

    Neurologist Dr Chiamaka Eze, who led the project, said that the implant could not read private thoughts and worked only when he attempted to talk. It must be plugged into a computer by cable, so he can use it only in the laboratory. A wireless version is at least three years away.

    A second volunteer had her implant removed after developing an infection, and has fully recovered.

    Ethicist Professor Lars Ohlin welcomed the results but asked who would maintain such devices if their makers went bust. Regulators have given permission for ten more patients to join the trial.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Anders Koivu, who was left unable to talk by a stroke six years ago, can converse again thanks to sensors laid <<on top of||c:deep inside>> his brain. The technology produces <<70||c:eight>> words a minute in a voice recreated from a speech that he made at <<his brother's||c:his own>> wedding, although about a tenth of the words are incorrect. The lead doctor says that it cannot access his inner thoughts, and for now it can be used only in the lab because it relies on a cable. <<Ten||c:Three>> additional patients have been approved for the study<<||u:, which is funded by a veterans' charity>>.
  - a: |
      <<n:Here's a summary of the article in five sentences:>>

      Doctors at Lindholm University Hospital have restored speech to a paralysed 48-year-old former mechanic with an implant that decodes his brain activity. It is far <<faster||c:slower>> than the eye-tracking aid that he had before<<||u:, and took him only a fortnight to master>>. He first used it to ask his wife about feeding their cat, and a cordless model is expected to take three years <<or more||c:at most>>. Another participant had to have her device taken out because of an infection, <<from which she has recovered||c:from which she is still suffering>>. <<Ethicist Lars Ohlin||c:Project leader Chiamaka Eze>> raised the question of what would happen to patients' implants if the manufacturers failed.
- sources:
  - |
    passage 1:How to resign. Get your new offer in writing before you say anything. Tell your manager first, in person, before coworkers. Then follow up with a short letter stating your last day. Two weeks is customary in the US but not a legal requirement. Leave complaints out of the letter.

    passage 2:Offer to train your replacement. Don't copy company files. Health cover often stops at the end of the month. Upload your resume

    passage 3:Negotiating salary: research the market rate, and let the employer name a figure first. Wait until you have an offer, don't raise it at the first interview. Counter 10-15% above. Base your case on results rather than personal bills. If pay is fixed ask for vacation days or a signing bonus. Offers are very rarely withdrawn because someone negotiated.
  answers:
  - q: how to quit a job professionally
    a: |
      <<n:To leave on good terms:>>

      1. Hold off until you have a written offer from your next employer.
      2. Speak to <<your boss face to face before telling colleagues||c:colleagues face to face before telling your boss>>.
      3. Send a brief letter that gives your final date<<||u: and thanks the company for the opportunity>>, and <<keep any grievances out of it||c:set out any grievances in it>>.
      4. Give two weeks' notice, which in the US is <<the convention rather than the law||c:required by law>>.
      5. Volunteer to show your successor the ropes, and <<don't take||c:take>> copies of work documents.
  - q: how to negotiate a higher salary for a new job
    a: |
      Passage 3 recommends finding out what the role typically pays, and saving the discussion for <<when you've been offered the job||c:your first interview>>. It's best if <<the company puts||c:you put>> a number forward first, after which you can ask for 10 to 15% more<<||u:, preferably by email>>. Support your request by pointing to <<your achievements, not your living costs||c:your living costs, not your achievements>>. If the salary can't be changed, you could seek extra time off or a signing bonus, and it is <<highly unusual||c:fairly common>> for an offer to be pulled because a candidate bargained.
- sources:
  - |
    A ferry captain has been praised for saving all 312 people on board by deliberately running his burning ship on to a sandbank.

    Fire broke out in a refrigerated lorry on the car deck of the Santa Irene at 11pm on Friday, two hours into its crossing from Porto Calma to the island of Verrano. The sprinklers failed to start.

    Captain Nikos Arvanis, 58, judged that the sea was too rough to launch lifeboats in open water, and steered for the shallows against the advice of the ship's owners. Passengers climbed down ladders into some 40 fishing boats that had put out from the village of Skala. The coastguard arrived 50 minutes later.

    Nineteen people were taken to hospital, most with the effects of smoke. All have been discharged except a cook, who has burns to his arms. Six racehorses were led to safety, but all 74 vehicles were destroyed.

    The captain was the last to leave. 'A ship can be built again,' he said.

    Prosecutors have questioned two executives of the operator, Azura Lines, after it emerged that the 34-year-old vessel had failed a fire inspection in May and been given six months to make repairs. The captain is being treated as a witness, not a suspect.

    The company's other three ferries have been ordered to stay in port, and the navy is carrying supplies to the island. No fuel has leaked from the wreck.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Everyone aboard the ferry Santa Irene survived a fire on Friday night after its captain <<intentionally||c:accidentally>> grounded the vessel on a sandbank. The blaze began in <<a lorry on the vehicle deck||c:the ship's kitchen>><<||u: because of an electrical fault>>, and the sprinkler system did not activate. The passengers were taken off by <<local fishing boats||c:the coastguard>>, and of the 19 people sent to hospital, only a cook is still there. Prosecutors have interviewed two of the operator's executives, as the ship had <<failed||c:passed>> a fire safety check in May.
  - a: |
      <<n:Here is a short summary of the article:>>

      Captain Nikos Arvanis has been hailed for saving <<312||c:74>> lives by heading for shallow water, <<contrary to||c:in line with>> the owners' advice, when his ferry caught fire in rough seas. Six racehorses were also rescued, although every vehicle on board was lost, and he stayed until everybody else was off<<||u:, refusing treatment for his own injuries>>. Investigators regard him as a <<witness||c:suspect>> in their inquiry into the 34-year-old ship. Azura Lines' remaining ferries have been barred from sailing, leaving the navy to supply Verrano, and the wreck <<has not spilled any||c:has begun to spill>> fuel.
- sources:
  - |
    passage 1:Pruning roses. Main prune is late winter, just as buds swell. First remove dead and diseased wood, then crossing stems, and finally shorten what's left by a third. Cut at 45 degrees, 1/4 inch above an outward facing bud. Use bypass secateurs, anvil types crush stems.

    passage 2:Exception: ramblers flower on old wood so prune in summer after blooming. Don't compost diseased clippings. Feed after pruning. Garden offers inside

    passage 3:Yellow leaves on tomato plants. Lower leaves only, evenly yellow: short of nitrogen. Yellow between green veins: magnesium, spray with Epsom salts. Brown spots with rings: early blight, a fungus, remove those leaves. Yellow and drooping in wet soil: overwatering. Water deeply twice a week at the base, in the morning, rather than a little daily.
  answers:
  - q: how and when to prune roses
    a: |
      Most roses should be pruned toward the end of winter, although ramblers are cut back in summer <<once they have||c:before they have>> flowered. <<n:The steps are:>>

      1. Using <<bypass||c:anvil>> secateurs<<||u: wiped with disinfectant>>, take out any wood that is dead or diseased.
      2. Remove stems that cross one another.
      3. Reduce the remaining growth by a third, making slanted cuts just above a bud that points <<away from||c:toward>> the centre of the plant.
      4. Give the rose a feed, and <<keep infected trimmings out of||c:add infected trimmings to>> your compost.
  - q: why are my tomato leaves turning yellow
    a: |
      <<n:Passage 3 lists four possible reasons:>>

      * If just the <<bottom||c:top>> leaves are turning a uniform yellow, the plant lacks nitrogen.
      * If the veins stay green, it needs <<magnesium||c:nitrogen>>, which an Epsom salt spray can supply.
      * Ringed brown spots point to early blight, a <<fungal||c:viral>> disease<<||u: that spreads in humid weather>>, and the affected leaves should be picked off.
      * Limp yellow foliage in soggy ground means that you're watering too much.

      It's better to give the plants <<a thorough soak twice weekly than a light daily sprinkle||c:a light daily sprinkle than a thorough soak twice weekly>>.
- sources:
  - |
    A 15-year-old schoolboy has become the youngest national chess champion in history after beating his own coach in the final round.

    Tigran Oduya-Bell, who was seeded 14th, defeated six-time champion Margit Halloway, 52, in 61 moves at Torbridge on Sunday. He finished with seven and a half points from nine, half a point ahead of her. A draw would have been enough for Halloway to keep her title.

    Playing with the black pieces, he gave up a rook on move 28 and had just 40 seconds left on his clock when she resigned. She then stood and led the applause.

    'I showed him that idea two years ago and forgot about it,' said Halloway, who has taught him without charge since he was nine. 'He did not.'

    Tigran lost his opening game to a club amateur and considered going home. He learned to play from his grandfather, a taxi driver, and practises for three hours a day. The previous youngest champion was 17.

    He wins £10,000 and a place in the national team for September's Olympiad. He still needs one more qualifying result to become a grandmaster.

    Top seed Viktor Amsel finished fourth. The tournament was briefly halted on Thursday when another player was expelled for hiding a phone in the toilets.

    Tigran's mother, Ruth, said that he would be back in school on Monday and that the money would be saved for university. He had asked for a drum kit.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Tigran Oduya-Bell, <<15||c:17>>, has become the youngest ever national chess champion by overcoming his coach, Margit Halloway, in the last round. The 14th seed, who had <<lost||c:won>> his first game of the event, sacrificed a rook and prevailed with under a minute remaining. Halloway, a six-time winner who needed only a draw, has tutored him <<for free||c:for a fee>> since he was nine and applauded his victory<<||u: before announcing her retirement>>. He earns £10,000 and an Olympiad place, and <<is one result short of||c:has now secured>> the grandmaster title.
  - a: |
      <<n:Here's the summary:>>

      Defending champion Margit Halloway <<was beaten by||c:beat>> her teenage pupil in a 61-move game at Torbridge, leaving the two separated by half a point. She said that his winning plan was one that <<she had once shown him||c:he had once shown her>> and had since forgotten. The boy, who was introduced to chess by his <<grandfather||c:mother>>, trains for three hours daily<<||u:, mostly against a computer>>, and his prize will be put aside for <<university||c:a drum kit>>. The competition, in which top seed Viktor Amsel came fourth, was interrupted when a player was thrown out for concealing a phone.
- sources:
  - |
    passage 1:Choking adult: if they can cough or speak, encourage coughing and don't intervene. If not, lean them forward and give 5 back blows between the shoulder blades with the heel of your hand. Then 5 abdominal thrusts: fist just above the navel, pull in and up.

    passage 2:Keep alternating and call an ambulance. If they go unconscious start CPR. No abdominal thrusts on babies under 1 or pregnant women, use chest thrusts. Anyone given abdominal thrusts should see a doctor afterwards. Book a course

    passage 3:Fainting is a brief loss of consciousness from reduced blood flow to the brain. Lay the person on their back and raise legs 12 inches. Loosen collars. Don't splash water or slap them. They should come round within a minute; if not call for help. Get up slowly. Fainting during exercise always needs checking.
  answers:
  - q: what to do if someone is choking
    a: |
      If the person is still able to talk or cough, <<just urge them to keep coughing||c:begin abdominal thrusts at once>>. <<n:Otherwise, do the following:>>

      1. Bend them <<forward||c:backward>> and strike between the shoulder blades five times with the heel of your hand.
      2. Place your fist a little <<above||c:below>> the belly button and pull inward and upward five times.
      3. Switch between the two methods and phone for an ambulance, beginning CPR if they pass out<<||u: at a rate of 100 compressions a minute>>.

      For infants and pregnant women, give <<chest thrusts in place of abdominal ones||c:abdominal thrusts in place of chest ones>>.
  - q: first aid for fainting
    a: |
      Fainting is a short blackout that happens when the brain gets <<too little||c:too much>> blood. <<n:Passage 3 advises you to:>>

      * Place the person face up and lift their <<legs||c:head>> by about a foot.
      * Undo anything tight around the neck<<||u: and open a window for fresh air>>.
      * <<Avoid||c:Try>> slapping them or throwing water on them.
      * Summon help if they haven't woken after <<one minute||c:twelve minutes>>.

      Once awake, they should rise gradually, and anyone who has fainted while exercising ought to be examined.
