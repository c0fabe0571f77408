- sources:
  - |
    # Travelling with children on Lumen Air
    ## Infants (under 2)
    Fly on an adult's lap for 10% of the adult fare. One lap infant per adult.
    ## Flying alone
    ### Ages 5 to 11
    Our escort service is compulsory and costs $90 each way. Nonstop flights only.
    ### Ages 12 to 15
    The escort service is optional, at the same price. Connections are allowed, except onto the last flight of the day.
    ## At the airport
    The adult dropping off must stay until the plane has taken off. Siblings on one booking share a single escort fee.
  answers:
  - q: My 8 and 10 year olds are flying to their grandma's alone on one booking. What do I need to know?
    a: |
      At their ages, the escort service is <<**required**||c:**optional**>>. It's $90 each way, and <<that one fee covers both children||c:you pay that for each child>>. You'll need to pick a nonstop flight, and whoever drops them off has to wait until <<the plane is in the air||c:they're through security>>.
  - q: Can my 13-year-old change planes by herself?
    a: |
      Yes, she can, <<provided her connection isn't the day's final flight||c:even if her connection is the day's final flight>>. You <<don't have to||c:do have to>> book an escort for her. If you'd like one, it's $90 each way<<||u: and includes a meal on board>>.
  - q: I'm flying solo with my baby twins. Can they both sit on my lap?
    a: |
      <<Unfortunately not, as each adult can hold only one infant.||c:Yes, as each adult can hold up to two infants.>> A lap infant <<pays a tenth of the adult fare||c:travels free with an adult fare>>. <<The policy doesn't explain how to book for a second baby.||u:A crew member can hold the second baby during takeoff.>>
- sources:
  - |
    Stonecrop Home Insurance, section 4: water damage

    We cover sudden escapes of water from pipes, tanks and appliances, with an excess of £350. We also pay up to £5,000 to find the leak and make good the walls or floors opened to reach it. We do not pay to repair the pipe or appliance itself, unless it burst through freezing.

    Gradual seepage and failed bath sealant are excluded. Cover under this section stops once the home has been empty for more than 45 days in a row. If the home is unfit to live in, we pay for accommodation for up to 12 months.
  answers:
  - q: A pipe froze and burst in my loft last night. Will they pay for the pipe as well as the ceiling?
    a: |
      <<Yes, both are covered, because it was freezing that burst the pipe.||c:No, only the ceiling is covered, because pipes are never paid for.>> You'll need to put <<**£350**||c:**£500**>> towards the claim. If the house isn't habitable, they'll also pay for somewhere to stay for up to a year<<||u:, including kennel fees for pets>>.
  - q: We're leaving the house empty for three months. Would a leak be covered?
    a: |
      <<Only for the first part of your time away.||c:Yes, for the whole of your time away.>> Water damage cover stops when the house has stood empty for over <<**45 consecutive days**||c:**45 days in total over a year**>>.<<||u: Having a neighbour look in each week keeps it active.>>
  - q: The seal round my bath has gone and the floor has slowly rotted. Can I claim?
    a: |
      <<n:I'm sorry, that's a horrible thing to discover.>> <<This one wouldn't be covered.||c:This one should be covered.>> The policy rules out <<both failed sealant and water that seeps out over time||c:failed sealant, but not water that seeps out over time>>. It's there for <<sudden||c:long-running>> leaks from things like pipes, tanks and appliances.
- sources:
  - |
    method,cutoff,arrives,fee,daily_limit
    Instant,none,within minutes,1% (max $10),$2500
    Standard ACH,8 pm ET,2 business days,free,$25000
    Domestic wire,4 pm ET,same business day,$20,$100000
    International wire,2 pm ET,3 to 5 business days,$40,$50000
  - |
    Pinecrest Credit Union: transfers submitted after the cutoff are treated as submitted on the next business day. Wires and Instant transfers cannot be reversed. A Standard ACH can be cancelled until its cutoff. Accounts open for fewer than 30 days are limited to $1,000 a day by any method.
  answers:
  - q: It's Tuesday morning and I need $12,000 to reach a US title company today. How do I send it?
    a: |
      Use a **domestic wire**, and submit it before <<4 pm||c:8 pm>> Eastern. It costs <<$20||c:$40>> and gets there the same business day. Double-check the details first, as <<a wire can't be undone||c:a wire can only be undone until the cutoff>>.
  - q: What would I pay to send $2,000 instantly?
    a: |
      You'd pay <<**$10**, which is the most an Instant transfer can cost||c:**$20**, which is 1% of the amount you're sending>>. The money should land within minutes<<||u:, and the recipient gets a text>>. If it can wait <<two||c:five>> business days, Standard ACH is free.
  - q: I opened my account last week. Why won't it let me send $3,000 by ACH?
    a: |
      It's because new accounts can only send <<**$1,000 a day**||c:**$1,000 a week**>> for their first 30 days. <<Switching to a wire won't help, since the limit applies to every method.||c:Switching to a wire will help, since the limit applies only to ACH.>> After that period, your daily ACH limit will be <<$25,000||c:$2,500>>.
- sources:
  - |
    Ironbark Fitness membership terms

    Off-Peak (£22 a month): home club only, weekdays before 4 pm and all weekend.
    Anytime (£35): home club, all hours, classes included.
    Passport (£48): every club, all hours, classes included, and one guest per visit.

    Off-Peak members pay £4 per class. All memberships have a three-month minimum, followed by one month's notice. You may freeze for up to three months a year at £5 a month. Freezing is free, for up to nine months, for pregnancy or injury with a medical note.
  answers:
  - q: I've broken my ankle and have a doctor's note. Do I have to keep paying?
    a: |
      <<n:Ouch, I hope it heals quickly!>> No, with your note you can freeze your membership <<**free of charge**||c:**for £5 a month**>>. An injury freeze can last up to <<nine||c:three>> months<<||u:, and it's backdated to the day you were hurt>>.
  - q: I only go on Saturday afternoons and don't do classes. What's the cheapest membership that works?
    a: |
      <<**Off-Peak** is all you need, at £22 a month.||c:**Anytime** is the one you need, at £35 a month.>> The 4 pm cutoff on Off-Peak applies <<only on weekdays||c:every day of the week>>. If you ever fancy a class, it's <<£4||c:£5>> a go.
  - q: What do I get for the extra money on Passport compared with Anytime?
    a: |
      For <<£13||c:£26>> more a month, you get two extra perks:

      - You can train at <<any club, not just your home one||c:one other club besides your home one>>.
      - You can bring someone with you <<each time you go||c:once a month>>.

      Both plans already include classes.
- sources:
  - |
    Marlow W8 washing machine, error codes

    | Code | Meaning | What to do |
    |---|---|---|
    | E10 | No water coming in | Open the tap; check the inlet hose for kinks |
    | E20 | Not draining | Clean the pump filter behind the lower flap |
    | E30 | Door not locked | Push the door shut until it clicks |
    | E40 | Unbalanced load | Spread the laundry out and spin again |
    | E90 | Control board fault | Unplug and call an engineer |

    Before opening the pump filter, unplug the machine and let the water cool for an hour. If a code returns three times, book a repair.
  answers:
  - q: My washer says E20 and it's full of water. What do I do?
    a: |
      That code means the machine can't drain, and the fix is to clean the pump filter.

      1. <<Unplug the machine||c:Leave the machine plugged in>>.
      2. Give the water <<an hour||c:ten minutes>> to cool down.
      3. Open the <<flap at the bottom||c:panel at the top>> and clean the filter behind it.
  - q: Which of these errors can't I sort out myself?
    a: |
      <<**E90**||c:**E40**>> is the only one that calls for an engineer straight away. It points to a faulty control board<<||u:, usually after a power surge>>. For the others, you only need to book a repair if the same code comes back <<three times||c:once>>.
  - q: I got E40 while washing a bath mat. Is that serious?
    a: |
      It just means <<the load is off balance||c:the door hasn't locked>>. Rearrange what's in the drum<<||u:, add a couple of towels>> and run the spin again. If the code returns three times, <<it's time to arrange a repair||c:it's safe to ignore it>>. <<n:Let me know how you get on.>>
- sources:
  - |
    Quillon Books gift cards can be bought for $10 to $500 and never expire. They work in stores and online, but not in the in-store cafés or for buying other gift cards. Up to three can be used on one online order. Balances under $5 can be cashed out at a register. A lost card is replaced only with the original receipt.
  - |
    Quillon Books promotional cards are given away during special offers. They expire 60 days after issue, work online only and need a minimum purchase of $30. They have no cash value and are not replaced if lost.
  answers:
  - q: I found a gift card my aunt bought me four years ago. Is it still good?
    a: |
      <<Yes, purchased gift cards don't have an expiry date.||c:No, purchased gift cards run out after 60 days.>> You can spend it <<either in a store or on the website||c:on the website but not in a store>>. It won't work in the cafés, though<<||u:, as they're run by a separate company>>.
  - q: Can I use the promo card I got last week on a $20 book in the shop?
    a: |
      No, and there are two reasons. Promo cards can only be spent <<**online**||c:**in the cafés**>>, and your order has to come to <<at least||c:less than>> $30. You have 60 days from when it was <<issued||c:first used>> to spend it.
  - q: I've got $3.40 left on a regular gift card. Can I just have the cash?
    a: |
      <<Yes, you can, because it's below the $5 threshold.||c:No, you can't, because it's below the $5 minimum.>> Just take the card to a register<<||u: with a photo ID>>. <<That wouldn't work with a promotional card, which has no cash value.||c:That would also work with a promotional card of the same value.>>
- sources:
  - |
    From: service@example.com
    Subject: Planned power cut in Heron Vale

    Greyfield Networks will switch off electricity to replace overhead lines.

    Mill Lane and Church Row: Tuesday 9 May, 09:00 to 15:00
    Orchard Close: Wednesday 10 May, 08:00 to 12:00

    In high winds, work moves to the same day of the following week, and we will text you the evening before. Customers on our Priority Register who rely on medical equipment can borrow a battery pack; ask at least two days ahead. Planned cuts are not compensated unless power returns more than three hours late, when we pay £40 automatically.
  answers:
  - q: I work from home on Church Row. When will I be without power?
    a: |
      Your power will be off on <<**Tuesday 9 May**||c:**Wednesday 10 May**>>, from 9 am until <<3 pm||c:noon>>. If it's too windy, the work slips by a week, and you'd get <<a text||c:a letter>> the evening before.
  - q: Do we get any money for the inconvenience?
    a: |
      Not if the work runs to schedule. You'd only be paid if the power comes back <<over three hours later than planned||c:after being off for over three hours>>. In that case you get £40 <<without having to claim||c:once you send in a claim>><<||u:, as a credit on your next bill>>.
  - q: My dad uses an oxygen machine. Is there any help for him?
    a: |
      Yes, he can <<borrow||c:buy>> a battery pack <<if he's on the Priority Register||c:whether or not he's on the Priority Register>>. Make sure you ask at least **two days** before the cut. <<The email doesn't explain how to join the register.||u:An engineer will deliver it and set it up for him.>>
- sources:
  - |
    # Repairs: Beacon Homes tenants
    ## Emergency (within 4 hours)
    Gas leaks, flooding, total loss of power, or an outside door that will not lock.
    ## Urgent (within 3 working days)
    No heating or hot water, or a blocked toilet. From 1 November to 31 March, loss of heating is treated as an emergency.
    ## Routine (within 20 working days)
    Dripping taps, plaster and kitchen units.
    ## Your responsibility
    Light bulbs, lost keys and blocked sinks.

    Emergencies must be phoned in. Report anything else on the portal. Missed appointments cost £20.
  answers:
  - q: It's January and my heating has stopped. How long will I have to wait?
    a: |
      It should be dealt with within <<**four hours**||c:**three working days**>>. Losing your heating counts as an emergency from <<November through March||c:October through April>>. Be sure to <<report it by phone rather than on the portal||c:report it on the portal rather than by phone>>.
  - q: My kitchen sink is blocked and the tap drips. Will Beacon fix both?
    a: |
      <<They'll fix the tap, but unblocking the sink is down to you.||c:They'll unblock the sink, but fixing the tap is down to you.>> A drip is a routine job, so it could take up to <<20 working days||c:3 working days>>. Log it on the portal, and try to be in for the visit, as missing it costs £20<<||u: and sends you to the back of the queue>>.
  - q: My front door won't lock. Is that something they treat seriously?
    a: |
      Yes, an outside door that won't lock is <<classed as an **emergency**||c:classed as a **routine job**>>. Give them a call, and it should be handled within four hours<<||u: by a local locksmith>>. If you've simply lost your keys, though, <<that's yours to sort out||c:they'll replace those too>>.
- sources:
  - |
    Cloudberry Photos storage plans

    Free: 10 GB, one person
    Solo: 200 GB, one person, €3 a month
    Household: 2 TB shared by up to five people, €10 a month

    If you go over your limit, uploads stop, but you can still view and download everything. After 12 months over the limit we delete the newest files until the account fits, following two email warnings. Deleted photos stay in the bin for 30 days (60 on paid plans) and count towards storage. Subscriptions bought through an app store must be cancelled there.
  answers:
  - q: If I stop paying with 150 GB stored, do my photos vanish?
    a: |
      Not right away. <<You won't be able to add new ones, but you can still see and download what's there.||c:You'll be able to add new ones, but you can't see or download what's there.>> If you stay over the free 10 GB for <<a year||c:a month>>, Cloudberry starts removing files, beginning with the <<most recent||c:oldest>>. You'd get two warnings by email first.
  - q: I deleted loads of pictures but my storage is still full. Why?
    a: |
      Most likely they're sitting in the bin, where they <<still take up space||c:take up half the space>>. They stay there for <<30 days on the free plan or 60 on a paid one||c:60 days on the free plan or 30 on a paid one>>.<<||u: The storage meter also only refreshes overnight.>>
  - q: Four of us each pay for Solo. Would Household be cheaper?
    a: |
      Yes, together you'd save <<**€2 a month**||c:**€7 a month**>>. You'd have 2 TB <<between you||c:each>>, with room for one more person. Anyone who subscribed to Solo through an app store will need to cancel it <<in that store||c:on Cloudberry's website>>.
- sources:
  - |
    Tidewater Ferries, Port Ansel to Skarra

    | Sailing | Departs | Arrives | Vessel | Cars | Days |
    |---|---|---|---|---|---|
    | Early | 06:45 | 08:45 | Guillemot | Yes | Mon to Sat |
    | Express | 10:30 | 11:40 | Swift | No | Daily |
    | Afternoon | 14:15 | 16:15 | Guillemot | Yes | Daily |
    | Late | 19:00 | 20:10 | Swift | No | Fri only |

    Check-in closes 45 minutes before departure for vehicles and 15 minutes before for foot passengers. Bicycles go free on all sailings. Dogs must stay on the outer deck or in your car.
  answers:
  - q: What's the earliest I can get my car over to Skarra on a Sunday?
    a: |
      On a Sunday, your only option with a car is the <<**14:15**, arriving at 16:15||c:**06:45**, arriving at 08:45>>. The 10:30 does run that day, but <<it doesn't carry cars||u:it's usually fully booked>>. You'll need to check in at least <<45||c:15>> minutes before you sail.
  - q: I'm on foot with a bike and want the quickest crossing. Which should I take?
    a: |
      Take one of the sailings on the <<**Swift**||c:**Guillemot**>>, which is the faster boat. The quick crossings leave at 10:30 every day and at 19:00 on <<Fridays||c:Saturdays>>. Your bike travels at no charge<<||u:, though you need to reserve a rack>>.
  - q: Can my dog sit with me in the lounge, and how much is a ticket?
    a: |
      <<I'm afraid dogs have to stay out on deck or in your car.||c:Yes, dogs can stay with you inside or out on deck.>> <<The timetable doesn't list passenger fares.||u:Passenger fares are cheaper if you book online.>> It does say that <<bikes||c:cars>> go free. <<n:Anything else I can check for you?>>
- sources:
  - |
    Redfern Motor: no-claims discount (NCD)

    You earn one year of NCD for each claim-free year, up to nine. An at-fault claim takes away two years. Windscreen claims, and claims where we recover all our costs from the other driver, have no effect. Theft and vandalism count as at-fault, because there is nobody to recover from.

    With four or more years you can buy NCD Protection, which allows one at-fault claim a year without losing any discount. It does not stop your base premium rising. Named drivers do not earn NCD. A discount lapses after two years without a policy.
  answers:
  - q: I have six years' no-claims, unprotected, and someone keyed my car. What happens if I claim?
    a: |
      You'd drop to <<**four years**||c:**five years**>> of discount. Although you did nothing wrong, vandalism <<is treated as an at-fault claim||c:is treated as a no-fault claim>>. That's because Redfern has no one to get its costs back from<<||u:, unless you have a crime reference number>>.
  - q: If I protect my discount, does that mean my price can't go up after a crash?
    a: |
      <<No, your underlying premium can still increase.||c:Yes, your underlying premium is frozen as well.>> What protection does is let you make <<one at-fault claim||c:two at-fault claims>> a year and keep your discount. You need at least <<four||c:nine>> years built up to buy it.
  - q: Will getting a cracked windscreen fixed hurt my discount?
    a: |
      <<Not at all, as windscreen claims leave it untouched.||c:Yes, as windscreen claims take two years off it.>> The same is true of an accident where Redfern gets <<all||c:at least some>> of its money back from the other driver.<<||u: There's no excess on glass repairs either.>>
- sources:
  - |
    Switching your number to Halcyon Mobile

    1. Ask your current network for a transfer code. It is valid for 30 days.
    2. Activate your Halcyon SIM.
    3. Enter the code in the Halcyon app.

    Codes entered before 5 pm on a working day are processed the next working day; later ones take two working days. Do not cancel your old plan, or the number may be lost: it closes by itself when the transfer completes. Voicemails and prepaid credit do not move. Landline numbers cannot be transferred. You may be without service for up to two hours.
  answers:
  - q: Should I cancel with my old network before I move my number?
    a: |
      <<**No, leave it running**, or you risk losing your number.||c:**Yes, cancel it first**, or you risk losing your number.>> The old plan <<ends automatically||c:has to be ended by you>> once the switch is done. All you need from them is a transfer code<<||u:, which they must send free of charge>>.
  - q: If I put my code in at noon on Tuesday, when does the number move?
    a: |
      It should move on <<**Wednesday**||c:**Thursday**>>, since you're ahead of the 5 pm cutoff. Your phone could be out of service for <<a couple of hours||c:a couple of days>> at most. <<Voicemails won't come across||c:Voicemails will come across too>>, so listen to any important ones beforehand.
  - q: Can you walk me through bringing my number over?
    a: |
      <<n:Of course, here's how it works:>>

      1. Get a transfer code from <<the network you're leaving||c:Halcyon's support team>>.
      2. Activate your new SIM.
      3. Type the code into the Halcyon app within its <<30-day||c:60-day>> life.

      This works for mobile numbers <<but not for landlines||c:as well as for landlines>>.
- sources:
  - |
    Drowsy Owl mattress trial

    Sleep on it for up to 120 nights from delivery. We ask you to try it for at least 30 nights before starting a return. We collect for free on the mainland; island collections cost £50. Refunds are issued within ten days of collection. No box is needed, but the mattress must be free of stains. One trial per household per year.

    Pillows and bedding have a 30-night trial. Custom sizes have no trial. Separately, the ten-year guarantee covers sagging deeper than 2.5 cm, provided the mattress was used on a slatted or solid base.
  answers:
  - q: I've had the mattress for two weeks and hate it. Can I send it back now?
    a: |
      <<Not just yet, as you're asked to give it **30 nights** first.||c:Yes, right away, as you're still within the first **30 nights**.>> The trial runs until night 120, counted from <<the day it arrived||c:the day you ordered>>. You needn't keep the box, but do keep the mattress stain-free<<||u: and leave the label attached>>.
  - q: I live on an island. Would returning it cost me anything?
    a: |
      <<Yes, you'd pay **£50** for the pickup.||c:No, you'd pay **nothing** for the pickup.>> Your refund would follow within ten days of <<the mattress being collected||c:your asking for the return>>. Bear in mind that made-to-measure sizes <<don't come with a trial||c:come with a 30-night trial>>.
  - q: After three years there's a 4 cm dip in the middle. Is that covered?
    a: |
      It should be, since the guarantee lasts <<a decade||c:five years>> and applies to dips of <<more||c:less>> than 2.5 cm. The condition is that you've used it on a slatted or solid base. <<The policy doesn't say whether you'd get a repair or a replacement.||u:You'd be sent a brand-new mattress of the same model.>>
- sources:
  - |
    {"bank":"Ashgrove","topic":"card disputes","types":{"fraud":{"report_within_days":60,"contact_merchant_first":false,"temporary_credit":"within 2 business days","card_replaced":true},"goods_not_received":{"report_within_days":120,"contact_merchant_first":true,"temporary_credit":"within 10 business days","card_replaced":false},"duplicate_charge":{"report_within_days":90,"contact_merchant_first":false,"temporary_credit":"within 5 business days","card_replaced":false}},"notes":["Time limits run from the statement date.","Pending transactions cannot be disputed until they post.","A temporary credit is taken back if the dispute is decided for the merchant.","Decisions take up to 45 days."]}
  answers:
  - q: The jacket I ordered never showed up. Can I go straight to the bank?
    a: |
      <<Not quite: you have to try the seller first.||c:Yes: there's no need to try the seller first.>> You have <<**120 days**||c:**60 days**>> from your statement date to raise it with Ashgrove. They'll credit you temporarily within ten business days, <<but they'll reverse that if the seller wins||c:and you keep that even if the seller wins>>.
  - q: Someone has used my card without permission. How fast do I get my money back?
    a: |
      <<n:That's stressful, and I'm sorry it happened.>> You should see a temporary credit within <<**two business days**||c:**five business days**>>, though the final decision can take up to 45 days. You'll also be given a new card<<||u: by overnight courier>>. If the charge is still pending, <<you'll have to wait for it to post before disputing it||c:you can dispute it without waiting for it to post>>.
  - q: A restaurant charged me twice. Will I need a new card?
    a: |
      No, of the three dispute types, only <<fraud||c:undelivered goods>> leads to a replacement card. You can report the double charge <<without||c:only after>> speaking to the restaurant. Just do it within 90 days of <<the statement date||c:the meal>>.
- sources:
  - |
    Wexcombe Council household collections

    Black bin (rubbish): every other Monday
    Blue bin (paper, cans, plastic): every Thursday
    Green bin (garden): every other Friday, March to November, £55 a year
    Glass: not collected; use a bottle bank

    Put bins out by 6:30 am. Report a missed bin within two working days and we will come back, unless it was tagged for wrong contents. In weeks with a bank holiday, all collections are one day later. Bulky items cost £30 for up to three, and are free once a year for residents on housing support.
  answers:
  - q: Monday's a bank holiday. When does my recycling go that week?
    a: |
      Your blue bin will be emptied on <<**Friday**||c:**Thursday**>> that week. Have it outside by <<6:30 am||c:7:30 am>>. Keep glass out of it, as that <<needs to go to a bottle bank||c:belongs in the green bin>>.
  - q: They left my bin and stuck a tag on it about the wrong items. Will they come back?
    a: |
      <<No, they don't return for bins tagged for having the wrong things in them.||c:Yes, they return for tagged bins if you report it within two working days.>> Your next chance is the following collection, which is <<weekly for blue bins and fortnightly for black||c:weekly for black bins and fortnightly for blue>>.<<||u: A second tag could lead to a fine.>>
  - q: I get housing support and need an old sofa taken away. What's the charge?
    a: |
      <<It's **free**, as long as you haven't already used this year's free collection.||c:It's **free**, however many collections you've already had this year.>> Otherwise you'd pay £30, which covers <<as many as three items||c:a single item>>. <<I don't see any details on how to book.||u:You can book a slot on the council's website.>>
- sources:
  - |
    Aurelia Hotels Circle: status levels

    Member: from joining. Free Wi-Fi.
    Silver: 10 nights a year. Adds 1 pm checkout.
    Gold: 30 nights. Adds breakfast for two and 3 pm checkout.
    Diamond: 60 nights. Adds lounge access and suite upgrades when available.

    Nights count only when booked directly with Aurelia. Nights paid for with points count too. The tally resets on 1 January. Late checkout is not offered at resorts. Points expire after 18 months without a stay, except for Diamond members.
  answers:
  - q: I've stayed 22 nights this year, all booked direct. How far am I from free breakfast?
    a: |
      You're <<**eight nights**||c:**38 nights**>> away. Breakfast for two starts at <<Gold||c:Silver>>. Fit those stays in before the year ends, because <<your count goes back to zero on 1 January||c:only half your count carries over on 1 January>>.
  - q: I'm Gold and staying at one of the beach resorts. Can I check out at 3?
    a: |
      <<Unfortunately, late checkout doesn't apply at resorts, even for Gold members.||c:Yes, late checkout applies at resorts too for Gold members.>> At other Aurelia hotels, you can stay until <<3 pm||c:4 pm>>. You do still get your breakfast and free Wi-Fi<<||u:, plus a spa discount>>.
  - q: Do stays I booked on a travel site or with points help my status?
    a: |
      <<Points stays do, but travel site bookings don't.||c:Travel site bookings do, but points stays don't.>> To count, a night has to be booked with Aurelia itself<<||u: at least a day in advance>>. On a related note, your points lapse after a year and a half without a stay unless you're <<Diamond||c:Gold>>.
- sources:
  - |
    ## Pedalis City e-bike: battery
    ### Charging
    A full charge takes 5 hours with the standard charger or 2.5 with the fast charger (sold separately). Charge indoors between 10 and 30 °C. After a ride in freezing weather, wait an hour before charging.
    ### Range
    Eco 90 km, Tour 60 km, Boost 35 km. Expect about a quarter less below 5 °C.
    ### Storage
    For breaks longer than a month, remove the battery and store it at around 60%. Top it up every three months.
    ### Cleaning
    Wipe with a damp cloth. Never use a pressure washer.
  answers:
  - q: My commute is 50 km there and back. Can I do it in Boost on one charge?
    a: |
      <<No, Boost only gets you about **35 km**.||c:Yes, Boost gets you about **60 km**.>> Tour or Eco would cover the distance in mild weather, with <<Eco||c:Tour>> going furthest. Below 5 °C, you'll lose roughly <<25%||c:half>> of your range.
  - q: I won't be riding all winter. Should I leave the battery fully charged?
    a: |
      <<No, it's best left at about **60%**.||c:Yes, it's best left at a full **100%**.>> Take it off the bike<<||u: and keep it in a fireproof bag>>. Then give it a top-up every <<three months||c:three weeks>> until you're riding again.
  - q: I've just come in from riding in the snow. Can I plug it straight in?
    a: |
      <<Hold off for an hour first||c:Go ahead and charge it now>>, as you've been out in freezing weather. Charge it indoors, where a full charge takes <<five hours||c:two and a half hours>> on the standard charger. The fast charger halves that, <<but you have to buy it separately||c:and it comes with the bike>>.
- sources:
  - |
    Call notes, Larch Self Storage, customer Dana Whitlock

    - Quoted: 25 sq ft at $45 a month, 50 sq ft at $75, 100 sq ft at $130. Only the 100 has drive-up access.
    - Offer: first month half price if she stays at least three months.
    - Insurance is required: ours is $12 a month, or she can show her own renter's policy.
    - Gate hours 6 am to 10 pm daily. Office closed Sundays.
    - No food, fuel or paint.
    - 14 days' notice to leave. Unused days are refunded.
    - 50 sq ft unit held for her until Friday, no deposit taken.
  answers:
  - q: What would the 50 square foot unit cost me per month with their insurance?
    a: |
      It comes to <<**$87 a month**||c:**$57 a month**>> with insurance. You can skip the $12 <<by showing your own renter's policy||c:by choosing to go uninsured>>. Your first month is also half price if you stay <<three months or more||c:one month or more>>.
  - q: Can I get to my things on a Sunday, and can I pull the car up to the door?
    a: |
      <<Sundays are fine, as the gate is open 6 am to 10 pm even though the office is shut.||c:Sundays are out, as the gate and the office are both shut all day.>> Driving up is only possible with the <<largest||c:smallest>> unit. That one is $130 a month<<||u: and is climate controlled>>.
  - q: Have I committed to anything so far?
    a: |
      It doesn't look like it: they're holding the 50 sq ft unit until <<Friday||c:Sunday>>, and <<you haven't paid a deposit||c:your deposit is refundable>>. If you do move in, you can leave with two weeks' notice and <<get back the days you don't use||c:forfeit the days you don't use>>. <<n:Take your time deciding.>>
- sources:
  - |
    Splitwell Pay lets you spread a purchase in two ways. Pay in 4 covers orders from $40 to $800: a quarter is due at checkout and the rest every two weeks, with no interest. Monthly covers orders from $300 to $5,000 over 6 or 12 months at 18% APR, and needs a hard credit check. Pay in 4 uses only a soft check.

    A payment more than five days late costs $7, and you cannot make new purchases until it is paid. You can move one due date per order by up to a week. Paying off early is always free.
  answers:
  - q: I want to buy a $600 bike without paying interest. How would that work?
    a: |
      Choose **Pay in 4**, and you'll make four payments of <<$150||c:$100>>. The first is taken at checkout, with the others following <<every two weeks||c:every month>>. It involves <<only a soft credit check||c:no credit check of any kind>>.
  - q: I'm going to be two days late with a payment. Will I be charged?
    a: |
      <<No, the $7 fee only kicks in once you're more than five days behind.||c:Yes, the $7 fee kicks in as soon as you're a day behind.>> You can also push the date back by up to a week, <<once per order||c:as often as you need>>.<<||u: Late payments are never reported to credit bureaus.>>
  - q: What are my options for a $1,500 laptop?
    a: |
      At that price, <<**Monthly** is your only option||c:**either plan** is an option>>. You'd repay over six months or a year at 18% APR, following a <<hard||c:soft>> credit check. If you clear the balance sooner, <<there's no penalty||c:there's a $7 charge>>.
- sources:
  - |
    Bluegum Solar Buyback: we credit 8c per kWh for the first 10 kWh you export each day and 4c for the rest. Systems must be 10 kW or smaller. Credits come off your bill; a balance above $100 can be paid out once a year on request. No lock-in contract.
  - |
    Bluegum Battery Saver: for homes with an approved battery. Exports between 5 pm and 9 pm earn 22c per kWh, and at other times 3c. We may draw on your battery up to 20 times a year, always leaving at least 20% charge. Minimum term 12 months.
  answers:
  - q: I'm on Solar Buyback and exported 15 kWh yesterday. What did I earn?
    a: |
      You earned <<**$1.00**||c:**$1.20**>>. The first 10 kWh <<each day||c:each month>> are worth 8c apiece, and anything beyond that gets 4c. The amount <<is taken off your bill||c:is paid into your bank each week>>.
  - q: If I join Battery Saver, could they drain my battery completely?
    a: |
      <<No, they'll always leave you with at least a fifth of the charge.||c:Yes, they can take all of the charge when they need it.>> They can tap into it no more than 20 times <<a year||c:a month>><<||u:, and they'll notify you beforehand>>. Note that you'd be signing up for at least 12 months.
  - q: I have panels but no battery. Can I get the 22c rate?
    a: |
      <<Unfortunately not, since that rate is for homes with an approved battery.||c:Yes, since that rate is for any home exporting in the evening.>> Solar Buyback is open to you if your system is <<no bigger than||c:bigger than>> 10 kW. It pays up to 8c per kWh and <<doesn't tie you in||c:ties you in for a year>>.
- sources:
  - |
    The Morning Ledger: subscriptions

    | Package | Per month | Includes |
    |---|---|---|
    | Digital | £12 | Website and app |
    | Weekend | £21 | Digital, plus Saturday and Sunday papers |
    | Complete | £44 | Digital, plus the paper every day and the archive |

    Students get 50% off Digital only, and must confirm their status every year. Puzzles cost £3 a month extra, except on Complete. Print deliveries can be suspended for up to six weeks a year, with missed papers credited. Report a missing paper by 11 am for same-day redelivery.
  answers:
  - q: I'm a student and I'd like the Sunday paper. Do I get a discount?
    a: |
      <<Not on that package, as the student offer is limited to Digital.||c:Yes, the student offer takes half off any package.>> The cheapest way to get Sunday's paper is Weekend, at <<**£21 a month**||c:**£21 a week**>>. That also gets you Saturday's edition, the website and the app<<||u:, plus a monthly magazine>>.
  - q: Do I have to pay more for the crossword and other puzzles?
    a: |
      <<Only if you're on Digital or Weekend||c:Only if you're on Digital>>, where they're an extra £3 a month. <<Complete||c:Weekend>> includes them in the price. Complete is also the only package with <<archive access||c:app access>>.
  - q: We're off on holiday for a fortnight. Can we stop the papers piling up?
    a: |
      Yes, you can put deliveries on hold for up to <<six weeks||c:six months>> each year. <<You'll be credited for the papers you miss.||c:You'll still pay for the papers you miss.>><<||u: Just give them three days' notice.>> <<n:Enjoy your holiday!>>
- sources:
  - |
    Applying to rent at Juniper Flats

    Each adult submits an application and pays a non-refundable $40 screening fee. Combined household income must be at least three times the monthly rent. Applicants who fall short may use a guarantor who lives in the state and earns five times the rent. We need two recent pay stubs or, from self-employed applicants, last year's tax return.

    Studios rent for $1,100, one-bedrooms for $1,400 and two-bedrooms for $1,850. Up to two pets are allowed, at $35 a month each; assistance animals are exempt from the fee. Decisions take three business days.
  answers:
  - q: My partner and I make $4,500 a month together. Do we qualify for a one-bedroom?
    a: |
      Yes, you clear the income bar, which is <<**$4,200 a month**||c:**$3,300 a month**>> for a one-bedroom. <<You'll each need to apply and pay the $40 fee.||c:Only one of you needs to apply and pay the $40 fee.>> Expect to hear back in three business days<<||u:, and the unit is held for you until then>>.
  - q: I freelance, so I don't have pay stubs. What can I show instead?
    a: |
      You can give them <<last year's **tax return**||u:a few recent **bank statements**>>. If your income comes up short, you're allowed a guarantor who earns <<five||c:three>> times the rent. That person <<has to live in the state||c:can live in any state>>.
  - q: Will I be charged pet rent for my guide dog?
    a: |
      <<No, there's no charge for assistance animals.||c:Yes, the usual charge applies to assistance animals.>> Ordinary pets cost $35 a month <<apiece||c:in total>>, with a limit of <<two||c:three>>.
