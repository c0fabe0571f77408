- sources:
  - |
    A former treasurer of the Ockbridge Rowing Club appeared before magistrates on Tuesday, accused of taking £84,000 from its boathouse fund over four years.

    Denholm Prake, 58, denies three counts of fraud. Prosecutor Anjali Wexcombe told the court that he had paid invoices to a roofing firm that did not exist. "The money went in a circle and ended in his own account," she said.

    The shortfall came to light in March, when the club's new chair, Morwenna Tull, asked for bank statements to support a grant application. Prake resigned a week later and was arrested in June.

    His solicitor, Mr Haddad, said that every payment had been approved by the committee and that the records proving it had been lost in a flood. "My client gave this club twenty years of unpaid work," he said.

    The club, which has 210 members, has postponed the rebuilding of its boathouse and raised £12,500 through an appeal. Ms Tull said outside court that junior coaching would continue as normal.

    Prake was granted bail on condition that he does not contact any committee member. The case was sent to the Crown Court, where a first hearing is listed for 9 October.
  answers:
  - a: |
      Denholm Prake, 58, who used to look after Ockbridge Rowing Club's finances, <<has been bailed after denying that he took||c:has been bailed after admitting that he took>> <<£84,000||c:£12,500>> from its boathouse fund. Prosecutors allege that he channelled the money to himself through a fictitious roofer<<||u: to cover gambling debts>>, while his solicitor<<||u:, Karim Haddad,>> maintains that the committee signed off on the payments. The club has put its rebuild on hold, and the case <<is due before the Crown Court in October||c:was concluded at the Crown Court in October>>.
  - q: Summarize this
    a: |
      <<n:Here is a concise summary:>>

      A gap in a rowing club's accounts, discovered when <<chair Morwenna Tull||c:prosecutor Anjali Wexcombe>> sought bank statements for a grant bid, has led to three fraud charges against ex-treasurer Denholm Prake, who stepped down <<before||c:after>> his June arrest. The defence says that paperwork showing the payments were authorised was <<lost to flooding||c:lost in a fire>>. Prake is <<barred from contacting||c:required to report to>> committee members while on bail, and the 210-member club intends to keep coaching juniors despite delaying its boathouse project.
- sources:
  - |
    Call transcript: Vantry Payroll and Oakhollow Bakeries

    Ines (Vantry): Thanks for making time. What prompted the search?
    Tobiah (Oakhollow, finance): We have 340 staff across eleven shops, and payroll takes me three days a month. In January we underpaid overtime for 26 people because timesheets are typed in by hand.
    Ines: We pull hours straight from the clocking system. Which do you use?
    Rukmini (Oakhollow, operations): PunchLine in nine shops. The two newest are still on paper.
    Ines: PunchLine is supported today. Tip pooling isn't, in case that matters. It's on the roadmap for autumn.
    Rukmini: It matters for the cafés, but it's not a deal-breaker.
    Tobiah: What does it cost?
    Ines: Four pounds per employee per month, plus a setup fee of £1,500. I can drop the setup fee if you sign for two years.
    Tobiah: I'd rather do one year. Our current contract runs to the end of June, and I don't want to be stuck again.
    Rukmini: My worry is training. The shop managers won't sit through a webinar.
    Ines: We could do a session in person. I'd have to check whether there's a charge.
    Tobiah: Send a quote for both terms and I'll take it to the owner on Friday. She makes the decision.
    Ines: You'll have it tomorrow.
  answers:
  - a: |
      Oakhollow Bakeries is looking at Vantry because manual timesheet entry eats up three days of Tobiah's month and left <<26||c:340>> employees short on overtime in January. Ines quoted £4 a head monthly and offered to waive the £1,500 setup charge on a two-year deal, although <<Tobiah leans towards a single year||c:Rukmini leans towards a single year>>. She <<will send||c:has already sent>> pricing for both options, which goes to the owner<<||u:, Tobiah's mother,>> on Friday for a decision.
  - q: Summarize this call.
    a: |
      - **Fit:** Vantry already works with PunchLine, which <<all but two||c:only two>> of the bakery's eleven shops use, while tip pooling <<is not expected until autumn||c:has been available since autumn>>.
      - **Concerns:** Rukmini doubts that managers would tolerate online training, so Ines suggested an on-site session <<whose cost she still has to confirm||c:that she confirmed would be free>>.
      - **Timing:** The existing payroll contract <<||u:with PayRoute >>expires at the end of June, and the final say rests with <<the owner||c:Tobiah>>.
- sources:
  - |
    Background: Night-shift nurses report high rates of insomnia, but trials of light therapy in this group have been small and short.

    Methods: We randomly assigned 412 nurses at six hospitals to wear either blue-enriched light glasses or dim red placebo glasses for the first 30 minutes of each night shift, for twelve weeks. The primary outcome was daytime sleep duration, measured by wrist actigraphy. Secondary outcomes were self-rated alertness and medication errors recorded by the hospitals.

    Results: Of those enrolled, 371 completed the trial. Nurses in the active group slept 24 minutes longer per day than controls (95% CI 11 to 37). Alertness at 4 a.m. was also higher. Medication errors did not differ between the groups. The sleep benefit was larger in nurses on permanent nights (38 minutes) than in those on rotating schedules (9 minutes). Headache was reported by 14% of the active group and 6% of controls; there were no serious adverse events. Four weeks after the glasses were withdrawn, the difference in sleep had disappeared.

    Conclusions: Brief light exposure modestly lengthens sleep for as long as it is continued. Because 91% of participants were women, the findings may not extend to men. A trial in ambulance crews is planned.
  answers:
  - a: |
      In a twelve-week randomised trial that enrolled <<412||c:371>> night nurses, half an hour of blue-enriched light at the start of a shift added about 24 minutes of daytime sleep and boosted early-morning alertness <<without affecting||c:while also reducing>> medication errors. Those working <<nights permanently||c:rotating schedules>> gained the most, but the effect <<was gone||c:was still present>> a month after treatment stopped.
  - q: Summarize this abstract.
    a: |
      Researchers comparing light-therapy glasses with a placebo across six <<||u:Canadian >>hospitals found a modest sleep gain<<||u:, driven by a shift in melatonin release>>, at the cost of more frequent headaches (<<14% versus 6%||c:38% versus 9%>>). They caution that the mostly female sample leaves it uncertain whether men would benefit, and they <<intend to test||c:have confirmed>> the approach in ambulance crews.
- sources:
  - |
    From: Leocadia Brandt
    To: Femi Oyelaran; Stuart Kilgour
    Subject: Spring catalogue
    Monday 10:12

    The printer has told us that the matt paper is out of stock until 18 April. We can wait, which means mailing two weeks late, or switch to gloss and keep the 7 April date. Gloss adds €900 to the €14,200 job. Views?

    From: Stuart Kilgour
    Monday 11:40

    I'd wait. The linen photographs look cheap on gloss, and we had complaints when we used it for the autumn issue two years ago.

    From: Femi Oyelaran
    Monday 14:05

    The discount codes in the catalogue expire on 30 April, and a third of our spring revenue comes in the first ten days after mailing. I can't support a delay. Could we use gloss inside and keep a matt cover? They may have enough for that.

    From: Leocadia Brandt
    Tuesday 09:20

    I rang them. They have enough matt for the covers of 30,000 copies, out of our run of 45,000. So existing customers get the matt cover and prospects get all gloss, and we mail on time. I've approved the extra cost. Stuart, please adjust the colour on the linen pages and send new files by Thursday. Femi, please split the mailing list.
  answers:
  - a: |
      With matt paper unavailable until mid-April, <<Stuart favoured postponing the catalogue for the sake of the photos, whereas Femi opposed||c:Femi favoured postponing the catalogue for the sake of the photos, whereas Stuart opposed>> any slip, pointing to the expiry of the discount codes. Leocadia settled on mailing <<as scheduled on 7 April||c:two weeks late on 18 April>> with gloss pages, reserving the <<30,000||c:45,000>> matt covers for current customers. Stuart <<has been asked to supply||c:has supplied>> recoloured files by Thursday.
  - q: Summarize this thread
    a: |
      A paper shortage at the printer<<||u:, caused by a mill strike,>> forced the team to choose between a late spring catalogue and a switch to gloss costing <<€900||c:€14,200>> more. They adopted a version of <<Femi's||c:Stuart's>> compromise, under which <<prospects receive an all-gloss edition and existing customers a matt-covered one||c:existing customers receive an all-gloss edition and prospects a matt-covered one>>. Leocadia has signed off on the added spend, and dividing the mailing list falls to Femi.
- sources:
  - |
    Ferry services to the island of Skarvay will be cut to one sailing a day for at least three weeks after the main vessel struck the pier on Sunday evening.

    The MV Guillemot was carrying 96 passengers and 14 crew when it hit the berth at Port Ennish. Two passengers were treated at the scene for bruises, and a deckhand was flown to the mainland with a broken leg.

    The operator, Northsound Ferries, said the cause was not yet known. One passenger, retired teacher Oona Garrioch, said the lights had gone out moments before the impact. "Everything went quiet, and then we were all on the floor," she said.

    The seafarers' union claimed that crew had twice reported faults in the ship's generator since May. Northsound's managing director, Piers Adeyemi, said the vessel had passed its annual inspection in July and called the union's remarks "premature".

    A smaller boat will cover the route, which normally has four daily sailings, but it cannot take lorries. Hotelier Calum Brae said he had already lost 40 bookings. "August pays for our winter," he said.

    The island council has asked the government to charter a freight vessel. Accident investigators are expected to arrive on Wednesday.
  answers:
  - a: |
      Skarvay's ferry timetable is dropping from four daily crossings to one for <<a minimum of||c:no more than>> three weeks after the MV Guillemot hit a pier<<||u: in high winds>>, leaving <<a crew member||c:a passenger>> with a broken leg and two others bruised. <<The union alleges that generator problems had been flagged twice||c:The operator admits that generator problems had been flagged twice>>, but the company's boss points to a successful July inspection and says that no conclusions should be drawn yet.
  - q: Summarize this
    a: |
      A ferry with <<96||c:40>> passengers aboard collided with its berth on Sunday, <<shortly after||c:shortly before>> what one witness described as a loss of lighting, and the cause <<has yet to be established||c:has been confirmed as a generator failure>>. The stand-in boat is unable to carry lorries, and the council <<wants the government to hire||c:has persuaded the government to hire>> a freight ship. Meanwhile, hotelier Calum Brae<<||u:, 61,>> reports dozens of lost reservations.
- sources:
  - |
    Incident review, checkout outage of 4 February

    Yevgenia: Timeline first. Marcus deployed the tax service at 13:50. Errors began at 14:20 and we were back at 15:07.
    Marcus: And everyone assumed it was my deploy, me included. I rolled back at 14:35 and nothing changed.
    Thandeka: Because it was the certificate on the payment gateway. It expired at 14:20 exactly. I spotted it at 14:55 and issued a new one.
    Yevgenia: Why didn't it renew itself?
    Thandeka: The renewal job was left behind when we moved clusters in November. The warning emails went to a mailbox that belonged to someone who has left.
    Yevgenia: Impact?
    Olu: About 1,900 failed orders. Roughly 1,200 of those customers came back and bought the same day. Support had 310 tickets. No card was charged twice, I checked.
    Marcus: Should we send vouchers?
    Olu: I'd like to, but marketing has to agree. I'll ask.
    Yevgenia: Actions. Thandeka, list every certificate we own by next Friday. Marcus, point expiry warnings at the on-call pager.
    Marcus: Did that this morning.
    Yevgenia: Good. I'll write the public note. And I'm not introducing a deploy freeze, since the deploy had nothing to do with it.
  answers:
  - a: |
      The 47-minute checkout failure was traced to <<a lapsed payment gateway certificate rather than Marcus's tax deployment||c:Marcus's tax deployment rather than a lapsed payment gateway certificate>>, as automatic renewal had not survived November's cluster migration and the warnings were going to an ex-employee. Around <<1,900||c:1,200>> orders failed, though <<nobody was double-charged||c:some people were double-charged>>. Alerts now go to the pager, and <<Thandeka||c:Olu>> is to compile an inventory of certificates.
  - q: Summarize this meeting.
    a: |
      The team reviewed an outage in which Marcus's rollback <<made no difference||c:restored partial service>> and which ended after Thandeka noticed and replaced an expired certificate. <<Most||c:Few>> of the affected shoppers completed their purchase later that day, and Olu <<will seek marketing's approval for||c:has obtained marketing's approval for>> <<||u:10% >>vouchers. Yevgenia, who will draft the public statement, <<ruled out||c:ordered>> a freeze on deployments.
- sources:
  - |
    Urban hedgerows are promoted as barriers against traffic pollution, yet field evidence remains mixed. We measured fine particles (PM2.5) and nitrogen dioxide in front of and behind roadside hedges at 28 primary schools over two years, and compared them with 12 schools that had only open railings.

    Behind evergreen hedges, particle concentrations at child height were 22% lower than at the kerb, against 5% behind railings. Deciduous hedges achieved a 17% reduction in summer but performed no better than railings in winter, when pollution was highest. No type of boundary had a measurable effect on nitrogen dioxide. Density mattered more than height: hedges with gaps exceeding a tenth of their face lost most of their benefit. In three narrow streets lined by tall buildings, hedges were associated with slightly higher concentrations on the pavement side, possibly because they impede airflow.

    We did not collect health data, and so cannot say whether the reductions affect asthma or attendance. Planting cost an average of £6,300 per school. We recommend dense evergreen species for open sites, and argue that hedges should supplement restrictions on traffic and not replace them. The sensor readings will be released publicly next year.
  answers:
  - a: |
      Two years of monitoring at 40 schools showed that evergreen hedges cut fine particles by <<22%||c:17%>> relative to the kerb, whereas deciduous ones lost their advantage over railings in <<winter||c:summer>> and <<neither kind||c:only the evergreen kind>> lowered nitrogen dioxide. The authors, who gathered no information on health, advise thick evergreen planting <<alongside||c:in place of>> traffic limits.
  - q: Summarize this
    a: |
      This study of school boundaries finds that <<how dense a hedge is counts for more than how tall it is||c:how tall a hedge is counts for more than how dense it is>> when it comes to blocking particles, and that in a few canyon-like streets hedges went with marginally <<worse||c:better>> air on the pavement, <<perhaps owing to||u:which wind-tunnel tests proved was due to>> restricted airflow. Planting averaged £6,300 a site<<||u:, paid for by local councils>>, and the data <<are to be published next year||c:have already been published>>.
- sources:
  - |
    Tarnwick Athletic have dismissed head coach Ruaridh Esposito after a run of seven matches without a win, the club announced on Monday.

    Esposito, who led the side to promotion two seasons ago, had 18 months left on his contract. Saturday's 4-0 defeat at Belmouth left Tarnwick 21st in the table, two points from safety.

    "This is the hardest call I have made in nine years here," said chairwoman Delphine Achterberg. "Ruaridh will always be welcome at this ground."

    Academy manager Kwabena Stroud, a former Tarnwick defender who made 312 appearances, will take charge for the next three games. His assistant will be the club captain, Joel Marchetti, who is out injured until February.

    A local newspaper has reported that the club has approached Sunniva Holt, the coach of Eastmere. Eastmere said that they had received no contact and that she was not available.

    The supporters' trust criticised the decision, blaming the slump on the summer sale of striker Ade Fontaine for £2.1m. Only £400,000 was spent on replacements. "He was asked to do the job with one hand tied," said its spokesman, Mr Lindqvist.

    Esposito has not commented. Tarnwick host the league leaders, Corley Town, on Friday.
  answers:
  - a: |
      Struggling Tarnwick Athletic have sacked Ruaridh Esposito, <<||u:47, >>the coach who won them promotion, following seven <<winless games||c:straight wins>>, and have put <<academy boss and ex-defender Kwabena Stroud||c:injured captain and academy boss Kwabena Stroud>> in temporary control. Eastmere <<deny||c:confirm>> a reported approach for their coach, Sunniva Holt, while a fans' group attributes the poor form to the <<£2.1m||c:£400,000>> sale of Ade Fontaine.
  - q: Summarize this article.
    a: |
      A heavy <<loss at||c:victory at>> Belmouth, which left Tarnwick two points adrift of safety, was followed by the removal of their head coach with a year and a half of his deal remaining, in what <<chairwoman Delphine Achterberg||c:caretaker Kwabena Stroud>> called the toughest decision in nine years at the club. The supporters' trust <<objected to||c:welcomed>> the move, and Esposito himself has stayed silent<<||u: on his lawyers' advice>>. Next up is Friday's home match against top-placed Corley Town.
- sources:
  - |
    From: Hamish Okonkwo (Pellam Lettings)
    To: Dr Saoirse Vane
    3 November

    Dear Dr Vane, the plumber visited your flat at Cinder Wharf yesterday. The leak into the flat below comes from the seal around your shower tray, and not from the pipework as we first thought. He quotes £280 to reseal it, or £1,650 to replace the tray, which he recommends because it is cracked at one corner. The downstairs owner, Mr Petrakis, says his ceiling will cost £900 to repair.

    From: Saoirse Vane
    4 November

    Please replace the tray, as I don't want to pay twice. I won't agree to the ceiling figure without a written estimate. Isn't that a matter for the building's insurance? Also, my tenant says she reported damp to your office in August. Why am I only hearing now?

    From: Hamish Okonkwo
    6 November

    The work is booked for the 12th and will take two days. The building's policy has an excess of £1,000, so a claim would not be worthwhile. I have asked Mr Petrakis for an estimate. We can find no record of an August report, but I am checking with a colleague who was covering then. Your tenant has asked for £100 off her rent for being without a shower. Please let me know.
  answers:
  - a: |
      After a plumber found that water was reaching the flat below via <<the shower seal and not the pipes||c:the pipes and not the shower seal>>, Dr Vane opted for a <<£1,650||c:£280>> tray replacement, which <<is scheduled for||c:was completed on>> 12 November. She is holding off on her neighbour's £900 ceiling bill until she sees it in writing, and <<has yet to answer||c:has turned down>> her tenant's request for a rent reduction.
  - q: Summarize this
    a: |
      Letting agent Hamish Okonkwo and landlord Saoirse Vane discuss a shower leak that has damaged the <<||u:kitchen >>ceiling of <<the downstairs owner, Mr Petrakis||c:her tenant, Mr Petrakis>>. Hamish advises <<against||c:in favour of>> an insurance claim, since the excess is higher than the stated repair cost. <<The tenant says she raised damp in August, but the agency has so far found no trace of this||c:The agency acknowledges that the tenant raised damp in August, but it failed to act on this>>.
- sources:
  - |
    Shares in Halvorne Foods fell 11% on Thursday after the frozen meals maker cut its profit forecast for the second time this year.

    The company now expects annual operating profit of $58 million, down from the $74 million it predicted in May. Third-quarter sales rose 3% to $412 million, but the cost of chicken and packaging rose faster.

    "We were too slow to raise prices, and that is on me," chief executive Marguerite Osei told analysts. Prices will go up by an average of 6% in January.

    Halvorne also said it was considering closing its oldest plant, in Dunmarrow, which employs 430 people. A decision is due in the spring after talks with unions. Finance chief Anselm Rourke said the dividend would be maintained and that the company was "nowhere near" its borrowing limits.

    The vegetarian range was a bright spot, with sales up 19%, while desserts declined by 8%.

    Activist investor Greyling Capital, which owns 7% of the shares, repeated its call for the dessert business to be sold. Osei said there were no such plans. Analyst Priyamvada Cole of Stannard Securities said that shoppers might simply switch to store brands. "January is a gamble," she wrote.
  answers:
  - a: |
      Halvorne Foods' stock slid <<11%||c:19%>> <<after it lowered its profit outlook to $58 million||c:before it lowered its profit outlook to $58 million>>, as ingredient and packaging costs outpaced a small rise in sales. CEO Marguerite Osei took the blame for delaying price increases, which arrive in January, and the firm <<may shut||c:has decided to shut>> a 430-worker factory<<||u: and move its output abroad>> while keeping its dividend intact.
  - q: Summarize this
    a: |
      <<n:The key points are as follows.>> The frozen food producer issued its <<second||c:first>> forecast cut of the year, with strong growth in <<vegetarian meals contrasting with a drop in desserts||c:desserts contrasting with a drop in vegetarian meals>>. Osei <<is not planning||c:is now planning>> the dessert sale that 7% shareholder Greyling Capital is urging, and <<analyst Priyamvada Cole||c:finance chief Anselm Rourke>> warned that the coming 6% price rise could push customers towards supermarket labels.
- sources:
  - |
    Library trustees, recording of 14 May

    Chair (Mrs Abernethy-Rao): Item two, Sunday opening. Gideon?
    Gideon (library director): The six-month trial at the central branch averaged 520 visits a Sunday. We'd hoped for 400. Mostly students and families. It cost $31,000, nearly all of it wages.
    Philippa (treasurer): Which came from a bequest that's now spent. To carry on for a full year I need $62,000 from somewhere.
    Gideon: We could close the Fenside branch on Mondays. It gets about 90 visits that day.
    Wendell (trustee): I'm against that. Those 90 are largely older people with no car. There's no bus to the centre from there.
    Philippa: Or bring back late fines.
    Gideon: Please, no. Children's borrowing went up by a fifth after we dropped them.
    Chair: Has anyone asked the college? It's their students.
    Wendell: I know the dean. I can write to her, though I can't promise anything.
    Chair: Then I propose we keep Sundays going until the end of August out of reserves, leave Fenside alone, and look again in July. In favour? Four. Against? Philippa. Carried.
    Philippa: For the minutes, I like Sundays. I object to using reserves for running costs.
  answers:
  - a: |
      Trustees voted <<four to one||c:unanimously>> to fund Sunday opening from reserves through August after a trial <<beat||c:missed>> its attendance goal with an average of 520 visits. A full year would require <<$62,000||c:$31,000>>, and with the Fenside branch's hours left untouched, Wendell <<offered to approach the college's dean||c:has secured funding from the college's dean>> before a review in July.
  - q: Summarize this meeting
    a: |
      The board debated how to pay for Sundays now that the bequest<<||u: from a former librarian>> has run out, with <<Wendell resisting Gideon's||c:Gideon resisting Wendell's>> idea of shutting Fenside on Mondays because its mostly elderly users lack transport. Gideon argued against reviving fines, noting that children borrowed more <<once they were scrapped||c:while they were in force>>. A temporary extension passed over the dissent of the treasurer, who <<supports the service but dislikes drawing on reserves||c:dislikes the service but supports drawing on reserves>>.
- sources:
  - |
    We examine whether publishing salary ranges in job advertisements changes who applies and what they are paid. Our setting is a provincial law that required ranges from employers with 50 or more staff. Using 2.3 million postings and linked tax records, we compare firms just above and just below that threshold for three years.

    Compliance was incomplete: the share of covered postings that showed pay rose from 18% to 71%. Applications per vacancy increased by 12%, and vacancies were filled four days sooner. Starting wages rose by 2.6%, while the wages of existing employees were unchanged. The gender gap among new hires narrowed by about a quarter. This was due to higher offers to women, and we find no sign of lower offers to men.

    Some employers responded by posting very wide ranges, especially in finance and law, and in these firms the gap did not shrink. Contrary to the predictions of business groups, we detect no fall in hiring, and no bunching of firms below the size threshold. Our design cannot speak to effects at very large employers. The results suggest that limits on the width of ranges could strengthen such laws, although no jurisdiction in our data has tried this.
  answers:
  - a: |
      A law obliging firms with <<at least||c:fewer than>> 50 workers to advertise pay lifted applications by <<12%||c:18%>> and starting salaries by 2.6% without reducing recruitment, according to an analysis of 2.3 million job ads. The gender gap for new recruits shrank because <<women were offered more||c:men were offered less>>, <<except||c:especially>> at employers that listed very broad ranges.
  - q: Summarize this paper.
    a: |
      By comparing companies on either side of a size cutoff, the <<||u:Dutch >>authors show that pay transparency sped up hiring and benefited <<newcomers but not current staff||c:newcomers as well as current staff>>, even though only 71% of the affected ads complied. The drop in hiring that <<business groups||c:the authors>> had forecast did not appear, and the paper <<suggests that capping the width of ranges might help||c:demonstrates that capping the width of ranges has helped>>.
- sources:
  - |
    A walker who spent two nights lost on Carrow Fell was found alive on Wednesday morning after a farmer heard her dog barking.

    Mrs Ingleby, 67, set out alone from the village of Aske on Monday and was reported missing that evening by her son when she failed to answer the phone. More than 80 volunteers searched the northern slopes, where her car was parked, but low cloud kept the helicopter on the ground.

    She was eventually found four miles to the south, in a ruined sheepfold, by Tomos Wardle, who was checking his ewes. "I thought it was a dog after my sheep, and I went up there in a temper," he said. "Then I saw a red sleeve."

    Rescue team leader Farida Quill said the walker had injured her ankle and had survived on stream water and a packet of oatcakes. "She got out of the wind and stayed put, which was exactly right," she said.

    Mrs Ingleby was carried down by stretcher and is being treated for mild hypothermia. The hospital said she might be allowed home at the weekend. Her terrier, Biscuit, was unhurt and is staying with a neighbour. The family said they planned to hold a fundraiser for the team.
  answers:
  - a: |
      <<Mrs Ingleby||u:Margaret Ingleby>>, 67, survived two nights on Carrow Fell with a hurt ankle before her terrier's barking led <<farmer Tomos Wardle||c:rescue team leader Tomos Wardle>> to the old sheepfold where she was sheltering. Over 80 volunteers had been combing the <<northern||c:southern>> side of the fell without air support, and she <<could leave hospital by the weekend||c:left hospital at the weekend>> after treatment for mild hypothermia.
  - q: Summarize this
    a: |
      A woman whose <<son||c:neighbour>> raised the alarm on Monday was discovered on Wednesday, miles from the search area, having lived on oatcakes and water from a stream<<||u: after her phone battery died>>. <<Farida Quill of the rescue team||c:The farmer who found her>> praised her for taking shelter and not moving. She was <<brought off the hill on a stretcher||c:airlifted off the hill>>, her dog came to no harm, and her relatives intend to raise money for the rescuers.
- sources:
  - |
    Renewal call, Corvid Analytics with Brightmoor Clinics

    Nkechi (Corvid): Your term ends on 31 March, so I wanted to hear how the year has gone.
    Alaric (Brightmoor): Mixed. The no-show dashboard is great. Missed appointments are down from 11 percent to 7. But we pay for 120 seats and 45 people log in.
    Nkechi: Do you know why?
    Alaric: The doctors won't use another password. We asked for single sign-on last spring.
    Nkechi: That's in the Enterprise tier, I'm afraid.
    Alaric: Which is the problem. And the outage in October hit us on board reporting day. I should tell you we've had a demo from Lumetric. No quote yet.
    Nkechi: I appreciate that. You're at $54,000 now. What if we went down to 60 seats and moved you to Enterprise? That would be about $48,000.
    Alaric: Interesting. Would the price hold for a second year?
    Nkechi: I'd need my director's approval for that. What I can confirm is a $2,000 credit for October. It's already on your account.
    Alaric: Thanks. Our security officer, Bettina, would have to review the sign-on setup. She's away until the 20th.
    Nkechi: Then let's meet on the 22nd, the three of us. I'll send the proposal before then.
  answers:
  - a: |
      Brightmoor has seen missed appointments fall to 7% but uses only <<45||c:60>> of its 120 Corvid licences, which Alaric puts down to doctors' reluctance to manage another login, and it has <<viewed a demo from||c:received a cheaper quote from>> Lumetric. Nkechi proposed halving the seats and upgrading to the tier with single sign-on for roughly <<$48,000||c:$54,000>>, with a second-year price lock <<subject to her director's consent||c:already cleared by her director>>.
  - q: Summarize this call
    a: |
      Ahead of a March renewal, Alaric gave Corvid a mixed review, <<praising||c:criticising>> the no-show dashboard while complaining of unused seats and <<an||u:a six-hour>> October outage, for which a $2,000 credit <<has been applied||c:is still awaiting approval>>. A follow-up is set for the 22nd with Bettina, <<Brightmoor's||c:Corvid's>> security officer, who needs to vet the sign-on arrangements.
- sources:
  - |
    Regulators have opened an investigation into Sunmere Energy over claims that its doorstep agents switched elderly customers to new contracts without their consent.

    The Utilities Conduct Office said on Friday that it had received 1,140 complaints since January, and stressed that opening a case did not mean that any rule had been broken. It can impose fines of up to 10% of turnover.

    The inquiry follows a report by the charity Elder Voice, which interviewed 60 households. Its director, Casimir Nwosu, said some people had been told that they were signing for a meter reading. "One woman of 91 found out when her bill doubled," he said.

    Sunmere, which has 800,000 customers, said the agents were employed by a contractor, Doorway Direct, and that it had suspended all doorstep sales in April, before the charity's report appeared. "Where anyone has lost money, we will repay it," said chief executive Henrike Salo. It has so far refunded 215 people.

    Doorway Direct denies wrongdoing and says that every sale was confirmed by a recorded phone call. A former agent, who asked not to be named, said that staff earned no basic wage and were paid £35 per signature.

    The regulator expects to publish its findings next summer.
  answers:
  - a: |
      Sunmere Energy is under investigation <<over allegations that door-to-door sellers moved||c:after regulators proved that door-to-door sellers moved>> older people onto contracts they had not agreed to, with <<1,140||c:215>> complaints lodged since January. The supplier, which halted such sales <<ahead of||c:in response to>> a charity's report, has pledged to make good any losses, while its contractor Doorway Direct <<rejects||c:accepts>> the accusations. Findings are expected next summer.
  - q: Summarize this
    a: |
      A watchdog <<with the power to fine Sunmere||c:that has already fined Sunmere>> as much as a tenth of its turnover is examining the company's doorstep selling, after Elder Voice's <<Casimir Nwosu||c:Henrike Salo>> and his charity reported that some householders thought they were signing for meter readings. An anonymous ex-agent<<||u: who was fired for speaking out>> described commission-only pay of £35 a signature. To date, <<215||c:60>> customers have had money back.
- sources:
  - |
    From: Ottoline Marsh
    To: Conference committee
    Subject: Keynote problem

    Professor Ibarra has withdrawn from the opening keynote because her visa appointment is not until after the conference. She has offered to speak by video. We have 380 people registered, and her name is on everything.

    From: Devraj Pillai

    Video keynotes empty the room. I suggest we move Dr Szabo up from the closing slot, since he arrives the night before anyway. We could give Ibarra a shorter remote session on day two.

    From: Lucan Whitlock

    Fine by me. Note that the venue charges £650 for a live video link, which isn't budgeted. We do save her £1,400 airfare, as I hadn't bought the ticket. Who closes, then? I'd like a panel of doctoral students.

    From: Ottoline Marsh

    Szabo has said yes to opening, and Ibarra is happy with 30 minutes on day two. Lucan, go ahead and book the link. I like the student panel, but let's decide on Monday's call. The programmes haven't gone to print, luckily, though the banners have and we'll live with them. I'll email the delegates tomorrow. We won't offer refunds, because she is still speaking.
  answers:
  - a: |
      Because <<a late visa appointment||c:a sudden illness>> prevents Professor Ibarra from attending, the committee took up <<Devraj's||c:Lucan's>> suggestion that Dr Szabo open the conference and that she give a shorter remote talk on the second day. The <<£650||c:£1,400>> video link costs less than the airfare saved, and a student panel <<is under consideration||c:has been confirmed>> for the closing slot.
  - q: Summarize this email thread.
    a: |
      Dr <<||u:Istvan >>Szabo has agreed to switch from <<closing to opening||c:opening to closing>> speaker, and Ibarra will appear by video for half an hour. Ottoline <<plans to notify||c:has notified>> the 380 delegates, who will not be offered their money back, and notes that <<the banners are already printed but the programmes are not||c:the programmes are already printed but the banners are not>>.
- sources:
  - |
    Large language models are increasingly used to translate discharge instructions, but their safety in less widely spoken languages is unclear. We collected 150 sets of instructions from a children's emergency department and had them translated into Spanish, Somali and Karen by a commercial model and by professional translators. Bilingual clinicians, blind to the origin of each text, rated accuracy and potential for harm.

    In Spanish, the model matched the professionals, with potentially harmful errors in 2% and 3% of texts respectively. In Somali the model's rate was 13%, and in Karen 29%, while that of the professionals stayed below 5% in both. Most harmful errors concerned dosing intervals; names of drugs were rarely mistranslated. Raters often judged the faulty translations to be fluent, which suggests that families would have no reason to doubt them.

    Having a translator correct the model's draft brought errors down to the professional level in all three languages, and took 11 minutes per text, compared with 26 for translating from scratch. Asking the model to check its own work did not help. No translations were given to patients. We conclude that unreviewed output should not be used for Somali or Karen, and that hospitals should validate each language separately.
  answers:
  - a: |
      When clinicians blindly assessed translations of 150 paediatric discharge notes, an AI model proved as safe as professionals in Spanish but made potentially dangerous mistakes in 13% of Somali and <<29%||c:26%>> of Karen texts, chiefly over <<the timing of doses||c:the names of drugs>>. Human editing of its drafts closed the gap in less than half the usual time, <<whereas self-checking by the model achieved nothing||c:and self-checking by the model worked equally well>>.<<||u: The hospital has since stopped using the tool.>>
  - q: Summarize this
    a: |
      The study warns that machine-translated medical instructions can read <<smoothly||c:clumsily>> even when they are wrong, with <<Karen||c:Somali>> faring worst of the three languages tested<<||u: owing to a lack of training data>>. <<None of the texts reached patients||c:Several of the texts harmed patients>>, and the authors urge hospitals to test language by language and not to rely on unchecked output in Somali or Karen.
- sources:
  - |
    A painting bought for €300 at a house clearance may be a lost work by the seventeenth-century artist Griet van Aldermeer, a museum said on Monday.

    The still life of quinces was bought in 2021 by Bastien Okoro, a bus driver, who wanted the frame. It hung in his hallway until a visiting friend noticed initials in one corner and urged him to have it examined.

    Conservators at the Verhaege Museum spent eight months on the panel. Tree-ring dating shows that the oak was felled around 1640, and X-rays revealed a knife that had been painted out, a habit of the artist's. "Everything we have tested points in her direction," said head curator Liesbeth Amand.

    Not everyone agrees. Professor Corwin Thale, who compiled the catalogue of her 31 known works, believes it is by a pupil. "The leaves are too timid," he said, though he has seen only photographs.

    The record for a van Aldermeer is €2.4 million. A work by her studio would fetch about €60,000.

    Mr Okoro has lent the picture to the museum, where it goes on show in May, and says he has not decided whether to sell. "My wife never liked it," he said. "She is coming round."
  answers:
  - a: |
      A still life that bus driver Bastien Okoro picked up for €300 <<for the sake of its frame||c:for the sake of the initials on it>> <<could be||c:has been proven to be>> a missing Griet van Aldermeer, according to museum experts who dated its wood to about 1640. Professor Corwin Thale, <<judging from photographs alone||c:having examined it in person>>, credits a student instead. It will be displayed from May, <<on loan from||c:as a gift from>> its owner.
  - q: Summarize this
    a: |
      Eight months of tests, prompted by <<a friend's||c:his wife's>> spotting initials on Okoro's painting of quinces, uncovered a hidden knife typical of van Aldermeer, and <<curator Liesbeth Amand||c:cataloguer Corwin Thale>> says that all the results point to the artist. Much rides on the disputed attribution, since her work has sold for up to €2.4 million<<||u: in London>> while a studio piece would make around <<€60,000||c:€300>>. Okoro is still undecided about selling.
