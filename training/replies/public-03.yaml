- sources:
  - |
    Fever in young children: advice from Marram Health Centre

    A fever is a temperature of 38°C or more. Most settle in three to four days.

    Call us the same day if your baby is under three months and has any fever, if your baby is three to six months and reaches 39°C, or if a fever lasts five days at any age.

    Call an ambulance for a rash that does not fade under a glass, a first seizure or difficulty breathing.

    At home, offer frequent drinks. Do not sponge with cold water. Give paracetamol only if the child is distressed, and never give aspirin. Keep children off nursery until the fever has gone.
  answers:
  - q: My seven-week-old has a temperature of 38.2 but seems fine. Can I wait and see?
    a: |
      <<No, please ring the health centre today.||c:Yes, you can wait until it reaches 39°C.>> For babies under three months, <<any fever at all||c:only a fever lasting five days>> needs a same-day call. If your baby struggles to breathe<<||u: or has cold hands and feet>>, call an ambulance.
  - q: My three-year-old has had a fever since yesterday and is playing happily. Should I give medicine?
    a: |
      There's no need, as paracetamol is only advised when a child <<is distressed||c:is over 39°C>>. Keep offering drinks<<||u: and dress them in light layers>>, and keep them home from nursery for now. Get in touch with the centre if the fever goes on for <<five||c:three>> days.
  - q: Would a cold sponge bath help bring my son's temperature down?
    a: |
      The leaflet <<advises against||c:recommends>> sponging with cold water<<||u:, because shivering pushes the temperature up>>. You can give paracetamol if he's upset, <<but never aspirin||c:or aspirin if you have none>>. <<n:I hope he feels better soon.>>
- sources:
  - |
    Scholarships at the Varley Institute

    name: Founders' Award
    value: full tuition, renewed yearly if the student keeps a 3.5 GPA
    open to: domestic undergraduates
    apply: essay and interview, by 1 December

    name: Horizon Bursary
    value: $3,000 a year
    open to: domestic undergraduates with household income below $45,000
    apply: no application; assessed automatically

    name: Global Scholar
    value: 30% off tuition, first year only
    open to: international students at any level
    apply: essay, by 1 March

    The Horizon Bursary can be held with another award. No award has to be repaid. Part-time students are not eligible for any of them.
  answers:
  - q: I'm an international student applying for a full-time master's. Is there any funding for me?
    a: |
      Yes, you can go for the **Global Scholar** award, which takes 30% off your tuition <<in your first year||c:every year of your course>>. You'll need to send in an essay<<||u: and two references>> by <<1 March||c:1 December>>.
  - q: I'm a full-time domestic undergrad and my family earns $38,000. How do I apply for the bursary?
    a: |
      <<You don't have to, since you'll be considered automatically.||c:You'll need to submit an essay and attend an interview.>> Your family's income is under the $45,000 limit for the $3,000 a year<<||u:, which is paid in two instalments>>. You <<can||c:can't>> hold it alongside another scholarship.
  - q: If I win the Founders' Award, is it guaranteed for my whole degree?
    a: |
      <<No, it only renews each year if you keep up a 3.5 GPA.||c:Yes, it renews each year whatever grades you get.>><<||u: If you dip below the bar, you get one semester to recover.>> It covers <<all of your tuition||c:half of your tuition>>, and you never have to pay it back.
- sources:
  - |
    Registering a birth in Eastmarch

    You must register within 42 days, at any register office in the province. Registration is free, and each certificate costs 12 crowns on the day or 18 crowns if ordered later.

    If the parents are married, either one can register alone. If they are not, both must attend for the father to be named, unless he has signed a declaration before a notary. Grandparents cannot register a birth.

    Bring photo ID and the hospital discharge note. The baby does not need to come. First names can be changed once within twelve months, for 40 crowns. Child allowance must be claimed separately from the Revenue Office.
  answers:
  - q: My partner and I aren't married and he's working abroad. Can I still put him on the certificate?
    a: |
      Yes, <<if he signs a declaration in front of a notary||c:as either parent can register alone without any extra paperwork>><<||u: and posts you a copy of his passport>>. Without that declaration, you'd both have to be at the appointment. You have <<six weeks||c:six months>> to register.
  - q: What do I need to take along, and what will two certificates cost?
    a: |
      Take photo ID and the discharge note from the hospital<<||u:, plus a recent utility bill>>; <<the baby can stay at home||c:the baby has to come too>>. Registering itself is free, and two certificates come to **<<24||c:36>> crowns** if you buy them there and then.
  - q: Does child allowance start automatically once we've registered?
    a: |
      <<No, you have to put in a separate claim||c:Yes, there's no need to put in a separate claim||c:The guidance doesn't say whether you need a separate claim>> with the Revenue Office.<<||u: Payments are backdated to the day of the birth.>> <<n:Congratulations on your new arrival!>>
- sources:
  - |
    Objective: To compare treatments for chronic knee pain. Design: Randomised trial of 420 adults over 50 at six clinics, with assessors blinded to allocation. Interventions: Twelve weeks of supervised exercise, a single steroid injection, or an advice booklet. Results: At six weeks, pain (0 to 100 scale) had fallen by 24 points with injection, 15 with exercise and 6 with advice. At one year, the reductions were 7, 21 and 8 points respectively. Dropout was highest with exercise (22%). No serious adverse events occurred. Benefits did not vary with body weight. Funding: the Harcourt Foundation, which had no role in the analysis.
  answers:
  - q: According to this trial, is an injection or exercise better for my knee?
    a: |
      <<n:It's a good question to ask.>> The injection gave <<more||c:less>> relief at six weeks, but its effect had largely faded after a year. By then, <<exercise||c:the advice booklet>> was well ahead, with a 21-point drop in pain<<||u: and fewer people needing surgery>>.
  - q: I'm overweight. Would exercise work less well for me?
    a: |
      <<The trial suggests not, as the benefits were the same regardless of weight.||c:The trial suggests so, as the benefits were smaller in heavier people.||c:The abstract doesn't report whether weight made any difference.>> Sticking with it may be the harder part, since 22% of that group dropped out<<||u:, mostly because of the travel involved>>.
  - q: How was the study run, and who paid for it?
    a: |
      It randomly split 420 people over 50 between exercise, <<one steroid injection||c:monthly steroid injections>> and a booklet. The <<assessors||u:patients>> didn't know who had been given what. The Harcourt Foundation funded it <<but wasn't involved in analysing||c:and helped with analysing>> the results.
- sources:
  - |
    Greyling Foods is recalling 300 g tubs of its Classic Hummus because they may contain walnuts, which are not on the label. Only tubs with use-by dates of 14 to 18 August are affected. The 150 g tubs and the Red Pepper flavour are made at another plant and are not part of the recall.

    The food safety agency said two people had suffered mild reactions and neither needed hospital care. The product is safe for anyone without a nut allergy. Shoppers can return tubs to any stockist for a full refund; no receipt is required. Greyling blamed a cleaning failure on a shared production line.
  answers:
  - q: I've got a 300 g Classic Hummus dated 16 August but I've lost the receipt. What should I do?
    a: |
      Your tub <<is one of those||c:isn't one of those>> being recalled. Take it to <<any shop that stocks it||c:the original shop only>> and you'll get all your money back, even without a receipt.<<||u: Greyling is also offering a voucher as an apology.>>
  - q: Nobody in our house has allergies and we've already eaten it. Should we worry?
    a: |
      No, it's <<only a risk to people with a nut allergy||c:only a risk to people with a sesame allergy>>. The problem is that it may contain walnuts that aren't listed on the pack<<||u:, though only in tiny traces>>. Two people have had mild reactions, and <<neither||c:one>> needed hospital treatment.
  - q: Summarise this recall for our staff newsletter.
    a: |
      Greyling Foods has recalled <<300 g||c:150 g>> tubs of Classic Hummus dated 14 to 18 August over possible undeclared walnuts. The company puts it down to a cleaning lapse on a shared line<<||u:, which has since been shut down>>. The Red Pepper flavour <<isn't affected||c:is also affected>>.
- sources:
  - |
    # The Treaty of Saint Aube (1674)
    ## Background
    The Salt War between Morvenia and the League of Tarn began in 1668 over river tolls. By 1673 both treasuries were empty, and the Bishop of Ledra offered to mediate.
    ## Terms
    ### Morvenia
    Kept the fortress of Karsk, gave up the salt mines at Ulm Vale and abolished its tolls.
    ### The League
    Paid 200,000 florins over ten years and returned all prisoners without ransom.
    ## Aftermath
    The peace held for 31 years. The treaty left fishing rights unsettled, which caused the next war. Most historians regard the League as the winner, though Ilka Maron argues it was a draw.
  answers:
  - q: What did each side give up in the treaty?
    a: |
      - **Morvenia** handed over <<the Ulm Vale salt mines||c:the fortress of Karsk>> and scrapped its tolls.
      - **The League** paid 200,000 florins <<spread across a decade||c:every year for a decade>> and freed its prisoners without asking for ransom<<||u:, sending them home that winter>>.
  - q: So who won the Salt War?
    a: |
      The majority view among historians is that **<<the League||c:Morvenia>>** came out on top<<||u:, because salt prices soared afterwards>>. Not everyone agrees, though: Ilka Maron sees it as <<a draw||c:a Morvenian victory>>.
  - q: Why did they stop fighting, and did the peace last?
    a: |
      By 1673 <<both sides||c:only Morvenia>> had run out of money, and the Bishop of Ledra offered to act as go-between<<||u: at the Pope's request>>. The peace lasted a little over three decades. War eventually broke out again over <<fishing rights||c:river tolls>>, which the treaty hadn't dealt with.
- sources:
  - |
    Tour of the Cantals, stage 5 (Murac to Col du Serre, 164 km)

    Stage: 1. Luca Ferrand (Team Orbis) 4:21:08; 2. Jonas Wiebe (Castell) +12 s; 3. Aimar Goni (Orbis) +40 s.
    Overall: 1. Wiebe; 2. Ferrand +9 s; 3. Rhys Maddox (Norde) +1:55.
    Points jersey: Teo Baptiste (Norde). Mountains jersey: Goni.

    Maddox, who had led since stage 2, punctured at the foot of the last climb. Sprinter Karl Ebner finished outside the time limit and is out of the race. Tomorrow is a rest day, and the race ends on Sunday with a 28 km time trial.
  answers:
  - q: Ferrand won today, so is he leading the race now?
    a: |
      <<No, he's second overall, nine seconds behind Jonas Wiebe.||c:Yes, he's first overall, nine seconds ahead of Jonas Wiebe.>> Ferrand did beat Wiebe by <<12||c:40>> seconds on the stage<<||u: after attacking in the final kilometre>>.
  - q: What went wrong for Maddox?
    a: |
      He <<got a flat tyre||u:was brought down in a crash>> at the bottom of the final climb. Having been in the lead since stage <<2||c:4>>, he's now third, <<just under||c:just over>> two minutes back.
  - q: Who has the jerseys, and what's coming next?
    a: |
      Teo Baptiste holds the <<points jersey and Aimar Goni the mountains one||c:mountains jersey and Aimar Goni the points one>>. The riders have tomorrow off. The race then wraps up on <<Sunday||c:Saturday>> with a 28 km time trial<<||u: that should suit Wiebe>>.
- sources:
  - |
    grain,water_per_cup,stovetop_min,pressure_cooker_min,rinse,gluten_free
    White basmati,1.5 cups,12,4,yes,yes
    Brown rice,2 cups,35,20,yes,yes
    Quinoa,1.75 cups,15,1,yes,yes
    Pearl barley,3 cups,40,22,no,no
    Bulgur,2 cups,10,not recommended,no,no

    Notes from the Copper Pot cookery school: times start once the water boils. In a pressure cooker, use a quarter cup less water per cup of grain. Rest all grains for ten minutes with the lid on. Cool leftovers within an hour. Cooked rice keeps for one day in the fridge; the other grains keep for three.
  answers:
  - q: I can't eat gluten and I'm in a hurry. What's quickest on the hob?
    a: |
      Your best bet is **<<white basmati, at 12 minutes||c:quinoa, at 15 minutes>>**. Bulgur is faster still, but it <<contains gluten||c:needs a pressure cooker>>. Whichever you cook, let it stand covered for ten minutes afterwards<<||u: and fluff it with a fork>>.
  - q: How do I do one cup of brown rice in my pressure cooker?
    a: |
      Rinse it first, then add **<<1¾ cups||c:2¼ cups>>** of water<<||u: and a pinch of salt>>. It needs <<20||c:35>> minutes of cooking, followed by a ten-minute rest with the lid on.
  - q: Can I cook rice and quinoa on Sunday for Tuesday's lunch?
    a: |
      <<The quinoa will be fine, but the rice won't.||c:The rice will be fine, but the quinoa won't.>> Rice only lasts a day in the fridge, whereas the other grains are good for <<three||c:five>>. Be sure to cool leftovers within an hour<<||u: by spreading them on a tray>>.
- sources:
  - |
    Getting to Selwick Airport

    Airport Express train: from Central, every 15 minutes, 05:00 to 23:45. Takes 18 minutes. $19 one way or $32 return. Serves Terminal 1 only.
    Metro Blue Line: from Central, every 8 minutes, 05:30 to 00:30. Takes 47 minutes. $3.50. Serves both terminals.
    Night bus N9: from Central, hourly, 00:30 to 04:30. Takes 55 minutes. $3.50. Serves both terminals.

    A free shuttle links the terminals in six minutes. Children under 12 ride the Express free with an adult and pay half fare on the metro and bus. City travel cards are not valid on the Express.
  answers:
  - q: I need to be at Terminal 2 by 4:45 in the morning. How do I get there from Central?
    a: |
      The **N9 night bus** is the only one of the three running that early. It leaves <<once an hour||c:every 15 minutes>> and takes 55 minutes<<||u:, though it's often quicker at that hour>>. It <<goes to Terminal 2 as well as Terminal 1||c:stops at Terminal 1 only>>, and the fare is $3.50.
  - q: Can I use my city travel card on the fast train?
    a: |
      <<No, the Express doesn't accept them.||c:Yes, the Express accepts them.>> A ticket is $19 one way<<||u: from the machines at Central>>, or $32 there and back. The metro is much cheaper, but takes about <<half an hour||c:an hour>> longer.
  - q: I'm taking the Express with my eight-year-old and we fly from Terminal 2. Anything I should know?
    a: |
      Your child <<travels free with you||c:pays half fare with you>>. The train only goes to Terminal 1, so you'll need the shuttle from there<<||u:, which leaves from outside arrivals>>. That's a six-minute ride and <<costs nothing||c:costs $3.50>>. <<n:Have a good flight!>>
- sources:
  - |
    Vale Dairy Co-operative: milk price notice, from 1 October

    The base price falls by 1.5p to 38p per litre, following weaker butter markets. Organic suppliers remain on 52p.

    Adjustments per litre:
    - Butterfat above 4.2%: plus 1p
    - Cell count under 150,000: plus 0.5p
    - Cell count over 300,000: minus 3p
    - Every-other-day collection: plus 0.4p

    Any tanker load testing positive for antibiotics is rejected, and the farm responsible pays for disposal. Farms that warn us before collection receive half the value of their discarded milk, once per year. Payment is made on the 20th of the following month. Members must give twelve months' notice to leave.
  answers:
  - q: I'm non-organic with daily collection, 4.4% butterfat and a cell count of 200,000. What will I get per litre?
    a: |
      You'll be on **<<39p||c:39.5p>> a litre** from October. Your butterfat earns a 1p bonus, while your cell count <<brings neither a bonus nor a penalty||c:brings a 3p penalty>>. You're paid on the 20th of the next month<<||u: by bank transfer>>.
  - q: I think a cow on antibiotics was milked into the tank. What should I do?
    a: |
      Tell the co-op **before the milk is collected**<<||u:, and they'll send someone out to test it>>. That way you'd get <<half||c:all>> of its value back, though only once a year. If a load tests positive because of your milk, <<you'd foot the bill||c:the co-op would foot the bill>> for getting rid of it.
  - q: I'm an organic supplier. Does the price cut hit me?
    a: |
      <<No, your price is staying at 52p a litre.||c:Yes, your price is dropping by 1.5p a litre.>><<||u: The organic rate is guaranteed until spring.>> The base price is coming down on the back of a weaker market for <<butter||c:cheese>>.
- sources:
  - |
    Offering an object to Brindle Town Museum

    We collect items made or used in Brindle. We no longer accept sewing machines, wedding dresses or firearms. Please email photographs to collections@example.com first; anything left at reception without agreement may be disposed of.

    The acquisitions panel meets quarterly, and you will hear within two weeks of its meeting. Gifts are permanent and transfer ownership to the museum. We do not take long-term loans, and staff cannot give valuations. Only about 5% of the collection is on show, so we cannot promise display, but donors may see their gift in the store by appointment.
  answers:
  - q: I'd like to donate my grandfather's tools from the Brindle tannery. Can I just drop them off?
    a: |
      <<n:What a kind offer.>> Please <<email some photos first||c:leave them at reception first>>, to collections@example.com<<||u:, with a note of their measurements>>. A panel meets every <<three months||c:two weeks>>, and you'll hear back within a fortnight of that.
  - q: If I give the museum something, will it be displayed, and can I get it back later?
    a: |
      There's no guarantee of display, as only around 5% of the collection is <<on view||c:in storage>>. <<You couldn't reclaim it either, because it becomes the museum's property for good.||c:You could reclaim it, though, because it remains your property.>> You can arrange to visit it in the store<<||u: with up to three relatives>>.
  - q: Would they take my mother's wedding dress, or at least tell me what it's worth?
    a: |
      I'm afraid the museum <<has stopped accepting wedding dresses||c:only takes wedding dresses on long-term loan>><<||u: because it already has so many>>. Staff <<aren't able to value it for you either||c:can value it for you by appointment>>.
- sources:
  - |
    Can I give blood? Northern Blood Service

    | Situation | Wait |
    |---|---|
    | Tattoo or piercing | 4 months |
    | Dental filling | 24 hours |
    | Tooth extraction | 7 days |
    | Antibiotics | 7 days after the last dose |
    | Travel to a malaria area | 6 months after return |
    | Giving birth | 6 months |

    Donors must weigh at least 50 kg. New donors must be 17 to 65; existing donors have no upper age limit. Men may donate every 12 weeks and women every 16. Anyone who has received a transfusion cannot donate. Contraceptive pills and antihistamines do not affect eligibility.
  answers:
  - q: I got a tattoo two months ago. Can I donate this week?
    a: |
      <<Not yet, as you have about two more months to go.||c:Yes, as enough time has already gone by.||c:Not yet, as you have about four more months to go.>> The service asks for a four-month gap after a tattoo or piercing<<||u:, to rule out hepatitis>>.
  - q: I'm a 68-year-old woman and have donated for years. Do I have to stop?
    a: |
      No, the age limit of 65 <<applies only to first-time donors||c:applies only to men>>. You can keep giving every <<16||c:12>> weeks<<||u:, subject to a yearly health check>>. <<n:Thank you for doing it!>>
  - q: I take hay fever antihistamines and I'm finishing some antibiotics. Is either a problem?
    a: |
      The antihistamines <<make no difference||c:mean a 24-hour wait>>. For the antibiotics, you'll need to wait a week from your **<<final||c:first>> dose**.<<||u: Bring the packet with you so the nurse can check it.>>
- sources:
  - |
    Syllabus: ECON 210, Dr. Imre Halasz

    Your grade consists of problem sets (20%), a midterm (30%) and a final (50%). There are eight problem sets, and the lowest score is dropped. Late sets are not accepted. You may discuss them with classmates but must write up your own answers.

    If your final exam score is higher than your midterm score, it replaces the midterm. There is no make-up midterm; if you miss it, the weight moves to the final. You must score at least 40% on the final to pass the course. One handwritten sheet of notes is allowed in the final, but none in the midterm. Attendance is not graded.
  answers:
  - q: I bombed the midterm. Is my grade ruined?
    a: |
      Not necessarily, because <<a better score on the final will take its place||c:you can sit a make-up midterm>>. If you do better on the final, that exam would effectively count for **<<80%||c:70%>>** of your grade.<<||u: Dr. Halasz also curves the marks at the end of term.>>
  - q: I forgot to hand in one problem set. Can I submit it tomorrow?
    a: |
      <<No, late sets aren't accepted.||c:Yes, late sets are accepted for a day.>> The good news is that your <<worst score of the eight is||c:two worst scores of the eight are>> thrown out. <<n:Try not to worry too much.>><<||u: You can also make up points with an extra-credit essay.>>
  - q: Can I bring notes to the exams, and is there a minimum I need to get?
    a: |
      You can take one <<handwritten||c:typed>> sheet into the final<<||u:, along with a calculator>>, but nothing into the midterm. To pass the course you need 40% or more on <<the final||c:the problem sets>>.
- sources:
  - |
    Jobseeker Payment: what you need to know

    You qualify if you paid contributions for at least 12 of the last 24 months. The payment is 60% of your previous wage, up to €1,800 a month. It lasts for six months, or twelve if you are aged 55 or over.

    Payments start after a seven-day wait. If you resigned or were dismissed for misconduct, the wait is ten weeks, except where you left because of unpaid wages. You may earn €300 a month without any reduction. You must log four job applications a month and tell us before travelling abroad. The payment is taxable.
  answers:
  - q: I'm 57, earned €4,000 a month for the past ten years with contributions paid, and was just laid off. What will I get?
    a: |
      You'd get **<<€1,800 a month, which is the maximum||c:€2,400 a month, which is 60% of your wage>>**. At your age it runs for <<a full year||c:six months>>. Remember that it's subject to tax<<||u:, which is taken off before you're paid>>.
  - q: I quit because my employer stopped paying me. Will I be penalised?
    a: |
      <<No, leaving over unpaid wages means you only have the normal one-week wait.||c:Yes, leaving of your own accord means you have a ten-week wait.>><<||u: You'll need bank statements to prove it.>> You do still need to have paid in for <<at least 12||c:all>> of the past 24 months.
  - q: What do I have to do while I'm claiming, and can I do a bit of work?
    a: |
      You need to record four job applications each <<month||c:week>><<||u: and meet an adviser regularly>>. You also have to let them know before any trip abroad. A little work is fine, as you can make up to €300 a month <<without your payment going down||c:before your payment stops altogether>>.
- sources:
  - |
    Microplastics in Lake Orrin: a sediment record

    We analysed three cores spanning 1900 to 2020. No plastic was found in layers older than 1952. Concentrations then doubled roughly every 15 years until 2005 and have since levelled off, coinciding with an upgrade to the Orrin sewage works. Textile fibres made up 68% of particles, tyre fragments 21% and packaging film 11%. The core nearest the river mouth held four times as many particles as the one from the lake centre. Particles under 20 micrometres could not be detected, so totals are underestimates. Effects on fish were outside the scope of this work.
  answers:
  - q: Is plastic pollution in the lake still getting worse?
    a: |
      The amount in the sediment has <<been roughly flat||c:been falling steadily>> since 2005. Before that it was doubling about every <<15||c:five>> years. The change came around the time the sewage works was upgraded<<||u: with finer filters>>.
  - q: I assumed it was mostly from packaging. What did they actually find?
    a: |
      Packaging was actually the <<smallest||c:second largest>> of the three sources, at 11%. About two thirds of the particles were <<fibres from textiles||c:fragments of tyres>><<||u:, mainly polyester fleece>>.
  - q: Does the paper say whether the fish are safe to eat?
    a: |
      <<No, the study didn't look at fish at all.||c:Yes, the study found that the fish were unaffected.>> It measured plastic in the lake's sediment, and found <<more||c:less>> near the river mouth than in the middle. The true totals are <<higher||c:lower>> than reported, since the tiniest particles couldn't be picked up.
- sources:
  - |
    The Central Bank of Ostara cut its main interest rate by a quarter point to 3.75% on Thursday, its first cut in four years. The committee voted 6 to 3, with the dissenters preferring no change. Inflation has dropped to 2.4% from a peak of 9.1% but remains above the 2% target.

    Governor Lise Amundsen said further cuts were "possible but not promised". Tracker mortgages will fall from next month, saving a typical borrower 28 crowns a month, while fixed-rate deals are unaffected. Two large banks have already lowered savings rates. The bank trimmed its growth forecast from 1.4% to 1.1%.
  answers:
  - q: I'm on a fixed-rate mortgage. Will my payments go down?
    a: |
      <<No, the cut doesn't change fixed-rate deals.||c:Yes, the cut will lower fixed-rate deals too.>> It's people on trackers who benefit, typically by 28 crowns a <<month||c:week>>. If you have savings, note that two big banks have already cut what they pay<<||u:, and others are expected to follow>>.
  - q: What's the gist of this article?
    a: |
      Ostara's central bank has lowered rates for the first time in four years, <<from 4% to 3.75%||c:from 3.75% to 3.5%>>. Inflation is well down from its peak<<||u: thanks to cheaper energy>>, though still a little over target. The bank also expects <<slower||c:faster>> growth than it did before.
  - q: Was everyone in agreement, and are more cuts on the way?
    a: |
      No, three of the nine who voted wanted <<to leave rates where they were||c:a bigger cut>><<||u:, citing strong wage growth>>. As for what's next, the governor <<left the door open to more cuts without committing to any||c:committed to making more cuts>>.
- sources:
  - |
    Marguerite Osei (1871-1958) was the first woman licensed to practise medicine in Port Calloway. Rejected by the local college, she trained abroad in Lindau, paying her way as a translator, and qualified in 1899. The colonial board refused to recognise her degree until 1904.

    During the 1912 cholera outbreak she traced cases to the Fish Street well and had it sealed. She founded a maternity hospital in 1920 with her sister Clara, a midwife, and ran it until retiring in 1941. She is often credited with starting the nursing school, but that was the work of her successor, Ruth Amoah. She twice declined a state honour.
  answers:
  - q: My textbook says Osei founded the nursing school. Is that right?
    a: |
      <<No, that's a common mix-up, and it was really her successor, Ruth Amoah.||c:Yes, she set it up together with her successor, Ruth Amoah.>> What Osei did establish was a maternity hospital, in <<1920||c:1912>>. She set that up with her sister Clara<<||u:, using money they had inherited>>.
  - q: What obstacles did she face in becoming a doctor?
    a: |
      The local college turned her down<<||u: on two occasions>>, so she studied in Lindau and supported herself by <<translating||c:working as a midwife>>. Even after qualifying, she had to wait <<five||c:thirteen>> years for the colonial board to accept her degree.
  - q: Could you write a two-sentence bio for a plaque?
    a: |
      <<n:Here's a draft you could use:>>

      Marguerite Osei was the first woman licensed as a doctor in Port Calloway, where she tracked the 1912 <<cholera||c:typhoid>> outbreak to a well<<||u:, saving thousands of lives>>. She co-founded a maternity hospital and led it until <<she retired in 1941||c:she died in 1958>>.
- sources:
  - |
    County Cup, 50 overs, at Meadow Lane

    Stanbridge 247 for 8 (Patel 94, Greaves 51; Nkosi 4 for 38)
    Wyvern 231 all out in 48.2 overs (Lomax 112 not out, Dunn 40; Ashworth 5 for 44)
    Stanbridge won by 16 runs.

    Wyvern won the toss and chose to field. They were 190 for 3 before Ashworth took four wickets in two overs. Player of the match: Ashworth. Stanbridge go top of Group B and have qualified for the semi-finals. Wyvern must beat Holt on Sunday to join them, and were fined for a slow over rate.
  answers:
  - q: How did Wyvern lose when Lomax scored a century?
    a: |
      They collapsed from 190 for 3, with <<Ashworth||c:Nkosi>> taking four wickets in the space of two overs<<||u: on a turning pitch>>. Lomax <<was still unbeaten||c:was the last man out>> on 112 when the innings ended. They lost by 16 runs.
  - q: Are Wyvern out of the cup now?
    a: |
      Not yet, but they <<have to win||c:only need to avoid a heavy defeat>> against Holt on Sunday to reach the semi-finals. Stanbridge <<are already through||c:still need another win>>. Wyvern also picked up a fine for bowling their overs too slowly<<||u:, their second of the season>>.
  - q: Who were the standout players?
    a: |
      **Ashworth** was named player of the match for taking 5 for 44<<||u:, a career best>>. **<<Lomax||c:Patel>>** made the highest score of the game. For Stanbridge, Patel top-scored with <<94||c:51>>.
- sources:
  - |
    Flourless chocolate torte

    Melt 200 g dark chocolate with 150 g butter and cool for ten minutes. Whisk four yolks with 150 g sugar, then stir in the chocolate and 100 g ground almonds. Whisk the four whites to soft peaks and fold in. Bake in a 20 cm tin at 170°C for 35 minutes, or a 23 cm tin for 28. The centre should still wobble, and the top will crack as it cools. Cool completely in the tin.

    Dairy-free: use 120 ml olive oil instead of butter, and check the chocolate. Nut-free: replace the almonds with 40 g cocoa. There is no substitute for the eggs. Best made a day ahead.
  answers:
  - q: One of my guests has a nut allergy and another is vegan. Can I adapt this?
    a: |
      You can make it nut-free by swapping the almonds for <<40 g||c:100 g>> of cocoa<<||u: and a spoonful of milk>>. <<It won't work for your vegan guest, though, as the eggs can't be replaced.||c:It will work for your vegan guest too, as olive oil can replace the eggs.>>
  - q: I only have a 23 cm tin. How long do I bake it, and how do I know it's done?
    a: |
      Bake it for **<<28||c:35>> minutes** at 170°C<<||u: on the middle shelf>>. You want the middle to <<have a bit of wobble left||c:be completely firm>> when it comes out.
  - q: The top has cracked! Have I ruined it, and will it be OK for tomorrow?
    a: |
      <<n:Don't panic!>> Cracking is <<expected as it cools||c:a sign that it was overbaked>><<||u:, and a dusting of icing sugar will hide it>>. Leave it in the tin until it's cold. This torte is actually <<at its best the day after baking||c:at its best on the day it's baked>>.
- sources:
  - |
    {"stop": "Guildhall", "time_now": "17:02", "departures": [
      {"line": "T1", "to": "University", "scheduled": "17:05", "expected": "17:14", "status": "delayed", "step_free": true},
      {"line": "T3", "to": "University", "scheduled": "17:09", "expected": "17:09", "status": "on time", "step_free": false},
      {"line": "T2", "to": "Docks", "scheduled": "17:11", "expected": null, "status": "cancelled", "step_free": true},
      {"line": "T2", "to": "Docks", "scheduled": "17:26", "expected": "17:26", "status": "on time", "step_free": true}],
     "notices": ["T1 delays are due to a signal fault at Weir Road.", "The ticket machine at this stop is out of order. Pay by card on board; no penalty fare applies."]}
  answers:
  - q: Which tram to the University leaves first?
    a: |
      That'll be the **<<T3 at 17:09||c:T1 at 17:05>>**. The T1 is running nine minutes late because of <<a signal fault||c:a broken-down tram>> at Weir Road<<||u:, which engineers are fixing now>>.
  - q: I've got a pushchair and need step-free access to get to the University. What should I take?
    a: |
      Wait for the **T1**, now expected at <<17:14||c:17:26>>. The T3 comes sooner, <<but it isn't step-free||c:and it's step-free as well>>.<<||u: The driver will lower a ramp at the front door for you.>>
  - q: When's the next one to the Docks? Also, the ticket machine isn't working.
    a: |
      The 17:11 has been <<cancelled||c:delayed>><<||u: due to a driver shortage>>, so your next tram is at 17:26. You can pay by card once you're on, and you <<won't be charged a penalty||c:can claim the penalty fare back later>>.
- sources:
  - |
    # Drought order: Senna River irrigation district
    ## Stage 2 (in force from 10 July)
    ### Field crops
    Allocations are cut by 40%. Irrigate only between 8 pm and 8 am.
    ### Orchards and vines
    Allocations are cut by 20%. Drip systems may run at any hour; sprinklers follow the field crop hours.
    ### Livestock
    Drinking water is unrestricted.
    ## Stage 3 (if the reservoir falls below 25%)
    All field crop irrigation stops.
    ## All stages
    Report meter readings every Monday. Unused water may be sold within the district but not carried into next year. The reservoir is currently 33% full.
  answers:
  - q: I grow apples on drip irrigation. How does the order affect me?
    a: |
      Your allocation goes down by **<<a fifth||c:two fifths>>**. Since you're on drip, you can water <<whenever you like||c:only overnight>>. You'll also need to send in a meter reading each Monday<<||u: or risk a fine>>.
  - q: Could I lose the water for my maize field altogether?
    a: |
      Yes, that would happen if the reservoir drops under <<25%||c:33%>><<||u:, which is forecast for late August>>. For now you have 40% less than usual and can only irrigate <<from 8 pm to 8 am||c:from 8 am to 8 pm>>.
  - q: I won't use all my allocation. Can I save it for next season?
    a: |
      <<No, it can't be rolled over to next year.||c:Yes, it can be rolled over to next year.>> You could sell the surplus, <<as long as it stays within the district||c:including to buyers outside the district>><<||u: and the board approves the price>>.
- sources:
  - |
    Now showing at the Tessaly Museum of Art. "Indigo Roads": 140 textiles from West Africa and Japan, 3 March to 29 June, second floor. Tickets €12, free on the first Sunday of the month. Lighting is kept low to protect the dyes, and photography is not allowed. Guided tours on Thursdays at 18:00 are included. Allow 90 minutes.
  - |
    Coming soon to the Tessaly Museum of Art. "Steel and Glass": 60 architectural models, 12 July to 2 November, ground floor. Tickets €9, with no free days. Photography is encouraged. Family model-making workshops run on Saturdays at 11:00 and cost €4 per child on top of admission.
  answers:
  - q: Can I see both exhibitions in one visit?
    a: |
      <<No, their dates don't overlap.||c:Yes, their dates overlap in July.>> Indigo Roads closes on 29 June<<||u: before touring to Japan>>, and Steel and Glass opens on <<12 July||c:2 November>>.
  - q: Is there a way to see the textile show for free, and can I take pictures?
    a: |
      Yes, entry is free on the <<first||c:last>> Sunday of each month<<||u:, though you need to book ahead>>. Otherwise it's €12. As for photos, they're <<not permitted||c:encouraged>> in that exhibition.
  - q: Is there anything for kids at the architecture exhibition?
    a: |
      There's a family model-making workshop on <<Saturday mornings||c:Thursday evenings>><<||u:, led by a local architect>>. It's €4 per child, <<in addition to||c:which includes>> the entry ticket. <<n:It sounds like a fun one!>>
