- sources:
  - |
    Unlimited data applies to use on the phone itself. Tethering other devices is capped at 15 GB a month. Calls and texts are unlimited.
  q: |
    I stream films <<on my handset||on my laptop through the phone's hotspot>>. Is there a limit?
  a: |
    <<c:No, you can watch as much as you like that way.||c:Yes, you get 15 GB a month that way.>>
- sources:
  - |
    Castle opening: the gardens are open all year. The <<tower||dungeon>> closes from November to March, while the <<dungeon||tower>> stays open.
  q: |
    What can we see in January?
  a: |
    You can walk round the gardens. <<c:You can also visit the dungeon, but not the tower.||c:You can also visit the tower, but not the dungeon.>>
- sources:
  - |
    Relocation costs must be repaid if you resign within a year. Nothing is repayable if the company ends your employment.
  q: |
    Eight months after moving, I <<was laid off||handed in my notice>>. Do I owe the moving money?
  a: |
    <<c:No, you get to keep it.||c:Yes, you'll have to give it back.>>
- sources:
  - |
    Recipe notes: the <<anchovies are essential, but the capers can be left out||capers are essential, but the anchovies can be left out>>. Any short pasta will do.
  q: |
    Can I make it without the fish?
  a: |
    <<c:No, the dish depends on it.||c:Yes, just be sure to keep the capers.>>
- sources:
  - |
    Residents' parking permits cost £90. A household's second permit costs £180. Motorcycles park free without a permit.
  q: |
    <<Nobody at my address has a permit yet||My partner, who lives with me, already has one permit>>. How much for my car?
  a: |
    <<c:Yours will be £90.||c:Yours will be £180.>>
- sources:
  - |
    Manuscripts are accepted <<only through an agent||directly from authors or through an agent>>. Poetry is not considered. Expect a reply in twelve weeks.
  q: |
    I'm unrepresented. Can I send you my novel?
  a: |
    <<c:No, you'd need to find an agent first.||c:Yes, you can submit it yourself.>>
- sources:
  - |
    The mattress trial lasts 100 nights. Returns are accepted only after the first 30 nights and only if the mattress is unstained.
  q: |
    Mine is spotless and I've slept on it for <<a week||two months>>. Can I send it back now?
  a: |
    <<c:Not yet, as you have to give it 30 nights first.||c:Yes, you're inside the window and it's in good shape.>>
- sources:
  - |
    Group permissions and personal permissions can differ. When they do, the <<more restrictive||more generous>> one applies. Owners can change both.
  q: |
    My group has edit rights but I personally have view-only. What can I do?
  a: |
    <<c:You can look at the files but not change them.||c:You can both look at the files and change them.>>
- sources:
  - |
    Vaccines on the national schedule are free. Travel vaccines, such as yellow fever, cost €65. Tetanus is on the national schedule.
  q: |
    I need a <<tetanus booster||yellow fever shot>> before my trip. Will I pay?
  a: |
    <<c:No, that one's free.||c:Yes, that one's €65.>>
- sources:
  - |
    Catering contract: <<we wash the crockery; you provide the tablecloths||you wash the crockery; we provide the tablecloths>>. Final numbers are due a week before.
  q: |
    Will I be stuck doing the dishes?
  a: |
    <<c:No, but you do need to supply the table linen.||c:Yes, but the table linen is supplied for you.>>
- sources:
  - |
    Speeding tickets can be replaced by a safety course, unless the driver has taken the course in the past three years. The course is £95.
  q: |
    I got a ticket, and I last did the course <<a decade ago||last spring>>. Can I take it again?
  a: |
    <<c:Yes, enough time has passed, and it costs £95.||c:No, your last one was too recent.>>
- sources:
  - |
    Sauna etiquette: swimsuits are <<compulsory on mixed days and optional otherwise||compulsory on all days>>. Always sit on a towel. Tuesday is women only.
  q: |
    Do I have to wear a swimsuit on Tuesday?
  a: |
    <<c:No, it's your choice that day, but sit on a towel.||c:Yes, even that day, and sit on a towel too.>>
- sources:
  - |
    Pallets are unloaded by the driver at sites without a forklift. Where the site has one, the customer unloads. Waiting time is $40 an hour.
  q: |
    We <<have our own lift truck||have no lifting equipment at all>>. Who takes the pallets off?
  a: |
    <<c:Your own team will have to do it.||c:The driver will do it for you.>>
- sources:
  - |
    Gift cards can be spent in store and online. <<They cannot be used for lottery tickets.||They cannot be used at the petrol station.>> They expire after two years.
  q: |
    Are there limits on using my gift card?
  a: |
    It runs out after two years<<u:, and it won't buy you a lottery ticket||u:, and it won't work at the fuel pumps>>.
- sources:
  - |
    Absences for religious observance are authorised. Family holidays in term time are unauthorised and fined £80 per child.
  q: |
    I'm keeping my son off on Thursday for <<Eid||a trip to a theme park>>. Will I be fined?
  a: |
    <<c:No, that's an accepted reason to miss school.||c:Yes, you're looking at £80.>>
- sources:
  - |
    Art sales: the gallery takes its 40% <<before||after>> framing costs are deducted. Artists are paid monthly. Unsold work is returned after 90 days.
  q: |
    Is the commission worked out on the whole sale price?
  a: |
    <<c:Yes, framing only comes off afterwards.||c:No, framing comes off first.>>
- sources:
  - |
    Items marked final sale cannot be returned. This does not affect faulty goods, which are always refunded. Other items have 30 days.
  q: |
    My final-sale boots <<came with the sole hanging off||are fine but don't suit me>>. Can I get a refund?
  a: |
    <<c:Yes, the final-sale label doesn't matter in your case.||c:No, the final-sale label means they're yours to keep.>>
- sources:
  - |
    {"event": "Lantern Run", "medal": "<<all finishers||top three only>>", "t_shirt": "<<top three only||all finishers>>", "entry_fee": "$20"}
  q: |
    What do I get if I finish last out of hundreds?
  a: |
    <<c:You'll go home with a medal but no shirt.||c:You'll go home with a shirt but no medal.>>
- sources:
  - |
    Workplace concerns go to your line manager. If the concern is about your line manager, go to the ethics office instead.
  q: |
    I think <<my own boss||a teammate>> is fiddling expenses. Who do I tell?
  a: |
    <<c:Bring it to the ethics office.||c:Bring it to your own boss.>>
- sources:
  - |
    The hotel shuttle runs <<on a fixed timetable whether or not anyone has booked||only if booked the night before>>. It is free and takes 15 minutes to the airport.
  a: |
    There's a free 15-minute ride to the airport<<c:, and it goes without you needing to reserve||c:, but you have to reserve it the previous evening>>.
- sources:
  - |
    Home insurance covers theft, provided the home has not been empty for more than 45 days in a row. The excess is €200.
  q: |
    We were burgled at the end of <<a fortnight's holiday||three months abroad>>, with nobody staying at the house. Are we covered?
  a: |
    <<c:Yes, though you'll bear the first €200.||c:No, the house stood vacant for too long.>>
- sources:
  - |
    Crafting: <<legendary items bind to you and cannot be traded; rare items can||rare items bind to you and cannot be traded; legendary items can>>. Any item can be salvaged.
  q: |
    Can I give my legendary sword to a friend?
  a: |
    <<c:No, it's locked to your character.||c:Yes, it's free to change hands.>>
- sources:
  - |
    Notary visits at our office cost $15. Home visits cost $60, reduced to $15 for clients who are housebound.
  q: |
    I'd like the notary to come to me, as <<I'm bedridden and can't go out||I'd rather not deal with traffic>>. What's the price?
  a: |
    <<c:You'd pay just $15, the same as at the office.||c:You'd pay the full $60 for a house call.>>
- sources:
  - |
    Kitchen rota: the <<opening||closing>> shift cleans the fryer, and the <<closing||opening>> shift counts the stock. Everyone empties bins.
  q: |
    I'm on the last shift of the day. What are my jobs?
  a: |
    <<c:You do the inventory and take out the rubbish.||c:You scrub the fryer and take out the rubbish.>>
- sources:
  - |
    Research using human data needs ethics review. Studies using only public, anonymised data are exempt. Review takes four weeks.
  q: |
    My project uses <<just published census tables with no identities||interviews I'll record with nurses>>. Do I need a review?
  a: |
    <<c:No, you can skip it for that kind of data.||c:Yes, so allow about a month for it.>>
- sources:
  - |
    Cinema: outside food is <<allowed, except hot food||allowed, hot or cold>>. Alcohol may not be brought in. Booster seats are free.
  q: |
    Can I bring in a freshly baked pizza, still steaming?
  a: |
    <<c:No, stick to something cold.||c:Yes, that's fine.>>
- sources:
  - |
    Baby bonus: parents receive $1,200 if they apply within a year of birth and household income is below $90,000.
  q: |
    Our son is three months old and together we earn <<$62,000||$140,000>>. Do we get the bonus?
  a: |
    You're still in time to apply. <<c:Your earnings are also under the ceiling, so you qualify.||c:Your earnings are over the ceiling, though, so you don't qualify.>>
- sources:
  - |
    Firewood is sold <<delivered; stacking costs €15 more||stacked; the price includes delivery and stacking>>. A cubic metre is €95. Kindling is €6 a bag.
  q: |
    Does the €95 get the logs piled up in my shed?
  a: |
    <<c:No, having them piled up is another €15.||c:Yes, having them piled up is part of the deal.>>
- sources:
  - |
    Interest is not charged on purchases if the statement is paid in full. Cash advances accrue interest from day one regardless.
  q: |
    I always clear my balance. Will I pay interest on <<$200 I took from an ATM||$200 of groceries>> with the card?
  a: |
    <<c:Yes, it starts building immediately.||c:No, not as long as you clear the bill.>>
- sources:
  - |
    Harbour rules: <<sailing boats give way to ferries||ferries give way to sailing boats>>. All craft give way to lifeboats. The speed limit is 5 knots.
  q: |
    I'm under sail and the ferry's crossing. Who yields?
  a: |
    <<c:You do.||c:The ferry does.>>
- sources:
  - |
    Uniforms are issued free. Replacements are free for wear and tear, but cost £22 if the item was lost.
  q: |
    My work fleece <<has worn through at the elbows||went missing at the pub>>. Do I pay for a new one?
  a: |
    <<c:No, you'll be given another at no cost.||c:Yes, another one will cost you £22.>>
- sources:
  - |
    Exhibitors may set up <<on Thursday only; Friday set-up is not permitted||on Thursday or early on Friday>>. Doors open Friday at 10. Stands must be staffed throughout.
  q: |
    Could we build our stand at 7 on Friday morning?
  a: |
    <<c:No, it has to be done the day before.||c:Yes, that's one of the permitted times.>>
- sources:
  - |
    Tap water is safe to drink across the district, except north of the river, where it must be boiled until further notice. Bathing is safe everywhere.
  q: |
    I live on the <<north||south>> bank. What should I do about water?
  a: |
    Showering is fine<<c:, but boil anything you plan to drink||c:, and you can drink straight from the tap>>.
- sources:
  - |
    Storage overage: when you exceed your quota, uploads <<are blocked until you free space||continue and are billed at $0.02 per GB>>. Downloads are never affected.
  a: |
    If you run out of room you can still download<<c:, but you can't add new files||c:, and new files cost two cents a gigabyte>>.
- sources:
  - |
    The apprentice wage applies to those under 19 or in their first year. Apprentices who are neither get the standard minimum wage.
  q: |
    I'm 24 and began my apprenticeship <<four months||two years>> ago. Which rate am I on?
  a: |
    <<c:You're still on the apprentice rate.||c:You're due the regular minimum wage.>>
- sources:
  - |
    Funeral plan: the coffin and hearse are covered. <<Flowers are not included.||The headstone is not included.>> Payments are fixed at £32 a month.
  q: |
    Would my family have anything left to pay for?
  a: |
    <<u:Yes, any floral tributes fall outside the plan.||u:Yes, the gravestone falls outside the plan.>>
- sources:
  - |
    Oversize mail is held at the post office for pickup. Letters and small packets go to your community box. Items are held 15 days.
  q: |
    I'm expecting <<a surfboard||a postcard>>. Where will it end up?
  a: |
    <<c:You'll need to fetch it from the post office.||c:You'll find it in your community mailbox.>>
- sources:
  - |
    Driving test: you must pass the theory exam <<before booking the road test||before the licence is issued, but may take the road test first>>. The road test costs €85.
  q: |
    Can I do the practical now and theory later?
  a: |
    <<c:No, theory has to come first.||c:Yes, you just won't get the licence until both are done.>>
- sources:
  - |
    Spectators enter free at league fixtures. Cup ties cost £5, members included. The clubhouse bar opens at noon.
  q: |
    I'm a member. What do I pay to watch Saturday's <<cup semi-final||league game>>?
  a: |
    <<c:It's £5, even with your membership.||c:It's free to get in for that one.>>
- sources:
  - |
    Translation orders: certification is <<added automatically||added only on request>>, at no charge. Rush delivery is 50% extra. Standard turnaround is four days.
  q: |
    Do I have to ask for my translation to be certified?
  a: |
    <<c:No, it's done as standard and costs nothing.||c:Yes, you need to ask, but it costs nothing.>>
- sources:
  - |
    Heat policy: outdoor work stops above 38°C. Emergency repairs may continue, with a rest every 20 minutes.
  q: |
    It's 41°C and my crew is due to <<fix a burst main that's flooding homes||repaint some railings>> outside. Can we go ahead?
  a: |
    <<c:Yes, provided you take a break three times an hour.||c:No, that job has to wait until it cools down.>>
- sources:
  - |
    Agency fees: <<employers pay us; candidates pay nothing||candidates pay us; employers pay nothing>>. The fee is 12% of first-year salary, due on the start date.
  q: |
    I'm job hunting. What would your help cost me?
  a: |
    <<c:It's free for you, as the hiring company covers it.||c:You'd owe 12% of your first year's pay.>>
- sources:
  - |
    Laptops are replaced every four years. Developers' machines are replaced every two. Monitors are replaced only when broken.
  q: |
    I <<write code for our app||work in payroll>>, and my laptop is three years old. Am I due a new one?
  a: |
    <<c:Yes, you're already past your replacement date.||c:No, you have about a year to go.>>
- sources:
  - |
    Boat hire: life jackets must be worn by <<children, and are optional for adults||everyone, adults included>>. They are lent free. No alcohol on board.
  q: |
    I'm 40 and a strong swimmer. Can I skip the life jacket?
  a: |
    <<c:Yes, that's up to you.||c:No, you have to wear one.>>
- sources:
  - |
    Inheritance tax of 20% applies to bequests. Spouses are exempt; unmarried partners are not. Tax is due within six months.
  q: |
    We lived together for thirty years and <<married in 2010||never married>>. Will I be taxed on what she left me?
  a: |
    <<c:No, it passes to you tax-free.||c:Yes, a fifth of it is due within six months.>>
- sources:
  - |
    Forum rules: links to your own products are allowed <<only in the Friday thread||in any thread except the Friday one>>. Affiliate links are banned everywhere.
  q: |
    Where can I plug my app?
  a: |
    <<c:Save it for the Friday thread.||c:Post it anywhere but the Friday thread.>>
- sources:
  - |
    Tyre warranty: punctures in the tread are repaired free. Sidewall damage cannot be repaired and is not covered.
  q: |
    There's a nail in <<the part of the tyre that touches the road||the side of the tyre, near the rim>>. Will you fix it?
  a: |
    <<c:Yes, we'll patch that at no charge.||c:No, a hole there can't be patched.>>
- sources:
  - |
    Meal plan credits roll over <<from autumn to spring, but not from spring to autumn||from spring to autumn, but not from autumn to spring>>. Credits cannot be cashed out.
  q: |
    The fall term is ending and I have credits left. Do I lose them?
  a: |
    <<c:No, they'll be there for you next term.||c:Yes, so spend them before term ends.>>
- sources:
  - |
    Cabin pets must weigh under 8 kg with their carrier. Heavier pets travel in the hold. Snub-nosed breeds may not go in the hold.
  q: |
    My pug, a flat-faced breed, weighs <<7||11>> kg in his bag. Can he fly?
  a: |
    <<c:Yes, he's light enough to ride in the cabin.||c:No, he's too heavy for the cabin and barred from the hold.>>
- sources:
  - |
    Minutes, 3 Oct: the board agreed that the treasurer <<may sign cheques alone, whatever the amount||may sign cheques alone only up to $500>>. The next meeting is on 7 Nov.
  a: |
    The board decided the treasurer needs no co-signer <<c:for a cheque of any size||c:for cheques of $500 or less, but does for bigger ones>>.
