- sources:
  - |
    Calloway Transit fares

    A bus ride is $2.25 and a tram ride $2.75. Transfers within 75 minutes are free when you tap the same card; cash fares include no transfer. Card fares stop at $7 a day and $28 from Monday to Sunday. The airport express costs $9 and does not count towards either cap.

    Riders aged 65 and over pay half with a registered Silver card. Up to three children under 7 ride free with an adult. Each rider needs their own card. A phone and the plastic card linked to it are treated as different cards. Drivers do not give change.
  answers:
  - q: I'll take six separate tram trips today on one card. What will I be charged?
    a: |
      You'll pay **$7**, as that's the daily ceiling. Stick with the same card all day, because your phone and its plastic twin <<count separately||c:count as one>>. The airport express <<would be on top||c:would be covered too>>.<<||u: The cap resets at midnight.>> <<n:Enjoy your day!>>
  - q: I paid cash on the bus and I'm changing to the tram in ten minutes. Is it free?
    a: |
      <<No, free changes are only for people who tap a card||c:Yes, free changes are for cash and card riders alike>>. The tram will be <<$2.75||c:$2.25>>.<<||u: You can buy a card from the machine at the stop.>>
  - q: Can my wife and I share a card, and do our two preschoolers pay?
    a: |
      <<You'll need a card each||c:You can both tap the same card>>. The little ones <<travel free with you||c:pay half fare with you>>, as an adult can bring up to <<three||c:two>> under-sevens.
- sources:
  - |
    # Emberline wood stove: owner's notes
    ## First fires
    Light three small fires before the first full one. A paint smell is normal; open a window.
    ## Fuel
    Burn logs with under 20% moisture, no longer than 30 cm. Smokeless coal may be used only with the multi-fuel grate. Never burn painted or treated wood.
    ## Clearances
    Keep furniture 90 cm from the front. Leave 40 cm to a combustible wall, or 15 cm with the rear heat shield.
    ## Upkeep
    Have the chimney swept yearly, or twice a year if you burn coal. Leave 2 cm of ash when burning wood. Blackened glass usually means damp logs. The glass and rope seals are outside the five-year warranty.
  answers:
  - q: I have the multi-fuel grate and burn smokeless coal most nights. How often do I need a sweep?
    a: |
      Since you burn coal, book one <<**twice a year**||c:**once a year**>>. <<Your grate is the right one for that fuel||c:Your grate is meant for logs alone>>.<<||u: Keep the sweep's certificate for your insurer.>>
  - q: The glass keeps going black. Can I get it replaced under warranty?
    a: |
      <<No, the warranty leaves out the glass||c:Yes, the warranty covers the glass for five years>>. The likely culprit is <<wood that's too wet||u:an air vent left closed>>. Aim for logs with <<less||c:more>> than 20% moisture.
  - q: I've only got 25 cm between the stove and a timber wall behind it. Is that enough?
    a: |
      <<n:Worth checking.>> <<It's enough only if you fit the rear heat shield||c:It's enough even without the rear heat shield>>. The shield cuts the required gap from 40 cm to 15 cm.<<||u: The shield clips on without any tools.>> Furniture in front needs to be <<90 cm||c:30 cm>> away.
- sources:
  - |
    Dear guest,

    We are sorry to tell you that your Halyard Holidays hotel, the Miramonte, will be closed for repairs during your stay from 6 to 13 September. You have three choices:

    1. Move to the Belvista (four stars, same resort, 600 m from the beach) at no extra cost.
    2. Move to the Corallo (five stars, beachfront, adults only) for £140 more per person.
    3. Cancel for a full refund, paid within 14 days.

    Flights are unchanged with either hotel. Whichever you choose, we will send a £50 voucher per booking. We cannot reimburse parking or excursions booked elsewhere. If we do not hear from you by 20 July, we will move you to the Belvista.
  answers:
  - q: We're going with our eight-year-old. Can we take the five-star option?
    a: |
      <<Unfortunately not, as the Corallo doesn't take children||c:Yes, as the Corallo welcomes children>>. You can switch to the four-star Belvista <<for the same price||c:for £140 more each>> or get all your money back. The Belvista is 600 m from the sea<<||u: and has a children's pool>>.
  - q: There are two of us. What would the Corallo cost, and do our flights change?
    a: |
      The upgrade would be <<**£280**||c:**£140**>> for the two of you. <<You'd keep the same flights||c:You'd be moved to different flights>>.<<||u: The difference is added to your final balance.>> You'll also receive one £50 voucher between you. <<n:Would you like to hear the other options?>>
  - q: If I cancel, do I get back the airport parking I booked on another site? And what if I don't reply?
    a: |
      Halyard will refund the holiday within two weeks, <<but not that parking||c:along with that parking>>. If you haven't answered by <<20 July||c:6 September>>, <<you'll be put in the Belvista||c:your booking will be cancelled>>.
- sources:
  - |
    | Account | Monthly fee | Free ATM withdrawals abroad | Phone insurance | Breakdown cover |
    |---|---|---|---|---|
    | Linnet | £0 | £200 a month | No | No |
    | Merlin | £7 | £500 a month | One phone | No |
    | Osprey | £16 | Unlimited | Family phones | UK and Europe |

    Above the free allowance, Aviary Bank charges 2% on the excess. ATM owners may add their own fee, which we do not refund. Phone insurance covers theft and damage, not loss, with a £90 excess and two claims a year at most. Paid accounts have a six-month minimum term. Card purchases abroad are free on all accounts.
  answers:
  - q: I'm on Linnet and will take out £600 in Thailand this month. What will you charge?
    a: |
      Aviary will charge **£8**, as the first £200 is free. The machine's operator <<might add a charge of its own||c:can't add a charge of its own>>. Paying by card there <<costs nothing||c:costs 2%>>.<<||u: You don't need to tell the bank you're travelling.>> <<n:Enjoy Thailand!>>
  - q: I've got Merlin and left my phone on a train. Can I claim?
    a: |
      <<I'm afraid a lost phone isn't covered||c:Yes, a lost phone is covered>>. The policy pays for <<stolen or damaged||c:lost or damaged>> phones, with a £90 excess.<<||u: Upgrading to Osprey would add cover for new accessories.>>
  - q: Can I get breakdown cover just for my two-week drive around France and then downgrade?
    a: |
      <<**Osprey** is the only account with breakdown cover||c:Both **Merlin** and **Osprey** have breakdown cover>>, and it extends to Europe. You'd have to keep Osprey for six months.<<||u: The cover starts the day you upgrade.>> Six months of Osprey comes to <<£96||c:£42>>. <<n:Bon voyage!>>
- sources:
  - |
    Tanglewood Toys: missing parts and returns

    If a piece is missing from a new set, request it online with the set number; no receipt is needed, and it ships free within ten days. Pieces you have lost can be bought for 20p each plus £2 postage. Parts for sets retired more than three years ago are not stocked.

    Unopened toys can be returned within 35 days. Anything bought from 1 November to 24 December can be returned until 31 January. With a gift receipt you get a voucher, not cash. Opened toys come back only if faulty. Blind-bag collectibles cannot be returned for being duplicates.
  answers:
  - q: I bought a set on 10 November and it's still sealed. It's now 15 January. Am I too late?
    a: |
      <<No, purchases from that period can go back until the **end of January**||c:Yes, purchases from that period had to go back within **35 days**>>. <<It does need to stay unopened||c:It doesn't need to stay unopened>>, unless it's faulty.<<||u: You can drop it at any branch.>>
  - q: The dog ate five pieces from our new castle. Can I get replacements?
    a: |
      Yes, they'd cost <<**£3**||c:**£1**>> including postage. Pieces are free only when <<they were missing from the box||c:you have the receipt>>. <<n:I hope the dog is all right!>><<||u: Replacements come with a fresh instruction booklet.>>
  - q: My nephew got two of the same unopened puzzle and has a gift receipt from last week. Can he have the money?
    a: |
      <<n:It happens!>> He can return one, <<but he'll get a voucher rather than cash||c:and he'll get cash rather than a voucher>>. Sealed toys normally have a <<35-day||c:ten-day>> window.<<||u: The voucher can be spent online too.>> Doubles from blind bags can't be taken back.
- sources:
  - |
    {"booking":"CW-66120","venue":"Deskhaven Riverside","member_plan":"Flex 10","days_included":10,"days_used":8,"extra_day_gbp":22,"unused_days":"expire at month end","meeting_room_hours":{"included":2,"used":2,"extra_hour_gbp":18},"access":"weekdays 08:00-19:00","other_plans":[{"name":"Resident","monthly_gbp":310,"access":"24/7","desk":"fixed","meeting_room_hours":8,"mail_address":true}],"monthly_gbp":170,"mail_address":false,"guests":"free for up to 2 hours, then a day pass is needed","other_locations":"allowed on all plans","dogs":"Fridays only"}
  answers:
  - q: I need to come in five more days this month. What will that cost me?
    a: |
      You have two included days left. The additional ones would add <<**£66**||c:**£110**>> to your bill. Flex days you don't use <<lapse when the month ends||c:roll into the next month>>.<<||u: You can book them through the members' app.>> <<n:Shall I compare that with Resident?>>
  - q: A client is visiting for an hour on Thursday and I'd like a room. Is that free?
    a: |
      <<Your client can visit for nothing||c:Your client will need a day pass>> for that long. The room will be <<£18, as you've used up your hours||c:free, as you have two hours left>>.<<||u: Coffee for guests is complimentary.>>
  - q: Can I work on Saturdays and have my post sent there?
    a: |
      <<Neither comes with Flex 10||c:Only the post comes with Flex 10>>. **Resident** gives you both, along with <<a desk of your own||u:a private locker>>. It costs <<£140||c:£310>> a month more than you pay now.
- sources:
  - |
    Northlight TV box: recording guide

    The 500 GB box stores about 120 hours of HD; the 2 TB box stores 480. The smaller box records two channels at once and the larger four. When the disk is full, the oldest watched recording is deleted first. Recordings marked Keep are never deleted automatically. Deleted items stay in the bin for seven days.

    Recordings cannot be copied to another box, so they are lost if yours is replaced. They play without an internet connection. On-demand apps cannot be recorded. In Eco standby the box does not record; use Normal standby if you have timers set.
  answers:
  - q: None of my overnight programmes recorded. The box was in Eco standby. What went wrong?
    a: |
      <<Eco standby is the cause, as nothing records in that mode||c:Eco standby isn't the cause, as timers still run in that mode>>. <<Change it to **Normal** standby||u:Update the box's **software**>> and your timers should work.<<||u: It uses only slightly more electricity.>>
  - q: I've got the 500 GB box and three shows clash on Sunday. If I upgrade, do my recordings come with me?
    a: |
      <<n:Tricky one.>> Your current box can manage <<just two of the three||c:all three>>. The 2 TB model records four at a time.<<||u: An engineer will swap the boxes for free.>> <<Your existing recordings can't be moved over||c:Your existing recordings can be moved over>> to it.
  - q: How do I stop my wedding programme being wiped when the disk fills up?
    a: |
      Mark it as **Keep**, and the box <<won't ever remove it by itself||c:will hold it for seven more days>>. When space runs out, it starts with <<the oldest thing you've already seen||c:the oldest thing you haven't seen>>. Anything deleted sits in the bin for <<a week||c:a month>>.
- sources:
  - |
    # Saltmarsh Half Marathon: entrant information
    Entry is £42, or £40 for club members. Runners must be 17 on race day. The course closes after 3 hours 30 minutes.

    ## Can't run?
    There are no refunds. You may transfer your place to someone else for £5 until 1 September. Deferral to next year is offered only for pregnancy or for injury with a medical note. Running under another person's number leads to a ban for both.

    ## On the day
    Numbers are posted to UK addresses; overseas runners collect theirs on Saturday. Water is at miles 3, 6, 9 and 11, with gels at mile 9. Only bone-conduction headphones are allowed. No dogs or buggies.
  answers:
  - q: I've got a work trip that weekend. Can I roll my place over to next year?
    a: |
      <<n:That's a pity.>> <<No, deferring is just for pregnancy or a documented injury||c:Yes, deferring is open to anyone with a clash>>. You can hand your place to someone else for <<£5||c:£2>>, up to 1 September.<<||u: There's also a virtual race you can join.>> You can't get the entry fee back from the organisers.
  - q: I'm coming from Denmark and expect to take about three hours. Anything I should know?
    a: |
      You'd finish with <<half an hour||c:an hour>> to spare before the course shuts. As you live abroad, <<you'll pick up your number on Saturday||c:your number will come in the post>><<||u:, so bring your passport>>.
  - q: Can I wear my normal earbuds, and where do I get a gel?
    a: |
      <<Regular earbuds aren't permitted, only the bone-conduction type||c:Regular earbuds are permitted, as is the bone-conduction type>>. Gels are handed out at mile <<9||c:6>>, one of <<four||c:three>> water stops.
- sources:
  - |
    Quayside Appliances: delivery and installation

    Standard delivery is free and goes to any ground-floor room. Upper floors cost £15 unless there is a lift. Connecting a washing machine or dishwasher is £30 if freestanding and £95 if built in. Gas cookers are £110 and need an existing gas point within 1.5 m. We do not alter plumbing, wiring or cupboards.

    Taking away your old appliance is £22. It must be disconnected, unless you have paid for installation, and fridges must be emptied and defrosted. We text a two-hour window the evening before. If nobody is home, redelivery costs £25. Report any visible damage within 48 hours.
  answers:
  - q: I'm getting a built-in dishwasher fitted and the old one taken away, on the ground floor. What's the total for the services?
    a: |
      Those services add up to **£117**. Because you're paying for fitting, <<you can leave the old one connected||c:you must disconnect the old one first>>. The team <<won't modify your cupboards or pipes||c:will modify your cupboards or pipes if needed>>.<<||u: The packaging is taken away too.>> <<n:Anything else about the delivery?>>
  - q: I'm in a fourth-floor flat with a lift. Is there a delivery charge, and when will they come?
    a: |
      <<There's no charge, thanks to the lift||c:There's a £15 charge, despite the lift>>. You'll get a text <<the night before||c:on the morning>> with a two-hour slot. If you miss them, a second trip is <<£25||c:£22>>.
  - q: My gas point is about three metres from where the cooker's going. Can you install it?
    a: |
      <<Not as it is, since the gas point has to be within **1.5 m**||c:Yes, as it is, since the gas point only has to be within **3 m**>>. Cooker installation costs <<£110||c:£95>>.<<||u: Quayside can refer you to a local gas engineer.>>
- sources:
  - |
    Refrigerator dill pickles

    For two 500 ml jars: 600 g small cucumbers, 250 ml vinegar (at least 5% acidity), 250 ml water, 1 tablespoon pickling salt, dill and four garlic cloves. Sugar is optional.

    Trim the blossom ends, which soften pickles. Boil the brine, pour it over, cool and refrigerate. Slices are ready in 24 hours, spears in three days and whole cucumbers in a week. They keep for six weeks in the fridge and are not safe to store in a cupboard.

    White or cider vinegar both work. Never use more water than vinegar. Table salt clouds the brine but is safe. Garlic sometimes turns blue, which is harmless.
  answers:
  - q: It's Thursday and I want these for a barbecue on Saturday. How should I cut them?
    a: |
      Go with <<**slices**, which need only a day||c:**spears**, which need only a day>>. Whole ones take <<the longest, at a week||c:the longest, at six weeks>>. Cut off the blossom ends, or the pickles may turn <<soft||u:bitter>>.
  - q: My brine's cloudy and the garlic has gone blue. I used table salt. Should I bin them?
    a: |
      <<No, neither of those is a problem||c:Yes, the blue garlic means they've spoiled>>. The cloudiness comes from <<the salt you used||u:minerals in your water>>. Keep them chilled and they'll last six <<weeks||c:months>>.
  - q: I find them too sharp. Can I water down the brine and keep the jars in the pantry?
    a: |
      <<Don't dilute it, as the water mustn't exceed the vinegar||c:You can dilute it, as the water may exceed the vinegar>>. You can add sugar if you like.<<||u: The sharpness mellows after a week.>> The jars <<need to stay in the fridge||c:are fine in the pantry>>. <<n:Happy pickling!>>
- sources:
  - |
    Hostwright domains: renewal. Domains renew automatically 14 days before expiry. If one expires, the website and email stop at once. You can renew at the normal price (€14) for 30 days. From day 31 to day 60 there is an additional €80 recovery fee. After that the name is released to the public.
  - |
    Hostwright hosting: renewal. Hosting renews on the expiry date. If payment fails, the site stays online for 7 days, and files are kept for 45 days. There is no recovery fee. New hosting plans have a 30-day money-back guarantee; renewals and domains are never refundable. Cancelling hosting does not cancel your domain.
  answers:
  - q: My domain expired 40 days ago. Can I still get it back?
    a: |
      Yes, but it'll cost <<**€94** with the recovery fee||c:**€14** with no recovery fee>>. You have until day <<60||c:45>>, after which <<anyone can register it||u:it's sold at auction>>.
  - q: My hosting payment failed three days ago. Is my site down?
    a: |
      <<Not yet, as it stays up for a week||c:Yes, as it goes down straight away>>.<<||u: Hostwright will retry your card automatically.>> Your files are held for <<45||c:30>> days, and there's no penalty for restoring the plan. <<n:Let me know if you need more detail.>>
  - q: My hosting renewed yesterday and I don't want it. Can I get a refund, and will that end the domain too?
    a: |
      <<Unfortunately, the money-back offer is for new plans and not renewals||c:Yes, the money-back offer is for new plans and renewals alike>>. Ending your hosting <<leaves the domain in place||c:ends the domain as well>>. The domain renews by itself two weeks <<before||c:after>> its expiry date.
- sources:
  - |
    Bellwether Bridal: appointments and orders

    Weekday appointments are free. Saturday appointments cost £25, which is deducted if you buy a dress. Bring up to three guests.

    Made-to-order gowns take six months, or four with a £200 rush fee. Sample gowns can be taken home the same day and are sold as seen. A 60% deposit is due on ordering and is not refundable, even if the wedding is cancelled. Alterations are charged separately, typically £250 to £400, and begin eight weeks before the date. Bring your shoes to every fitting. We store your gown free until the wedding week.
  answers:
  - q: My wedding is in five months. Can I still order a gown?
    a: |
      Yes, <<but you'd need the **£200** rush service||c:and you won't need the **£200** rush service>>. That brings the wait down to <<four||c:three>> months. Alternatively, a sample dress can leave with you that day<<||u:, at half price>>.
  - q: I want to come on Saturday with my mum and four bridesmaids. Is that okay?
    a: |
      <<That's too many, as the limit is three guests||c:That's fine, as the limit is five guests>>. Saturdays cost £25, which <<comes off the price if you buy a gown||c:is returned even if you don't buy a gown>>.<<||u: Others can join by video call.>>
  - q: The dress I want is £1,500. What do I pay now, and does that cover taking it in?
    a: |
      <<n:How exciting!>> You'd put down **£900**, which <<you can't get back||c:you get back if the wedding is called off>>. Alterations are <<extra, usually £250 to £400||c:included, up to a value of £400>>.<<||u: The balance is due at your first fitting.>>
- sources:
  - |
    # Greenhaul garden waste collections
    A subscription is £58 a year for one bin and £30 for each additional bin, up to four bins in all. The price is the same whenever you join, and every subscription ends on 31 March.

    Bins are emptied fortnightly from March to November and monthly in winter. Put them out by 6:30 with the lid closed.

    Yes: grass, leaves, weeds, branches under 8 cm thick, real Christmas trees.
    No: soil, food, pet waste, plastic pots, knotweed.

    We return for missed bins reported within two working days, but not if the bin was late out, too heavy or contaminated. If you move within the district, take the bin with you.
  answers:
  - q: It's October. If I sign up for two bins now, is it cheaper, and does it last a full year?
    a: |
      You'd pay <<**£88**, with no reduction for joining late||c:**£44**, with a reduction for joining late>>. It runs only until the end of March.<<||u: The bins are delivered within a fortnight.>> Over the winter, pickups drop to <<once a month||c:once a fortnight>>. <<n:Happy gardening!>>
  - q: I put my bin out at 8 and it wasn't emptied. Will you come back?
    a: |
      <<No, they don't return for bins that went out after 6:30||c:Yes, they return for any bin reported in two working days>>. <<The same goes for overweight ones||c:Overweight ones do get a second visit>>.<<||u: You can leave an extra sack beside it next time.>>
  - q: I've got 5 cm branches, some old potting soil and vegetable peelings. What can go in?
    a: |
      <<Just the **branches**||c:The **branches and peelings**>> can go in. Wood is accepted if it's <<thinner||c:thicker>> than 8 cm. Soil isn't allowed<<||u:, but the recycling centre takes it free>>.
- sources:
  - |
    Q: Can I pause my Whiskerbox cat food subscription?
    A: Yes, for up to 12 weeks. Make changes by 18:00 two days before dispatch.

    Q: What does it cost?
    A: Wet only is £44 every four weeks, mixed £36 and dry only £24, per cat. Households with two or more cats get 10% off the whole order.

    Q: What if my cat won't eat it?
    A: The first box is refunded in full if you tell us within 30 days. Please donate it and do not send it back. On later boxes we swap unopened flavours only.

    Q: Is it suitable for all cats?
    A: It suits cats from 8 weeks old. It is not suitable for cats on a kidney diet.
  answers:
  - q: I have two cats and want dry food for both. What would I pay?
    a: |
      With the multi-cat discount, it's <<**£43.20**||c:**£48**>> every <<four weeks||c:two weeks>>.<<||u: Delivery is included.>> Dry is the least expensive of the three options. <<n:I hope they both approve!>>
  - q: We're on our third box and she's gone off the salmon. Can I have a refund?
    a: |
      <<Refunds are for the first box only||c:Refunds are available on any box>>. You can exchange <<any salmon you haven't opened||c:all of the salmon, opened or not,>> for another flavour.<<||u: Warming the food slightly often helps.>>
  - q: I've got a ten-week-old kitten and an old boy on a renal diet. Can they both have it?
    a: |
      Your kitten <<is old enough||c:is still too young>>, as the food is fine from eight weeks. Your older cat <<shouldn't have it while he's on a kidney diet||c:can have it alongside his kidney diet>>.<<||u: A prescription range is coming soon.>>
- sources:
  - |
    Trelawney Airport lounge access

    lounge,terminal,hours,walk_in,prebooked,showers,children
    The Aerie,1,05:00-22:00,£44,£36,yes,all ages
    Cirrus,1,06:00-20:00,£32,£26,no,12 and over
    Solstice,2,04:30-23:00,£39,£31,yes,all ages

    Stays are limited to three hours before departure. If your flight is delayed, you may stay on at no cost when there is space. Children under 2 are free; others pay half. Food and house drinks are included, champagne is not. Lounges are after security and you cannot move between terminals. Arriving passengers are not admitted. Pre-bookings can be cancelled up to 24 hours ahead. Flights are not announced.
  answers:
  - q: I'm flying from Terminal 1 with my six-year-old. Which lounge, and how much if I book ahead?
    a: |
      It'll have to be <<**The Aerie**||c:**Cirrus**>>, the only one in your terminal that takes children that young. Booked in advance, the two of you would pay <<£54||c:£66>>. Keep an eye on the time, as <<there are no boarding calls||u:the gates are a long walk away>>.
  - q: I land at 6 am in Terminal 2 and want a shower before my meeting. Can I use Solstice?
    a: |
      <<Sorry, the lounges are for departing passengers only||c:Yes, the lounges welcome arriving passengers too>>. Solstice <<does have showers||c:has no showers>> and opens at <<4:30 am||c:5 am>>, should you want it on your way out.
  - q: My flight's been put back two hours and my time in Cirrus is nearly up. Do I pay again?
    a: |
      <<n:Sorry about the hold-up.>> No, you can stay for free as long as there's room. Cirrus shuts at <<8 pm||c:10 pm>>, the earliest of the three. Food and house drinks are covered, <<while champagne costs extra||c:and so is champagne>>.<<||u: Just show the new departure time at the desk.>>
- sources:
  - |
    Payment difficulties: Lindqvist Card

    The minimum payment is 3% of the balance or £25, whichever is greater. If the balance is below £25, it is due in full. A late payment costs £12, and we waive the first one in any 12 months. Paying late also ends any 0% promotional rate, even when the fee is waived. We report to credit agencies only when a payment is 30 days overdue.

    You can move your due date twice a year. Debit card payments count the same day if made before 21:00; bank transfers count the next working day. If you are struggling, we can freeze interest for 60 days, during which the card cannot be used.
  answers:
  - q: My balance is £500. What's the least I can pay this month?
    a: |
      The least you can pay is <<**£25**||c:**£15**>>, because the higher of £25 and 3% applies.<<||u: A Direct Debit can be set up to cover it.>> If it's due today, pay by <<debit card before 9 pm||c:bank transfer before 9 pm>>. <<n:Does that help?>>
  - q: I paid three days late for the first time ever and I'm on a 0% deal. How bad is it?
    a: |
      <<n:It's a mixed picture:>>
      - <<You won't pay the £12 fee this time||c:You'll pay the £12 fee this time>>.
      - <<The credit agencies won't be told||c:The credit agencies will be told>> about a delay that short.
      - <<You do lose your 0% rate||c:You get to keep your 0% rate>>.
  - q: I've lost my job and can't keep up. Is there anything you can do?
    a: |
      <<n:I'm really sorry to hear that.>> Lindqvist can stop charging interest for <<60||c:30>> days. <<You wouldn't be able to spend on the card||c:You could keep spending on the card>> during that time.<<||u: It won't show on your credit file.>>
- sources:
  - |
    ## Ravensworth Caverns tours
    ### Showcave Walk
    50 minutes, paved, 40 steps. All ages. £15, children £9.
    ### Boat Tour
    70 minutes, 110 steps. Ages 4 and over. £21, children £13. Does not run after heavy rain; we then move you to the Walk and refund the difference.
    ### Wild Caving
    Three hours of crawling and climbing. Ages 14 and over. £65, with overalls and helmet supplied. Bring wellingtons.
    ### Good to know
    The caves are 9°C all year. No route is wheelchair accessible, though the visitor centre and its virtual tour are. Baby carriers are fine on the Walk if worn on the front; pushchairs are not. Photography is allowed without flash.
  answers:
  - q: We have a one-year-old. Which tour can we do, and can we take the buggy?
    a: |
      The <<**Showcave Walk**||c:**Boat Tour**>> is the only one open to a child that age. Leave the buggy behind and use a carrier worn on your <<front||c:back>>.<<||u: Carriers can be borrowed at the ticket desk.>> Wrap up warm, as it's 9°C down there whatever the season. <<n:Enjoy the caves!>>
  - q: It's been pouring and I booked one adult on the boat. What happens if it's off?
    a: |
      You'd be switched to the Showcave Walk and get <<**£6**||c:**£21**>> back. The Walk is <<shorter, with fewer steps||c:longer, with more steps>>.<<||u: You'll be told by text on the morning.>>
  - q: My father uses a wheelchair. Is it worth bringing him?
    a: |
      <<He wouldn't be able to take his wheelchair on any cave route||c:He could take his wheelchair on the paved Showcave Walk>>. He can get around the visitor centre and enjoy <<the virtual tour||u:the fossil gallery>><<||u:, free of charge>>.
- sources:
  - |
    Ampersand Laptops: repair options

    In the first year, faults are repaired free and we pay shipping both ways. Care+ (£129, must be bought within 30 days of the laptop) extends this to three years and adds two accidental damage repairs at £49 each. Without Care+, a screen costs £240, a keyboard £130 and liquid damage £420.

    Batteries are replaced free while under either cover if capacity falls below 80%; otherwise they cost £95. Upgrading the memory or storage yourself does not void the warranty. Repairs take 7 to 10 working days. We may erase the drive, so back it up. Loan laptops are available to business accounts only.
  answers:
  - q: I cracked my screen after four months and never got Care+. Can I buy it now?
    a: |
      <<n:Bad luck.>> No, it had to be added in your first 30 days. A new screen will cost you <<**£240**||c:**£49**>>. Save your files first, as the drive <<could be||c:is always>> wiped.<<||u: The new screen comes with its own warranty.>>
  - q: My laptop's two years old with Care+, and the battery is at 74%. I also added RAM myself. Am I covered?
    a: |
      <<Yes, that's low enough for a free battery||c:No, that's not low enough for a free battery>>. Fitting your own memory doesn't affect your cover.<<||u: A prepaid box will be sent to you.>> Expect to be without it for <<7 to 10 working days||c:7 to 10 weeks>>. <<n:Anything else about the repair?>>
  - q: I spilled tea on it. I have Care+ on a personal account and haven't claimed before. What's the cost, and can I borrow one?
    a: |
      You'll pay <<**£49**||c:**£420**>>, using one of your <<two||c:three>> accident repairs. <<A loaner isn't available on a personal account||c:A loaner is available on any Care+ account>>.
- sources:
  - |
    Stonecrop Lettings: end of tenancy notes for tenants

    Give one month's written notice, ending on the day before rent is due. Return all keys by noon on the last day; each missing key is charged at £18. Leave the home as clean as it was at check-in. You do not have to hire professional cleaners, but tenants with pets must have carpets treated for fleas.

    We do not deduct for fair wear, such as faded paint or flattened carpet. Holes, burns and stains are chargeable. We propose any deductions within 10 days. The undisputed part of the deposit is paid at once, and the rest can go to free independent adjudication. The deposit cannot be used as the last month's rent.
  answers:
  - q: I have a cat. Do I have to pay for a professional clean when I leave?
    a: |
      <<No, you can do the cleaning yourself||c:Yes, you have to bring in a cleaning firm>>, as long as the place is as clean as when you moved in. Because of the cat, a flea treatment for the carpets is <<required||c:optional>><<||u:, and you'll need to show the receipt>>.
  - q: They want £150 of my £1,000 deposit and I disagree. Is it all frozen?
    a: |
      No, the other <<**£850**||c:**£150**>> should be paid to you right away. You can take the rest to an independent adjudicator <<at no cost||c:for an £18 fee>>.<<||u: Adjudicators usually decide within a month.>> Ordinary wear, like paint that has faded, can't be charged for. <<n:I hope it gets sorted quickly.>>
  - q: Can I skip my final rent and let them keep the deposit? I've also lost two keys.
    a: |
      <<No, the last month still has to be paid separately||c:Yes, the last month can come out of the deposit>>. The two keys will cost you <<£36||c:£18>>. Hand in the others by <<midday||c:midnight>> on your final day.
- sources:
  - |
    # Zestline blender ZB-8: using it safely
    The glass jug holds 1.5 litres of cold ingredients or 1 litre of hot. Let soup cool below 70°C and remove the centre cap so steam can escape. The travel cup is for cold ingredients only, and never for fizzy drinks.

    Run the motor for no more than 90 seconds, then rest it for a minute. If it stops by itself, the overheat cutout has tripped: unplug it for 30 minutes. Crush ice with Pulse, eight cubes at most, with a little water. Coffee beans and spices need the grinder attachment, sold separately. The jug and cup are dishwasher safe; the blade unit is hand wash only.
  answers:
  - q: I've made a litre and a half of hot soup. Can I blend it all at once?
    a: |
      No, do it in batches, as the jug takes just **one litre** of anything hot. Let it drop below <<70°C||c:90°C>> first. <<Take the middle cap out||c:Keep the middle cap in>> while you blend.<<||u: Start on the lowest speed.>> <<n:Enjoy the soup!>>
  - q: It just died halfway through making nut butter. Is it broken?
    a: |
      It has most likely <<switched itself off to cool down||u:blown the fuse in its plug>>. Leave it unplugged for <<half an hour||c:a minute>>. In future, give it a break after every <<minute and a half||c:five minutes>> of running.
  - q: Can I grind coffee in the travel cup and then put everything in the dishwasher?
    a: |
      For coffee you need the grinder attachment, which <<you have to buy separately||c:comes in the box>>. The cup can go in the dishwasher, <<but wash the blades by hand||c:and so can the blades>><<||u: to keep them sharp>>.
- sources:
  - |
    Marigold Cabs: airport bookings

    Fixed fares to the airport: saloon (4 people, 2 cases) £46, estate (4 people, 4 cases) £54, minibus (8 people, 8 cases) £78. Journeys starting between midnight and 05:00 cost £10 more. Fares are doubled on 25 December.

    For pickups from the airport we track your flight, and the first 45 minutes after landing are free; then waiting is £5 per 15 minutes. Parking is included. Child seats are free but must be requested when booking. Cancel free up to three hours before; later cancellations pay half. Pay online or by card in the vehicle. Drivers do not carry cash.
  answers:
  - q: There are three of us with three suitcases, leaving home at 4 am. What do we need and what's the fare?
    a: |
      Book the **estate**, since the saloon <<has room for only two cases||c:has room for only two people>>. At that hour it'll be **£64**.<<||u: The driver will ring you on arrival.>> You can pay online or <<by card in the car||c:with cash in the car>>. <<n:Have a good trip!>>
  - q: If my flight lands two hours late, will I be charged for waiting?
    a: |
      <<No, the clock only starts once you've actually landed||c:Yes, the clock starts at your scheduled arrival time>>. You get <<45||c:15>> minutes free, and each quarter of an hour after that is £5.<<||u: Your driver will be in arrivals with a name board.>>
  - q: My minibus is booked for two hours from now, at 3 pm, and I need to cancel. What do I owe?
    a: |
      You'll owe <<**£39**, half the fare||c:**£78**, the whole fare>>. Cancelling is free only with <<three hours'||c:a day's>> notice or more.<<||u: That amount can be put towards a future trip.>>
- sources:
  - |
    From: members@example.com
    Subject: Changes to your Foxglove Car Club plan

    Hi Ignatius,

    From 1 February your Occasional plan becomes Casual. There is still no monthly fee, but the hourly rate goes from £7 to £8. The Regular plan stays at £12 a month and £6 an hour. Both include fuel, insurance and 50 miles per booking; further miles are 25p.

    Trips booked before 1 February keep the old rate, even if you drive later. The damage excess remains £750, or £250 if you add the £2-an-hour waiver. Please return cars with a quarter of a tank, using the fuel card in the glovebox. Late returns cost £30.

    The Foxglove team
  answers:
  - q: I booked in January for a trip on 10 February. Which rate do I pay?
    a: |
      You'll pay <<the old **£7**||c:the new **£8**>> an hour, because <<it's the booking date that matters||u:long-standing members get a grace period>>. Your plan <<still won't have a monthly fee||c:will now have a £12 monthly fee>>.
  - q: I drive about ten hours a month. Should I move to Regular after the change?
    a: |
      <<n:Let me run the numbers.>> <<Yes, Regular would come to **£72** a month against £80 on Casual||c:No, Regular would come to **£92** a month against £80 on Casual>>. You get fuel and insurance <<on either plan||c:on Regular only>>.<<||u: You can switch plans in the app.>> Each booking includes 50 miles.
  - q: The tank's nearly empty. Do I have to fill it with my own money?
    a: |
      No, <<pay with the card you'll find in the glovebox||u:send in the receipt and you'll be repaid>>. Bring the car back at least <<a quarter||c:half>> full. Try not to run over time, as that costs <<£30||c:£12>>.
