- sources:
  - |
    Gifts and hospitality code, Strathmere Bank

    Gifts worth up to £40 may be kept and need not be recorded. Gifts above £40 and up to £150 may be kept once entered in the register, within five working days. Anything worth more must be returned or handed to Compliance for the charity raffle.

    Cash and vouchers may never be accepted, whatever the amount. While a tender is open, staff on the evaluation panel may accept nothing from a bidder, not even a meal.

    Event tickets count as hospitality if the host attends and as a gift if not. Hospitality needs your director's prior approval. Gifts to public officials are forbidden.
  answers:
  - q: A client sent me a £20 bookshop voucher. That's under the limit, so can I keep it?
    a: |
      <<No, vouchers are treated like cash and can't be accepted at any value.||c:Yes, vouchers are treated like other gifts and can be accepted at that value.>> An ordinary £20 present would have been fine, <<with no need to log it||c:as long as you logged it>>.<<||u: Compliance has a standard letter you can use to decline.>>
  - q: A customer gave me a hamper worth about £90. What do I do?
    a: |
      <<You can keep it, provided you add it to the register.||c:You have to send it back or give it to Compliance.>> Do that within five working <<days||c:weeks>>. Giving a present up on grounds of value becomes necessary above <<£150||c:£40>>.
  - q: I'm scoring a live tender and one of the bidders offered to buy me a sandwich. Harmless?
    a: |
      <<You'll have to say no, as even a meal is off limits while the tender is running.||c:You can say yes, as a cheap meal is allowed while the tender is running.||c:The code doesn't deal with offers made during a tender.>> At other times, hospitality has to be cleared in advance by <<your director||c:Compliance>>.
- sources:
  - |
    # Pitch agreement, Curlew Sands Holiday Park
    ## Season
    The park opens from 1 March to 15 November. Caravans may not be used as a main residence.
    ## Age of caravan
    Single units must leave the park at 18 years old and lodges at 30.
    ## Selling
    You may sell privately to a buyer we approve. We take 12% of the price, except on a gift or sale to a close relative.
    ## Letting
    Family and friends may stay free of charge. Paid lettings must go through our booking office.
    ## Winter
    Owners must drain the water system by 30 November, or we will do it for £70.
  answers:
  - q: I'm selling my caravan to my daughter for £10,000. What's the park's cut?
    a: |
      <<The park takes nothing, because she's close family.||c:The park takes £1,200, even though she's close family.>> With an unrelated buyer, you'd hand over <<12%||c:18%>> of the price.<<||u: Your daughter will take over your current pitch fee.>>
  - q: Could I sell my house and live in my lodge full-time?
    a: |
      <<No, it isn't allowed to be your main home.||c:Yes, lodges are allowed to be your main home.>> The park is also shut from <<mid-November||c:late September>> until the start of March. Lodges can stay on site until they're 30 years old, which is <<longer||c:less time>> than single units get.
  - q: Am I allowed to build decking around my caravan?
    a: |
      <<There's nothing about decking or other additions in this agreement.||u:Yes, as long as the decking is fitted by the park's own contractor.||u:No, decking is banned because of the risk of fire spreading.||c:Yes, the agreement's section on additions expressly allows it.>> <<n:Your best bet is to ask the park before you order anything.>>
- sources:
  - |
    Cefrazol 250 mg capsules

    Usual course
    Throat infection: one capsule twice daily for 10 days.
    Bladder infection: one capsule twice daily for 5 days.
    Chest infection: two capsules twice daily for 7 days.
    Severe kidney disease: take the dose once daily instead.

    Finish the course even if you feel better. Take after food. Indigestion remedies reduce absorption, so keep them two hours apart. Cefrazol does not affect the contraceptive pill unless you have vomiting or diarrhoea. Moderate drinking is allowed.

    If you remember a missed dose within 4 hours, take it; otherwise wait for the next. Do not take Cefrazol if penicillin has ever given you a severe allergic reaction.
  answers:
  - q: I'm on day 4 for a throat infection and feel fine. Can I stop, and can I have a glass of wine?
    a: |
      <<Keep going, as you need to complete all ten days.||c:Keep going, as you need to complete all five days.||c:You can stop, as the course ends once you feel well.>> A glass of wine is <<okay, since alcohol in moderation is permitted||c:out, since alcohol has to be avoided completely>>.
  - q: I was due a capsule at 8 am and it's now 2 pm. Should I take it?
    a: |
      <<No, it's been more than four hours, so leave it and take your next one as planned.||c:Yes, it's been less than eight hours, so take it now and your next one as planned.>> Have that one <<once you've eaten||c:on an empty stomach>><<||u:, with a full glass of water>>.
  - q: Will this stop my pill from working?
    a: |
      <<Not by itself, though being sick or having diarrhoea can change that.||c:Yes, it will, whether or not you're sick or have diarrhoea.||c:The leaflet doesn't mention contraception.>> The thing to watch is indigestion medicine, which makes you absorb <<less||c:more>> of the Cefrazol.
- sources:
  - |
    Childcare subsidy rates, State of Merrowin

    family_income,share_of_fee_paid
    up to $55000,85%
    $55001 to $110000,60%
    $110001 to $180000,30%
    above $180000,0%

    The subsidy applies to fees of up to $12 an hour; you pay all of any fee above that. Families in which every parent works or studies get up to 50 subsidised hours a week; other families get 18. Grandparents who are a child's main carer get 100% regardless of income. Care must be from a licensed provider, so nannies and relatives do not qualify. Report changes of income within 14 days. The subsidy is paid to the provider.
  answers:
  - q: We make $90,000, I work and my husband is a student. What do we qualify for?
    a: |
      You'd have **<<60%||c:85%>>** of your fees covered, on rates up to $12 an hour. Because studying counts just as work does, you can claim as many as <<50||c:18>> hours a week. The money is sent <<to your childcare provider||c:to you>>.
  - q: I'm raising my grandson full-time and earn $190,000. Am I over the limit?
    a: |
      <<No, income doesn't matter for grandparents who are the main carer.||c:Yes, the income limit holds even for grandparents who are the main carer.>> You'd get the <<full 100%||c:30%>> rate. If the provider charges more than $12 an hour, <<you'd make up the difference||c:the state makes up the difference>>.
  - q: Can I use the subsidy to pay my sister to babysit?
    a: |
      <<Unfortunately, care from a family member isn't eligible||c:Happily, care from a family member is eligible>>, and nannies are ruled out. You'd need to use <<a provider that holds a licence||u:a provider close to your home>>.<<||u: The state keeps a searchable list of them online.>>
- sources:
  - |
    Subject: Your gym contract, as requested
    From: members@example.com

    Hello Radomir,

    You are on Ironbark Commit, at €39 a month with a 12-month minimum term. (Ironbark Flex is €55 with no minimum.) After the minimum term either plan can be ended with one month's notice.

    Commit can be ended early only if you move more than 25 km from any of our clubs, lose your job, or have a medical condition lasting over three months. We need proof in each case. You may freeze for up to three months a year at €6 a month; frozen months are added to the end of the minimum term. Freezing is free in pregnancy.

    Cancellations must be made by email or letter, not at reception.
  answers:
  - q: I've just lost my job, five months into the contract. Am I stuck?
    a: |
      <<No, being out of work is one of the grounds for leaving early.||c:Yes, only a move or an illness is a ground for leaving early.>> <<You'll have to show evidence||c:You won't have to show evidence>><<||u: and pay a small exit fee>>. Send your cancellation by email or post rather than asking at the front desk.
  - q: I'm travelling for two months. What would freezing cost, and is there a catch?
    a: |
      It would come to **<<€12||c:€78>>** for the two months. The catch is that <<your minimum term finishes two months later||c:you get moved onto the €55 Flex plan>>. That's within the limit of three frozen months <<per year||c:per quarter>>.
  - q: Can I hand my membership over to a friend?
    a: |
      <<The email doesn't say whether a membership can be transferred.||u:Yes, a friend can take it over for a one-off transfer fee.||u:No, memberships are personal and can't be transferred.>> Once your 12 months are up, you can leave by giving <<a month's||c:three months'>> notice.
- sources:
  - |
    Honours classification, University of Carrowkeel

    The final average weights second year at 30% and third year at 70%. First-year marks do not count. Students who spent second year abroad are classified on third year alone.

    First: 70 or above
    Upper second: 60 to 69.9
    Lower second: 50 to 59.9
    Third: 40 to 49.9

    A student within one mark of the next class is raised to it if at least half of their third-year credits are in that class. The dissertation must be passed and cannot be compensated. One other failed module may be compensated if its mark is 35 or more. Marks are not otherwise rounded.
  answers:
  - q: My average is 69.3 and two thirds of my final-year credits are firsts. What do I get?
    a: |
      <<Good news: you'd be bumped up to a **First**.||c:Unfortunately, you'd stay at an **Upper second**.>> You're less than a mark short, and the rule asks for <<half or more||c:all>> of your <<final-year||c:second-year>> credits to be at the higher level.
  - q: I did second year in Chile and my marks there were poor. Will they drag me down?
    a: |
      <<No, your degree will rest entirely on your third year.||c:Yes, your year abroad makes up 30% of your degree.||c:The rules don't explain how a year abroad is counted.>> Your first-year results <<are ignored too||c:are counted instead>>.
  - q: I got 38 on my dissertation and was told that's a fail. Can my other marks make up for it?
    a: |
      <<I'm afraid not, because the dissertation has to be passed in its own right.||c:They can, because the dissertation only has to reach 35 to be offset.>> That allowance is for <<a single other module||c:up to two other modules>>, where you've scored at least 35.<<||u: You can resubmit the dissertation over the summer.>>
- sources:
  - |
    {"authority":"Halvern Civil Aviation Office","drone_classes":[{"class":"Mini","weight":"under 250 g","registration":"only if it has a camera","test":"none","min_distance_from_people_m":0},{"class":"Standard","weight":"250 g to 2 kg","registration":"required","test":"online theory","min_distance_from_people_m":30},{"class":"Heavy","weight":"over 2 kg","registration":"required","test":"theory and practical","min_distance_from_people_m":150}],"all_classes":{"max_height_m":120,"over_crowds":"prohibited","within_5km_of_airport":"only with the tower's permission","night":"allowed with a flashing green light","insurance":"required for paid work only"},"registration":{"fee":"14 euros","valid_years":2,"minimum_age":16,"under_age":"a parent registers instead"}}
  answers:
  - q: My 13-year-old has a 240 g drone with a camera. Does it need registering?
    a: |
      <<Yes, the camera means it does, despite the low weight.||c:No, the low weight means it doesn't, despite the camera.>> Since your child is under 16, <<you'd register as the parent||c:they'd register under their own name>>. It's €14 and lasts two years, and there's <<no test||c:an online test>> for a drone that size.
  - q: I fly a 900 g drone just for fun. Do I need insurance, and can I fly after dark?
    a: |
      <<You don't need insurance unless you're being paid to fly.||c:You need insurance whether or not you're being paid to fly.>> Night flights are fine if the drone has a blinking <<green||c:red>> light. At that weight, keep <<30||c:150>> m or more away from people.
  - q: I live 3 km from an airport. Is flying in my garden out of the question?
    a: |
      <<Not entirely, but you'd need the control tower to say yes.||c:Not at all, as you'd need permission only within 2 km.||c:The rules don't include anything about airports.>> You'd also have to stay at or below 120 m<<||u: and keep the drone in sight>>.
- sources:
  - |
    Relocation package, Tamarind Biotech

    Moves of 80 km or less do not qualify.

    Renters: removal costs, plus up to $3,000 for breaking a lease, plus 30 days of temporary housing.
    Homeowners: removal costs, plus up to $12,000 in selling fees, plus 60 days of temporary housing.
    International hires also receive visa fees and one-way economy flights for the household.

    We pay the removal firm directly; everything else is reimbursed against receipts. Moving pets, boats and second cars is at your own expense. Benefits must be used within nine months of your start date. You may instead take a taxable lump sum of $5,500, but not both.
  answers:
  - q: I rent and I'm moving 400 km with two cats. What's covered?
    a: |
      <<n:Here's how it works out for you:>>
      - Your movers are paid for, and <<the company settles with them itself||c:you pay them first and claim it back>>.
      - You can claim as much as <<$3,000||c:$12,000>> for ending your lease early.
      - You get 30 days of temporary housing.

      Transporting the cats is <<something you'd pay for yourself||c:included as well>>.
  - q: Can I take the cash and still use the temporary housing?
    a: |
      <<No, it's either the lump sum or the package.||c:Yes, the lump sum comes on top of the package.>> If you choose the $5,500, bear in mind that it's <<subject to tax||c:free of tax>>.<<||u: It arrives with your first paycheck.>>
  - q: Will they help my wife find a job?
    a: |
      <<I don't see any job-search help for partners in this package.||u:Yes, partners get several sessions with a career coach.>> For international hires, it does cover visa costs and <<one-way||c:return>> economy tickets for the family. Everything has to be used within nine months of <<your first day||c:accepting the offer>>.
- sources:
  - |
    Farm tenancy of Nethercott Meadows: schedule 2

    (a) Rent is payable half-yearly, on 25 March and 29 September.
    (b) The Tenant maintains hedges, ditches and gates. The Landlord maintains the barn roof and the access track.
    (c) Hedges shall not be cut between 1 March and 31 August, save where they obstruct a public road.
    (d) Permanent pasture shall not be ploughed without written consent.
    (e) Sheep and cattle may be grazed; pigs may not. Horses are limited to two, for private use.
    (f) Shooting and timber rights are reserved to the Landlord, but the Tenant may control rabbits and take fallen wood.
  answers:
  - q: It's June and my hedge is blocking the public lane. Can I cut it?
    a: |
      <<Yes, a hedge that's in the way of a public road is exempt from the summer ban.||c:No, even a hedge that's in the way of a public road falls under the summer ban.>> Your other hedges have to wait until <<September||c:August>>. Looking after them is <<your job||c:the landlord's job>>, along with the ditches and gates.
  - q: Could I keep a couple of pigs and take in other people's horses for a fee?
    a: |
      <<Neither is allowed, I'm afraid.||c:The pigs are allowed, but the paid horses aren't.>> You can have up to <<two||c:four>> horses, as long as they're for your own use. Sheep and cows are fine<<||u:, provided they're housed over winter>>.
  - q: A big branch came down in the wind. Can I have it for firewood?
    a: |
      <<Yes, wood that has fallen is yours to take.||c:No, wood that has fallen stays the landlord's.||c:The schedule doesn't say who gets fallen wood.>> The timber rights in general belong to <<the landlord||c:you>>, as do the shooting rights.
- sources:
  - |
    Cardholder purchase cover, Montague Platinum and Montague Classic

    | Benefit | Classic | Platinum |
    |---|---|---|
    | Theft or damage of new purchases | 60 days, $500 per item | 120 days, $2,500 per item |
    | Extended warranty | None | One extra year |
    | Rental car damage | Secondary | Primary |
    | Flight delay | None | $300 after 6 hours |

    The whole price must have been paid with the card. Second-hand goods and items stolen from a vehicle are excluded. Rental car cover applies only if you decline the rental firm's waiver, and to rentals of up to 31 days. Notify the claims line within 20 days.
  answers:
  - q: I bought an $1,100 laptop with my Classic card last month and dropped it. What can I get?
    a: |
      The most you can recover is **<<$500||c:$1,100>>**, which is Classic's limit for one item. You're still inside the <<60||c:120>>-day window. Tell the claims line within 20 days<<||u:, and keep the broken laptop for inspection>>.
  - q: My new camera was stolen from my locked car. I have Platinum. Is it covered?
    a: |
      <<n:Sorry, that's a horrible thing to happen.>> <<Unfortunately, thefts from a car are excluded on both cards.||c:Fortunately, thefts from a car are excluded on Classic only.||c:The terms don't mention thefts from a car.>> Otherwise, Platinum would protect a new purchase for 120 days, <<twice||c:three times>> as long as Classic.
  - q: Should I take the rental company's damage waiver for a week's hire if I have Platinum?
    a: |
      <<If you want the card's cover to apply, you have to turn the waiver down.||c:If you want the card's cover to apply, you have to take the waiver too.>> You also need to put <<the entire cost||c:at least half the cost>> on the card. With Platinum, that cover is <<primary||c:secondary>>.
- sources:
  - |
    Noise bylaw 2031-4, Township of Ferncastle

    Quiet hours are 10 pm to 7 am from Sunday to Thursday nights, and midnight to 8 am on Friday and Saturday nights. Construction is allowed from 7 am to 7 pm, Monday to Saturday. Homeowners doing their own repairs may also work on Sundays from 10 am to 4 pm.

    Snow clearing, emergency repairs and farm operations are exempt at all hours. Quiet hours are suspended on New Year's Eve.

    A dog barking for over 20 minutes continuously is an offence at any time. Fines are $125 for individuals and $500 for businesses, doubled for a repeat within a year.
  answers:
  - q: Can I fix my own deck with power tools on Sunday around noon?
    a: |
      <<Yes, people repairing their own home can work on Sundays from 10 to 4.||c:No, people repairing their own home can't work on Sundays at all.>> A hired crew <<couldn't||c:could too>>, as regular construction runs Monday to Saturday.<<||u: You're expected to warn your neighbours first.>>
  - q: My neighbour runs his snowblower at 5 am. Can he be fined?
    a: |
      <<n:That's an early wake-up call!>> <<No, clearing snow is allowed around the clock.||c:Yes, clearing snow has to wait until 7 am.||c:The bylaw doesn't say anything about clearing snow.>> The same is true of <<farm work||u:garbage collection>> and emergency repairs.
  - q: My bar was fined for noise in March and we've been cited again in August. How much this time?
    a: |
      This one will be **<<$1,000||c:$250>>**, since a second offence inside a year costs double. To avoid another, note that quiet time starts at <<midnight||c:10 pm>> on Fridays and Saturdays. It's lifted on <<New Year's Eve||c:all public holidays>>.
- sources:
  - |
    Student hardship fund, Aldous Polytechnic: notes from the briefing

    - Two kinds of help. Emergency loan: up to £300, paid in 2 working days, interest-free, repaid within 10 weeks. Hardship grant: up to £2,000 a year, decided in about 4 weeks, not repayable.
    - Loans are open to every enrolled student. Grants are for home students only, who must already have taken their full state loan.
    - Grant applicants send three months of statements for all their accounts.
    - Priority: care leavers, student parents, final-years.
    - Neither can be used for tuition fees or fines.
    - The fund closes on 31 May, or earlier if the money runs out.
  answers:
  - q: I'm an international student and can't make rent this week. Is there anything for me?
    a: |
      <<Yes, you can get an **emergency loan**, although the grant isn't open to you.||c:Yes, you can get a **hardship grant**, although the loan isn't open to you.>> You could have up to £300 within two working days. There's no interest, and you'd have ten <<weeks||c:months>> to pay it back<<||u:, in instalments if you prefer>>.
  - q: I'm a home student with a toddler and I've taken my full loan. What are my chances of a grant?
    a: |
      You're eligible, and as a parent you're <<in one of the priority groups||c:guaranteed the maximum award>>. You'll need to send in <<three||c:six>> months of statements for every account you hold. Don't leave it late, as <<the fund can close before 31 May if it's used up||c:the fund always closes on 31 March>>.
  - q: Can I appeal if they turn me down?
    a: |
      <<The briefing notes don't mention an appeals process.||u:Yes, you can ask for a second assessor to review it.||u:No, the panel's decision on a grant is final.>> They do say a grant decision takes roughly <<a month||c:two days>>.
- sources:
  - |
    # Software subscription agreement: Parallax Ledger
    ## 6. Renewal
    Annual plans renew automatically unless cancelled 45 days before the anniversary. Monthly plans can be cancelled at any time, effective at the month's end.
    ## 7. Price
    We may raise prices at renewal by up to 7%. If we raise them by more, you may cancel up to 30 days after renewal with a full refund.
    ## 8. Seats
    Seats can be added at any time, pro rata, but reduced only at renewal.
    ## 9. Data
    After termination you have 60 days to export your data, after which it is erased.
    ## 10. Liability
    Limited to the fees paid in the previous 12 months, except for breaches of confidentiality.
  answers:
  - q: Our annual plan renewed ten days ago with a 12% price rise. Can we still get out?
    a: |
      <<Yes, a rise that steep gives you 30 days from renewal to walk away.||c:No, even with a rise that steep you had to cancel 45 days before renewal.>> You'd get <<all||c:half>> of the renewal payment back. Afterwards, you'd have 60 days to download your data before it's <<deleted||c:archived>>.
  - q: We've shrunk from 40 people to 25 mid-year. Can we pay for fewer seats now?
    a: |
      <<Unfortunately, you have to wait until your renewal to cut seats.||c:Happily, you can cut seats today and get a pro rata credit.||c:The agreement doesn't say when seats can be cut.>> Adding them is different, as you can do that <<whenever you like||c:once a quarter>>.
  - q: If they leak our confidential data, is their liability capped?
    a: |
      <<No, confidentiality breaches are carved out of the cap.||c:Yes, confidentiality breaches come under the same cap.>> For other claims, they're liable for no more than what you paid over the past <<year||c:three years>>.<<||u: They also have to tell you promptly about any leak.>>
- sources:
  - |
    Vehicle inspection rules, Department of Roads, Orrava Bay

    vehicle,first_test,then,fee
    Private car,4 years after registration,every 2 years until age 10; yearly after,$58
    Taxi,1 year after registration,every 6 months,$74
    Motorcycle,3 years after registration,every 2 years,$31

    Vehicles over 40 years old are exempt unless used for hire. A retest is free within 14 days at the same station, and otherwise costs the full fee. After a minor failure you may keep driving for those 14 days; after a dangerous failure the vehicle must be towed. You can test up to a month early and keep your renewal date.
  answers:
  - q: My own car is 12 years old. How often does it need testing?
    a: |
      At that age it's due **<<every year||c:every two years>>**, at <<$58||c:$74>> a time. You can take it in as much as a month ahead <<without your renewal date moving||c:but your renewal date will move forward>>.
  - q: I hire out my 55-year-old limousine for weddings. It's exempt because of its age, isn't it?
    a: |
      <<Actually no, because hiring it out means the age exemption doesn't apply.||c:That's right, because the age exemption applies however it's used.>> If you kept it purely for yourself, it <<wouldn't need||c:would still need>> testing.<<||u: Some stations specialise in classic vehicles.>>
  - q: I failed on a minor fault yesterday. Can I drive, and will I pay again?
    a: |
      <<You can stay on the road for two weeks, since the fault is minor.||c:You have to have it towed, even though the fault is minor.>> The retest costs nothing if you go to <<the same station||c:any station>> in that time. Otherwise, you'll pay <<the whole fee||c:half the fee>> again.
- sources:
  - |
    Dermaclear 1% cream: package insert

    For eczema and insect bites. Apply a thin layer twice a day for no more than 7 days. One fingertip of cream treats an area the size of two adult palms.

    Do not use on the face, on broken or infected skin, or for acne or athlete's foot. Children under 10 and pregnant women should use it only if a doctor has prescribed it. Do not cover with a plaster or bandage.

    If you also use a moisturiser, wait 30 minutes between the two. The cream soaks into fabric and makes it burn more easily, so keep away from naked flames. Discard three months after opening.
  answers:
  - q: Can I put this on my six-year-old's mosquito bites?
    a: |
      <<Only if a doctor prescribes it, because your child is under ten.||c:Yes, with no need for a doctor, because your child is over five.>> It is meant for insect bites, but keep it off <<any that have been scratched open||u:any that are on the hands>>. <<Leave the area uncovered afterwards.||c:Put a plaster over the area afterwards.>>
  - q: I have eczema on my cheeks and elbows. Can I use it on both?
    a: |
      <<You can use it on your elbows, but not your cheeks.||c:You can use it on your elbows and your cheeks alike.>> Spread it thinly two times a day, for a <<week||c:fortnight>> at most. Leave half an hour between this and any moisturiser<<||u:, which should go on first>>.
  - q: Will it make my skin more sensitive to the sun?
    a: |
      <<The insert has no information about sun exposure.||u:Yes, treated skin burns more easily in the sun.||u:No, it has no effect on how your skin reacts to the sun.>> It does warn that fabric with the cream in it catches fire <<more||c:less>> readily.
- sources:
  - |
    Riverbend Youth Football Association: player rules

    A player's age group is set by their age on 31 August. Players may play one year up with a parent's written consent, but never down, except on a medical dispensation from the league.

    Under-8 to Under-10: seven a side, no heading, no league tables, and every player gets at least half of each match.
    Under-11 and Under-12: nine a side, heading in matches only.
    Under-13 and above: eleven a side.

    Shin pads are compulsory. Jewellery must be removed; taping it over is not enough. Sports goggles are allowed. A player with suspected concussion may not play for 21 days. Transfers close on 1 February.
  answers:
  - q: My Under-9 daughter got five minutes in Saturday's match. Is that allowed?
    a: |
      <<No, at her age everyone should be on for half the game or more.||c:Yes, at her age the coach can give out minutes as they like.||c:The rules don't set any minimum playing time.>> That guarantee runs from Under-8 through <<Under-10||c:Under-12>>.
  - q: She's just had her ears pierced. Can we tape over the studs?
    a: |
      <<Unfortunately, tape won't do, so the studs have to come out.||c:Happily, tape will do, so the studs can stay in.>> She <<must||c:can choose whether to>> wear shin pads.<<||u: The referee checks for both before kick-off.>>
  - q: My son is small for his age. Could he play in the year below?
    a: |
      <<Only if the league grants him a medical exemption.||c:Yes, all it takes is a written note from you.>> Moving up a year is simpler, needing just <<your written permission||c:his coach's permission>>. His group depends on how old he is at the end of <<August||c:December>>.
- sources:
  - |
    Chunk A (Property transfer tax, buyers of a main home): nothing on the first €150,000, 3% on the part from €150,001 to €400,000 and 6% on the rest. First-time buyers pay nothing on the first €300,000, provided the price is no more than €450,000. For joint purchases, every buyer must be a first-time buyer.
  - |
    Chunk B (Property transfer tax, additional homes): a flat 7% of the whole price. If you sell your previous main home within 24 months, you can reclaim the difference from the main-home rate. In all cases the notary files the return and the buyer pays within 30 days of completion.
  answers:
  - q: I've never owned before but my partner has. We're buying our only home together for €280,000. Do we get the first-time break?
    a: |
      <<Unfortunately not, because you'd both have to be first-time buyers.||c:You do, because only one of you has to be a first-time buyer.>> At the normal rates your bill comes to **<<€3,900||c:€8,400>>**. It's due within 30 days of <<completing||c:making your offer>>.
  - q: We're buying our new house before the old one has sold. Are we stuck with the higher rate?
    a: |
      You'll pay 7% of <<the full price||c:the part above €150,000>> at first. <<You can get the extra back if the old house sells within two years.||c:You can't get the extra back, however soon the old house sells.>><<||u: The refund is paid with interest.>>
  - q: Do I have to file the tax return for the purchase myself?
    a: |
      <<No, the notary takes care of the filing.||c:Yes, the buyer takes care of the filing.||c:The documents don't say who does the filing.>> <<Paying the tax is down to you||c:Paying the tax is down to the seller>>, with a deadline of 30 days from completion.
- sources:
  - |
    Disciplinary procedure, Garrowby Transit

    Stage 1, verbal warning: issued by a supervisor, expires after 6 months.
    Stage 2, written warning: issued by a depot manager, expires after 12 months.
    Stage 3, final warning: issued by a depot manager, expires after 18 months.
    Stage 4, dismissal: only by a director.

    Gross misconduct, such as theft, violence or driving under the influence, may go straight to stage 4. Expired warnings cannot be relied on. Suspension during an investigation is on full pay and is not a sanction. You may be accompanied by a colleague or union representative from stage 2. Appeal in writing within seven days; an appeal cannot increase the penalty.
  answers:
  - q: I had a written warning 14 months ago. Can they hold it against me now?
    a: |
      <<No, it lapsed after a year, so it can't be used.||c:Yes, it lasts a year and a half, so it can be used.>> <<Final warnings||c:Verbal warnings>> are the ones that stay live longest.<<||u: You can ask HR to confirm it's been taken off your file.>>
  - q: I've been suspended while they look into a complaint. Will I be paid, and can my depot manager sack me?
    a: |
      You'll stay on <<your normal pay||c:half your pay>>, and the suspension isn't a punishment. <<Your depot manager can't dismiss you, as that takes a director.||c:Your depot manager can dismiss you without involving a director.>> The furthest a depot manager can go is a <<final||c:verbal>> warning.
  - q: If I appeal my final warning, could I end up worse off?
    a: |
      <<No, appealing can't lead to a harsher outcome.||c:Yes, appealing can lead to a harsher outcome.||c:The procedure doesn't say if the outcome can get harsher.>> You have a <<week||c:month>> to put your appeal in writing. <<n:Would you like a hand with the wording?>>
- sources:
  - |
    Larchmont Removals: liability options

    basic_cover:
      cost: included
      pays: $1.30 per kg of the damaged item
    full_value_cover:
      cost: 1.5% of the declared value
      pays: repair or replacement, at our choice
      deductible: $250
    both:
      boxes_packed_by_customer: covered only if the box shows outside damage
      items_over_2000_dollars: must be listed on the inventory before loading
      never_covered: cash, jewelry, plants, documents
      visible_damage: note it on the delivery sheet
      hidden_damage: report within 10 days
      delay: $100 for each day past the agreed window, up to $700
      storage: cover continues for 30 days in our warehouse
  answers:
  - q: I only have basic cover and they smashed my 20 kg TV, which they packed and which cost $900. What do I get?
    a: |
      Unfortunately, you'd get just **<<$26||c:$650>>**. Basic cover goes by <<what an item weighs rather than what it's worth||c:what an item is worth rather than what it weighs>>. If the damage is obvious, write it on the delivery sheet<<||u: and have the driver countersign it>>.
  - q: Plates broke in a box I packed myself, and the box looks perfect. I paid for full value. Can I claim?
    a: |
      <<No, for boxes you packed, there has to be damage on the outside.||c:Yes, for boxes you packed, it's enough that the contents are broken.>> That condition applies <<whichever cover you chose||c:to basic cover only>>. For other damage you find on unpacking, you have <<ten||c:thirty>> days to report it.
  - q: Will they take my bed apart and put it back together?
    a: |
      <<This document is about liability and doesn't say whether they dismantle furniture.||u:Yes, dismantling and rebuilding furniture is part of the service.||u:No, furniture has to be taken apart before the crew arrives.>> If the bed is worth over $2,000, make sure it's on the inventory <<before it goes on||c:after it comes off>> the truck.
- sources:
  - |
    Voting by post or proxy in Eastmarch

    Any registered voter may vote by post without giving a reason. Apply by 5 pm, 11 working days before the poll. Your ballot must arrive by 10 pm on polling day; a postmark is not enough. You may hand it in at any polling station in your district. Once a postal ballot has been issued you cannot vote in person.

    A proxy vote needs a reason, such as travel or disability. Apply 6 working days before. If you fall ill after that deadline, you can get an emergency proxy until 5 pm on polling day. Your proxy must be registered and vote at your polling station.
  answers:
  - q: It's polling day and my postal ballot is still on my kitchen table. Is it too late?
    a: |
      <<No, you can still drop it off at a polling station in your district.||c:Yes, it can only be accepted if it comes through the post.>> It has to be in by **<<10 pm||c:5 pm>>**. Having it postmarked today <<wouldn't be enough||c:would also be enough>>.
  - q: I've been taken into hospital two days before the election. Can I still vote somehow?
    a: |
      <<Yes, you can appoint an emergency proxy right up to 5 pm on the day.||c:No, the last chance to appoint any proxy was six working days before.>> Choose someone who's on the register, and they'll need to go to <<your||c:their own>> polling station.<<||u: A nurse or doctor has to sign your form.>> <<n:Get well soon.>>
  - q: Do I need an excuse to vote by post?
    a: |
      <<No, it's open to everyone on the register, no explanation needed.||c:Yes, it's open only to people who are away or have a disability.||c:The guidance doesn't say whether you need a reason.>> The deadline is <<earlier||c:later>> than for a proxy, at 11 working days before the vote.
- sources:
  - |
    House rules and fees, Juniper Court care home

    Weekly fees: residential £1,050; nursing £1,380; dementia £1,490. Fees include meals, laundry and activities. Hairdressing, chiropody and escorts to appointments are extra.

    The first four weeks are a trial, during which either side may give one week's notice. Afterwards a resident must give four weeks and the home eight. During a hospital stay the room is kept, at the full fee for the first two weeks and 80% thereafter. Fees end three days after a death, or when the room is cleared if sooner.

    Fees are reviewed each April. Visitors are welcome at any hour. Pets may visit but not live in.
  answers:
  - q: Mum's on the residential rate and has been in hospital for three weeks. What do we pay now?
    a: |
      You're now paying **<<£840||c:£1,050||c:£1,104>> a week**, because the fee is reduced after the first fortnight away. Her room <<is held for her||c:can be given to someone else>> in the meantime. <<n:I hope she's on the mend.>>
  - q: Dad moved in ten days ago and hates it. How quickly can we move him?
    a: |
      He's still in his trial period, so <<one week's||c:four weeks'>> notice is enough. Once the trial ends, you'd have to give <<less||c:more>> notice than the home does.<<||u: The manager can suggest other homes nearby.>>
  - q: Can I come late in the evening and bring her old dog?
    a: |
      <<Yes, there are no set visiting hours||c:No, visiting hours end in the early evening>>, and the dog is welcome to pop in. The dog <<can't||c:can even>> stay there permanently.<<||u: You'll need to show that its vaccinations are up to date.>>
- sources:
  - |
    Continuing education for licensed electricians, Board of Trades, Kinnaird

    Licences renew every three years. Journeymen need 24 hours of approved training per cycle and masters 36. At least 8 hours must be on code changes, and no more than half of the total may be online. Up to 6 surplus hours carry into the next cycle. Teaching an approved course earns double hours, once per course.

    No training is required for your first renewal. Inactive licensees are exempt but may not work.

    The renewal fee is $140. Renewing up to 90 days late adds $60, and you may not work in the meantime. After 90 days you must retake the exam.
  answers:
  - q: I'm a master on my third renewal. Can I do all my hours online?
    a: |
      <<No, online courses can make up **18** of your hours at most.||c:No, online courses can make up **12** of your hours at most.||c:Yes, online courses can make up every one of your hours.>> You need 36 altogether, and <<eight or more||c:no more than eight>> of them have to cover changes to the code.
  - q: My licence expired five weeks ago. What now?
    a: |
      You can still renew, for a total of **<<$200||c:$140>>**. <<You'll have to stop working until that's done.||c:You can carry on working until that's done.>> Don't let it slip past 90 days, or you'll be <<sitting the exam again||c:barred for good>>.
  - q: Will my Kinnaird licence be accepted in other states?
    a: |
      <<The Board's notice doesn't address working in other states.||u:Yes, neighbouring states recognise it without a further exam.>> It's about renewing, which you do every <<three||c:two>> years<<||u: on your birthday>>. <<n:You may want to ask the state you're heading to.>>
