- sources:
  - |
    Redundancy statement
    Employee: Bartholomew Ige
    Complete years of service: 7
    Weekly pay: £600 (£120 a day)
    Untaken holiday: 4 days
    Last day: 30 April
    Equipment held: laptop, phone
  - |
    Questions about the Norcott site closure

    How is my payment worked out? Two weeks' pay per complete year of service, up to a maximum of 12 weeks. Untaken holiday is paid in addition.
    When will I get it? 14 days after your last day.
    What about health cover? It continues for three months after your last day. Life cover ends when you leave.
    Can I keep my equipment? You may keep your phone. Laptops must be returned.
  answers:
  - q: How much redundancy pay will I get?
    a: |
      <<n:I'm very sorry you're going through this.>> You'll receive **<<£7,200||c:£8,400>>**, since the payment tops out at twelve weeks. Your unused holiday adds £480 to that<<||u:, and that part is taxed as normal>>.
  - q: When does the money arrive?
    a: |
      You can expect it on **<<14 May||c:30 April>>**. That's <<two weeks after you finish||u:in time for the next regular pay run>>.
  - q: I have an operation in June. Will I still have health cover?
    a: |
      Yes, your health cover runs on until the end of <<July||c:June>>. Your life cover, by contrast, <<stops on 30 April||c:lasts a further year>>. <<n:I hope the operation goes well.>>
  - q: What do I have to give back, and will I get a reference?
    a: |
      <<The laptop goes back, but the phone is yours to keep.||c:The phone goes back, but the laptop is yours to keep.>> <<References aren't covered in your statement or the FAQ.||u:Everyone affected gets a written reference on their last day.>> <<n:I'd ask HR before you leave.>>
- sources:
  - |
    Seed packet: Tomato 'Amber Cascade'
    Sow indoors 6 weeks before the last frost, 5 mm deep. Germinates in 7 to 14 days. Plant out 2 weeks after the last frost, 50 cm apart. First fruit about 70 days after planting out. Bush type, no need to remove side shoots. Contains 20 seeds.
  - |
    | District | Average last frost | Average first frost |
    |---|---|---|
    | Coast | 10 April | 15 November |
    | Vale | 1 May | 25 October |
    | Uplands | 20 May | 5 October |

    Note from the Tarrow Garden Club: in the Uplands, tomatoes ripen reliably only under glass.
  answers:
  - q: I live in the Vale. When do I sow and when do I plant out?
    a: |
      Start them indoors around **<<20 March||c:17 April>>**. They can move outside on about **<<15 May||c:1 May>>**. <<n:Enjoy the harvest!>>
  - q: I'm on the coast. If I plant out on 24 April, when will I be picking?
    a: |
      Look for your first tomatoes around **<<3 July||c:3 June>>**. Your district has the <<longest||c:shortest>> frost-free season of the three.
  - q: Will these work outdoors in the Uplands?
    a: |
      <<It's a gamble, as the club says they only ripen dependably under glass there.||c:They should, as the club says they ripen dependably in the open there.>> Your last frost comes 19 days after the Vale's<<||u:, because of the colder north winds>>.
  - q: Do I need to pinch them out, and how often should I feed them?
    a: |
      <<No, this is a bush variety, so the side shoots can stay.||c:Yes, this is a climbing variety, so the side shoots must go.>> <<Neither the packet nor the club's table gives feeding advice.||u:Feed them weekly once the first flowers appear.>> <<n:Someone at the garden club may have tips.>>
- sources:
  - |
    {"order":"FN-30418","placed":"2 October","items":[{"name":"Alcott sofa","price":899,"made_to_order":true},{"name":"Jute rug","price":120,"made_to_order":false}],"currency":"GBP","delivery":"room of choice","delivery_fee":45,"paid":300}
  - |
    Buying from Fallow & Nook

    Made-to-order pieces take eight weeks from the order date; stock items take five days. We deliver an order together unless you ask us to split it, which costs £15. The balance is due before delivery.

    Made-to-order pieces can be cancelled within 7 days of ordering and cannot be returned. Stock items can be returned within 30 days of delivery. We take away an old sofa for £40.
  answers:
  - q: What's my remaining balance?
    a: |
      You have **<<£764||c:£719>>** left to pay, including the delivery fee. It needs to be settled before the furniture comes<<||u:, and they'll email you a payment link>>.
  - q: When will it all arrive? I'd love the rug sooner.
    a: |
      Both items should come around **<<27 November||c:7 October>>**. If you'd like the rug ahead of the sofa, they'll send it separately for £15<<||u:, by courier>>.
  - q: It's 12 October and I've changed my mind about the sofa. Can I cancel?
    a: |
      <<n:I'm sorry to be the bearer of bad news.>> The window for cancelling it closed on <<9||c:11>> October. Because it's being built for you, <<you can't send it back after delivery either||c:you'll have 30 days to send it back after delivery>>.
  - q: Will they take my old sofa, and will the new one fit through a 70 cm door?
    a: |
      They'll remove the old one <<for £40||c:as part of the delivery fee>>. <<I don't have the Alcott's measurements, so I can't say whether it'll fit.||u:The Alcott's arms come off, so it should fit without trouble.>> <<n:Please check with the shop.>>
- sources:
  - |
    Vaccination record: Elowen Prakash
    Vaccine: Heptavel (three-dose course)
    Dose 1: 6 January, given
    Dose 2: not yet given
    Dose 3: not yet given
    Paid: dose 1 only
    Allergies: none recorded
  - |
    Compass Travel Clinic leaflet

    Heptavel's second dose is given 28 days after the first, and the third six months after the first. You are protected for travel from 14 days after dose 2; dose 3 makes protection last ten years. If a dose is late, there is no need to restart. Each dose is £55, and a certificate is £10. A sore arm for a day or two is common. Postpone if you have a fever, but not for a mild cold.
  answers:
  - q: When are my other two jabs due?
    a: |
      Your second is due on **<<3 February||c:20 January>>**. The last one follows on **<<6 July||c:3 August>>**.
  - q: I fly on 10 February. Will I be protected if I have dose 2 on time?
    a: |
      <<Unfortunately not, as you wouldn't be covered until 17 February.||c:Yes, you'd be covered from 3 February.>> <<The leaflet doesn't describe a faster schedule.||u:An accelerated course is available for late bookings.>> <<n:I'd speak to the clinic as soon as you can.>>
  - q: What's left to pay, including a certificate?
    a: |
      You have **<<£120||c:£175>>** to go for two more doses and the certificate. Finishing the course gives you a decade of protection<<||u:, with no side effects after the last dose>>. <<n:Safe travels!>>
  - q: I've got the sniffles but no temperature. Should I put it off, and would I have to start over?
    a: |
      <<n:Sorry you're under the weather.>> <<You can go ahead, since a light cold isn't a reason to delay.||c:You should wait, since even a light cold is a reason to delay.>> If you did end up having it late, <<your first dose would still count||c:you'd need to repeat your first dose>>.
- sources:
  - |
    Hall of residence offer
    Student: Kwabena Lindqvist
    Hall: Tamarind House
    Room: en suite
    Contract: 40 weeks from 18 September
    Advance paid: £300, deducted from the first instalment
  - |
    | Room | Weekly rent | Meals | Cleaning |
    |---|---|---|---|
    | Shared bathroom | £130 | No | Common areas |
    | En suite | £165 | No | Common areas |
    | Catered | £195 | Weekday dinners | Room and common areas |

    Rent includes heating, electricity and internet, but not laundry. It is paid in three equal instalments, in October, January and April. You can leave early only if you withdraw from your course or find another student to take the room.
  answers:
  - q: What's my rent for the year, and what's the October payment?
    a: |
      Your room costs **<<£6,600||c:£5,200>>** for the 40 weeks. In October you'll pay **<<£1,900||c:£2,200>>**, once your advance has been taken off.
  - q: How much more would catered be over the contract, and what would I get?
    a: |
      It would be <<£1,200||c:£2,600>> more. For that you'd get dinner Monday to Friday and have your own room cleaned<<||u:, with fresh bed linen supplied>>.
  - q: I'm miserable here and want to move in with friends. Can I get out?
    a: |
      <<n:I'm really sorry you're unhappy there.>> If you're staying on your course, <<the only way out is to find another student for your room||c:you can leave simply by giving a month's notice>>.<<||u: The accommodation office keeps a list of students who are looking.>>
  - q: Which bills do I pay separately, and is there bike storage?
    a: |
      Heating, power and internet are all in the rent, <<but washing your clothes is extra||c:and so is washing your clothes>>. <<I can't see any mention of bike storage.||u:There's a locked bike shed behind the hall.>> <<n:Try asking the hall directly.>>
- sources:
  - |
    Domain: pebblewick.example.com
    Holder: Pebblewick Bakery
    Expiry: 12 March
    Auto-renew: failed (card expired)
    Services: domain $18 a year, privacy $6 a year, 3 mailboxes
    Transfer lock: on
  - |
    ## What happens when a domain expires at Namestead
    - **Days 1 to 30:** website and email stop. Renew at the normal price.
    - **Days 31 to 60:** renew at the normal price plus an $80 recovery fee.
    - **After day 60:** the name is released to the public.

    Mailboxes are $12 each a year. Stored mail is kept until the name is released. To move to another registrar, turn off the transfer lock and request a code; expired domains cannot be moved.
  answers:
  - q: What will it cost to renew everything for a year if I do it now, before expiry?
    a: |
      It'll be **<<$60||c:$36>>** for the domain, privacy and your three mailboxes. The automatic renewal didn't go through because your card is out of date<<||u:, and two reminders went unanswered>>.
  - q: What's the last day I can renew without a penalty?
    a: |
      You can renew at the usual price up to **<<11 April||c:11 May>>**. However, your site and email will be offline once the domain expires<<||u:, with visitors seeing a holding page>>.
  - q: It's 20 April and I've only just noticed. Have I lost my emails?
    a: |
      <<n:Take a deep breath.>> <<No, your stored mail is still being held.||c:Yes, your stored mail has already been deleted.>> You're 39 days past expiry, so renewing now means <<an additional $80||c:no additional fee>>.
  - q: How do I move it elsewhere, and how long does that take?
    a: |
      Switch off the lock and ask for a code, making sure you do it <<while the domain is still live||c:after the domain has expired>>. <<The help page doesn't give a timescale for transfers.||u:Transfers usually finish within five days.>> <<n:Namestead support could give you an idea.>>
- sources:
  - |
    Ski hire voucher
    Name: Valentina Osei
    Days: 6, from Sunday 7 February
    Package: Intermediate skis and boots
    Add-ons: helmet
    Damage cover: declined
    Height 168 cm, weight 62 kg
  - |
    package,per_day_eur
    Beginner,18
    Intermediate,24
    Expert,33
    Helmet,3
    Damage cover,2

    At Col du Merle Sports the sixth day is free on packages, but not on add-ons. Helmets are free for under-14s. Collect from 16:00 on the day before your hire, and return by 18:00 on the last day. Without cover you pay for repairs up to €200. Unused days are refunded only with a medical certificate.
  answers:
  - q: I'm an adult. What will my hire come to?
    a: |
      Your total is **<<€138||c:€162>>**. You pay for five days of skis and boots, <<but all six days of the helmet||c:and five days of the helmet too>>. <<n:Have a brilliant week!>>
  - q: When can I pick up, and when is it all due back?
    a: |
      You can collect from 4 pm on Saturday<<||u:, when staff will adjust the bindings for you>>. Bring everything back by 6 pm on **<<Friday 12||c:Saturday 13>> February**.
  - q: What am I risking without cover, and what would it cost to add?
    a: |
      As it stands, you could be billed as much as €200 for repairs<<||u:, taken from your card deposit>>. Cover for your whole hire would be <<€12||c:€10>>.
  - q: If I give up after three days because I'm tired, do I get money back? And what's my weight in pounds?
    a: |
      <<No, you'd need a medical certificate to be refunded for the rest.||c:Yes, you'd be refunded for the rest whatever the reason.>> Your 62 kg is about <<137||c:124>> lb.
- sources:
  - |
    Pension statement for Cordelia Mwangi
    Salary: £36,000
    Your contribution: 4%
    Employer contribution: matched
    Pot value: £21,500
    Fund: Balanced
    Beneficiary: none named
  - |
    Harbourgate Pension Scheme

    Your employer matches what you pay, up to 6% of salary. You can pay more, but it is not matched. Changes made by the 10th take effect that month, and otherwise the month after.

    | Fund | Yearly charge | Risk |
    |---|---|---|
    | Cautious | 0.3% | Low |
    | Balanced | 0.4% | Medium |
    | Adventurous | 0.6% | High |

    Switching funds is free. Name a beneficiary online so we know who should receive your pot.
  answers:
  - q: How much goes in each month at the moment?
    a: |
      A total of **<<£240||c:£120>>** goes in each month. Half of that comes from your employer<<||u:, paid in on the last working day>>.
  - q: Am I leaving free money on the table?
    a: |
      Yes, going up to 6% would get you another **<<£720||c:£2,160>>** a year from your employer. Anything you pay beyond that <<won't be matched||c:is matched at half the rate>>. <<n:Good on you for checking!>>
  - q: What am I paying in charges, and what's the cheapest fund?
    a: |
      On your current pot, the Balanced fund costs about <<£86||c:£129>> a year. Cautious has the lowest charge, and it costs nothing to move<<||u:, with switches completed overnight>>.
  - q: Who gets my pot if I die, and at what age can I take it?
    a: |
      <<You haven't nominated anyone yet||c:You've nominated your partner>>, and you can update that online. <<Neither document gives the age at which you can draw your pension.||u:You can start drawing your pension at 55.>> <<n:The scheme's administrators can tell you.>>
- sources:
  - |
    Parcel quote
    From: Bristol. To: Toronto
    Contents: wool blanket, jar of honey, perfume
    Actual weight: 3 kg
    Box: 50 × 30 × 20 cm
    Value: £140
    Service chosen: Saver
  - |
    Albatross Parcels guide

    We charge on actual or volumetric weight, whichever is greater. Volumetric weight in kg is length × width × height in cm, divided by 5,000.

    Saver is £8 per kg and takes 10 days. Rapid is £13 per kg and takes 3 days. Both include £50 of loss cover; full cover costs 5% of the value. We cannot carry perfume, aerosols or loose batteries. Sealed food is accepted. Import duty is paid by the recipient.
  answers:
  - q: How much will it cost to send?
    a: |
      It'll cost **<<£48||c:£24>>** by Saver. Your box is charged as 6 kg because of its size<<||u:, with tracking included>>.
  - q: Is everything I've packed allowed?
    a: |
      No, you'll have to take out the <<perfume||c:blanket>>. The honey can go <<provided the jar is sealed||u:provided you attach an ingredients list>>.
  - q: If it's lost, do I get the full value back?
    a: |
      Not with the basic cover, which would leave you <<£90||c:£50>> short. Insuring the whole £140 costs an extra <<£7||c:£5>>.
  - q: It's a birthday gift. If I post on 4 May when does it arrive, and will my aunt have to pay anything?
    a: |
      <<n:What a thoughtful present!>> By Saver, it should reach her around <<14||c:7>> May. Any import duty <<would fall to her||c:would be billed to you>>, though the guide doesn't say how much that might be.
- sources:
  - |
    Swimming lessons, autumn term
    Child: Arlo Fitzwilliam, age 6
    Class: Stage 2, Saturdays 09:30
    Lessons this term: 12
    Assessment: floats on back, passed; swims 10 m, not yet; jumps in, passed
  - |
    Otterpool Swim School: parents' FAQ

    What does it cost? Stages 1 to 3 are £7.50 a lesson and last 30 minutes. Stages 4 and up are £9 and last 45 minutes. There is a £5 badge fee each term.
    When does my child move up? Once every skill in the assessment is passed.
    Must I stay? Parents of under-8s must stay in the building.
    Missed lessons? We credit lessons we cancel, but not ones you miss.
  answers:
  - q: What's the bill for this term?
    a: |
      It comes to **<<£95||c:£113>>**, made up of twelve lessons and the badge fee. Each of Arlo's lessons lasts half an hour<<||u:, in the shallow teaching pool>>.
  - q: Is Arlo ready for Stage 3?
    a: |
      Not quite yet, as he still has to <<swim ten metres||c:float on his back>>. He's already ticked off <<the other two skills||c:one of the other two skills>>. <<n:Do tell him well done!>>
  - q: Can I nip to the shops during the lesson? When would I need to be back?
    a: |
      <<Sorry, no: at six, he's young enough that you have to remain on the premises.||c:Yes, you can: at six, he's old enough for you to leave the premises.>> His class finishes at 10:00<<||u:, and the teacher will bring him out to you>>.
  - q: We're away one Saturday. Do we get a credit, and does he need a swim cap?
    a: |
      <<You won't be credited, as that's just for lessons the school calls off.||c:You'll be credited £7.50, as that applies to any missed lesson.>> <<The FAQ doesn't mention caps.||u:Caps are compulsory from Stage 2 onwards.>> <<n:His teacher will know.>>
- sources:
  - |
    Mortgage annual statement
    Borrowers: A. and R. Delacroix-Hume
    Balance: £180,000
    Rate: 3.2% fixed for five years, ending 31 August 2028
    Current year of the fix: 4
    Monthly payment: £910
    Overpayments this year: none
  - |
    Stonecrop Building Society: early repayment

    | Year of fix | Charge on amount repaid |
    |---|---|
    | 1 and 2 | 4% |
    | 3 and 4 | 2% |
    | 5 | 1% |

    You may overpay 10% of the balance each year without charge, but this allowance does not apply when you repay in full. There is no charge if you take the mortgage with you to a new home. You can reserve a new rate six months before the fix ends; otherwise you move to our variable rate.
  answers:
  - q: What would it cost to pay the whole thing off now?
    a: |
      You'd face a charge of **<<£3,600||c:£3,240>>**, as you're in year four. Waiting until year five would <<halve the percentage||c:remove the charge completely>>.
  - q: We've inherited £15,000. Can we pay that in without a fee?
    a: |
      <<Yes, it fits within your £18,000 allowance for the year.||c:No, it goes over your £10,000 allowance for the year.>> You haven't used any of the allowance so far<<||u:, and a phone call is all it takes to pay in>>.
  - q: When can we lock in a new deal, and what's the variable rate?
    a: |
      You can book one from around the end of <<February||c:May>> 2028. If you don't, you'll roll onto the variable rate, <<but these documents don't say what that is||u:which is currently a good deal higher>>. <<n:Stonecrop can give you today's figure.>>
  - q: We're thinking of moving house. Would we be penalised?
    a: |
      <<n:How exciting!>> You won't pay a penalty <<as long as the mortgage moves with you||c:even if you pay the mortgage off when you sell>>.<<||u: The new home would need a fresh valuation first.>>
- sources:
  - |
    Calendar invite
    Quarterly planning
    Thursday 21 January, 15:30 to 17:00 London time
    Organiser: Henrike
    Required: Tomasz (Warsaw), Ayodele (Chicago)
    Optional: Meera (Mumbai)
  - |
    Team handbook: working across time zones

    In January, Warsaw is 1 hour ahead of London, Mumbai 5 hours 30 minutes ahead, and Chicago 6 hours behind.

    Nobody is expected to attend a meeting that starts before 08:00 or after 19:00 their time. Meetings longer than an hour must include a five-minute break and be recorded. The organiser sends the agenda two days ahead. Recordings are deleted after 30 days.
  answers:
  - q: What time is this for Ayodele?
    a: |
      In Chicago it runs from **<<9:30 to 11 am||c:10:30 am to noon>>**. Ayodele is down as a required attendee<<||u:, and has already accepted>>.
  - q: I'm Meera. Do I really have to join?
    a: |
      No, you're marked as optional, and it would start at **<<9 pm||c:8:30 pm>>** for you. As it's over an hour long, it <<has to be recorded||c:won't be recorded>>. <<n:Enjoy your evening!>>
  - q: When should the agenda arrive, and how long can I watch the recording?
    a: |
      Henrike should send it out by Tuesday 19 January<<||u:, along with last quarter's figures>>. The recording will be wiped around <<20 February||c:28 January>>.
  - q: When does it finish in Warsaw, and what should I prepare?
    a: |
      It ends at <<6 pm||c:4 pm>> Warsaw time. <<The invite doesn't list any preparation.||u:Everyone is asked to bring their top three priorities.>> <<n:You could check with Henrike.>>
- sources:
  - |
    Veg box account: the Tremblay household
    Box: Medium, weekly
    Add-ons: 6 eggs, sourdough
    Delivery day: Thursday
    Dislikes: beetroot, fennel, celery
    Credit on account: £5
  - |
    Muddy Boots Farm price list

    Small box £13 (6 kinds of veg), Medium £17 (8 kinds), Large £22 (10 kinds). Eggs £2.40 for six. Sourdough £4.10. Delivery is £1.50, or free when the order is £20 or more before credit.

    Skip or change a box by midnight three days before delivery. You can list up to three dislikes and we'll swap them out. If anything arrives spoiled, tell us within 48 hours for a credit.
  answers:
  - q: What will I be charged this week if my credit is used?
    a: |
      Your order is £23.50, which falls to **<<£18.50||c:£20>>** with the credit. <<Delivery is free at that order size.||c:Delivery adds £1.50 at that order size.>>
  - q: We're going away. When do I need to skip by?
    a: |
      Do it by midnight on **<<Monday||c:Wednesday>>** to stop Thursday's box.<<||u: You can skip as many weeks in a row as you like.>> <<n:Have a good trip!>>
  - q: What would a small box with just the eggs cost, ignoring credit?
    a: |
      That would be <<£16.90||c:£15.40>>, including delivery. You'd get two fewer kinds of veg than you do now<<||u:, though potatoes are always included>>.
  - q: Can I add turnips to my dislikes, and is everything organic?
    a: |
      <<Only by dropping one of the others, since you're at the limit of three.||c:Yes, you have room for two more, since the limit is five.>> <<The price list doesn't say whether the produce is organic.||u:All the produce is certified organic.>> <<n:I'm sure the farm would be glad to tell you.>>
- sources:
  - |
    Jury summons
    Juror: Evangeline Storr
    Court: Marlbeck County Court
    Start: Monday 8 November, 09:15
    Expected length: 10 working days
    Home to court: 12 miles each way
    Previous deferrals: 0
  - |
    ### What you can claim
    - Lost earnings: up to $60 a day, only if your employer does not pay you
    - Lunch: $7 a day
    - Driving: $0.30 a mile, plus parking with a receipt
    - Childcare: up to $40 a day with a receipt

    ### Changing the date
    You can defer once, for up to 12 months. Ask at least 10 days before your start date. Work commitments are grounds to defer, but not to be excused altogether.
  answers:
  - q: My employer keeps paying me. What can I claim each day for lunch and driving?
    a: |
      You can claim **<<$14.20||c:$10.60>>** a day, covering lunch and the 24-mile round trip. <<Parking can be added if you keep the receipt.||c:Parking is already built into the mileage rate.>>
  - q: If it runs Monday to Friday as expected, when do I finish?
    a: |
      Your last day should be **<<Friday 19||c:Thursday 18>> November**. On the first morning, you're due there at a quarter past nine<<||u:, for a short introductory video>>.
  - q: It clashes with a huge work deadline. Can I get out of it?
    a: |
      <<n:That's awkward timing.>> Work <<can get it postponed, but not cancelled||c:can get it either postponed or cancelled>>. You haven't deferred before, so send your request by **<<29 October||c:1 November>>**.
  - q: I won't be paid and normally earn $100 a day. How much will I lose, and what should I wear?
    a: |
      Over ten days, you'd be <<$400||c:$600>> down on earnings even after claiming the maximum. <<There's no dress code in these papers.||u:Jurors are asked to dress in business casual.>> <<n:The court office can advise on that.>>
- sources:
  - |
    Print job 7713, Inkwell Makerspace
    Member: Soren Adebayo (student)
    Model: chess set
    Material: PLA, 400 g
    Estimated time: 14 hours
    Start: Tuesday 19:00
    Inductions: 3D printer yes, laser cutter no
  - |
    material,price_per_100g,heat_safe_to
    PLA,£3.00,55 °C
    PETG,£4.00,75 °C
    Nylon,£9.00,110 °C

    Machine time is 50p an hour, and students pay half for machine time only. If a print fails through a machine fault we rerun it free; design faults are charged. Collect within seven days. You must complete an induction before using each type of machine. The space is open 10:00 to 21:00.
  answers:
  - q: How much will my chess set cost?
    a: |
      It'll be **<<£15.50||c:£19>>** in all. Your student discount halves the machine time but not the plastic<<||u:, as long as you show your student card>>.
  - q: When will it be done, and can I collect right away?
    a: |
      It should finish at **<<9 am||c:7 am>>** on Wednesday. The doors don't open until <<10||c:11>>, so you'll have a bit of a wait. <<n:I hope it turns out well!>>
  - q: It might sit in a 65 °C car. Is PLA OK, and what would the cheapest safe option add?
    a: |
      <<No, that's ten degrees more than PLA is rated for.||c:Yes, that's ten degrees less than PLA is rated for.>> PETG would cope, and it would add <<£4||c:£16>> to your job.
  - q: Can I laser-cut a board while I'm there, and what does that cost?
    a: |
      <<Not yet, because you haven't done the laser cutter induction.||c:Yes, because your induction covers every machine.>> <<I don't see a price for board materials here.||u:Plywood offcuts are free for members.>> <<n:Have a word with the makerspace staff.>>
- sources:
  - |
    Home care plan for Mrs Philomena Garside
    Morning visit: 45 minutes, every day
    Evening visit: 30 minutes, Monday to Friday
    Tasks: washing, dressing, meals, medicine reminders
    Council contribution: £90 a week
    Family contact: Dorian (son)
  - |
    Dear Dorian,

    Our rate is £24 an hour on all days except bank holidays, when it's £36. We invoice every four weeks, after deducting the council's share. Visits cancelled with 24 hours' notice aren't charged, and nor are any missed because of a hospital admission. Carers can remind your mother to take tablets but can't give injections.

    Kind regards,
    Anneliese, Linden Care
  answers:
  - q: How many hours of care does Mum get a week, and what do we pay?
    a: |
      She has <<7 hours 45 minutes||c:8 hours 45 minutes>> of visits each week. After the council's share, a normal week costs you **<<£96||c:£186>>**.
  - q: Mum was rushed into hospital last night. Will we be charged for today?
    a: |
      <<n:I'm so sorry, that must have been frightening.>> <<No, visits missed because she's been admitted are free, even without notice.||c:Yes, visits missed with less than a day's notice are billed, even after an admission.>><<||u: Her regular carers will be held for her until she's home.>> <<n:I hope she's feeling better soon.>>
  - q: What does her morning visit cost on a bank holiday?
    a: |
      That visit would be **<<£27||c:£36>>**, compared with £18 normally. You're billed every four weeks<<||u:, by Direct Debit>>.
  - q: Can the carers do her insulin injection or her shopping?
    a: |
      <<They aren't able to give injections, though they can prompt her about tablets.||c:They're able to give injections as well as prompt her about tablets.>> <<Shopping isn't listed in her plan or in the email.||u:Shopping can be added to any morning visit.>> <<n:I'd ask Anneliese about that.>>
- sources:
  - |
    Season ticket
    Holder: Lysander Crabb
    Route: Oxley to Merrow Central
    Type: annual, £2,400
    Valid from: 1 January
    Funded by: employer loan, repaid in 10 equal monthly deductions from January
  - |
    Merrow Metro fares on this route: day return £14, monthly ticket £240.

    Refunds on annual tickets: we take the price you paid, subtract the monthly fare for each month used and a £10 admin fee, and return the rest. A part month counts as a whole one. Lost tickets are replaced once a year for £20. Annual holders can bring one companion at half fare on weekends. Bicycles are not carried before 09:30.
  answers:
  - q: I'm changing jobs. What's my refund if I hand it in at the end of June?
    a: |
      You'd get back **<<£950||c:£1,200>>**. They deduct six months at <<the £240 monthly fare||c:a twelfth of the annual price>>, plus £10 for admin. <<n:Good luck in the new role!>>
  - q: How much comes out of my pay, and when does it stop?
    a: |
      You repay £240 a month<<||u:, with no interest added>>. The final deduction is in **<<October||c:December>>**.
  - q: I now travel about 120 days a year. Would day returns be cheaper?
    a: |
      <<Yes, they'd total £1,680, saving you £720.||c:No, they'd total £2,680, costing you £280 more.>> You would lose the annual ticket's perk of bringing someone at half price on weekends<<||u:, as well as its discounts at local shops>>.
  - q: I've lost my ticket for the first time. What now, and how long will a new one take?
    a: |
      <<n:Oh, how annoying.>> You can have it replaced for <<£20||c:£10>>. <<The fare information doesn't say how long that takes.||u:Replacements are printed on the spot at any ticket office.>> <<n:I'd ask Merrow Metro staff.>>
- sources:
  - |
    Thesis tracker: Rafaela Dunmore
    Degree: MPhil, part time
    Registered: 1 October 2024
    Current draft: 46,500 words, including 4,000 in appendices
    Intention to submit form: not filed
    Supervisor: Dr Quennell
  - |
    # Research degree regulations
    | Degree | Word limit | Full time | Part time |
    |---|---|---|---|
    | MPhil | 40,000 | 2 years | 4 years |
    | PhD | 80,000 | 4 years | 7 years |

    Appendices do not count towards the limit. File the intention to submit form at least three months before submitting. Submission is by PDF; no bound copy is needed. The oral exam is normally held within 12 weeks, with two examiners, neither of whom may be your supervisor.
  answers:
  - q: Am I over the word limit?
    a: |
      Yes, you need to cut **<<2,500||c:6,500>> words**. Your appendices are left out of the count<<||u:, and so is your bibliography>>. <<n:Trimming is never easy, so good luck!>>
  - q: When does my registration run out?
    a: |
      As a part-time MPhil student, you have until the end of September **<<2028||c:2026>>**. Your intention to submit form <<hasn't gone in yet||c:is already on file>>.
  - q: I'd like to submit on 1 June. What do I do before then?
    a: |
      File your intention to submit by **<<1 March||c:1 May>>**. When the day comes, <<a PDF is all they need||c:they need a bound copy as well as a PDF>>.
  - q: Can Dr Quennell be an examiner, and how long does the oral last?
    a: |
      <<No, your own supervisor is ruled out.||c:Yes, your supervisor is one of the two.>> <<The regulations here don't give a length for the exam.||u:The exam usually lasts two to three hours.>> <<n:Dr Quennell may be able to tell you what to expect.>>
- sources:
  - |
    Broadband fault record
    Customer: Emeric Vasquez
    Package: Fibre 300, £30 a month
    Total loss of service reported: 3 February
    Restored: 10 February
    Engineer visit 6 February: engineer did not attend
    Speed test after repair: 180 Mbps
  - |
    Our promises at Tendril Broadband

    If you lose service completely, we credit £8 for each day between your report and the repair, apart from the first two. If an engineer misses an appointment, we credit £25. Credits are automatic and appear within 30 days of the repair.

    Guaranteed speeds are 50 Mbps on Fibre 100 and 150 Mbps on Fibre 300. If you stay below yours for a month, you can leave without a fee.
  answers:
  - q: What compensation am I due for that week?
    a: |
      <<n:A week offline is no joke, and I'm sorry.>> You're owed **<<£65||c:£81>>**. That's <<five||c:seven>> days at £8, plus £25 for the engineer who never came.
  - q: Do I have to fill in a claim?
    a: |
      <<No, it's added to your account without you doing anything.||c:Yes, it's added to your account once you submit a form.>> You should see it within 30 days of the 10 February fix<<||u:, and you'll get an email confirming it>>.
  - q: I'm not getting 300. Can I leave for free?
    a: |
      <<Not on that result, since 180 Mbps is above your guaranteed 150.||c:Yes, since 180 Mbps is below your guaranteed 300.>> You'd have to be under the guaranteed speed for <<a month||c:three days>> to walk away without a fee.
  - q: What caused the fault, and will they pay for the mobile data I bought?
    a: |
      <<The record doesn't give a cause, and mobile data isn't among the promises listed.||u:The cause was a damaged street cable, and mobile data is refunded with a receipt.>> It does show that you were back online on <<10||c:6>> February. <<n:It's worth asking Tendril about both.>>
- sources:
  - |
    Instrument rental, Crotchet Corner
    Renter: Mrs Adaeze Winterbourne, for Milo
    Instrument: half-size cello
    Rent: £28 a month
    Months paid: 9
    Purchase price: £620
    Care plan: yes, £4 a month extra
  - |
    How rent-to-buy works

    If you decide to buy, your first six months' rent comes off the price. Care plan payments do not. You can move up a size at any time for free and keep your credit. After a three-month minimum, you can return the instrument with no notice.

    The care plan covers accidental damage and theft from home. It excludes broken strings and theft from a car.
  answers:
  - q: What would it cost to buy the cello now?
    a: |
      You'd pay **<<£452||c:£368>>**. <<Just six of your nine||c:All nine of your>> months of rent count towards the price.
  - q: How much have we spent so far?
    a: |
      Including the care plan, you've paid £288 over nine months<<||u:, all by standing order>>. The care plan's share <<can't||c:can>> be put towards buying the cello.
  - q: Milo's shot up. Do we lose our credit if we go to a three-quarter size?
    a: |
      <<n:They grow so fast!>> <<No, your credit comes with you, and the swap is free.||c:Yes, your credit starts again, though the swap is free.>> <<I don't have the monthly rent for the bigger cello.||u:Your monthly rent will stay at £28 on the bigger cello.>> <<n:The shop can confirm that.>>
  - q: He dropped it, cracking the side and snapping a string. Are we covered?
    a: |
      <<n:Oh dear, poor Milo.>> The crack <<is covered as accidental damage under your care plan||c:isn't covered, as you don't have the care plan>>. <<The string is one you'll have to pay for.||c:The string will be replaced at no cost.>>
- sources:
  - |
    Property tax notice, Town of Ansley Falls
    Owner: Thelonius Park, age 58
    Property: 27 Birchmere Lane, main residence
    Assessed value: $250,000
    Rate: 1.2% of taxable value
    Exemptions applied: none
    Notice date: June 1
  - |
    Taxpayer FAQ

    **Exemptions.** A main residence qualifies for $25,000 off its taxable value. Owners aged 65 or over get a further $40,000 off. Exemptions are not automatic; apply by July 31.
    **Paying.** Tax is due in two equal halves, on September 1 and March 1. Card payments carry a 2% fee; checks are free.
    **Appeals.** Appeal within 45 days of the notice date. You must still pay while an appeal is open.
  answers:
  - q: What do I owe as things stand, and when?
    a: |
      Your tax for the year is **<<$3,000||c:$2,700>>**. It's split into two equal payments, due on September 1 and March 1<<||u:, and a reminder is mailed before each>>.
  - q: Is there any way to bring it down?
    a: |
      Yes, the main-residence exemption would save you **<<$300||c:$780>>** a year. <<You'll need to apply for it by the end of July.||c:It will be added for you by the end of July.>> At 58, you're too young for the additional one.
  - q: The valuation seems way too high. How long do I have, and can I hold off paying?
    a: |
      <<n:I understand the concern.>> You have until **<<July 16||c:July 31>>** to appeal. <<The bill still has to be paid in the meantime.||c:The bill is put on hold in the meantime.>>
  - q: What's the fee for paying one $1,500 half by card, and what if I'm late?
    a: |
      A card would add <<$30||c:$60>>, whereas a check costs nothing. <<Late penalties aren't described in the notice or the FAQ.||u:Late payments build up interest each month.>> <<n:The town's tax office can fill you in.>>
- sources:
  - |
    Photo library status
    Account: Wilhelmina Roche
    Plan: Basic
    Photos: 62 GB
    Videos: 31 GB
    Recently deleted: 5 GB
    Growth: about 2 GB a month
  - |
    Keepsake Cloud plans

    Basic is 100 GB for €2 a month. Family is 500 GB for €6 a month or €60 a year, and can be shared with four other people.

    Recently deleted items count towards your storage until they are erased, which happens after 30 days or when you empty the folder. When you are full, new uploads pause, but nothing is removed. People who share a plan cannot see each other's photos.
  answers:
  - q: How close am I to being full?
    a: |
      You have just **<<2 GB||c:7 GB>>** free, counting what's in Recently deleted. At your current pace, that's about <<a month's||c:three months'>> worth.
  - q: Will I lose my old photos if I run out of room?
    a: |
      <<n:I can see why you'd worry.>> <<No, what's already there is safe, and it's new uploads that stop.||c:Yes, the oldest ones are cleared so that new uploads can continue.>> Emptying Recently deleted would win you back <<5 GB||c:31 GB>>.
  - q: How much more a year is Family if I pay annually?
    a: |
      It's **<<€36||c:€48>>** a year more than you pay now. You'd have five times the space<<||u:, plus priority support>>.
  - q: If I share with my sons, can they see my pictures? And are videos compressed?
    a: |
      <<No, sharing the plan doesn't let them view your photos.||c:Yes, everyone on the plan can view each other's photos.>> <<The plan details don't say anything about compression.||u:Videos are always stored at their original quality.>> <<n:Keepsake's support team could answer that.>>
