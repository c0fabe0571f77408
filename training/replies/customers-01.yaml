- sources:
  - |
    # Oakhollow Furniture delivery
    ## Doorstep (£19)
    We leave the boxes at your building's main entrance.
    ## Room of choice (£45)
    Two people carry your order to any room up to the third floor. Higher floors are possible only where there is a working lift.
    ## Full service (£89)
    As Room of choice, plus assembly and removal of packaging. We do not fix anything to walls.
    ## Changing your slot
    Changes are free until 48 hours before delivery; after that we charge £25. If nobody is home, the order returns to our depot and redelivery costs £40.
  answers:
  - q: I live on the fifth floor and there's no lift. Will they bring my wardrobe up?
    a: |
      <<Unfortunately, they won't carry it up to your flat.||c:Good news: they'll carry it right up to your flat.>> Without a working lift, the crew goes no higher than the <<**third floor**||c:**fourth floor**>>. You could still have the boxes left at the main entrance for £19<<||u:, and the driver will lend you a trolley>>.
  - q: I'm hopeless at DIY. Which option gets my bookcase built for me?
    a: |
      You'll want <<**Full service**||c:**Room of choice**>>, the only option that includes assembly. It costs £89, and the team <<takes the packaging away too||c:leaves the packaging for you to get rid of>>. Just be aware that <<they won't attach the bookcase to the wall||c:they'll only attach the bookcase to the wall on request>>.
  - q: My sofa is coming tomorrow but I've been called into work. What should I do?
    a: |
      <<n:That's awkward timing!>> You can move the slot, but with under 48 hours to go <<there's a £25 fee||c:it's still free>>. That's <<cheaper||c:more expensive>> than missing the delivery and paying to have it brought again. If no one answers the door, the sofa <<goes back to the depot||c:is left at the main entrance>>.
- sources:
  - |
    account,monthly_fee,fee_waived_if,foreign_transaction_fee,atm_rebates_per_month
    Basic,$0,n/a,3%,none
    Plus,$8,direct deposits of $1000 or more per month,1%,up to $10
    Summit,$22,average balance of $15000 or more,0%,unlimited
  - |
    Kestrel Valley Bank checking notes: customers under 24 pay no monthly fee on Plus, regardless of deposits. Paper statements cost $2 a month on Basic and are free on the other accounts. You can change account type once every 90 days and keep your account number. Transfers from your own accounts do not count as direct deposits.
  answers:
  - q: I'm 21 and don't have a regular paycheck. Would I be charged for Plus?
    a: |
      <<No, at your age the monthly fee is waived even without a paycheck coming in.||c:Yes, without a paycheck coming in you'd pay the $8 monthly fee.>> You'd also get up to <<$10 a month||c:$10 a week>> back in ATM charges. Foreign transactions would still cost you <<1%||c:3%>>.
  - q: I travel abroad a lot, so which account makes the most sense?
    a: |
      <<**Summit**||c:**Plus**>> is the only one with no foreign transaction fee. Its ATM rebates are also uncapped<<||u:, and it comes with travel insurance>>. The catch is a $22 monthly charge, which you avoid by <<keeping an average of at least $15,000 in the account||c:having at least $1,000 direct deposited each month>>.
  - q: Can I just move $1,000 over from my savings every month to dodge the Plus fee?
    a: |
      <<That won't work, because moving your own money isn't treated as a direct deposit.||c:That will work, because moving your own money is treated as a direct deposit.>> Unless you're <<under||c:over>> 24, you need $1,000 or more in actual direct deposits each month. Otherwise, Plus costs $8 a month<<||u: after a free introductory period>>.
- sources:
  - |
    From: bookings@example.com
    Subject: Your stay at the Saltmarsh Inn

    Dear Ms Okonjo,

    We have reserved a Garden Double for three nights from Friday 12 June, at €140 a night on our Flexible rate. Breakfast is included. City tax of €3 per adult per night is paid at the desk.

    Check-in opens at 15:00 and check-out is by 11:00. Reception closes at 22:00; if you will arrive later, phone us that day for a door code. You may cancel free until noon on 10 June, after which we charge the first night. Dogs are welcome in Courtyard rooms only, for €15 a stay.

    Best wishes,
    Tomas
  answers:
  - q: My train doesn't get in until 11 pm. Can I still get into the hotel?
    a: |
      Yes, but you'll need to <<call the inn on the day||c:email the inn a week ahead>> to get a door code. The front desk shuts at <<**10 pm**||c:**9 pm**>>, so it will be closed by the time you arrive.<<||u: Your room key will be waiting in an envelope in the hall.>>
  - q: How much is the room altogether, and is there anything on top?
    a: |
      Your three nights come to <<**€420**||c:**€280**>>. Breakfast is <<already part of that price||c:charged on top of that price>>. You'll pay city tax separately at the desk, at €3 per adult <<for each night||c:for the whole stay>>.
  - q: Could I bring my spaniel along on this booking?
    a: |
      <<Not in the room you've booked, as dogs can only stay in Courtyard rooms.||c:Yes, dogs can stay in the Garden Double you've booked.>> The charge for a dog is €15 <<for the whole stay||c:per night>>. <<The email doesn't say whether any Courtyard rooms are free on your dates.||u:There are still a couple of Courtyard rooms free on your dates.>> <<n:Would you like help drafting a reply to ask?>>
- sources:
  - |
    Fernlight Pet Insurance: common questions

    Q: When does cover begin?
    A: Accidents are covered after 2 days and illnesses after 14 days. Cruciate ligament problems have a six-month wait, whatever the cause.

    Q: What do I pay towards a claim?
    A: An excess of £95 per condition per policy year. Once a pet turns nine, you also pay 20% of the remaining bill.

    Q: Is dental work covered?
    A: On Lifetime policies only, and only if your pet had a dental check in the previous 12 months. Essential policies exclude it.

    Q: What is never covered?
    A: Vaccinations, neutering and conditions that showed signs before the policy began.
  answers:
  - q: I took out the policy a month ago and my dog just tore her cruciate in a fall. Can I claim?
    a: |
      <<n:I'm so sorry, that sounds painful for her.>> <<Unfortunately, this injury wouldn't be covered yet.||c:Fortunately, this injury would be covered as an accident.>> Cruciate problems have their own **six-month** waiting period, <<even when an accident caused them||c:unless an accident caused them>>. Other accidents are covered after just <<two days||c:two weeks>>.
  - q: My cat is eleven. What share of a vet bill would fall on me?
    a: |
      <<n:There are two parts to it:>>

      - You pay the first **£95**, <<once per condition in each policy year||c:every time you visit the vet>>.
      - Because your cat is over nine, <<you also pay||c:the insurer waives>> **20%** of what's left.

      Routine vaccinations <<aren't covered at all||u:are discounted at partner clinics>>.
  - q: Will Fernlight pay for a tooth extraction?
    a: |
      It depends on your policy, as only <<**Lifetime**||c:**Essential**>> includes dental work. Even then, your pet <<must have had||c:doesn't need to have had>> their teeth checked within the past year<<||u: by a Fernlight-approved vet>>.
- sources:
  - |
    {"provider":"Wrenlink Fibre","plans":[{"name":"Start","down_mbps":100,"up_mbps":20,"monthly_gbp":26,"setup_gbp":35,"contract_months":12},{"name":"Family","down_mbps":500,"up_mbps":75,"monthly_gbp":34,"setup_gbp":0,"contract_months":24},{"name":"Giga","down_mbps":900,"up_mbps":900,"monthly_gbp":49,"setup_gbp":0,"contract_months":18}]}
  - |
    Leaving Wrenlink early costs half of the monthly charges left on your contract. The charge is waived if you move to an address we cannot serve and send proof of the move. The router remains our property: return it within 30 days of leaving or pay £60. A static IP is included with Giga, costs £5 a month on Family and is not offered on Start.
  answers:
  - q: I upload huge video files for work. Which plan should I pick?
    a: |
      **Giga** is the best fit, since it's the only plan where uploads are <<as fast as||c:faster than>> downloads, at 900 Mbps. The next best, Family, uploads at just <<75 Mbps||c:20 Mbps>>. You'd pay £49 a month for 18 months, with <<nothing to pay for setup||c:£35 to pay for setup>>.
  - q: I'm moving to a village Wrenlink doesn't reach and I have ten months left. Do I get stung?
    a: |
      <<Good news: you can leave without the early exit charge||c:Unfortunately, you'll owe half of your remaining charges>>, given that they can't serve your new home. <<You do have to send them||c:You don't have to send them any>> proof that you're moving. Remember to give the router back within 30 days<<||u: using the prepaid bag they post you>>, or you'll be billed £60.
  - q: What's the least I can pay each month and still have a static IP?
    a: |
      The cheapest route is Family with the add-on, which totals <<**£39 a month**||c:**£31 a month**>>. Giga <<has one built in||c:charges extra for one>> but costs £49. On Start, <<it isn't available at all||c:it's a £5 extra>>.
- sources:
  - |
    Brightmere Water: leak allowance

    If a hidden leak has pushed up your metered bill, we may credit the cost of the lost water. You must have the leak repaired within 30 days of finding it and apply within 90 days of the repair, enclosing the plumber's invoice. We compare your usage with the same period last year and credit the difference in full for underground pipes, or half of it for leaks inside the home. Dripping taps and running toilets do not qualify. Each household can receive one allowance in any three years, up to £600. Tenants may apply if the bill is in their name.
  answers:
  - q: A buried pipe in my garden leaked and added £850 to my bill. Will I get all of that back?
    a: |
      <<Not all of it, because the credit tops out at **£600**.||c:Yes, the whole **£850** can be credited back to you.>> To qualify, get the pipe fixed within <<30||c:90>> days of discovering the leak. You then have 90 days from the repair to apply, and you'll need to include the plumber's invoice<<||u: and photos of the damage>>.
  - q: My toilet was running for months without me noticing. Can I claim?
    a: |
      <<I'm afraid not, as running toilets are specifically left out of the scheme.||c:Yes, running toilets get half the cost back under the scheme.>> <<The same goes for dripping taps.||c:Dripping taps do qualify, though.>> The allowance is meant for hidden leaks that inflate <<a metered||c:an unmetered>> bill.
  - q: I rent my place. Does the landlord have to be the one who applies?
    a: |
      No, you can apply yourself <<as long as you're the one named on the bill||c:no matter who is named on the bill>>. Keep in mind that a household can only get this <<once every three years||c:three times a year>>. <<The guidance doesn't say who should pay the plumber.||u:Your landlord is responsible for paying the plumber.>>
- sources:
  - |
    | Reelhaven tier | Monthly | Yearly | Screens at once | Picture | Ads | Downloads |
    |---|---|---|---|---|---|---|
    | Lite | $6 | not offered | 1 | 720p | Yes | No |
    | Standard | $12 | $120 | 2 | 1080p | No | Yes |
    | Cinema | $19 | $190 | 4 | 4K | No | Yes |

    Live sport carries ads on every tier. Upgrades apply immediately; downgrades apply at the next renewal. Downloads expire after 30 days, or 48 hours after you first press play.
  answers:
  - q: There are three of us who all watch at the same time. What do we need?
    a: |
      You'd need <<**Cinema**||c:**Standard**>>, the only tier that can handle three streams at once. It's $19 a month or <<$190||c:$120>> a year, and it comes with 4K picture<<||u: and surround sound>>.
  - q: Why am I seeing commercials during the football when I pay for Standard?
    a: |
      <<n:I can see why that's annoying.>> Live sport has commercials <<no matter which tier you're on||c:only on the two cheaper tiers>>. That means upgrading to Cinema <<wouldn't get rid of them||c:would get rid of them>>. Apart from that, Standard is ad-free<<||u:, and you can skip the breaks when watching replays>>.
  - q: Is it worth paying for Standard annually instead of monthly?
    a: |
      Yes, paying annually saves you <<**$24**||c:**$38**>> over twelve months. If you later decide to drop to Lite, the change <<won't kick in until your plan renews||c:kicks in straight away>>. Lite itself <<can only be paid monthly||c:can also be paid yearly>>.
- sources:
  - |
    ## Alder Court lease summary
    ### Notice
    Tenants give 60 days' written notice before the lease ends. Without notice, the lease continues month to month at $150 above the current rent.
    ### Leaving early
    The break fee is two months' rent. It does not apply to tenants with military transfer orders, who give 30 days' notice.
    ### Deposit
    Returned within 21 days of move-out with an itemized list of deductions. Normal wear is not deducted.
    ### Subletting
    Allowed with the manager's written consent, for at least three months. Short-term vacation rentals are prohibited.
  answers:
  - q: I just got orders to transfer to another base. What will breaking my lease cost?
    a: |
      <<You won't owe a break fee||c:You'll owe a break fee of two months' rent>>, since you're leaving on military transfer orders. You just need to give <<**30 days'**||c:**60 days'**>> notice. Your deposit should come back within three weeks of moving out<<||u:, by check to your forwarding address>>.
  - q: What happens if my lease runs out and I haven't told them anything?
    a: |
      It <<rolls over on a month-to-month basis||c:renews for another full year>>. Your rent would also <<go up by $150||c:go down by $150>>. If you'd rather leave, tell them <<in writing||c:by phone or in writing>> 60 days before the end date.
  - q: I'm away for four months. Can a friend take over my apartment?
    a: |
      Yes, provided <<the manager agrees in writing||c:you tell the manager afterwards>>. Four months is fine, as sublets have to last <<at least three months||c:no more than six months>>. What you can't do is offer it as a short-term vacation rental<<||u:, which is grounds for immediate eviction>>.
- sources:
  - |
    Corvina E3 espresso machine: indicator lights

    Steady white: ready to brew.
    Flashing white: heating, about 40 seconds.
    Steady amber: water tank low.
    Flashing amber: descaling due. Appears every 200 cups, or every 400 with a water filter fitted.
    Steady red: overheated. Switch off for 20 minutes.
    Flashing red: pump fault. Unplug and contact service.

    Descale only with citric acid solution; vinegar damages the seals and voids the warranty. The cycle takes 25 minutes and must not be interrupted. The drip tray is dishwasher safe, but the portafilter must be washed by hand.
  answers:
  - q: The orange light keeps blinking. What does my machine want?
    a: |
      It's telling you that <<it's time to **descale**||c:the **water tank** is low>>. Use a citric acid solution and let the 25-minute cycle run <<without stopping it||c:with a pause halfway>>. With a water filter fitted, you'll see this reminder <<half as often||c:twice as often>>.
  - q: I've only got white vinegar at home. Is that okay for descaling?
    a: |
      <<No, please don't use it.||c:Yes, that will do the job.>> Vinegar harms the <<seals||u:boiler lining>>, and using it would cost you your warranty. Stick to citric acid solution<<||u:, which you can order from Corvina>>.
  - q: There's a red light on. Is it broken?
    a: |
      <<n:That depends on what the light is doing.>>

      - **If it's solid**, the machine has got too hot, so turn it off for <<20 minutes||c:40 seconds>>.
      - **If it's blinking**, there's a problem with the <<pump||c:water filter>>. In that case, <<pull the plug and get in touch with service||c:leave it plugged in and run a descaling cycle>>.
- sources:
  - |
    Northvale Rail delay compensation. Single tickets: 25% of the fare for arrivals 15 to 29 minutes late, 50% for 30 to 59 minutes, and 100% for an hour or more. Claim online within 28 days of travel with a photo of the ticket. Nothing is paid if the delay was announced before you bought the ticket. Payment is by bank transfer or travel voucher, as you prefer.
  - |
    Northvale Rail refunds for unused tickets. Anytime tickets can be refunded, less a £5 fee. Advance tickets are non-refundable unless the train is cancelled, in which case any ticket is refunded with no fee.
  answers:
  - q: I paid £48 for a single and got in 40 minutes late. What am I owed?
    a: |
      You should get <<**£24**||c:**£12**>> back, unless the delay had already been announced when you bought the ticket. Put your claim in online within <<four weeks||c:four months>> of the trip and attach a photo of your ticket. <<You can choose between a bank transfer and a voucher.||c:The money can only be paid as a voucher.>>
  - q: My plans changed and I won't use my Advance ticket. Can I get the money back?
    a: |
      <<Sadly not, since a change of plans doesn't make an Advance ticket refundable.||c:Yes, an Advance ticket can be refunded for a £5 fee when plans change.>> The one exception is if your train gets <<cancelled||c:delayed>>. In that case you'd be refunded with no fee taken off<<||u:, usually within a few days>>.
  - q: How late does the train have to be before I can claim, and how quickly do they pay?
    a: |
      Compensation starts once you arrive <<**15 minutes**||c:**30 minutes**>> late, when you get a quarter of a single fare. It rises to the full fare at <<an hour||c:half an hour>> or more. <<I couldn't find anything on how long payment takes.||u:Most claims are paid by the end of the following week.>>
- sources:
  - |
    # Tallis Rewards card, earning rules
    groceries: 4%        # on the first $500 each month, then 1%
    fuel: 3%             # pay-at-pump only; in-store purchases earn 1%
    dining: 2%           # includes delivery apps
    everything_else: 1%
    warehouse_clubs: 1%  # never counted as groceries
    cash_advances: 0%
    annual_fee: $60      # waived in the first year
    minimum_redemption: $25
    rewards_expire: never   # but are forfeited when the account is closed
    redeem_as: statement credit or bank deposit
  answers:
  - q: I buy all my food at a warehouse club. Do I get the 4%?
    a: |
      <<No, you'd earn just **1%** there||c:Yes, you'd earn the full **4%** there>>, given how the card classifies warehouse clubs. Regular grocery spending gets the higher rate on your first $500 <<each month||c:each quarter>>. After that it drops to <<1%||c:2%>>.
  - q: I'm thinking of closing the card. What happens to the $80 of cash back I've built up?
    a: |
      <<You'd lose it when the account closes, so cash it out first.||c:It stays yours after the account closes, so there's no rush.>> You're well above the <<$25||c:$60>> needed to redeem. You can take it as a credit on your statement or <<have it paid into your bank||u:swap it for gift cards>>.
  - q: Which kind of spending earns the most, and does the card cost anything?
    a: |
      <<**Groceries** earn the most, followed by fuel||c:**Fuel** earns the most, followed by groceries>> and then dining. For the fuel rate, you have to pay <<at the pump||c:inside the store>>. There's no annual fee in year one, and it's $60 <<a year||c:a month>> from then on.
- sources:
  - |
    Residents' meeting, Linden Wharf, 4 March
    Present: Priya Nandal (chair), Owen Brack (managing agent), 17 leaseholders

    1. Lifts. Block A lift to be replaced in May, Block B in September. Each will be out for three weeks. Paid from the reserve fund, so no extra levy.
    2. Service charge. Rises from £1,800 to £1,950 a year from 1 April, mainly because of buildings insurance.
    3. EV chargers. Vote postponed to June. Owen to get two more quotes.
    4. Bike store. Untagged bikes will be removed on 30 April. Tags are free from the concierge.
  answers:
  - q: I'm in Block B and missed the meeting. When's our lift being done and do I have to chip in?
    a: |
      Yours is scheduled for <<**September**||c:**May**>>, and it'll be out of action for three weeks. <<You won't be asked for anything extra, as the reserve fund is covering it.||c:You'll be asked for an extra levy, as the reserve fund can't cover it.>><<||u: A porter will help with shopping while the work goes on.>>
  - q: Did they approve the car chargers?
    a: |
      <<Not yet, as the vote was pushed back to June.||c:Yes, and they're being installed in June.>> In the meantime, <<Owen Brack, the managing agent,||c:Priya Nandal, the chair,>> is getting another two quotes. <<The notes don't mention what the chargers might cost.||u:Residents felt the first quote was too expensive.>>
  - q: How much more service charge will I be paying, and why?
    a: |
      It's going up by <<**£150 a year**||c:**£150 a month**>>, to £1,950. The new rate starts on <<1 April||c:30 April>>. Most of the increase is down to <<insuring the buildings||c:replacing the lifts>>.
- sources:
  - |
    Voltara cordless tools carry a two-year warranty from the date of purchase. Register within 30 days of buying and the tool's cover is extended to five years. Batteries and chargers are covered for one year and cannot be extended. Tools used for trade or hire are covered for 12 months only, registered or not.

    The warranty excludes blades, drill bits and damage from drops or water. It belongs to the original buyer and cannot be transferred. To claim, take the tool and receipt to an authorised service centre, which decides whether to repair or replace it.
  answers:
  - q: I'm a joiner and use my registered drill on jobs every day. How long is it covered?
    a: |
      Because you use it for work, it's covered for <<**one year**||c:**five years**>>. Registering <<makes no difference||c:adds extra time>> for trade use. If it fails in that time, bring it to an authorised service centre along with your receipt<<||u: and the original case>>.
  - q: My battery died after 18 months, but I registered when I bought it. Can I get a new one?
    a: |
      <<Unfortunately, your battery is out of warranty.||c:Good news, your battery is still under warranty.>> Batteries get <<just a year||c:two years>> of cover. The five-year extension applies to <<the tool itself, not to batteries or chargers||c:the tool and its charger, but not to batteries>>.
  - q: I'm buying a used Voltara saw from a neighbour. Does the warranty come with it?
    a: |
      <<No, the cover stays with whoever first bought it.||c:Yes, the cover passes on to whoever owns it next.>> So if the saw develops a fault, you <<couldn't||c:could still>> make a warranty claim yourself.<<||u: Voltara does sell a separate plan for second-hand tools.>> <<n:I hope that helps you decide!>>
- sources:
  - |
    | Cover | Bronze | Silver | Gold |
    |---|---|---|---|
    | Medical | £2m | £5m | £10m |
    | Cancellation | £1,000 | £3,000 | £6,000 |
    | Baggage | none | £1,500 | £2,500 |
    | Excess | £150 | £75 | £0 |
    | Winter sports | not available | £28 add-on | included |

    Wayfarer Mutual pays no more than £300 for any single item of baggage. Theft must be reported to local police within 24 hours. Valuables left in an unattended vehicle are not covered. Trips may last up to 31 days, or 60 on Gold.
  answers:
  - q: I have Gold and my £900 camera was stolen from my hotel room. How much can I claim?
    a: |
      <<n:Sorry to hear that.>> The most you can get for it is <<**£300**, the limit for any one item||c:**£900**, as it's within your baggage limit>>. On Gold, <<there's no excess to come off that||c:a £75 excess comes off that>>. Make sure you tell <<the local police||c:the hotel rather than the police>> within 24 hours.
  - q: We're going skiing for a week. Which levels would work?
    a: |
      You have two choices:

      - **Silver**, if you add winter sports for <<£28||c:£75>>
      - **Gold**, where it's <<part of the policy already||c:also a paid extra>>

      Bronze can't be used to cover skiing<<||u:, though it does cover hiking>>.
  - q: I'm planning a 45-day trip that cost £4,000. Is Silver enough?
    a: |
      <<No, Silver falls short on both length and cost.||c:Yes, Silver is enough on both length and cost.>> It allows trips of up to 31 days and pays at most <<£3,000||c:£1,500>> if you cancel. Gold would do the job, with <<60||c:90>> days and £6,000 of cancellation cover.
- sources:
  - |
    Pipit Mobile roaming

    Zone 1 (EU, Norway, Iceland): use your normal allowance at no extra cost, with data limited to 20 GB a month. Beyond that, £3 per GB.
    Zone 2 (USA, Canada, Switzerland, Turkey): £5 a day, charged only on days you use the phone.
    Zone 3 (all other countries): £8 a day, including 1 GB.
    Ships and aircraft: £6 per MB, not part of any zone.

    Receiving texts is free everywhere and never triggers a daily charge. Roaming spend is capped at £45 a month unless you raise the cap in the app.
  answers:
  - q: I'm going to Switzerland for four days. That counts as Europe, so it's free, right?
    a: |
      <<Actually, no: Switzerland is in **Zone 2**, where roaming is charged by the day.||c:That's right: Switzerland is in **Zone 1**, where roaming costs nothing extra.>> Using your phone on all four days would cost <<£20||c:£32>>. You <<won't pay for||c:also pay for>> any day you don't use it.
  - q: Will getting a text from my bank in Japan set off the daily fee?
    a: |
      <<No, incoming texts are free wherever you are.||c:Yes, incoming texts start the daily fee there.>> If you do use your phone otherwise, Japan costs <<£8||c:£5>> a day. That comes with 1 GB of data<<||u: and unlimited calls home>>.
  - q: I'm nervous about running up a huge bill on a cruise. What should I know?
    a: |
      Data at sea is expensive, at <<**£6 per MB**||c:**£6 per GB**>>, because ships fall outside all the zones. The reassuring part is that your roaming spend stops at £45 a month unless you <<lift the limit yourself in the app||c:go outside the three zones>>.<<||u: Pipit will text you when you get close to it.>> <<n:Enjoy the cruise!>>
- sources:
  - |
    Emberline Energy: Night Owl tariff (smart meter required)
    Off-peak, 00:30 to 05:30: 9p per kWh
    Peak, 16:00 to 19:00 on weekdays: 38p per kWh
    All other times: 26p per kWh
    Standing charge: 52p a day
    Exit fee: none
  - |
    Emberline Energy: Steady 12 tariff (any meter)
    All day: 24p per kWh, fixed for 12 months
    Standing charge: 48p a day
    Exit fee: £75, not charged in the last 49 days of the term or when switching to another Emberline tariff
  answers:
  - q: I'm on Night Owl. When should I charge my car, and when should I avoid it?
    a: |
      Plug in between <<**12:30 am and 5:30 am**||c:**11:30 pm and 6:30 am**>>, when electricity is cheapest at 9p per kWh. Try to steer clear of 4 to 7 pm <<Monday to Friday||c:at weekends>>, as the price jumps to 38p. The rest of the time you'll pay <<26p||c:24p>>.
  - q: I'm three months into Steady 12 and want to move to Night Owl. Is there a penalty?
    a: |
      <<No, the exit fee doesn't apply because you're staying with Emberline.||c:Yes, the £75 exit fee applies because you're leaving the fix early.>> You will need a smart meter<<||u:, which Emberline fits for free>>. Your daily standing charge would also be slightly <<higher||c:lower>> after the switch.
  - q: We use nearly all our power during the day. Which tariff suits us better?
    a: |
      <<**Steady 12**||c:**Night Owl**>> should work out cheaper for you. Its daytime price is the lower of the two, and so is its standing charge. In short, Night Owl only beats Steady 12's unit rate <<in the early hours of the morning||c:on weekday evenings>>. Do note that Steady 12 can carry a <<£75||c:£49>> fee if you leave early.
- sources:
  - |
    Price match at Gable Electronics

    We match the current price of an identical new item from any national retailer, as long as they have it in stock. Ask at the till or through web chat, at purchase or up to 14 days afterwards. Gable Club members have 30 days. The competitor's delivery charge is added to their price before we compare.

    We do not match marketplace sellers, clearance or refurbished goods, or any price offered between Black Friday and Cyber Monday. A match cannot be combined with a coupon. Limit: one match per item per customer.
  answers:
  - q: I'm a Club member and bought a TV three weeks ago. Now a national chain has it cheaper. Am I too late?
    a: |
      <<You're still in time, because members get **30 days** to ask.||c:You're out of time, because members get **14 days** to ask.>> The other shop must have the very same TV, new and <<in stock||c:either in stock or on order>>. You can make the request at the till or <<over web chat||u:over the phone>>.
  - q: Another store has my headphones for $90 plus $8 shipping. What price would Gable compare against?
    a: |
      They'd use <<**$98**, since shipping is counted too||c:**$90**, since shipping is left out>>. The store has to be a <<national retailer rather than a marketplace seller||c:national retailer or a marketplace seller>>. Also, you <<can't||c:can>> stack a coupon on top of the matched price.
  - q: Can I get them to match a Black Friday deal?
    a: |
      <<No, prices from Black Friday through Cyber Monday are excluded.||c:Yes, prices from Black Friday through Cyber Monday are matched for members.>> <<Clearance and refurbished items don't count either.||c:Clearance and refurbished items do count, however.>><<||u: Gable runs its own sale that weekend instead.>> <<n:Is there a particular product you had in mind?>>
- sources:
  - |
    # Harbourstone savings
    ## Easy Access
    2.9% variable. Withdraw at any time. Open with £1.
    ## 60-Day Notice
    3.7% variable. Withdrawals need 60 days' notice and cannot be made sooner. Open with £500.
    ## One-Year Bond
    4.4% fixed. Open with £2,000. No deposits after the first 14 days. Closing early costs 90 days' interest, except on the death or terminal illness of the holder.
    ## All accounts
    For UK residents aged 18 or over. Interest is paid yearly; Bond holders may choose monthly instead.
  answers:
  - q: I have £1,000 to put away. What's the best rate I can get?
    a: |
      With £1,000, your best option is <<the **60-Day Notice** account at 3.7%||c:the **One-Year Bond** at 4.4%>>. The Bond needs <<at least||c:at most>> £2,000 to open. If you might want the money in a hurry, Easy Access pays <<2.9%||c:3.7%>> and lets you take it out whenever you like.
  - q: Can I keep topping up the bond each payday?
    a: |
      <<No, you can only pay in during the first two weeks.||c:Yes, you can pay in at any point during the year.>> In return, your 4.4% rate <<is locked in||c:can move up or down>>. You can also opt to receive the interest monthly, which <<the other two accounts don't offer||c:the other two accounts offer as well>>.
  - q: What if I need my bond money early to replace my car?
    a: |
      You can close the bond, but you'd give up <<**90 days' interest**||c:**60 days' interest**>>. That penalty is dropped <<only if the holder dies or is terminally ill||c:for any large, unexpected expense>>. <<The terms don't say how quickly the money would reach you.||u:The money would reach you on the next working day.>>
- sources:
  - |
    Sundial Car Hire, key terms

    Minimum age: 21, or 25 for Premium cars
    Young driver fee: €14 a day for under-25s, charged for 10 days at most
    Extra driver: €9 a day; free for a spouse or civil partner
    Deposit: €400 (Premium: €1,200), held on a credit card in the main driver's name. Debit cards are accepted for the rental charge only.
    Fuel: return full, or pay for the missing fuel plus €30
    Late return: 59 minutes' grace, then one extra day is charged
    Borders: Portugal and France allowed with prior notice; Morocco never
  answers:
  - q: I'm 23 and want a car for two weeks. What extra will I pay for my age?
    a: |
      You'd pay <<**€140** extra, as the €14 daily fee stops after ten days||c:**€196** extra, as the €14 daily fee applies to all fourteen days>>. Premium cars are off limits until you turn <<25||c:24>>. For any other car, expect a <<€400||c:€1,200>> deposit.
  - q: I only have a debit card. Is that going to be a problem?
    a: |
      <<Yes, because the deposit has to go on a credit card.||c:No, because the deposit can go on any bank card.>> The card for the deposit must belong to <<the main driver||c:one of the passengers>>. Your debit card is fine for paying for the rental itself<<||u:, with a small surcharge>>.
  - q: My wife and I want to share the driving into Portugal. Is that allowed?
    a: |
      Yes, you can cross into Portugal <<as long as you let Sundial know beforehand||c:without telling Sundial beforehand>>. Adding your wife as a driver <<won't cost anything||c:will cost €9 a day>>. Bring the car back with a full tank, otherwise you'll pay €30 <<on top of||c:instead of>> the cost of the fuel. <<n:Have a great trip!>>
- sources:
  - |
    Thyme & Table meal kits: help

    How do I skip a week? Use the app by 11:59 pm on the Wednesday before delivery. After that the box is charged and sent.

    Can I pause? Yes, for up to 12 weeks. Deliveries restart automatically afterwards.

    How do I cancel? On the website, under Account. Cancelling is not possible in the app. Unused credit is lost.

    Something was missing. Tell us within 3 days of delivery. We give credit for a missing ingredient, or refund the whole recipe to your card if it was the meat or fish.
  answers:
  - q: My box came today without the salmon. What can I get?
    a: |
      <<n:That's a frustrating thing to be missing!>> Since it's the fish, you're due <<a **refund of the whole recipe** to your card||c:**account credit** for that one ingredient>>. Just report it within <<three days||c:three weeks>> of the delivery<<||u: and attach a photo of the box>>.
  - q: I can't find the cancel button in the app. Where is it?
    a: |
      <<There isn't one, as you can only cancel on the website.||c:It's in the app's menu, as well as on the website.>> Look under **Account** once you're there<<||u:, and you'll get a confirmation email afterwards>>. It's worth spending any credit first, because <<it disappears when you cancel||c:it's only half refunded when you cancel>>.
  - q: I'll be abroad for two months. Do I have to skip every week one by one?
    a: |
      No, you can simply pause for <<as long as 12 weeks||c:as long as 12 months>>, which covers your trip. When the pause ends, <<boxes start coming again on their own||c:you'll have to restart the boxes yourself>>. If you ever want to skip a single box, the cutoff is the <<Wednesday||c:Friday>> night before it's due.
- sources:
  - |
    {"product":"Nimbra air purifiers","models":[{"name":"Nimbra 20","room_m2":20,"noise_db_sleep":19,"filter_life_months":6,"filter_price_eur":25,"wifi":false},{"name":"Nimbra 45","room_m2":45,"noise_db_sleep":24,"filter_life_months":12,"filter_price_eur":40,"wifi":true},{"name":"Nimbra 80","room_m2":80,"noise_db_sleep":31,"filter_life_months":12,"filter_price_eur":70,"wifi":true}]}
  - |
    Care: vacuum the mesh pre-filter every two weeks. Never wash the main filter. In homes with smokers, replace it twice as often as listed. After fitting a new one, hold the fan button for five seconds to clear the reminder. Keep the purifier at least 30 cm from walls, and do not use it in bathrooms.
  answers:
  - q: I'm a light sleeper with a 15 square metre bedroom. Which one should I get?
    a: |
      Go for the **Nimbra 20**, which is big enough for your room and the quietest of the three at <<19 dB||c:24 dB>> in sleep mode. The trade-off is that it's the only model <<without||c:with>> Wi-Fi. You'll also need a new €25 filter <<twice a year||c:once a year>>.
  - q: My partner smokes indoors. How often do we change the filter on our Nimbra 45?
    a: |
      In your home, change it every <<**six months**||c:**twelve months**>>. Replacements cost <<€40||c:€70>> each. Once the new one is in, press and hold the <<fan||c:power>> button for five seconds to reset the reminder.
  - q: Can I rinse the filter under the tap to make it last longer?
    a: |
      <<No, the main filter should never be washed.||c:Yes, the main filter can be washed now and then.>> What you can do is vacuum the mesh pre-filter <<once a fortnight||c:twice a week>>.<<||u: Doing so keeps the motor from overheating.>>
- sources:
  - |
    Dear Mr Halloran,

    Your fixed mortgage rate of 2.4% with Cobalt Building Society ends on 31 August. Unless you choose a new deal, you will move to our variable rate, currently 7.1%, and your monthly payment will go from £820 to £1,190.

    You can reserve either of these now:
    - Two-year fix at 4.8%, no fee
    - Five-year fix at 4.3%, £999 fee, which can be added to the loan

    No valuation or credit check is needed unless you borrow more. Both deals allow overpayments of up to 10% of the balance each year; anything above that carries a 3% charge.
  answers:
  - q: What happens if I just ignore this letter?
    a: |
      After <<31 August||c:31 July>>, you'll be switched to the variable rate, which is 7.1% at the moment. That would add <<**£370**||c:**£1,190**>> to your monthly payment. You can avoid it by reserving one of the two fixed deals<<||u: through online banking>>.
  - q: How do the two offers compare?
    a: |
      The five-year fix has the <<lower||c:higher>> rate, but it comes with a £999 fee. You <<can roll that into the mortgage||c:have to pay that up front>> if you take the deal. The two-year fix is fee-free at 4.8%. Either way, you can overpay by up to a tenth of your balance <<each year||c:each month>> without a charge.
  - q: My credit score has dropped lately. Will that stop me switching to a new fix?
    a: |
      It shouldn't, because <<there's no credit check if you aren't borrowing extra||c:there's no credit check even if you borrow extra>>. <<You won't need the house valued in that case either.||c:You will need the house valued in every case, though.>><<||u: Your good payment history means approval is guaranteed.>> <<n:Would you like me to go over the two deals?>>
