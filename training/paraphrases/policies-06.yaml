- sources:
  - |
    Employee share options at Nimbleton Robotics: FAQ

    When do my options vest?
    A quarter vests on your first anniversary, and the rest monthly over the following three years. Unpaid leave of more than 30 days pauses vesting; parental leave does not.

    What if I leave?
    Unvested options are cancelled. You have 90 days to exercise vested ones, or two years if you have worked here for five years or more. If you are dismissed for misconduct, all options are cancelled.

    What if the company is sold?
    Vesting speeds up only if you are also let go within 12 months of the sale.

    Can I sell my shares?
    Only with the board's consent.
  answers:
  - q: I'm thinking of quitting after ten months. Do I keep any options?
    a: |
      <<Unfortunately, you'd leave with none, since nothing vests before the one-year mark.||c:You'd leave with ten months' worth, since they vest monthly from the start.>> Stay two more months and <<25%||c:50%>> would be yours. You'd then have <<90 days||c:two years>> after leaving to exercise them.
  - q: Will six months of parental leave push back my vesting?
    a: |
      <<No, your options keep vesting while you're on parental leave.||c:Yes, your options stop vesting while you're on parental leave.||c:The FAQ doesn't say how parental leave affects vesting.>> It's unpaid leave <<longer||c:shorter>> than 30 days that stops the clock.
  - q: If we get acquired, does everything vest straight away?
    a: |
      <<No, a sale isn't enough by itself.||c:Yes, a sale is enough by itself.>> Your vesting accelerates if you're also let go in the <<year||c:two years>> that follows.<<||u: Otherwise, your options are converted into the buyer's stock.>>
- sources:
  - |
    Mooring licence, Teasel Wharf Marina

    | Berth | Per metre, per year | Nights aboard | Post and parking |
    |---|---|---|---|
    | Bankside | £140 | Up to 2 a week | No |
    | Pontoon | £195 | Up to 4 a week | Parking only |
    | Residential | £310 | Unlimited | Both |

    Boats shorter than 8 m are charged as 8 m. Electricity is metered; water is included. Every boat needs a safety certificate and third-party insurance. The berth does not pass to a buyer of the boat. If you are away for over 14 days we may let your berth to visitors, and we credit you a third of what we earn. Engines may not be run after 8 pm.
  answers:
  - q: What would a pontoon berth cost for my 6 m boat?
    a: |
      It would be **<<£1,560||c:£1,170>> a year**, because smaller boats are billed as if they were 8 m long. <<Water is part of the price, but you pay for the power you use.||c:Power is part of the price, but you pay for the water you use.>> You'd get parking, <<though not||c:as well as>> a postal service.
  - q: I want to sleep on board Monday to Friday nights. Which berth do I need?
    a: |
      Five nights a week means you'll need a **<<Residential||c:Pontoon>>** berth. It's the <<most||c:least>> expensive of the three, at £310 a metre.<<||u: There's usually a waiting list for those.>>
  - q: I'm off cruising for two months. Can they put someone else in my spot?
    a: |
      <<Yes, they can rent it to visitors once you're gone for more than a fortnight.||c:No, they have to keep it empty for you however long you're gone.||c:The licence doesn't cover what happens while you're away.>> If they let it, you're credited with <<one third||c:two thirds>> of the takings.
- sources:
  - |
    Nicovane patches: choosing your programme

    If you smoke more than 10 cigarettes a day: 21 mg for six weeks, then 14 mg for two weeks, then 7 mg for two weeks.
    If you smoke 10 or fewer: 14 mg for six weeks, then 7 mg for two weeks.

    Apply one patch each morning to dry, hairless skin, and do not reuse the same spot for seven days. Wear it for 24 hours, or take it off at bedtime if you have vivid dreams or are pregnant. You can shower and swim with it on. Remove it before an MRI scan. Never cut a patch. Fold used patches in half and keep them away from pets.
  answers:
  - q: I smoke about eight a day. Which strength do I start on and for how long?
    a: |
      Start with the **<<14 mg||c:21 mg>>** patch and stay on it for <<six||c:two>> weeks. Then step down to 7 mg, which makes the whole programme <<eight||c:ten>> weeks.
  - q: I'm having really intense dreams. Can I cut the patch in half?
    a: |
      <<No, patches shouldn't ever be cut.||c:Yes, patches can be cut to lower the dose.>> Instead, <<remove it when you go to bed||c:wear it only while you sleep>> and put a new one on in the morning.<<||u: The dreams tend to settle after the first week.>>
  - q: Can I chew nicotine gum as well when cravings hit?
    a: |
      <<The leaflet doesn't say whether you can combine the patches with gum.||u:Yes, a piece of gum alongside the patch is fine for sudden cravings.||u:No, using gum alongside the patch risks a nicotine overdose.>> It tells you to put on <<one patch||c:two patches>> a day. <<n:I'd run it past a pharmacist.>>
- sources:
  - |
    Minutes of the Hexley Parish small grants committee

    Agreed criteria for the coming year:
    1. Awards of up to £750, or up to £1,500 for projects serving under-18s.
    2. Applicants need a constitution and a bank account with two signatories. They need not be registered charities. Individuals cannot apply.
    3. Faith groups may apply for activities open to all, but not for worship.
    4. No funding for salaries, or for groups with reserves above one year's running costs.
    5. One award per group per year. Receipts are due within six months.

    Rounds close on 30 April and 31 October. Cllr Winterbourne declared an interest in the cricket club and left the room.
  answers:
  - q: We run a kids' coding club and aren't a registered charity. Can we apply, and for how much?
    a: |
      <<Yes, charity status isn't required.||c:No, charity status is required.>> As your project is for children, you can ask for up to **<<£1,500||c:£750>>**. You'll need a constitution, plus a bank account with <<two people||c:one person>> authorised to sign.
  - q: Our church wants money for a weekly lunch that anybody can come to. Is that eligible?
    a: |
      <<Yes, religious groups can get funding for things that are open to everyone.||c:No, religious groups can't get funding even for things that are open to everyone.||c:The minutes don't say where religious groups stand.>> The money can't go towards worship or <<anyone's wages||u:kitchen equipment>>.
  - q: We got a grant in the April round. Can we try again in October?
    a: |
      <<Not for a second award, since each group is limited to one a year.||c:Yes, for a second award, since each group is allowed one per round.>> Remember to send in your receipts within <<six||c:three>> months<<||u:, together with a few photos of the project>>.
- sources:
  - |
    # Cropsure hail and frost policy
    ## Cereals
    Hail only. Losses under 8% of a field's yield are not paid; at 8% or more the loss is paid in full.
    ## Orchards
    Hail and frost. A deductible of 20% of the insured value applies. Frost cover must be bought by 15 February. Orchards under hail nets get 35% off the premium.
    ## Vines
    Hail and frost, with a 15% deductible.
    ## Claims
    Report damage within 4 days. Do not harvest before our assessor visits; if you cannot wait, leave an uncut strip in each field. Drought, pests and flooding are not insured under any section.
  answers:
  - q: A late frost wiped out a third of my wheat. Can I claim?
    a: |
      <<Unfortunately not, as grain crops are insured against hail and nothing else.||c:Yes, you can, as grain crops are insured against both hail and frost.>> Frost protection is offered for <<orchards and vines||c:vines alone>>.<<||u: You may be able to get state disaster aid instead.>>
  - q: Hail hit my barley yesterday and I have to combine tomorrow. What should I do?
    a: |
      You can go ahead, as long as you leave a strip standing in <<every field||c:just one field>> for the assessor. Report the damage within <<four||c:eight>> days. If you've lost 8% or more of a field's yield, you'll be paid <<the whole loss||c:only the part above 8%>>.
  - q: I've put nets over my apple trees. Does that earn me anything?
    a: |
      <<Yes, netting brings your premium down by **35%**.||c:Yes, netting brings your premium down by **20%**.||c:The policy doesn't mention any discount for netting.>> If you want frost included, buy that cover by the middle of <<February||c:April>>.
- sources:
  - |
    Exam access arrangements, Northgate Examinations Board

    arrangement,evidence,apply_by
    25% extra time,specialist assessment from the last 3 years,21 February
    Reader or scribe,specialist assessment from the last 3 years,21 February
    Enlarged papers,optician's or doctor's letter,31 January
    Rest breaks,none; the school decides,no application
    Word processor,none if it is the normal way of working,no application

    Schools apply on the candidate's behalf; parents cannot apply directly. Deadlines do not apply to temporary injuries, which need a doctor's note. Spellcheck must be switched off. A reader is not allowed in papers that test reading. Arrangements are not shown on the certificate.
  answers:
  - q: My son broke his writing hand in May, a week before exams. Have we missed the deadline for a scribe?
    a: |
      <<No, the usual cut-off dates don't apply to injuries like his.||c:Yes, the February cut-off date applies even to injuries like his.>> You'll need <<a note from his doctor||c:a letter from an optician>>, and <<the school has to make the request||c:you can make the request yourself>>.
  - q: My daughter's dyslexia assessment is five years old. Is it good enough for extra time?
    a: |
      <<Unfortunately, it's too old, as the assessment must be from the past three years.||c:Happily, it's fine, as the assessment can be from any time in her schooling.>> The application is due by <<21 February||c:31 January>>. If she gets the extra time, <<her certificate won't mention it||c:it will be noted on her certificate>>.
  - q: Is there a charge for applying for extra time?
    a: |
      <<I couldn't find any mention of fees in the board's guidance.||u:No, the board handles all applications free of charge.||u:Yes, there's a small fee, which the school usually pays.>> It says that you need a recent specialist assessment and that <<the school||c:a parent>> applies by 21 February.
- sources:
  - |
    Dog licensing, City of Palomar Springs

    Every dog over four months old must be licensed within 30 days of arriving in the city.

    Neutered: $18 a year
    Not neutered: $64 a year
    Owners aged 65 and over: half price, neutered dogs only
    Service dogs: free, but a licence is still required
    Late fee: $25

    A current rabies certificate is required, unless a vet certifies that vaccination would endanger the dog. Emotional support animals are not classed as service dogs. A household may keep three dogs; more requires a kennel permit. Cats need no licence. Tags must be worn even by microchipped dogs.
  answers:
  - q: I'm 71 and my spaniel isn't neutered. Do I get the senior rate?
    a: |
      <<Unfortunately not, as the discount is just for dogs that have been fixed.||c:You do, as the discount is for any dog with an owner over 65.>> A dog like yours costs **<<$64||c:$32>>** a year. If you had your spaniel neutered, you'd pay <<$9||c:$18>>.
  - q: My neutered dog is an emotional support animal. Is his licence free?
    a: |
      <<No, support animals don't count as service dogs, so the fee isn't waived.||c:Yes, support animals count as service dogs, so the fee is waived.||c:The page doesn't say how support animals are treated.>> He'll need to wear his tag <<whether or not||c:unless>> he's chipped.
  - q: We moved here two weeks ago with two adult dogs and a cat. What do we need to do?
    a: |
      <<n:Welcome to town!>> You need to license <<both dogs, but not the cat||c:both dogs, and the cat too>>, within 30 days of your move. Have their rabies paperwork ready<<||u:, along with proof of your new address>>. Missing the deadline means a <<$25||c:$64>> late charge.
- sources:
  - |
    Publishing agreement between Foxglove & Tern and the Author: main terms

    Advance: £9,000, in thirds on signature, delivery and publication. It is not repayable if sales fall short, but must be returned if the manuscript is over six months late.
    Royalties: hardback 10% of the cover price; paperback 7.5%; ebook 25% of net receipts. Royalties are paid twice a year, once the advance has been earned back.
    Rights: the Publisher has English-language print and ebook rights worldwide. The Author keeps film, audio and translation rights.
    Cover: the Author is consulted, and the Publisher decides.
    Reversion: the Author may reclaim the rights if fewer than 100 copies sell in each of two consecutive years.
  answers:
  - q: If my book flops, do I have to give back the advance?
    a: |
      <<No, poor sales don't put your advance at risk.||c:Yes, poor sales mean returning the unearned part.>> You would have to hand it back if you delivered more than <<half a year||c:three months>> late. Royalties start <<after||c:before>> the book has earned out the £9,000.
  - q: A Spanish publisher wants to translate it. Do I need Foxglove's permission?
    a: |
      <<No, translation rights stay with you.||c:Yes, translation rights sit with them.||c:The terms don't say who holds translation rights.>> You also hold on to <<film and audio||c:film and ebook>> rights.
  - q: Can I veto a cover I hate?
    a: |
      <<I'm afraid not, because the final say belongs to the publisher.||c:You can, because the final say belongs to the author.>> They <<do have to||c:don't have to>> ask for your view<<||u: and offer you a second design>>.
- sources:
  - |
    {"policy":"Rest and rostering, St Brannock's Hospital nursing staff","shifts":{"day":{"hours":"07:00-19:30","premium_pct":0},"night":{"hours":"19:00-07:30","premium_pct":30},"sunday":{"premium_pct":45},"public_holiday":{"premium_pct":70}},"premiums_stack":false,"premium_note":"only the highest applicable premium is paid","limits":{"max_consecutive_days":4,"max_consecutive_nights":3,"min_rest_between_shifts_hours":11,"min_rest_after_nights_hours":48},"night_exemptions_on_request":["pregnant","aged 58 or over"],"swaps":{"same_grade_only":true,"approver":"ward sister","notice_hours":72},"roster_published_weeks_ahead":6,"short_notice_change":{"under_hours":24,"payment_gbp":35}}
  answers:
  - q: I'm working a Sunday night. Do I get both premiums?
    a: |
      <<No, they aren't added together, so you get just the bigger one.||c:Yes, they're added together, so you get both at once.>> For you that's the **<<45%||c:30%>>** Sunday rate. Only <<public holidays||c:weekday nights>> pay more.
  - q: I'm 59 and finding nights hard. Do I have to keep doing them?
    a: |
      <<No, at your age you can ask to be taken off nights.||c:Yes, you have to be 60 to ask to be taken off nights.||c:The policy doesn't list any exemptions from nights.>> Pregnant staff have the same option.<<||u: You'd keep your night premium for a transition period.>>
  - q: Can I swap next week's shift with a colleague a grade below me?
    a: |
      <<No, you can trade only with someone on your own grade.||c:Yes, you can trade with someone on any grade.>> A swap needs the <<ward sister's||c:medical director's>> approval and <<three days'||c:one day's>> notice.
- sources:
  - |
    Capital gains on selling a home: guidance from the Lorrimore Tax Service

    The gain on your main home is exempt if you lived there for at least two of the five years before the sale. If you had to sell sooner because of a job move or ill health, half the gain is exempt. The exemption can be used once every three years.

    Other gains are taxed at 30% if you owned the property for under a year and 18% otherwise. You may deduct agents' fees, legal fees and improvements such as an extension, but not repairs or mortgage interest. Losses can be carried forward for five years. Report every sale within 60 days, even an exempt one.
  answers:
  - q: We've lived in our house 15 months and must sell because I've been transferred. Is the profit taxed?
    a: |
      <<Half of it is, because selling early for work gets you a partial exemption.||c:None of it is, because selling early for work gets you the full exemption.>> The rate on a taxable gain would be **<<18%||c:30%>>**, as you've had the house for over a year. You'd have <<60||c:90>> days to report the sale.
  - q: Can I deduct the loft conversion and the boiler repair from my gain?
    a: |
      <<The loft conversion counts as an improvement and can come off, but the boiler repair can't.||c:The loft conversion and the boiler repair both count as costs and can come off.>> You can also subtract what you paid <<your lawyer and estate agent||c:in mortgage interest>>.<<||u: You'll need dated invoices for each of them.>>
  - q: My sale is fully exempt. Do I still need to tell anyone?
    a: |
      <<Yes, it has to be reported even though there's no tax to pay.||c:No, it doesn't have to be reported if there's no tax to pay.||c:The guidance doesn't say if exempt sales are reported.>> Also note that you can't use the exemption again for <<three||c:five>> years.
- sources:
  - |
    Makerspace bylaws, Cinder Lane Workshop

    Green tools (hand tools, sewing machines, 3D printers) may be used by any member. Amber tools (laser cutter, bandsaw) need an induction. Red tools (lathe, welder, table saw) need an induction and a second adult in the building. Outside qualifications do not replace an induction.

    Members aged 16 and 17 may use green and amber tools only. Guests may watch but not operate anything.

    PVC must never go in the laser cutter. Projects left over 30 days without a dated label may be thrown out. Small-scale selling of what you make is fine. Accidental breakages are not charged if reported the same day.
  answers:
  - q: I'm a certified welder. Can I come in alone tonight and use the welder?
    a: |
      <<No, welding requires another adult to be in the building.||c:Yes, welding alone is fine for anyone who's certified.>> You'd <<still need||c:be able to skip>> the workshop's own induction, given how outside certificates are treated. The lathe and <<table saw||c:bandsaw>> are in the same category.
  - q: I'm 17 and a member. Can I use the laser cutter?
    a: |
      <<Yes, once you've had the induction for it.||c:No, not until you've turned eighteen.>> Just <<never||c:take care when you>> put PVC in it. The <<red||c:amber>> tools are off limits at your age.
  - q: Am I insured if I hurt myself there?
    a: |
      <<The bylaws don't say anything about insurance or injuries.||u:Yes, the workshop's insurance covers members who've been inducted.||u:No, members use all of the equipment at their own risk.>> On accidents, they say you won't pay for something you break if you own up <<that same day||c:within 30 days>>.
- sources:
  - |
    Dear resident,

    Following the drought order, Stage 2 water restrictions begin in Wattle Creek on Monday.

    Lawns may be watered twice a week, before 9 am or after 7 pm: even-numbered houses on Tuesday and Saturday, odd-numbered houses on Wednesday and Sunday. Vegetable beds may be watered by hand on any day. New turf may be watered daily for its first 21 days with a free permit.

    Cars may be washed with a bucket but not a hose. Existing pools may be topped up; new ones may not be filled. Rainwater and bore water are not restricted.

    A first breach brings a warning and later ones a $220 fine.
  answers:
  - q: I'm at number 37. When can I water the lawn and my tomatoes?
    a: |
      Your lawn days are **<<Wednesday and Sunday||c:Tuesday and Saturday>>**. On those days, water <<before 9 in the morning or after 7 at night||c:between 9 in the morning and 7 at night>>. The tomatoes can be done <<daily||c:only twice a week>>, as long as it's by hand.
  - q: I have a rainwater tank. Can I hose my car from that?
    a: |
      <<Yes, the restrictions don't apply to rainwater.||c:No, the restrictions apply to rainwater as well.||c:The letter doesn't mention rainwater.>> With mains water, you'd have to stick to a bucket<<||u: and park on the grass>>.
  - q: We're laying new turf next week. Will twice a week really be all we get?
    a: |
      <<No, with a permit you can water it every day for the first three weeks.||c:Yes, even with a permit you can water it only on your two usual days.>> The permit <<costs nothing||c:costs $220>>. If you do break the rules, you'd get <<a warning||c:a fine>> the first time.
- sources:
  - |
    Student loan repayment, Calder Finance Agency

    | Plan | Started study | Yearly threshold | Share of income above it | Written off after |
    |---|---|---|---|---|
    | Amber | Before 2014 | $21,000 | 8% | 25 years |
    | Birch | 2014 to 2022 | $28,000 | 9% | 30 years |
    | Cedar | 2023 onward | $25,000 | 7% | 40 years |

    Employers deduct repayments from pay; the self-employed pay through their tax return. Nothing is due while income is below the threshold, although interest still accrues. Extra payments carry no penalty but cannot be refunded. If you go abroad for over three months you must tell us and pay directly. The loan is cancelled on death or permanent disability.
  answers:
  - q: I started uni in 2017 and earn $38,000. What do I repay?
    a: |
      Your start date puts you on the **<<Birch||c:Cedar>>** plan. You'll repay <<$900||c:$3,420>> a year, since only earnings over the threshold count. Whatever is left is wiped after <<30||c:25>> years.
  - q: I'm going part-time and will earn $15,000. Does the loan just freeze?
    a: |
      Your repayments will stop, as that's under the threshold on <<every plan||c:the Birch plan only>>. <<The balance will keep growing with interest, though.||c:The balance will stop gathering interest, too.>><<||u: It won't affect your credit score.>>
  - q: I'm moving overseas for a year. Do I need to do anything?
    a: |
      <<Yes, you need to let the agency know, because you'll be away more than three months.||c:No, you don't need to let the agency know unless you'll be away more than three years.||c:The page has no instructions for people moving abroad.>> While you're there, repayments go <<straight from you to the agency||c:through your foreign employer>>.
- sources:
  - |
    [1] Pemberly Legal Expenses, Home edition: up to £50,000 in legal costs for disputes with employers, neighbours and tradespeople. The dispute must begin at least 90 days after the policy starts, involve more than £300, and have a better than even chance of success. Divorce and defamation are excluded.
  - |
    [2] Pemberly Legal Expenses, Landlord edition: up to £75,000 for eviction and rent recovery, if the tenant passed a reference check. On both editions, we appoint the solicitor until court proceedings begin, after which you may choose your own. Costs run up before we accept the claim are not paid. The advice line is free and unlimited.
  answers:
  - q: I have the Home edition and already paid a solicitor £600 before contacting Pemberly. Will they refund it?
    a: |
      <<Unfortunately, they won't, as spending from before they take on the claim isn't covered.||c:Happily, they will, as any spending above £300 on the claim is covered.>> Until the case reaches court, <<they pick||c:you pick>> the solicitor. You can ring their advice line <<as often as you like||c:three times a year>> for free.
  - q: I bought Home cover a month ago and a row with my neighbour started this week. Can I claim?
    a: |
      <<No, it has come too soon, because there's a 90-day wait at the start.||c:Yes, it's late enough, because there's just a 30-day wait at the start.>> Disputes with neighbours are otherwise <<included||c:excluded>>, with costs paid up to <<£50,000||c:£75,000>>.
  - q: Does the Landlord edition pay for repairs if my tenant trashes the place?
    a: |
      <<The extracts I have don't mention property damage.||u:Yes, malicious damage by a tenant is paid for too.>> They describe cover for evicting a tenant and chasing unpaid rent, <<provided||c:whether or not>> the tenant passed referencing.<<||u: Lost rent is paid to you while the case goes on.>>
- sources:
  - |
    # Study abroad: eligibility and credit (Vantongeren University)
    ## Exchange
    One or two semesters. Needs a 3.0 GPA and 45 completed credits. You pay your usual tuition to us, and all financial aid applies.
    ## Summer programs
    Four to six weeks. Needs a 2.5 GPA; open to first-years. Only loans apply, not scholarships.
    ## Credit
    Courses transfer with a C or better and appear as pass, so they do not change your GPA. Courses for your major must be approved by the department before departure. Your final semester must be spent on campus.
    ## Deadlines
    Fall exchange: February 10. Spring exchange: September 20. Summer: March 5.
  answers:
  - q: I have a 2.8 GPA and 60 credits. What are my options?
    a: |
      <<A summer program is open to you, but your GPA falls short for an exchange.||c:An exchange is open to you, but your GPA falls short for a summer program.>> Apply by **<<March 5||c:February 10>>** for the summer. You could use <<loans, though not scholarships||c:scholarships, though not loans>>, to pay for it.
  - q: If I get straight As on exchange, will my GPA go up?
    a: |
      <<No, those courses just show up as a pass.||c:Yes, those courses show up with their grades.||c:The page doesn't say how grades from abroad are recorded.>> You need at least a <<C||c:B>> for the credit to come back with you.
  - q: Can I do my very last semester on exchange?
    a: |
      <<Unfortunately, you have to be on campus for that one.||c:Yes, you can be abroad for that one if your department agrees.>> If you go earlier, get any classes for your major signed off <<before you leave||c:when you get back>>. You'd carry on paying your normal tuition to <<Vantongeren||c:the host university>>.
- sources:
  - |
    Home food businesses: county health rules

    Tier A (no inspection, free registration): bread, cookies, jam, dry mixes and candy, sold directly to customers, up to $20,000 a year.
    Tier B (yearly kitchen inspection, $150): the same foods, sold directly or through shops and cafés, up to $80,000 a year.

    Foods that need refrigeration, including cheesecake and cream fillings, cannot be made at home under either tier and require a commercial kitchen. Labels must list ingredients and allergens and say "Made in a home kitchen". Online orders are allowed, with delivery inside the county only. Pets must be kept out of the kitchen while you work. Everyone takes a food safety course within three months of registering.
  answers:
  - q: I sell about $6,000 of cookies a year and a café wants to stock them. Can I stay on Tier A?
    a: |
      <<No, selling through a café puts you in **Tier B** even with modest sales.||c:Yes, modest sales keep you in **Tier A** even if you sell through a café.>> That means a $150 fee and having your kitchen checked <<once a year||c:twice a year>>. On the plus side, your sales ceiling rises to <<$80,000||c:$100,000>>.
  - q: Could I add cheesecake if I upgrade to Tier B?
    a: |
      <<No, anything that has to be kept chilled is ruled out on both tiers.||c:Yes, anything that has to be kept chilled is ruled out on Tier A only.>> You'd have to make it in a commercial kitchen<<||u:, which the county rents out by the hour>>. Shelf-stable things like <<jam and candy||u:pickles and hot sauce>> are fine at home.
  - q: Someone in another state ordered my jam online. Can I mail it?
    a: |
      <<Unfortunately, no, as you can deliver only within the county.||c:Yes, you can, as online orders can be delivered anywhere.||c:The rules don't say where online orders can be sent.>> For local orders, your label needs to show the ingredients, the allergens and <<that it was made in a home kitchen||u:your home address and phone number>>.
- sources:
  - |
    Referral bonus scheme, Wickerman Logistics

    role_filled,bonus
    Warehouse operative,€300
    Driver,€900
    Software engineer,€2500

    Half is paid when the new hire starts and half when they complete six months. You must still be employed, and not serving notice, on each payment date. Submit the name in the portal before the candidate applies. If two people refer the same candidate, the earlier entry wins.

    No bonus is paid for former employees who left less than two years ago, or for agency temps already on site. Recruiters and the hiring manager for the role cannot take part. Relatives may be referred, but cannot report to you. Bonuses are taxed as pay.
  answers:
  - q: I referred a driver who starts Monday. What will I get and when?
    a: |
      You'll get **<<€450||c:€900>>** when they start, before tax. The rest follows once they've done <<six||c:three>> months, provided you're still with the company and <<haven't handed in||c:even if you've handed in>> your notice.
  - q: My friend applied last week and I only just heard. Can I put her name in now?
    a: |
      <<It's too late, I'm afraid, because the referral has to come before the application.||c:There's still time, because the referral only has to come before the interview.||c:The scheme doesn't say when a referral has to be made.>> Next time, enter the name <<in the portal||c:in an email to the recruiter>> first.
  - q: Can I refer my brother? He worked here until three years ago.
    a: |
      <<Yes, family members count, and he's been gone long enough.||c:No, family members count, but he hasn't been gone long enough.>> He just <<can't have you as his boss||c:can't work at the same site as you>>.<<||u: You'll need to declare the relationship to HR.>>
- sources:
  - |
    Cemetery regulations, St Aldhelm's Burial Board

    A grave is leased for 75 years; the land is not sold. Parishioners pay £800 and others £1,600. A former parishioner who moved away to enter a care home is charged as a parishioner. There is no fee for children under 18.

    Headstones may be up to 1.2 m high in the old section and 0.75 m in the lawn section. They may be put up no sooner than nine months after a burial, or at once for ashes. Kerbs are allowed only in the old section. Fresh flowers are welcome; artificial flowers, glass and solar lights will be removed. The leaseholder is responsible for keeping the memorial safe.
  answers:
  - q: Dad lived in the parish all his life until he went into a care home in the city. Which fee applies?
    a: |
      <<n:I'm sorry for your loss.>> You'd pay **<<£800||c:£1,600>>**, as leaving for a care home doesn't change the rate he qualifies for. That gives you <<a 75-year lease on||c:permanent ownership of>> the grave<<||u:, which you can renew when it runs out>>.
  - q: We're burying Mum's ashes in the lawn section. How soon can the stone go up, and how big?
    a: |
      With ashes, <<there's no waiting period||c:you have to wait nine months>>. The stone can be no taller than <<0.75 m||c:1.2 m>> in that section. Kerbs <<aren't permitted||c:are also permitted>> there.
  - q: Can we put a memorial bench near the grave?
    a: |
      <<Benches aren't covered in these regulations, so I can't say.||u:Benches are allowed along the paths with the Board's approval.||u:Benches are no longer accepted because space has run out.>> You can leave <<real flowers, but not fake ones||c:fake flowers, but not real ones>>.
- sources:
  - |
    Instructions before your procedure, Holloway Day Surgery

    Morning list (arrive 7.30): no food after midnight. Water until 6 am.
    Afternoon list (arrive 12.00): a light breakfast before 7 am. Water until 10.30 am.
    Milk and chewing gum count as food.

    Take your usual blood pressure tablets with a sip of water. Do not take diabetes tablets on the day. Stop herbal remedies a week before. Do not stop blood thinners unless the surgeon has told you to.

    After a general anaesthetic or sedation, an adult must take you home and stay overnight, and you must not drive for 48 hours. After a local anaesthetic alone you may leave by yourself.
  answers:
  - q: I'm on the afternoon list. Can I have a milky tea at 9 am?
    a: |
      <<No, milk is treated as food, and your cut-off for that is 7 am.||c:Yes, milk is treated as a drink, and your cut-off for that is 10.30 am.>> You can keep drinking water until <<half past ten||c:noon>>. Skip <<chewing gum||u:brushing your teeth>> as well.
  - q: I take tablets for blood pressure and for diabetes. Which do I take that morning?
    a: |
      <<Take the blood pressure ones, but leave out the diabetes ones.||c:Take the diabetes ones, but leave out the blood pressure ones.||c:The instructions don't say what to do about either medicine.>> If you're on a blood thinner too, <<carry on with it unless your surgeon has said otherwise||c:stop it a week ahead unless your surgeon has said otherwise>>.
  - q: I'm having sedation and live alone. Can I just get a taxi home?
    a: |
      <<Not on your own, because you need an adult to go with you and spend the night.||c:Yes, on your own, because an escort is needed only after a general anaesthetic.>> You'll also have to stay off the road as a driver for <<two days||c:one day>>.<<||u: If you have nobody to ask, the unit can keep you in overnight.>>
- sources:
  - |
    # retention.conf: records schedule, Ellery Housing Trust
    [tenancy_files]
    keep = 6y      # from the end of the tenancy
    [repair_logs]
    keep = 3y      # asbestos records are the exception: 40y
    [job_applications]
    keep = 6m      # unsuccessful candidates; 2y if they consent
    [cctv]
    keep = 28d
    [payroll]
    keep = 7y
    [rules]
    legal_hold = overrides every period above; only the company secretary may lift it
    paper = shred on site; never use general recycling
    scans = original may be destroyed once scanned, except deeds
    early_deletion_request = refer to the data officer, who replies within 1 month
    disposal_log = required for everything except cctv
  answers:
  - q: I've found five-year-old repair logs, and some are about asbestos. Can I shred the lot?
    a: |
      <<Not all of them, since anything on asbestos has to be kept for **40 years**.||c:Yes, all of them, since anything on repairs has to be kept for just **3 years**.>> The others can go, <<unless||c:even if>> they're under a legal hold. Shred them on the premises, and <<record it in the disposal log||c:there's no need to log it>>.
  - q: A tenancy ended eight years ago but the file is on legal hold. Can my manager release it?
    a: |
      <<No, lifting a hold is up to the company secretary alone.||c:No, lifting a hold is up to the data officer alone.||c:The schedule doesn't say who is able to lift a hold.>> Without the hold, the file could have gone <<two years||c:one year>> ago.
  - q: We've scanned our deeds and payroll papers. Can we get rid of the originals?
    a: |
      <<The payroll originals can go, but the deeds must stay.||c:The deeds can go, but the payroll originals must stay.>> Payroll records themselves need keeping for <<seven||c:six>> years<<||u:, on an encrypted drive>>.
- sources:
  - |
    Passenger rights on Skerry Line ferries

    | Arrival delay | Crossings under 4 hours | Crossings of 4 hours or more |
    |---|---|---|
    | 1 to 2 hours | 25% of fare | Nothing |
    | Over 2, up to 4 hours | 50% | 25% |
    | Over 4 hours | 50% | 50% |

    No compensation is due when the cause is weather, but snacks are provided after 90 minutes whatever the cause. If a sailing is cancelled you may choose a refund or the next sailing. Hotel costs of up to €80 a night, for three nights at most, are paid unless the cause is weather. Claim within two months. We pay in money unless you ask for a voucher.
  answers:
  - q: My six-hour crossing arrived three hours late because of an engine fault. The ticket was €120. What am I due?
    a: |
      You're due **<<€30||c:€60>>** for a delay of that length on a long crossing. Put in your claim within <<two||c:six>> months. You'll be paid in <<money unless you'd prefer a voucher||c:vouchers unless you'd prefer money>>.
  - q: A storm cancelled my ferry and I had to get a hotel. Will they pay for it?
    a: |
      <<Unfortunately, hotel bills aren't covered when the weather is to blame.||c:Yes, hotel bills are covered up to €80 even when the weather is to blame.>> You can still <<pick between getting your fare back and||c:get your fare back on top of>> taking the next boat.<<||u: They'll give you a letter for your travel insurer.>>
  - q: What can I claim if my car gets scratched on the car deck?
    a: |
      <<This page doesn't deal with damage to vehicles.||u:Skerry Line pays for repairs if you report it before driving off.||u:Vehicles travel at the owner's risk, so there's nothing to claim.>> It's about delays and cancellations, with delay compensation topping out at <<half the fare||c:the full fare>>.
- sources:
  - |
    Sabbaticals at the Quennell Conservatoire

    Permanent teaching staff earn one term of sabbatical on full pay for every nine terms taught. Two terms may be saved up and taken together, but no more. Part-time staff earn it at the same pace and are paid their usual part-time salary. Hourly tutors are not eligible. Terms spent on parental leave count as taught; unpaid leave does not.

    Apply to the Dean a year ahead with a project plan. The Dean may postpone a sabbatical by up to a year for staffing reasons but may not refuse it on that ground. Paid concerts are allowed during the leave; teaching elsewhere is not. You must return for three terms afterwards.
  answers:
  - q: I'm permanent, have taught seven terms and spent two on parental leave. Have I earned a sabbatical?
    a: |
      <<Yes, your parental leave counts, which brings you to the nine terms you need.||c:No, your parental leave doesn't count, which leaves you short of the nine terms you need.>> That earns you <<one term||c:two terms>> off on your normal salary. Send the Dean a project plan <<twelve||c:three>> months in advance.
  - q: My department is short-staffed. Can the Dean turn me down because of that?
    a: |
      <<No, staffing problems can delay your sabbatical but can't block it.||c:Yes, staffing problems can delay your sabbatical or block it entirely.||c:The policy doesn't say what happens when staffing is tight.>> The longest it can be put off is a <<year||c:term>>.
  - q: Can I earn money performing and give classes at another college while I'm away?
    a: |
      <<Paid performances are fine, but teaching somewhere else isn't.||c:Teaching somewhere else is fine, but paid performances aren't.>> You're also <<required||c:encouraged but not required>> to come back for three terms<<||u: and give a public recital of your work>>.
