- sources:
  - |
    # Clearwell Dental Plan
    ## Preventive
    Two cleanings and exams a year, paid at 100%. No waiting period or deductible.
    ## Basic
    Fillings and extractions, paid at 80% after a three-month wait.
    ## Major
    Crowns, bridges and dentures, paid at 50% after a 12-month wait.
    ## Limits
    A $50 yearly deductible applies to Basic and Major care. The plan pays at most $1,500 per person per year, not counting preventive care. Waiting periods are waived if you had other dental insurance up to the day you joined. Whitening and adult braces are excluded.
  answers:
  - q: I switched straight over from my old dental insurer last month. Do I have to wait for a crown?
    a: |
      <<No, you can skip the wait because you had no gap in coverage.||c:Yes, you have to wait a full year even with no gap in coverage.>> The plan pays <<**half**||c:**80%**>> of the cost of a crown once you've met your $50 deductible. Keep in mind that it won't pay out more than $1,500 <<a year||c:in your lifetime>> for your non-preventive care.
  - q: Do my cleanings eat into the annual maximum?
    a: |
      <<They don't, as preventive care sits outside the $1,500 cap.||c:They do, as preventive care counts toward the $1,500 cap.>> You get <<two||c:four>> cleanings and exams a year at no cost to you<<||u:, along with a set of X-rays>>.
  - q: I'm 34 and want my teeth straightened with braces and whitened. What's covered?
    a: |
      <<Neither one, unfortunately.||c:Just the braces, unfortunately.>> <<n:Here's what the plan does help with:>>

      - Cleanings and exams, paid in full
      - Fillings and extractions, at <<80%||c:50%>>
      - Crowns, bridges and <<dentures||u:implants>>, at 50%
- sources:
  - |
    Basketful grocery delivery

    Minimum order: £30
    Delivery: £4.50, or free on orders over £90
    Same-day slots: £7, whatever the order value
    Changes: until 11 pm the night before
    Substitutes: if the replacement costs more, you pay the original price; if it costs less, you pay the lower price. Hand back anything you don't want to the driver for a refund.
    Alcohol: someone aged 18 or over must take in the order, with ID if they look under 25
    Payment: taken on the day of delivery
  answers:
  - q: They swapped my cheap olive oil for a fancy one. Will I be charged more?
    a: |
      <<No, you'll just pay the price of the one you ordered.||c:Yes, you'll pay the price of the one they sent.>> If you don't want it, <<give it back to the driver||u:return it to any branch>> and you'll be refunded. When a swap is cheaper, you pay <<the cheaper price||c:the original price>>.
  - q: My basket is £110 and I want it today. Delivery's free, isn't it?
    a: |
      <<Not for today, as same-day slots cost **£7** however much you spend.||c:Yes it is, as same-day slots are **free** once you spend over £90.>> Pick a later day and <<you won't pay for delivery||c:you'll pay £4.50 for delivery>>. You could then keep editing the order until <<11 pm the evening before||c:11 am on the day>>.
  - q: Can my 16-year-old take in the shopping? There's wine in it.
    a: |
      <<No, with wine in the order it has to be received by someone who's at least 18.||c:Yes, even with wine in the order it can be received by anyone who's at least 16.>> Whoever takes it in will need ID if they look younger than <<25||c:21>>.<<||u: If no adult is home, the driver will leave everything except the wine.>>
- sources:
  - |
    Thornfield Bank overdrafts

    An arranged overdraft is interest-free for the first £100. Above that we charge 34.9% EAR on the excess. Student accounts are interest-free up to £1,500, falling to £750 in the first year after graduation.

    If a payment would take you past your limit, we text you that morning. Pay in enough by 2:30 pm and it will go through; otherwise we return it unpaid. We charge no fee for returned payments, although the company you were paying might. You can lower your limit in the app at any time. Raising it needs a credit check.
  answers:
  - q: I got a text saying my rent will take me over my limit. What now?
    a: |
      You can still get it paid if you add enough money by <<**2:30 pm**||c:**5:30 pm**>> on the day of the text. If you don't, the bank will <<send the payment back unpaid||c:pay it and extend your limit>>. <<Thornfield won't charge you for a returned payment, but whoever you were paying might.||c:Thornfield will charge you for a returned payment, and whoever you were paying might too.>>
  - q: I'm £250 into my arranged overdraft on a regular account. Is interest charged on all of it?
    a: |
      No, you're only paying interest on <<**£150**||c:**£100**>> of it. The rate is 34.9% EAR<<||u:, and it's collected at the end of each month>>. If you want a smaller limit, you can change it in the app <<whenever you like||c:once you pass a credit check>>.
  - q: I graduate this summer. What happens to my student overdraft?
    a: |
      <<n:Congratulations!>> Your interest-free amount will be <<cut in half||c:removed altogether>> for the first year after you finish. Until then, you can borrow up to <<£1,500||c:£750>> without interest. <<The terms don't say what happens after that first year.||u:After that first year, the balance is converted into a personal loan.>>
- sources:
  - |
    | Days before sailing | Standard fare: you lose | Saver fare: you lose |
    |---|---|---|
    | 90 or more | Deposit | Deposit |
    | 60 to 89 | 25% | 50% |
    | 30 to 59 | 50% | 100% |
    | Under 30 | 100% | 100% |

    Coral Meridian Cruises counts from the day we receive your cancellation in writing. Port taxes and prepaid excursions are always refunded in full. Standard guests may instead move to another sailing once, free, up to 60 days before departure. Name changes cost $75 on either fare.
  answers:
  - q: I booked a $2,400 Standard fare and have to cancel 45 days out. How much do I lose?
    a: |
      You'd lose <<**$1,200**||c:**$600**>> of your fare. Anything you paid for port taxes or excursions <<comes back in full||c:is only half refunded>>. Send your cancellation in writing, as the count is based on the day <<they receive it||c:you send it>>.
  - q: I'm on a Saver fare with 70 days to go. Can I just switch to a later cruise for free?
    a: |
      <<Unfortunately, the free move is only offered on Standard fares.||c:Good news: the free move is offered on both fares.>> Cancelling today would cost you <<half||c:a quarter>> of your fare. You could also change the name on the booking for $75<<||u:, as long as the new guest is a relative>>.
  - q: What's the real difference between the two fares if I cancel?
    a: |
      <<Saver||c:Standard>> is the harsher one if you cancel between 30 and 89 days out. With 90 days or more to go, both fares cost you <<just the deposit||c:nothing at all>>. With under 30 days left, <<you lose the whole fare either way||c:only Saver loses the whole fare>>.
- sources:
  - |
    # hearthly-thermostat.conf (factory settings)
    comfort_temp = 20      # °C, during scheduled hours
    away_temp = 15         # used when every linked phone has left home
    frost_temp = 7         # always active, even when heating is off
    boost_minutes = 60     # 30 to 180
    open_window_pause = on # pauses heating for 20 min after a sudden drop
    child_lock = off       # locks the dial only; the app still works
    # Without Wi-Fi the schedule keeps running, but away mode and the app do not work.
    # Hold the dial for 10 seconds to reset. This erases the schedule.
  answers:
  - q: If I turn the heating off while I'm on holiday, could the house freeze?
    a: |
      Frost protection <<keeps working even with the heating off||c:only works while the heating is left on>>. Out of the box, it's set to <<**7 °C**||c:**15 °C**>>.<<||u: You'll get an alert on your phone whenever it kicks in.>>
  - q: My internet is down. Will the heating still come on?
    a: |
      <<Yes, your schedule carries on as normal without Wi-Fi.||c:No, your schedule is suspended without Wi-Fi.>> What you lose is <<the app and away mode||c:the app and frost protection>>. Avoid resetting the thermostat, since that would <<wipe your schedule||u:unpair it from the boiler>>.
  - q: My toddler keeps spinning the dial. Can I stop that and still control it myself?
    a: |
      Yes, just turn on the **child lock**, which is <<off||c:on>> by default. It disables the dial, <<while you can carry on using the app||c:along with the controls in the app>>.<<||u: You'll be asked to choose a PIN when you enable it.>> <<n:Hope that buys you some peace!>>
- sources:
  - |
    Orbit Phones trade-in values

    model,good,cracked_screen,will_not_power_on
    Vega 12,$310,$140,$20
    Vega 11,$190,$80,$10
    Vega Mini,$120,$45,recycle only

    Quotes hold for 21 days. Remove your activation lock before mailing the phone; locked phones are sent back. If our inspection finds a worse condition than you declared, we email a new offer, which you have five days to accept or decline. No reply counts as acceptance. Declined phones are returned free. Choose store credit instead of a bank payment and get 10% extra. Chargers are not needed.
  answers:
  - q: What would I get for a Vega 11 with a cracked screen if I take store credit?
    a: |
      You'd get <<**$88**||c:**$154**>> in store credit, including the 10% bonus. The quote is good for <<three weeks||c:five days>>. Before you mail it, turn off the activation lock, or <<they'll send it back to you||c:they'll recycle it without paying>>.
  - q: They emailed me a lower offer than I was quoted. Am I stuck with it?
    a: |
      No, you can turn it down and get your phone back <<at no cost||c:for the cost of postage>>. You have five days to decide. If you don't respond, they'll assume you've <<**accepted**||c:**declined**>> it<<||u: and pay you the same day>>.
  - q: My Vega Mini is completely dead. Is it worth anything?
    a: |
      <<I'm afraid not, as a Mini that won't turn on can only be recycled.||c:Yes, a little, as a Mini that won't turn on still fetches $10.>> <<It's the only one of the three models with no value in that state.||c:The Vega 11 likewise has no value in that state.>> If you do send it in, you <<can keep||c:must include>> the charger.
- sources:
  - |
    Subject: Your Evermoor term life policy

    Dear Ms Castellan,

    Your cover of £200,000 began on 1 February and runs for 25 years. The premium is £18 a month and will not change. You may cancel within 30 days for a full refund; after that you can stop at any time, but nothing is paid back.

    We pay early if you are diagnosed with a terminal illness and expected to live under 12 months. Critical illness cover was not selected. If you miss a premium, you have 60 days to pay before cover ends. You need not tell us about later changes to your health or job.
  answers:
  - q: Do I get any money back if I cancel after five years?
    a: |
      <<No, you wouldn't get anything back at that stage.||c:Yes, you'd get part of your premiums back at that stage.>> A refund is only available in the first <<**30 days**||c:**60 days**>>. You're free to stop whenever you like, though<<||u:, just by cancelling your Direct Debit>>.
  - q: I've just been diagnosed with diabetes. Do I have to tell them, and will my price go up?
    a: |
      <<You don't need to report changes in your health.||c:You do need to report changes in your health.>> Your premium <<stays at £18 a month||c:is reviewed every year>>. The policy pays out early only for a terminal illness, as you <<didn't take||c:also took>> critical illness cover.
  - q: My payment bounced this month. Have I lost my cover?
    a: |
      <<Not yet, because you get **60 days** to catch up.||c:Yes, because cover stops the day a payment is missed.>> Pay the missed £18 in that time to keep your <<£200,000||c:£250,000>> of cover going.<<||u: Evermoor will retry the payment automatically.>>
- sources:
  - |
    Kinetic Cable outage credits. If your internet is completely down for more than 24 hours after you report it, we credit $8 for each full day from the time of the report. Credits appear automatically within two bills. Slow speeds, power cuts at your home and faults in your own equipment do not qualify.
  - |
    Kinetic Cable technician visits. If a technician misses the booked window, you get a $25 credit, unless we gave you 24 hours' warning. You must request this credit within 30 days. Visits are free when the fault is ours and $70 otherwise.
  answers:
  - q: A line fault knocked out my internet for three full days after I called. What do I get?
    a: |
      You're due a credit of <<**$24**||c:**$75**>>. <<There's no need to ask for it||c:You need to ask for it>>, and it should show up within your next two bills<<||u: under "service adjustments">>.
  - q: I waited in all morning and the technician never came or called. Is there compensation?
    a: |
      <<n:Sorry you lost your morning.>> Yes, you can get <<**$25**||c:**$70**>> credited, since you had no warning. <<You'll have to ask for it within 30 days.||c:It'll be added automatically within 30 days.>><<||u: You'll also get priority for the next available slot.>>
  - q: My connection has been crawling all week. Can I get a credit, and is a visit free?
    a: |
      <<Slow speeds don't earn a credit, as the connection has to be totally down.||c:Slow speeds earn the same credit as a connection that's totally down.>> A visit costs nothing if the problem is <<on Kinetic's side||c:with your own equipment>>. If the fault isn't Kinetic's, you'd be billed <<$70||c:$25>>.
- sources:
  - |
    Maple Ridge HOA rules on exterior changes

    Approval is required for fences, sheds, solar panels and any new paint color. Repainting in the same color and planting flowers need none. Submit the form with a sketch; the committee answers within 30 days, and a request with no answer by then is deemed approved. Work must be finished within six months of approval.

    Fences may be up to 6 feet in back yards and 3 feet in front. Chain link is not allowed. A first violation brings a written warning. After that the fine is $50 a week, up to $1,000.
  answers:
  - q: I sent in my shed request six weeks ago and never heard back. Can I build it?
    a: |
      <<Yes, silence for 30 days counts as approval.||c:No, silence for 30 days counts as a refusal.>> Just make sure the shed is <<finished||c:started>> within six months of being approved.<<||u: You'll also need to notify your next-door neighbors.>>
  - q: I'd like a 5-foot wooden fence around the whole lot. Is that OK?
    a: |
      <<That height works in the back but not in the front||c:That height works in both the back and the front>>, going by the HOA's limits. Any fence <<needs the committee's sign-off||c:under 6 feet can go up without sign-off>>. To apply, send in the form along with <<a sketch||u:a contractor's quote>>.
  - q: I painted my house a new color without asking. How much trouble am I in?
    a: |
      A new color <<did||c:didn't>> need approval. If it's your first violation, you'll <<just get a written warning||c:be fined right away>>. Beyond that, fines run at $50 <<a week||c:a day>> and stop at $1,000.
- sources:
  - |
    {"airport":"Eastmere","car_parks":[{"name":"Terminal","per_day_gbp":32,"transfer":"2 min walk","covered":true,"max_height_m":2.0,"keep_keys":true},{"name":"Long Stay","per_day_gbp":11,"transfer":"10 min free shuttle, every 15 min, 24 hours","covered":false,"max_height_m":null,"keep_keys":true},{"name":"Valet","per_day_gbp":40,"transfer":"drop off at departures","covered":false,"max_height_m":2.4,"keep_keys":false}]}
  - |
    Bookings can be cancelled free up to 24 hours before arrival. Barriers read your number plate, so update it online if you change cars. Overstays are charged at the daily rate plus £10, unless your return flight was delayed, in which case there is nothing more to pay. Electric chargers are in the Terminal car park only.
  answers:
  - q: My camper is 2.6 m tall. Where can I leave it for five days?
    a: |
      <<**Long Stay**||c:**Valet**>> is the only option that can take a vehicle that tall. Five days there would cost <<£55||c:£160>>. A free shuttle runs <<around the clock||c:from early morning to midnight>> and takes ten minutes.
  - q: My flight home is delayed until tomorrow. Will I be charged for overstaying?
    a: |
      <<No, you won't owe anything extra when a flight delay is the cause.||c:Yes, you'll owe an extra day even when a flight delay is the cause.>> Normally an overstay costs the daily rate <<plus £10||c:plus £32>>.<<||u: Just show your boarding pass at the exit barrier.>> <<n:I hope you get home soon.>>
  - q: I want my electric car under cover and I don't like handing over my keys. What do you suggest?
    a: |
      Book the **Terminal** car park, the only one that's covered and has chargers. You keep your keys, and it's a two-minute <<walk||c:shuttle ride>> away. At £32 a day, it's <<dearer than Long Stay but cheaper than Valet||c:the most expensive of the three>>. Check that your car is no taller than <<2 m||c:2.4 m>>.
- sources:
  - |
    Ferrow cast iron and non-stick cookware

    Bare cast iron: all hobs, oven safe to 300 °C. Hand wash, dry at once and rub with oil. Lifetime guarantee.
    Enamelled iron: all hobs, oven safe to 230 °C. Dishwasher safe. No oiling needed. Lifetime guarantee.
    Non-stick aluminium: all hobs except induction, oven safe to 180 °C. Hand wash, and use no metal utensils. Three-year guarantee.

    The guarantees cover manufacturing faults in home use. They do not cover rust, staining or chips from knocks. Rust on bare iron can be scoured off and the pan oiled again.
  answers:
  - q: I have an induction hob and put everything in the dishwasher. Which range suits me?
    a: |
      <<**Enamelled iron**||c:**Bare cast iron**>> is the one for you, as it works on induction and is the only dishwasher-safe range. It can go in the oven at up to <<230 °C||c:300 °C>>. It's also guaranteed for life<<||u: and comes with a matching lid>>.
  - q: My cast iron skillet has gone rusty. Will Ferrow replace it?
    a: |
      <<No, rust falls outside the guarantee.||c:Yes, rust falls under the lifetime guarantee.>> The good news is that you can scrub it off and oil the pan again<<||u:, then bake it for an hour>>. From now on, wash it by hand and <<dry it straight away||c:leave it to drip dry>>.
  - q: Can I finish a frittata in the non-stick pan at 200 degrees?
    a: |
      <<That's too hot, since the non-stick pans only go up to **180 °C**.||c:That's fine, since the non-stick pans go up to **230 °C**.>> <<Either of the iron ranges||c:Only the bare iron range>> could handle that temperature. When serving from non-stick, <<keep metal utensils away from it||c:metal utensils are safe to use>>.
- sources:
  - |
    Norhaven Gas budget billing FAQ

    How is my payment set? We average your last 12 months of bills and review the figure every six months.

    Who can join? Residential customers with a year at the address and no overdue balance.

    What happens at year end? Each July we settle up. A credit above $50 is refunded by check, and a smaller one goes toward your next bill. A shortfall is spread over the following 12 months.

    Can I be removed? Yes, after two missed payments in a row. If you leave or are removed, any balance is due on the next bill.
  answers:
  - q: I moved in four months ago. Can I sign up for level payments?
    a: |
      <<Not yet, as you need to have lived there for a full year.||c:Yes, as you only need to have lived there for three months.>> You also <<can't be behind on your bills||u:need to enroll in autopay>>. Once you join, your payment is based on the past year's average and gets checked <<twice a year||c:every two years>>.
  - q: I'll be about $30 in credit in July. Do they send that to me?
    a: |
      <<No, a credit that small is put toward your next bill.||c:Yes, a credit like that is mailed to you as a check.>> Checks go out for credits <<over||c:under>> $50. Had you come up short instead, the difference would be <<spread across the next year||c:due in one lump sum>>.
  - q: I missed one payment. Will they kick me off the plan?
    a: |
      Not for one, as it takes <<**two in a row**||c:**three in a row**>> to be removed. If that did happen, whatever you owe would be due <<with your next bill||c:over the following 12 months>>.<<||u: You'd then have to wait a year before rejoining.>>
- sources:
  - |
    ## Linguaro plans
    ### Free
    One language, with ads. Five lessons a day.
    ### Plus: $9 a month
    All languages, no ads, unlimited lessons and offline mode.
    ### Tutor: $39 a month
    Everything in Plus, and two 30-minute live lessons each month. Unused live lessons do not carry over.
    ## Trial and refunds
    New users can try Plus free for 14 days. A card is required, and billing starts automatically. There is no trial of Tutor. Monthly charges are not refunded, except the first charge after a trial if you ask within 48 hours.
  answers:
  - q: I forgot to cancel my trial and got billed yesterday. Can I get my $9 back?
    a: |
      <<Yes, but be quick.||c:No, I'm afraid you can't.>> The first charge after a trial is refundable if you ask within <<**48 hours**||c:**14 days**>>. Later monthly charges <<aren't refunded||c:can be refunded the same way>>.
  - q: I didn't use my live lessons this month. Will I have four next month?
    a: |
      <<No, any you don't use are lost at the end of the month.||c:Yes, any you don't use are added to the following month.>> Tutor gives you two <<half-hour||c:hour-long>> lessons each month. If you rarely take them, Plus has the rest of the features for <<$30||c:$9>> less.
  - q: I want to learn Spanish and Korean on the subway with no signal. What do I need?
    a: |
      <<**Plus**||c:**Tutor**>> is the cheapest plan that does both, with every language and offline mode. As a new user, you could try Plus free for two weeks, <<though you'll have to enter a card||c:without having to enter a card>>. Billing starts on its own after that<<||u:, but you'll get a reminder first>>.
- sources:
  - |
    Hollin & Vane click and collect

    Order by 7 pm to collect after noon the next day. Collection is free from our own shops. From partner lockers it costs £2, or nothing on orders of £40 and over. Shops hold parcels for ten days and lockers for three; uncollected orders are returned and refunded.

    In a shop, show your order number and photo ID. Someone else may collect with the order number and their own ID, except for knives and alcohol, which only the buyer can collect. Lockers open with a texted code and cannot take knives, alcohol or parcels over 10 kg.
  answers:
  - q: Can my husband pick up the chef's knife I ordered?
    a: |
      <<No, knives have to be collected by the person who bought them.||c:Yes, he just needs the order number and his own ID.>> Bring your order number and photo ID<<||u:, plus the card you paid with>>. The shop will keep it for <<ten||c:three>> days.
  - q: I'm ordering £25 of socks and going away for a week. Locker or shop?
    a: |
      Go with the **shop**, which holds parcels for ten days, whereas a locker keeps them for only <<three||c:five>>. It's also free, while a locker would cost you <<£2||c:£4>> on an order that size. If you never make it in, <<you'll be refunded||u:they'll post it to your home>>.
  - q: If I order at 5 pm on Monday, when can I get it?
    a: |
      It should be ready <<**after midday on Tuesday**||c:**after midday on Wednesday**>>. If you choose a locker, you'll open it with a code sent by <<text||c:email>>. Note that lockers can't take anything heavier than <<10 kg||c:40 kg>>.
- sources:
  - |
    Tern Tours: Highlands walking week, joining notes

    Meet at Kilbrae station at 4 pm on Saturday. We drop you back there at 10 am the following Saturday. The price covers seven nights in twin rooms, all breakfasts, five packed lunches and luggage transfers (one bag, 18 kg). Dinners are not included. A single room costs £210 more.

    Walks are 14 to 22 km a day, and Wednesday is a rest day. Boots with ankle support are compulsory; poles can be borrowed free. Travel insurance is required. The trip runs with at least six guests, and we confirm this 28 days ahead.
  answers:
  - q: What meals will I need to budget for?
    a: |
      Mainly <<your **dinners**||c:your **breakfasts**>>, as none of those are included. The price does cover <<five packed lunches||c:a packed lunch every day>>. <<The notes don't give an idea of what eating out costs.||u:Most guests eat together at a local pub.>>
  - q: I'm coming alone and only own trainers. Is that a problem?
    a: |
      <<The trainers are, because you must wear boots that support your ankles.||c:The trainers aren't, because boots that support your ankles are only a suggestion.>> You can borrow walking poles <<for nothing||c:for a small fee>>. Rooms are twins as standard, so having one to yourself costs an extra <<£210||c:£210 a night>>.
  - q: When is it safe to book my train? I'm worried the trip won't go ahead.
    a: |
      You'll know for sure <<**four weeks**||c:**two weeks**>> before the start. The trip needs <<a minimum||c:a maximum>> of six guests to run. When you do book, plan to be at Kilbrae station by <<4 pm||c:10 am>> on the first Saturday.
- sources:
  - |
    | Loan size | APR | Terms |
    |---|---|---|
    | £1,000 to £4,999 | 13.9% | 1 to 3 years |
    | £5,000 to £7,499 | 8.4% | 1 to 5 years |
    | £7,500 to £25,000 | 6.2% | 1 to 7 years |

    Willowbank personal loans are for people aged 21 or over who earn at least £14,000 a year. They cannot be used for a house deposit or a business. Existing customers get the money the same day; others wait three working days. Overpayments are free. Settling in full early costs one month's interest. Getting a quote does not affect your credit score.
  answers:
  - q: I'd like to borrow £6,000 for a car over six years. Is that possible?
    a: |
      <<Not over six years, as the longest term for that amount is **five**.||c:Yes, six years is fine, as the longest term for that amount is **seven**.>> Your rate would be <<8.4%||c:6.2%>> APR. You can get a quote without it touching your credit score<<||u:, and it stays valid for a month>>.
  - q: Will I be penalised for paying my loan off faster?
    a: |
      It depends on how you do it. Making extra payments <<costs nothing||c:carries a small fee>>, but clearing the whole loan early costs <<**one month's interest**||c:**one year's interest**>>.<<||u: Each overpayment automatically shortens your term.>>
  - q: I'm 24, earn £30,000 and need £10,000 for a deposit on a flat. Would I qualify?
    a: |
      <<Unfortunately not, because these loans can't go towards a deposit on a home.||c:Yes, you would, because these loans can go towards any personal purchase.>> You do meet <<both the age and income requirements||c:the income requirement but not the age one>>. For an allowed purpose, £10,000 would get the <<lowest||c:highest>> rate, 6.2% APR.
- sources:
  - |
    Sentry Gadget Cover

    Standard (£6 a month): accidental damage, liquid damage, and breakdown after the maker's warranty ends.
    Complete (£10 a month): adds theft and loss.

    The excess is £50 for a repair and £100 for a replacement. You can make two claims in any 12 months. Devices must be under 18 months old when cover starts. Theft claims need a police reference, and for theft or loss you must have your network block the phone within 48 hours. Replacements may be refurbished. Scratches that do not affect use are not covered.
  answers:
  - q: I'm on Standard and left my phone in a taxi. Can I claim?
    a: |
      <<Sadly, no: a lost phone is only covered on **Complete**.||c:Happily, yes: a lost phone is covered on **both plans**.>> Your plan handles accidents, liquid damage and breakdowns <<once the maker's warranty is over||c:while the maker's warranty is running>>. Complete costs <<£4||c:£10>> a month more.
  - q: My phone was stolen this morning and I have Complete. What do I need to do?
    a: |
      <<n:Sorry that happened to you.>>

      - Ask <<your network||c:Sentry>> to block the phone within 48 hours.
      - Get a reference from the police.
      - Be ready to pay <<£100||c:£50>> towards a replacement.

      The phone you receive <<might be a refurbished one||c:will always be brand new>>.
  - q: Can I insure a two-year-old phone?
    a: |
      <<No, it's too old to be signed up.||c:Yes, it's just new enough to be signed up.>> A device has to be less than a year and a half old <<when the cover begins||c:when you make a claim>>.<<||u: Sentry has a separate policy for older handsets.>>
- sources:
  - |
    Skylark prepaid SIM: keeping your number

    Top-ups of $10 last 30 days, $25 lasts 90 days and $60 lasts a year. Topping up before the expiry date carries your remaining balance forward. Once credit expires, you can still receive calls and texts for 60 days but cannot make any, except to emergency services. After those 60 days the number is released and cannot be recovered.

    Calls cost 10c a minute, texts 5c and data 2c per MB. Auto top-up adds a 10% bonus. Balances are not refundable.
  answers:
  - q: I keep a spare phone in the car and hardly use it. What's the cheapest way to keep it in credit all year?
    a: |
      The <<**$60** top-up||c:**$25** top-up>> is the cheapest way to stay in credit for a full year. Renew before it runs out and <<whatever's left rolls over||c:whatever's left is refunded>>. Setting up auto top-up also gets you <<10%||c:25%>> extra.
  - q: My credit expired two weeks ago. Have I lost my number?
    a: |
      No, you keep it for <<**60 days**||c:**90 days**>> after the credit expires. For now, people can still reach you, but <<you can only dial emergency services||c:you can't dial anyone, even emergency services>>. Don't leave it too long, because a released number <<is gone for good||c:costs a fee to get back>>.
  - q: How much would a 20 minute call cost, and can I ring abroad?
    a: |
      At the listed rate, a 20-minute call would be <<**$2**||c:**$1**>>. <<I can't find anything about international calls in this information.||u:International calls are available once you've made your first top-up.>> For comparison, a text costs <<5c||c:2c>>.
- sources:
  - |
    Safety notice: Brisa tower fans

    We are recalling model TF-200 with serial numbers beginning 23A or 23B, because the motor can overheat. The serial number is under the base. TF-200 fans beginning 23C and all TF-300 fans are unaffected.

    If yours is affected, stop using it and unplug it. Do not take it back to the shop. Cut the cord and upload a photo at recall.example.com, then choose a free TF-300 or a $65 refund. No receipt is needed. Replacements ship within three weeks, and refunds take ten days. There have been 14 reports of smoke and no injuries.
  answers:
  - q: My TF-200's serial starts with 23C. Do I need to do anything?
    a: |
      <<No, your fan isn't part of the recall.||c:Yes, your fan is part of the recall.>> It only concerns TF-200s whose serials start with <<**23A** or **23B**||c:**22A** or **22B**>>, where the motor can get too hot.<<||u: Later batches use a motor from a different supplier.>>
  - q: Mine is a 23B and I've lost the receipt. How do I get my money back?
    a: |
      <<You won't need the receipt.||c:You'll need a copy of the receipt.>> Unplug the fan, cut its cord and <<upload a photo to recall.example.com||c:take it back to the shop you bought it from>>. Then pick the $65 refund, which takes <<ten days||c:three weeks>>.
  - q: How dangerous is this? Has anyone been hurt?
    a: |
      <<No injuries have been reported, though there have been 14 reports of smoke.||c:The notice doesn't say whether anyone has been injured.>> The problem is <<a motor that can overheat||c:a cord that can fray>>. If your fan is affected, <<stop using it altogether||c:use it only on the lowest speed>>.
- sources:
  - |
    Hi Marek,

    Following Tuesday's check-out inspection at 14 Quarry Street, the landlord proposes these deductions from your £1,100 deposit:

    Oven cleaning: £60
    Broken bedroom blind: £45
    Missing key fob: £25

    The worn hall carpet is fair wear and tear, so there is no charge for it. If you return the fob by Friday, we will drop that item. Please agree or object within ten days. If you object, the undisputed amount is paid to you straight away and the rest goes to the deposit scheme's adjudicator, which is free and whose decision is final.

    Celia, Ridgeway Lettings
  answers:
  - q: How much of my deposit am I getting back?
    a: |
      As things stand, you'd get <<**£970**||c:**£995**>> back. The biggest deduction is for <<cleaning the oven||c:the broken blind>>. You can save £25 by handing in the key fob by <<Friday||c:Tuesday>>.
  - q: That blind was already broken when I moved in. What happens if I fight it?
    a: |
      You have ten days to object, and the disputed amount then goes to <<the deposit scheme's adjudicator||c:the landlord for a final ruling>>. It costs you nothing, <<but the decision is final||c:and you can appeal the decision>>. Meanwhile, the money that isn't in dispute is <<paid to you right away||c:held until the case ends>>.
  - q: Are they charging me for the carpet?
    a: |
      <<No, they've put the hall carpet down to normal wear and tear.||c:Yes, they've put the hall carpet down as damage you caused.>> The proposed charges are for the oven, the <<bedroom||c:kitchen>> blind and a missing fob.<<||u: Celia has attached photos of each.>> <<n:Want help writing a reply?>>
- sources:
  - |
    Metrolane transit fares: a bus ride is $2.00 and a train ride $2.75. Transfers within 90 minutes are free when you tap the same card. Daily spending is capped at $7 and weekly spending, Monday to Sunday, at $28. Cash is accepted on buses only, with no change, transfers or caps. Children under 6 ride free, and riders 65 and over pay half with a Senior card.
  - |
    Metrolane Airport Express: $9 each way, every 20 minutes from Union Square. Express fares do not count toward caps, and no senior discount applies.
  answers:
  - q: I'll be hopping on and off buses and trains all day with my card. What's the most I'll pay?
    a: |
      You won't pay more than <<**$7**||c:**$9**>> for the day on regular buses and trains. Changing within <<an hour and a half||c:two hours>> is free if you tap the same card. The Airport Express <<is charged separately||c:counts toward that cap too>>.
  - q: I'm 70 and have a Senior card. How much is the airport train?
    a: |
      It's <<the full **$9** each way, as there's no senior rate on the Express||c:just **$4.50** each way, as the senior rate applies on the Express>>. It leaves Union Square every <<20||c:90>> minutes. On regular buses and trains, your card gets you half off<<||u: outside rush hour>>.
  - q: Can I just pay with cash?
    a: |
      <<On buses, yes, but not on trains.||c:On trains, yes, but not on buses.>> Bring the exact $2 for a bus, since <<you won't get change||u:drivers only take coins>>. Paying cash also means you <<miss out on||c:still benefit from>> free transfers and the spending caps.
- sources:
  - |
    Guardhouse Home Warranty

    Appliances plan ($38 a month): refrigerator, oven, dishwasher, washer and dryer, up to $2,000 per item per year.
    Systems plan ($44): heating, air conditioning, plumbing and wiring, up to $4,000 per system per year.
    Combo ($65): both.

    Coverage starts 30 days after sign-up, or immediately if bought as part of a home sale. Each request carries an $85 service fee, due even if the claim is denied. We choose the contractor, and work done without our approval is not reimbursed. If the same fault returns within 60 days, the revisit is free.
  answers:
  - q: My AC died. Can I call my own repair guy and send them the bill?
    a: |
      <<Not unless Guardhouse approves it first, or you won't be paid back.||c:Yes, and you'll be paid back even if Guardhouse didn't approve it.>> Normally they pick the contractor, and you pay an $85 service fee <<even if the claim is turned down||c:only if the claim is accepted>>. Air conditioning falls under the <<Systems||c:Appliances>> and Combo plans.
  - q: Is Combo a better deal than buying the two plans separately?
    a: |
      Yes, it works out <<**$17 a month**||c:**$21 a month**>> cheaper. You get yearly limits of <<$2,000 per appliance and $4,000 per system||c:$4,000 per appliance and $2,000 per system>>.<<||u: It also throws in roof leak coverage.>>
  - q: The dishwasher they fixed last month has the same problem again. Do I pay another $85?
    a: |
      <<No, this visit should be free.||c:Yes, the fee is due for this visit too.>> There's no charge when the same fault comes back within <<**60 days**||c:**90 days**>><<||u:, and they'll send a more senior technician>>.
