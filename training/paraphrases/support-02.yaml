- sources:
  - |
    # Flying with pets on Aerovanta
    ## In the cabin
    Cats and dogs weighing up to 8 kg including the carrier. €55 per flight within Europe, €110 on long-haul. The carrier stays under the seat in front, so exit rows cannot be booked.
    ## In the hold
    Animals from 8 to 45 kg including the crate. €130 within Europe, €260 on long-haul. Flat-faced breeds such as pugs and bulldogs are never accepted in the hold.
    ## All pets
    Animals must be at least 15 weeks old. Reserve by phone no later than 48 hours before departure; pets cannot be added online. Trained guide dogs travel in the cabin free, whatever they weigh.
  answers:
  - q: My cat is 6.5 kg and her carrier is 2 kg. Can she fly in the cabin with me to Rome from Oslo?
    a: |
      <<n:Let's check the numbers.>> Unfortunately not: with the carrier she comes to **8.5 kg**, just over the limit. She could go in the hold for <<€130||c:€260>>. You'd need to arrange it <<over the phone||c:on the website>> at least two days ahead.<<||u: The hold is heated and pressurised.>>
  - q: I have a 12 kg French bulldog. What are my options?
    a: |
      I'm afraid he <<can't fly with Aerovanta as a pet||c:can only fly with Aerovanta in the hold>>. He's <<too heavy||c:too young>> for the cabin. Short-nosed breeds like bulldogs aren't allowed in the hold<<||u: because of the risk of overheating>>.
  - q: I'm taking my 30 kg guide dog on a long-haul flight. What's the fee?
    a: |
      <<There's **no fee** for a trained guide dog||c:It's **€110** for a trained guide dog>>. Your dog <<stays with you in the cabin||c:travels in the hold>>, <<as the weight limit doesn't apply||u:and an extra seat is blocked off for you>>.
- sources:
  - |
    Bramblecote Storage price list

    unit,size_sq_ft,per_week_gbp,floor,drive_up
    Locker,15,11,first,no
    Small,50,24,first,no
    Medium,100,39,ground,no
    Large,175,58,ground,yes

    Minimum stay is four weeks. Customers who prepay 26 weeks get 10% off. Give 14 days' notice to leave; unused whole weeks are refunded. Contents must be insured, through us at £3 a week or under your own policy if you show the certificate. Access is 7:00 to 21:00 daily; 24-hour access is offered to business customers only. Fuel, paint and food may not be stored. Bring your own padlock or buy one for £9.
  answers:
  - q: I only need a Small unit for two weeks. How much is the rent?
    a: |
      You'd pay <<**£96**, because the shortest stay is four weeks||c:**£48**, because you pay only for the weeks you use>>.<<||u: A refundable deposit is taken when you move in.>> Insurance is another £3 a week unless you have your own. That unit is <<upstairs on the first floor||c:on the ground floor>>. <<n:Need help choosing a size?>>
  - q: My home policy covers things in storage. Do I still have to buy yours?
    a: |
      <<No, your own cover is fine||c:Yes, your own cover isn't accepted>>. <<You'll just have to show them the certificate||c:You won't even have to show them the certificate>><<||u: each time it renews>>.
  - q: I work nights and want to back my van up to the unit at 5 am. It's just personal stuff. Is that possible?
    a: |
      Not at that hour, since round-the-clock entry is <<reserved for businesses||c:reserved for Large units>>. You can get in from <<7 am to 9 pm||c:9 am to 7 pm>> every day. For driving right up to the door, <<**Large** is the only size that works||c:both **Medium** and **Large** work>>.
- sources:
  - |
    Q: How do overdrafts work at Castellan Bank?
    A: The first £200 of an arranged overdraft is interest-free on Everyday Plus. On Everyday Basic, interest applies from the first pound. The rate is 29.9% on both accounts.

    Q: Is there a grace period?
    A: We text you when you go overdrawn. Bring the balance back above zero by 20:00 that day and no interest is charged.

    Q: What if a payment would take me past my limit?
    A: We decline it and charge no fee, though the company you were paying might.

    Q: Can I change my limit?
    A: Lower it any time in the app. Increases need a credit check and can be requested once every 90 days.
  answers:
  - q: I'm £150 into my arranged overdraft on Everyday Plus. Am I paying interest?
    a: |
      <<No, you're within the **£200** that's free on your account||c:Yes, your account charges from the **first pound**>>. Anything beyond £200 would be charged at 29.9%, <<the same rate as on Basic||c:a lower rate than on Basic>>.<<||u: Interest is collected on the first of the month.>>
  - q: I've got Basic and dipped below zero this morning. Can I avoid being charged?
    a: |
      <<n:Thanks for checking.>> Yes, if you top the account up by <<**8 pm today**||c:**8 pm tomorrow**>>.<<||u: A transfer from savings shows up instantly.>> You need to get <<back into credit||c:back to less than £200 overdrawn>>. Otherwise, interest applies to everything you've borrowed.
  - q: I asked for a higher limit last month. Can I ask again? My rent might bounce.
    a: |
      <<Not yet, as requests have to be 90 days apart||c:Yes, as requests only have to be 30 days apart>>. If the rent would push you over your limit, Castellan will <<refuse it without charging you||c:pay it and charge you a fee>>. Your landlord <<could||c:will certainly>> charge a fee, though.
- sources:
  - |
    Hi Ottoline,

    Thanks for booking the Orchard Barn at Quennell Farm for Saturday 14 June. The barn seats 90 for dinner or holds 140 standing. Hire is £2,400, of which you have paid the £600 deposit. The rest is due by 14 May.

    You can use any caterer who carries liability insurance. If you bring your own wine, corkage is £8 a bottle; spirits must come from our bar. Music ends at 23:30 and guests must leave by midnight. Candles are allowed in glass holders. Fireworks and sky lanterns are banned because of the horses. Cars may stay overnight if collected by 10:00.

    Warm wishes,
    Lachlan
  answers:
  - q: Our guest list has grown to 110 for a sit-down meal. Will we fit?
    a: |
      <<Not for a seated dinner, where the limit is **90**||c:Yes, for a seated dinner the limit is **140**>>. A standing reception <<would work for that many||c:would be too small for that many as well>>.<<||u: Lachlan can add a marquee for the overflow.>>
  - q: We want to bring our own wine and gin. Is that allowed?
    a: |
      The wine is fine, at a charge of £8 <<for each bottle||c:for each guest>>. <<The gin isn't, as spirits have to be bought at the venue's bar||c:The gin is too, as spirits carry the same charge||u:The gin isn't, as the farm's licence forbids outside spirits>>.
  - q: What's left to pay, and can we finish the night with fireworks?
    a: |
      You have <<**£1,800**||c:**£2,400**>> still to pay by <<14 May||c:14 June>>. Fireworks are out, on account of the <<horses||u:neighbours>>. You can have candles, provided they're in glass.
- sources:
  - |
    Velmora W9 washing machine: programmes

    | Programme | Max load | Temperature | Time |
    |---|---|---|---|
    | Cottons | 9 kg | up to 90°C | 2 h 40 |
    | Synthetics | 4 kg | up to 60°C | 1 h 30 |
    | Wool | 2 kg | up to 30°C | 45 min |
    | Rapid | 2.5 kg | 30°C | 20 min |
    | Duvet | 3 kg | up to 40°C | 1 h 50 |

    You can pause to add laundry only while the water is below 40°C. Do not use liquid detergent with Delay Start; use powder. Error E4 means the drain filter is blocked: unplug the machine, then open the flap at the bottom right. Error E7 requires a technician.
  answers:
  - q: I've got about 4 kg of gym clothes, all polyester. Can I use the quick wash?
    a: |
      That's too much for Rapid, which takes 2.5 kg at most. <<**Synthetics**||c:**Duvet**>> can handle a load that size. The Synthetics cycle runs for <<an hour and a half||c:three quarters of an hour>>.<<||u: Skip the fabric softener for sportswear.>> <<n:Happy washing!>>
  - q: It's showing E4. Do I need to call someone out?
    a: |
      No, that code points to <<a clogged drain filter||u:an unbalanced load>>. Pull the plug <<before||c:after>> you open the flap at the lower right. It's **E7** that needs a technician<<||u:, as it signals a motor fault>>.
  - q: I want to set it to run overnight. Can I use my usual liquid?
    a: |
      <<No, switch to **powder** when you're delaying the start||c:Yes, stick to **liquid** when you're delaying the start>><<||u:, since anything else drains away early>>. <<The manual doesn't give a noise level||u:The machine spins more quietly at night>>. <<n:Want help picking a programme?>>
- sources:
  - |
    Solenne Cosmetics rewards

    Members earn 1 point per €1. Every 100 points can be exchanged for a €5 voucher. Points lapse after 12 months without a purchase.

    Petal (entry level): birthday sample.
    Bloom (€250 spent in a calendar year): birthday gift, free standard shipping.
    Bouquet (€600 spent in a calendar year): Bloom benefits, double points, early access to sales.

    A tier lasts for the rest of the year in which it is reached and all of the next. Gift card purchases and shipping fees do not count towards points or tiers. Forgot to scan your card in a shop? Add the receipt online within 30 days.
  answers:
  - q: I've spent €220 on products this year plus a €50 gift card. Am I Bloom yet?
    a: |
      <<n:Let me work that out.>> <<Not quite, because the gift card doesn't count||c:Yes, because the gift card counts too>>.<<||u: You'll get an email when you move up.>> Bloom starts at €250 in a calendar year. It brings you <<standard delivery at no charge||c:double points>> and a present on your birthday.
  - q: I reached Bouquet this March. How long do I keep it?
    a: |
      You'll hold it until <<**the end of next year**||c:**next March**>>. During that time you earn <<twice||c:three times>> the usual points and get into sales early<<||u:, with a personal beauty adviser on call>>.
  - q: I bought something in store two weeks ago and didn't show my card. Are the points gone?
    a: |
      Good news: <<you can still get them||u:they'll be added with a small bonus>>. Enter the receipt <<on the website||c:at the till>> within 30 days. Your points expire <<only if you go a year without buying anything||c:a year after you earn them, regardless of later purchases>>.
- sources:
  - |
    Tidewrack Campsite, touring pitches: £26 a night for two people, with electricity. Extra adults £6, children £3. Dogs stay free, two per pitch at most. Arrive from 13:00. In July and August the minimum stay is three nights. Campfires are allowed in raised pits hired from reception.
  - |
    Tidewrack Campsite, glamping pods: £78 a night, sleeping up to four. Bedding is provided but towels are not. Dogs are accepted in the Curlew pod only, at £15 per stay. Arrive from 16:00. The minimum stay is two nights all year. No fires are permitted near the pods. The whole site is quiet from 22:30 to 7:00.
  answers:
  - q: We'd like a pod and we have a labrador. Can he come?
    a: |
      Yes, <<as long as you book the **Curlew** pod||c:and you can book **any** of the pods>>. He'll cost £15 <<for the whole visit||c:for each night>>.<<||u: A dog bed and bowl are waiting in the pod.>> Remember to pack towels, which the pods don't supply. <<n:Enjoy your stay!>>
  - q: Can I book a touring pitch for just Friday and Saturday night in August?
    a: |
      <<No, pitches have to be booked for three nights or more that month||c:Yes, pitches only have to be booked for two nights that month>>. A pod <<would be possible for two nights||c:would also need three nights>>, at £78 a night.<<||u: Shorter pitch stays are released a week ahead.>>
  - q: We're two adults and two kids in a campervan. What's the nightly price, and can we have a fire?
    a: |
      It works out at <<**£32**||c:**£38**>> a night, <<power included||c:plus a charge for power>>. You can have a fire if you rent one of the raised pits from reception<<||u: and buy their logs>>.
- sources:
  - |
    # Inkhaven Daily subscriptions
    - Digital: $9 a month. Website and app.
    - Weekend: $21 a month. Saturday and Sunday papers delivered, plus Digital.
    - Seven Day: $44 a month. Paper delivered daily, plus Digital and two guest logins.

    ## Going away
    Print subscribers can suspend delivery for up to six weeks a year with three days' notice. Seven Day subscribers are credited for suspended papers. Weekend subscribers are not credited, but can have the papers sent to another domestic address. Digital access continues throughout.

    ## Missed papers
    Tell us by 10:00 for same-day redelivery. After that we issue a credit.

    The Puzzles app is sold separately for $3 a month.
  answers:
  - q: I get the weekend papers and I'm away for a month. Will I get money back if I pause?
    a: |
      No, pausing earns a credit only on the Seven Day plan. You could have your papers redirected <<elsewhere in the country||c:anywhere in the world>>. Either way, <<you can keep reading online||c:your online access stops while you're gone>>.<<||u: You can also donate the papers to a school.>> <<n:Have a good break.>>
  - q: It's 11:30 and today's paper never came. Can you send another?
    a: |
      <<n:Sorry about that!>> <<It's past the 10 am cutoff for a replacement||c:You're ahead of the noon cutoff for a replacement>>. Missed papers reported after the cutoff are <<credited to you||u:delivered with the next day's edition>>.<<||u: Your carrier will be notified too.>>
  - q: I want to share online access with my sister and do the puzzles. What do I need?
    a: |
      <<**Seven Day**||c:**Weekend**>> is the one plan that lists guest logins. The Puzzles app <<costs an extra $3 a month||c:comes with it at no extra cost>>. Seven Day itself is <<$44||c:$21>> monthly.
- sources:
  - |
    Ambergate Travel Insurance: summary of cover

    | Benefit | Essential | Complete |
    |---|---|---|
    | Medical costs | £2m | £10m |
    | Cancellation | £1,000 | £5,000 |
    | Baggage | £750 | £2,000 |
    | Single item limit | £200 | £500 |
    | Excess per claim | £120 | £50 |
    | Winter sports | Optional, £18 | Included |

    Thefts must be reported to local police within 24 hours. Items left unattended in a public place are not covered. Cancellation cover applies to illness, bereavement and redundancy, and not to a change of mind. Trips may last up to 31 days on Essential and 60 on Complete.
  answers:
  - q: My £900 camera was snatched from my hand and I have Complete. Is the full value covered?
    a: |
      <<No, any one item is covered only up to **£500**||c:Yes, any one item is covered up to **£2,000**>> on your policy. There's also a <<£50||c:£120>> excess. Make sure you tell the police there within a day<<||u: and keep the original receipt>>.
  - q: I'm going skiing for six weeks. Which policy should I get?
    a: |
      You'll want **Complete**, because <<Essential only covers trips of up to 31 days||c:Essential can't be extended to winter sports>>.<<||u: Off-piste runs are covered if you're with a guide.>> Skiing comes as standard with Complete. It also has <<the lower||c:the higher>> excess of the two. <<n:Have fun on the slopes!>>
  - q: I've just been made redundant and need to cancel a £1,600 holiday. I have Essential.
    a: |
      <<n:I'm sorry to hear about your job.>> Redundancy <<is one of the accepted reasons||c:isn't one of the accepted reasons>> for cancelling. Your cancellation cover tops out at <<£1,000||c:£750>>, so you won't get everything back.<<||u: You'll need a letter from your employer.>>
- sources:
  - |
    Voltmere Home tariffs

    Flat: 27p per kWh at all times. Standing charge 48p a day. No exit fee.
    Night Owl: 11p per kWh from 00:30 to 05:30, 32p at other times. Standing charge 52p a day. Smart meter required. No exit fee.
    Fixed 24: 25p per kWh, held for two years. Standing charge 55p a day. Exit fee £90, not charged in the last 49 days of the term or when you move home.

    Smart meters are installed free. Tenants do not need the landlord's permission if the bill is in their name. Paying by Direct Debit takes £4 off each monthly bill on any tariff.
  answers:
  - q: I'm eight months into Fixed 24 and moving house. Will I be charged for leaving?
    a: |
      <<No, the £90 fee is dropped when you move||c:Yes, the £90 fee still applies when you move>>. The fee is waived in the <<final||c:first>> 49 days of the deal.<<||u: Just send a closing meter reading on moving day.>>
  - q: I charge my car overnight but I rent and have an old meter. Can I get Night Owl?
    a: |
      <<You'd need a smart meter first||c:You can get it with your current meter>>, and Voltmere fits those for nothing. <<If you're the bill payer, your landlord doesn't have to agree||c:Even if you're the bill payer, your landlord has to agree>>.<<||u: Installation takes about an hour.>> On Night Owl you'd pay 11p a unit from half past midnight until 5:30 am. <<n:Would you like the daytime rates too?>>
  - q: I'm home all day and use hardly anything at night. Which has the lowest unit price for me?
    a: |
      <<**Fixed 24** is cheapest in the daytime, at 25p||c:**Flat** is cheapest in the daytime, at 27p>> per kWh. The trade-off with Fixed 24 is that it has the <<highest||c:lowest>> daily standing charge, and a fee for leaving early. Night Owl would cost you <<32p||c:11p>> during the day.
- sources:
  - |
    {"order":"KF-20931","shop":"Kestrel & Fir","items":[{"name":"Oak dining table","status":"in production","made_to_order":true,"price":890,"estimated_dispatch":"22 October"},{"name":"Linen runner","status":"delivered","made_to_order":false,"price":34,"delivered_on":"2 October"},{"name":"Spindle chairs, set of 4","status":"awaiting stock","made_to_order":false,"price":420,"estimated_dispatch":"5 November"}],"currency":"GBP","delivery_service":"room of choice","assembly":false,"old_furniture_removal":false}
  - |
    Stock items can be cancelled free of charge until dispatch, or returned within 30 days of delivery. Made-to-order items can be cancelled free until production starts; afterwards we keep 25% of the price. Assembly can be added for £40 up to two days before delivery.
  answers:
  - q: I've changed my mind about the table. Can I cancel it for free?
    a: |
      <<Not for free, since it's custom-made and work has already begun||c:Yes, for free, since it's custom-made and work hasn't begun>>. Kestrel & Fir would hold back <<a quarter||c:half>> of the £890<<||u: to cover the timber>>.
  - q: The chairs are taking too long. What happens if I drop them from the order?
    a: |
      <<n:I understand the frustration.>> You can cancel them **at no cost**, because they haven't shipped. They're <<waiting on stock||c:being built>> and aren't expected to go out until <<5 November||c:22 October>>.<<||u: The refund goes back to your card within a week.>>
  - q: Will the drivers put the table together and take my old one?
    a: |
      As things stand, <<neither service is on your order||c:only assembly is on your order>>. They will <<carry it to whichever room you like||c:leave it at your front door>>. You can add assembly for £40 <<until two days before it arrives||c:on the day it arrives>>.
- sources:
  - |
    Parking at Elderholt Airport

    Drop-off zone: £5 for 10 minutes, then £1 a minute. Blue Badge holders are exempt if they register the badge within 24 hours of the visit.
    Short Stay: £38 a day, 3 minutes' walk from the terminal. Height limit 2.1 m.
    Long Stay: £14 a day, shuttle every 15 minutes from 04:00 to midnight and on request overnight. No height limit. The first hour is free.
    Valet: £52 a day, must be pre-booked.

    Bookings can be cancelled up to 24 hours before arrival, except Saver bookings, which cannot be cancelled or changed. If a flight delay makes you overstay, the extra time is free on showing your boarding pass.
  answers:
  - q: My van is 2.4 m tall and I'm away five days. Where can I leave it, and for how much?
    a: |
      Use **Long Stay**, which would be <<£70||c:£190>> for five days. Your van is too tall for Short Stay.<<||u: The car park is patrolled around the clock.>> A bus runs from Long Stay every quarter of an hour, <<and you can call for one at night||c:but there's no service at night>>. <<n:Safe travels.>>
  - q: I'm just dropping my brother off. Is there a way to avoid paying?
    a: |
      Yes, head for <<**Long Stay**||c:**Short Stay**>>, where you get an hour for nothing. The drop-off zone costs £5 for the first <<ten||c:fifteen>> minutes, unless you have a Blue Badge and register it <<within a day||c:within a week>>.
  - q: Our flight home was delayed and we'll be six hours past our booking. Will I be charged more?
    a: |
      <<No, time added by a late flight costs nothing||c:Yes, time added by a late flight is billed as another day>>. Just have your <<boarding pass||u:booking email>> ready to show<<||u: at the exit intercom>>. <<n:Safe trip home!>>
- sources:
  - |
    ## Sending money with Remitara
    | Method | Fee | Arrives | Limit per transfer |
    |---|---|---|---|
    | Bank deposit | $3 | 2 business days | $10,000 |
    | Mobile wallet | $2 | within minutes | $1,000 |
    | Cash pickup | $7 | within an hour | $2,500 |

    Paying by credit card adds 2% to any method. Unverified accounts can send $900 in total; upload a photo ID to lift this. For cash pickup, the recipient must bring ID that matches the name on the transfer, and the reference number. Cash not collected in 30 days is returned to the sender. A transfer can be cancelled until it has been paid out.
  answers:
  - q: My account's verified and I need to get $1,800 to my father today in one go. What should I use?
    a: |
      <<**Cash pickup**||c:**Mobile wallet**>> is the one that fits, as it's fast enough and allows that amount. Cash pickup has a <<$7||c:$2>> fee.<<||u: He'll get a text when the money is ready.>> He'll need to take along the reference number and ID in the same name. <<n:I hope that helps him out.>>
  - q: I just signed up and haven't uploaded anything. Why won't it let me send $1,200 by bank deposit?
    a: |
      Until you're verified, you're limited to $900 <<altogether||c:per day>>. Adding <<a photo ID||u:a recent utility bill>> removes that cap. After that, a bank deposit can be as large as <<$10,000||c:$2,500>>.
  - q: My aunt never picked up the cash I sent last week. Have I lost it?
    a: |
      No, it comes back to <<you||c:her bank account>> if it's still unclaimed after 30 days. Since it hasn't been paid out, you <<could also cancel it now||c:can't cancel it before then>>.<<||u: The fee is refunded as well.>>
- sources:
  - |
    Harbourlight Cinema FAQ

    Can I bring my own snacks? Cold snacks and soft drinks, yes. Hot food and alcohol, no.

    How much are tickets? Standard £11, seniors over 65 £8, children £6. On Tuesdays every ticket is £5, except for live opera broadcasts. 3D adds £2 on any day.

    Can I get a refund? Cancel online up to an hour before the film. The 80p booking fee is not returned.

    What about babies? Thursday morning screenings are reserved for carers with babies under one.

    Is it accessible? Screens 1 and 2 are step-free. Screen 3 is reached by 14 stairs and has no lift. All screens have hearing loops.
  answers:
  - q: I want to see a 3D film on Tuesday. What's the ticket price?
    a: |
      It'll be <<**£7**||c:**£13**||c:**£5**>> before any booking fee. The Tuesday deal applies to everything <<apart from||c:including>> live opera.
  - q: My husband uses a wheelchair and a hearing aid. The film is in Screen 3. Will he manage?
    a: |
      <<n:Thanks for asking ahead.>> Unfortunately, Screen 3 can only be reached by stairs. <<The other two screens have no steps||c:Screen 1 is the only one with no steps>>. There's a hearing loop in <<every screen||c:the step-free screens only>>.<<||u: Staff can move your booking to another screen.>>
  - q: Our film starts in three hours and we can't go. Do I get everything back?
    a: |
      <<Everything except the 80p booking fee||c:Everything, including the 80p booking fee>>. Cancel on the website at least <<**an hour**||c:**two hours**>> before it starts.<<||u: The refund comes as a cinema gift card.>>
- sources:
  - |
    # Everyday sourdough
    Makes one loaf: 500 g strong white flour, 350 g water, 100 g active starter, 10 g salt.

    ## Rise
    At 24°C the first rise takes about 5 hours. Below 20°C, allow 8. Shape, then refrigerate for 12 to 36 hours; a longer chill gives a sourer loaf.
    ## Bake
    Bake straight from the fridge in a preheated lidded pot at 240°C: 20 minutes covered, then 25 uncovered. Without a pot, use a tray with a pan of boiling water beneath it. Cool for an hour before slicing.
    ## Variations
    Up to 150 g of the flour may be wholemeal; add 20 g more water if so. Do not reduce the salt.
  answers:
  - q: My kitchen is about 18 degrees and I like a mild loaf. How should I time it?
    a: |
      In a room that cool, give the first rise around <<**eight hours**||c:**five hours**>>. For less tang, keep the fridge time near 12 hours.<<||u: The dough should roughly double in size.>> <<There's no need to warm the dough up before baking||c:Let the dough come to room temperature before baking>>. <<n:Happy baking!>>
  - q: I don't own a Dutch oven. Can I still bake this?
    a: |
      Absolutely. Put the loaf on a baking tray and set a pan of <<boiling||c:cold>> water <<underneath||c:on the shelf above>>.<<||u: Spray the crust a few times as it bakes.>> Wait an hour before you cut into it.
  - q: Can I make it with all wholemeal flour and less salt?
    a: |
      The recipe lets you swap <<no more than 150 g||c:as much as 350 g>> of the flour for wholemeal. If you do, use <<370 g||c:330 g>> of water. The salt <<should stay as it is||c:can be cut by half>>.
- sources:
  - |
    From: care@example.com
    Subject: Safety recall: Hobbin kettles

    We are recalling Hobbin Rapide kettles with batch codes from R210 to R265, because the handle can come loose. The code is printed under the base. Rapide kettles with other codes, and all Hobbin Classic kettles, are not affected.

    If yours is included, stop using it now. Choose a free replacement or a £39 refund on our recall page. No receipt is needed, and the offer covers gifts and second-hand kettles. Please do not return it to the shop or post it to us: upload a photo showing the cut power cord, then recycle it. Replacements arrive within ten working days.
  answers:
  - q: My Rapide says R248 on the bottom but seems fine. Can I keep using it?
    a: |
      <<No, that batch is part of the recall, so stop using it right away||c:Yes, that batch is outside the recall, so carry on using it>>. The danger is that <<the handle may work loose||u:the element may overheat>>. You can have <<either a new kettle or £39 back||c:both a new kettle and £39 back>>.
  - q: I got my recalled kettle from a charity shop and have no receipt. Can I still claim?
    a: |
      Yes, <<used kettles count and you don't need proof of purchase||c:used kettles count, but only for a replacement>>. <<n:Here's what to do:>>
      1. Cut the cord and upload a picture of it.
      2. Pick a refund or a replacement on the recall page.
      3. <<Recycle the kettle||c:Take the kettle back to the shop||u:Wait for a confirmation text>>.
  - q: I have a Hobbin Classic with code R230. Is it affected?
    a: |
      <<No, none of the Classic models are involved||c:Yes, Classic models with that code are involved>>. The recall covers <<only Rapide kettles coded R210 to R265||c:every Rapide kettle, whatever its code>>.<<||u: The Classic is made in a different factory.>>
- sources:
  - |
    Skylark Coaches luggage and changes

    Every ticket includes one hold bag of up to 20 kg and a small bag on board. Extra bags cost £8 online or £12 from the driver, with a limit of two extras. Folding bikes in a bag count as a hold bag. Full-size bikes are not carried, nor are e-scooters.

    Thrift tickets cannot be changed or refunded. Regular tickets can be changed for £5 until 2 hours before departure. Open tickets can be changed free and are refundable until departure. Any fare difference is payable on all changes. If a late Skylark coach makes you miss a Skylark connection, you can take the next one free on any ticket.
  answers:
  - q: I've got three suitcases. What's the cheapest way to bring them?
    a: |
      Pay for the two additional ones <<online, for **£16** in total||c:online, for **£24** in total>>. The driver would charge <<more||c:less>>, at £12 apiece. That takes you to the <<maximum number of bags allowed||u:point where you need to board early>>.
  - q: I'm on a Thrift ticket and your first coach was late, so I missed the second. Do I have to buy a new ticket?
    a: |
      <<No, you can board the next coach for nothing||c:Yes, you'll have to pay for the next coach>>. That protection applies <<whatever ticket you hold||c:only to Regular and Open tickets>>.<<||u: Ask the first driver to stamp your ticket.>>
  - q: I have a Regular ticket for tomorrow and want to go a day later, with my road bike.
    a: |
      You can move the trip for <<£5 plus any rise in the fare||c:£5, even if the new fare is higher>>. Do it at least <<two hours||c:24 hours>> before you're due to leave.<<||u: Changes can be made in the Skylark app.>> The bike can't come, as Skylark takes only bagged folding ones. <<n:Anything else about the journey?>>
- sources:
  - |
    Cloudlarder backup plans

    plan: Pocket | 100 GB | €2 a month | 1 user | deleted files kept 30 days
    plan: Pantry | 1 TB | €7 a month | 1 user | deleted files kept 90 days
    plan: Cellar | 4 TB | €15 a month | up to 5 users | deleted files kept 1 year

    Pay yearly and get two months free. Yearly plans are refundable within 14 days; monthly payments are not refundable. If you go over your storage, uploads stop but downloads still work. If a payment fails, the account becomes read-only, and files are erased after 60 days unless you pay. Phone support is for Cellar only; other plans use email.
  answers:
  - q: I'm on Pantry and deleted a folder about two months ago. Is it gone for good?
    a: |
      <<It should still be there, as your plan holds deleted files for **90 days**||c:It's gone, as your plan holds deleted files for **30 days**>>. If you need a hand, you can reach support by <<email||c:phone>>.<<||u: Restored folders keep their sharing settings.>>
  - q: My card expired and the payment bounced last week. Are my photos safe?
    a: |
      For now, yes: <<you can view them but not add anything||c:you can view them and keep uploading>>. They'll be deleted after <<60||c:90>> days if the bill stays unpaid<<||u:, following three warning emails>>.
  - q: There are three of us. What would we pay for a year up front?
    a: |
      You'd need **Cellar**, <<the only plan for more than one person||c:since Pantry stops at two people>>. With two months free, a year comes to <<€150||c:€180>>. You can get that back if you change your mind within <<two weeks||c:two months>>.
- sources:
  - |
    Glasswing Opticians aftercare

    If you cannot get used to new lenses, come back within 60 days and we will retest your eyes and remake the lenses once, free. Varifocal wearers have 90 days and may switch to two single-vision pairs instead. If the prescription came from another optician, we remake the lenses but charge £25 for the retest.

    Frames are guaranteed against manufacturing faults for two years. Scratches and accidental breakage are not covered for adults. Glasses for under-16s are repaired free for a year, whatever the cause. Adjustments and replacement nose pads are free for life at any branch, with no appointment.
  answers:
  - q: I've had my varifocals for 75 days and still feel dizzy. Is it too late to do anything?
    a: |
      <<n:That can't be pleasant.>> No, varifocals come with **90 days** to settle in. You can have the lenses made again <<one time||c:as many times as needed>> at no charge. Alternatively, you can swap to <<two pairs||c:one pair>> of single-vision glasses.<<||u: Dizziness usually means the lenses are off-centre.>>
  - q: My nine-year-old sat on the glasses we bought four months ago. What will the repair cost?
    a: |
      <<**Nothing.**||c:**£25.**>> Children's glasses are fixed free for the first <<year||c:two years>>, <<even after an accident||u:usually while you wait>>.
  - q: I brought a prescription from elsewhere last month and the lenses seem off. Will I be charged?
    a: |
      You'd pay <<£25 for a new eye test||c:£25 for the new lenses>>, because the prescription wasn't Glasswing's. If the frames just need adjusting, that's free at <<any of their branches||c:the branch you bought from only>>, and <<you can simply walk in||c:you'll need to book>>.
- sources:
  - |
    # Roaming with Tellurin
    ## Zone A (EU, Norway, Iceland)
    Calls and texts come out of your normal allowance. Data is included up to 20 GB a month, then €3 per GB.
    ## Zone B (USA, Canada, Switzerland, Turkey)
    €6 a day for 2 GB and unlimited calls, charged only on days you use the phone.
    ## Zone C (everywhere else)
    €0.50 per MB and €2 per minute.
    ## Ships and aircraft
    Satellite networks cost €8 per MB, even in Zone A waters.
    ## Spending cap
    Roaming data stops at €50 a month unless you lift the cap by texting UNCAP. Receiving texts is free everywhere.
  answers:
  - q: I'm in Switzerland for a week but will only switch my phone on for four days. What will it cost?
    a: |
      Expect to pay <<**€24**||c:**€42**>>, as you're billed just for the days you use it. Switzerland is in Zone B.<<||u: You'll get a text when each day's charge starts.>> Each of those days gives you 2 GB and <<as many calls as you like||c:calls at €2 a minute>>. <<n:Enjoy Switzerland!>>
  - q: I'm taking a cruise around Norway. Is data included like on land?
    a: |
      <<Not if you connect to the ship's satellite network||c:Yes, even if you connect to the ship's satellite network>>. Satellite data is priced at €8 <<a megabyte||c:a gigabyte>>. On land in Norway, you get <<20 GB||c:2 GB>> a month before any extra charge.
  - q: My data just stopped working in Japan. What happened?
    a: |
      You may have hit the €50 <<monthly||c:daily>> roaming limit. To remove it, <<send a text saying **UNCAP**||u:switch it off in the **Tellurin app**>>. Be careful, as data there costs <<50 cents||c:€2>> per MB.
- sources:
  - |
    Marlpit Garden Centre: plant guarantee

    Hardy trees and shrubs are guaranteed for three years, and hardy perennials for one. Bedding plants, houseplants and anything bought from the clearance bench have no guarantee. Bring the plant, or a photo if it is taller than a metre, together with proof of purchase. Garden Club members need no receipt, because purchases are stored on their card.

    We replace the plant, or give a voucher if it is out of stock. We do not give cash refunds. Losses from drought, pests or waterlogging are excluded. Frost damage is covered for plants in the ground, but not for those in pots.
  answers:
  - q: The two-metre hardy maple I planted in the lawn two years ago was killed by frost. Am I covered?
    a: |
      <<n:What a shame about the maple.>> <<Yes, trees have three years of cover, and frost counts when they're in the ground||c:No, trees have one year of cover, even when they're in the ground>>. At that height, <<a picture will do||c:you'll have to dig it up and bring it in>>.<<||u: Delivery of the replacement is free.>> You'll get a new tree, or a voucher if they have none.
  - q: I'm in the Garden Club but lost my receipt for a shrub. Does that matter?
    a: |
      <<Not at all, since your card keeps a record of what you buy||c:It does, since members have to show a receipt too>>. Do note that shrubs from the clearance bench <<aren't guaranteed||c:are guaranteed for just a year>>. The same goes for plants lost to <<pests or lack of water||u:poor soil or pruning>>.
  - q: My indoor fern died after a month. Can I get a replacement?
    a: |
      <<Sorry, but houseplants fall outside the guarantee||c:Yes, houseplants have a one-year guarantee>>. It applies to <<hardy trees, shrubs and perennials||c:hardy trees, shrubs and bedding plants>>.<<||u: Staff can take a look and tell you what went wrong.>>
- sources:
  - |
    Rookery Lane Garage: estimate 5518
    Vehicle: 2017 hatchback, 64,200 miles

    Needed to pass the annual inspection:
    - Front brake pads: £115
    - Nearside headlamp bulb: £20

    Advised, not required:
    - Two rear tyres (3 mm tread left): £170
    - Air conditioning recharge: £65

    Prices include parts, labour and VAT and hold for 21 days. The retest is free if the car stays with us or comes back within ten working days; otherwise it is £45. We will phone before doing any work that is not listed. Parts are warranted for 12 months, except bulbs. A courtesy car is £15 a day for drivers over 25.
  answers:
  - q: Money's tight. What's the least I can spend to get it through?
    a: |
      <<n:Understood.>> The minimum is **£135**, for the brake pads and the bulb. The tyres and air con are <<only recommendations||c:needed for the pass too>>. <<Labour and VAT are already in those prices||c:Labour and VAT go on top of those prices>>.<<||u: The garage lets you pay in instalments.>>
  - q: If I take it home and bring it back in a month, does anything change?
    a: |
      Yes, <<you'd have to pay £45 for the retest||c:you'd have to pay £15 for the retest>>. The quote <<would also have run out||c:would still be valid>>, as it lasts three weeks.<<||u: You shouldn't drive it in the meantime.>>
  - q: I'm 22. Can I borrow a car while it's in, and is the work guaranteed?
    a: |
      <<You're too young for the courtesy car, which is for over-25s||c:You're old enough for the courtesy car, which is for over-21s>>. Parts carry a <<one-year||c:two-year>> warranty, <<though not the bulb||c:the bulb included>>.
