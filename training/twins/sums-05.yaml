- chat:
  - system: You are the assistant of a coworking space.
  - user: Cost of the Birch room for 3 hours?
  - call: |
      rooms {"site": "canal"}
    result: |
      [{"room": "Birch", "cents_per_hour": <<2000||3500>>}, {"room": "Alder", "cents_per_hour": <<3500||2000>>}]
  a: |
    <<c:Birch is $20 an hour, so your meeting would be $60.||c:Birch is $35 an hour, so your meeting would be $105.>>
- sources:
  - |
    Piano tuning is £75. If the instrument hasn't been tuned for more than <<two||five>> years, it also needs a pitch raise at £35. Broken strings are £15 each.
  q: |
    Ours was last done three years ago. What will it cost?
  a: |
    Getting it back in tune will be <<c:£110||c:£75>>.
- sources:
  - |
    Delay compensation is $20 for every full hour your coach is late, to a maximum of <<the ticket price||twice the ticket price>>. Claim online within a month.
  q: |
    My $45 coach was three hours late. What can I claim?
  a: |
    You're entitled to <<c:$45||c:$60>> for the delay.
- sources:
  - |
    Left luggage: hotel guests may store <<one bag||two bags>> free; any others are €4 each per day. The room is behind reception and closes at 22:00.
  q: |
    I'm a guest with four bags to leave for the day. How much?
  a: |
    <<c:Three bags are chargeable, at €4 each, so €12.||c:Two bags are chargeable, at €4 each, so €8.>>
- chat:
  - user: What's my renewal going to be?
  - call: |
      renewal {"policy": "M-630"}
    result: |
      {"base_gbp": 500, "no_claims_discount_percent": 30, "discount_needs_zero_claims": true, "claims": <<0||1>>}
  a: |
    Next year's cover will cost you <<c:£350||c:£500>>.
- sources:
  - |
    Fishing charters run for half a day and cost $150 <<an angler||a boat>>. We take up to five. Rods and bait are supplied; licences are your own responsibility.
  q: |
    Three of us want to go. What's each person's share?
  a: |
    You'd each pay <<c:$150||c:$50>>.
- sources:
  - |
    Bar tab for the Lindqvist party: round one £34, round two £41, round three £28. Round <<one||two>> was settled in cash at the time; the others remain on the tab.
  q: |
    What's left on the tab?
  a: |
    <<c:£41 and £28 are still open, so £69.||c:£34 and £28 are still open, so £62.>>
- chat:
  - system: You are an API provider's support bot.
  - user: How many more requests can I make today?
  - call: |
      limits {"project": "finch"}
    result: |
      {"daily_limit": 10000, "succeeded": 6000, "failed": 1500, "failed_requests_count": <<true||false>>}
  a: |
    You have headroom for <<c:2,500||c:4,000>> more calls today.
- sources:
  - |
    Fridge energy use per year: Polar 200, <<180||240>> kWh; Polar 300, <<240||180>> kWh; Polar Max, 310 kWh. All three have a five-year compressor guarantee.
  q: |
    How much less does the Polar 300 use than the Max?
  a: |
    <<c:It uses 70 kWh less a year: 240 compared with 310.||c:It uses 130 kWh less a year: 180 compared with 310.>>
- sources:
  - |
    Our fee is 25% of your award, worked out <<before||after>> expert costs are taken off. In your case the award is $40,000 and expert costs are $4,000.
  q: |
    How much is the law firm's fee?
  a: |
    The firm's share comes to <<c:$10,000||c:$9,000>>.
- chat:
  - user: When will the eggs hatch?
  - call: |
      incubator {"tray": 2}
    result: |
      {"set_on": "2 April", "species": "<<chicken||duck>>", "days_to_hatch": {"chicken": 21, "duck": 28}, "temp_c": 37.5}
  a: |
    <<c:Count 21 days from 2 April and you get **23 April**.||c:Count 28 days from 2 April and you get **30 April**.>>
- sources:
  - |
    The new block will have 18 studios, <<24||28>> one-bedroom flats and 10 two-bedroom flats, with a shop at street level. Work starts next spring.
  a: |
    The scheme provides <<c:52||c:56>> homes above a ground-floor shop.
- sources:
  - |
    Classified ads cost 80p a word. The least we charge for an ad is <<£12||£6>>. A border is £3 extra. Copy must reach us by Tuesday noon.
  q: |
    How much for a plain ten-word ad?
  a: |
    <<c:Ten words make £8, which gets rounded up to our £12 minimum.||c:Ten words make £8, and that's all you'd pay.>>
- sources:
  - |
    Nursery day rates
    Under two: <<£68||£72>>
    Two and over: <<£59||£63>>
    Meals and nappies are included. We close for one week at Christmas.
  q: |
    My son is three. What do three days a week cost?
  a: |
    His place would be <<c:£177||c:£189>> a week.
- chat:
  - system: You take pizza orders.
  - user: Two large margheritas, <<I'll pick them up||delivered please>>. What's the total?
  - call: |
      menu {"item": "margherita large"}
    result: |
      {"cents": 1400, "delivery_fee_cents": 450, "pickup_fee_cents": 0}
  a: |
    Your order comes to <<c:$28.00||c:$32.50>>.
- sources:
  - |
    Employees get 30% off full-price goods and 10% off goods already in the sale. The Harlow coat is marked £200 and is <<a full-price line||a sale line>>.
  q: |
    What's the Harlow coat with my staff discount?
  a: |
    <<c:Take 30% off £200 and you pay £140.||c:Take 10% off £200 and you pay £180.>>
- sources:
  - |
    Locker keys carry a deposit of €20. Towels are €3 <<each||per family, as many as you like>>. Entry to the baths is €11 a person.
  q: |
    What will four towels cost our family?
  a: |
    <<c:€12.||c:€3.>>
- chat:
  - user: How much has the fundraiser really taken?
  - call: |
      donations {"page": "new-kiln"}
    result: |
      [{"usd": 200, "state": "settled"}, {"usd": 75, "state": "<<refunded||settled>>"}, {"usd": 50, "state": "<<settled||refunded>>"}]
  a: |
    <<c:It has kept $250, from gifts of $200 and $50.||c:It has kept $275, from gifts of $200 and $75.>>
- sources:
  - |
    Drivers may be at the wheel for nine hours a day. Tachograph for today: driving <<5 h 30||3 h 30>>, loading <<3 h 30||5 h 30>>. Loading does not count as driving.
  q: |
    How much longer may I drive today?
  a: |
    You have <<c:three||c:five>> and a half hours of driving left.
- sources:
  - |
    Median rents per month: Old Town €1,150, Docklands <<€980||€860>>, Northgate <<€860||€980>>. Figures are for one-bedroom flats advertised in the first quarter.
  q: |
    What would I save each month in Northgate compared with Old Town?
  a: |
    On a typical one-bed you'd be <<c:€290||c:€170>> better off.
- chat:
  - system: You help freelancers with invoices.
  - user: How much VAT goes on this one?
  - call: |
      draft_invoice {"no": 57}
    result: |
      {"design_gbp": 800, "expenses_gbp": 150, "vat_percent": 20, "vat_applies_to": [<<"design"||"design", "expenses">>]}
  a: |
    You need to add <<c:£160||c:£190>> in VAT.
- sources:
  - |
    Check-in desks close <<45||60>> minutes before domestic flights and <<60||45>> minutes before island flights. Security can take half an hour at busy times.
  q: |
    My island flight is at 07:30. What's the latest I can check in?
  a: |
    <<c:Be at the desk by 06:30, an hour ahead of take-off.||c:Be at the desk by 06:45, three quarters of an hour ahead of take-off.>>
- sources:
  - |
    Uniform list: blazer £32, tie £6, PE kit £<<19||24>>. All three are compulsory for Year 7. Second-hand items are sold at the July open evening.
  q: |
    What does the compulsory uniform cost new?
  a: |
    Kitting out a Year 7 pupil costs <<c:£57||c:£62>>.
- chat:
  - user: what do i owe for the calls to Ghana
  - call: |
      intl_usage {"country": "GH"}
    result: |
      {"minutes_used": 90, "minutes_included": <<60||30>>, "pence_per_extra_minute": 20}
  a: |
    Those calls have run up <<c:£6||c:£12>> beyond your plan.
- sources:
  - |
    Keys are cut for $5 each. High-security keys, stamped with a shield, are $18 each. Coloured caps are free. Most keys are ready while you wait.
  q: |
    Mine <<has a shield stamped on it||is an ordinary one, no stamp>>. How much for three copies?
  a: |
    <<c:Three at $18 apiece is $54.||c:Three at $5 apiece is $15.>>
- sources:
  - |
    Cruise fare: $900 per person, based on two sharing. Solo travellers pay a 50% supplement on <<balcony||inside>> cabins, but none on <<inside||balcony>> cabins. Port fees are included.
  q: |
    I'm going alone in an inside cabin. What's my fare?
  a: |
    Having the cabin to yourself, you'll pay <<c:$900||c:$1,350>>.
- chat:
  - system: You are a payroll assistant.
  - user: What's my bonus?
  - call: |
      bonus_inputs {"employee": "Yusra"}
    result: |
      {"salary_eur": 70000, "bonus_percent": 10, "bonus_ceiling_eur": <<5000||8000>>, "paid_in": "March"}
  a: |
    You'll get <<c:€5,000||c:€7,000>>, paid out in March.
- sources:
  - |
    Yoga drop-ins are £11. New students get their first <<class||two classes>> free. Mats can be borrowed, and the studio opens 15 minutes before each session.
  q: |
    I'm new and plan to come six times. What will I spend?
  a: |
    <<c:Five paid classes at £11 comes to £55.||c:Four paid classes at £11 comes to £44.>>
- sources:
  - |
    Domain names are $15 a year. Paying for <<three||five>> or more years at once takes $2 off each year. Privacy protection is included.
  q: |
    How much to register for four years up front?
  a: |
    Four years in advance will be <<c:$52||c:$60>>.
- chat:
  - user: What's the monthly cost for our team of 12?
  - call: |
      plan {"name": "Studio"}
    result: |
      {"monthly_cents": 2900, "billed_per": "<<user||workspace>>", "workspaces_needed": 1, "max_users": 25}
  a: |
    <<c:Twelve people at $29 is $348 a month.||c:One workspace at $29 covers all twelve, so $29 a month.>>
- sources:
  - |
    Funeral account: director's services £1,900, flowers £180, newspaper notice £70. The family has already paid for the <<flowers||notice>>. The remainder will be billed to the estate.
  a: |
    The estate will be asked for <<c:£1,970||c:£2,080>>.
- sources:
  - |
    Your essay may run to 3,000 words. Footnotes <<are||aren't>> included in the count; the bibliography never is. Submit as a PDF by noon on Friday.
  q: |
    I have 2,400 words of text and 350 of footnotes. How many more can I write?
  a: |
    You can add another <<c:250||c:600>> words.
- chat:
  - system: You monitor web services.
  - user: How much slower did checkout get after the release?
  - call: |
      latency_ms {"release": "4.2"}
    result: |
      {"checkout": {"before": 210, "after": <<340||260>>}, "search": {"before": 190, "after": <<260||340>>}}
  a: |
    <<c:It slowed by 130 ms, from 210 to 340.||c:It slowed by 50 ms, from 210 to 260.>>
- sources:
  - |
    Returned electronics carry a restocking fee of 15% if the box has been opened, and 5% if it is still sealed. Returns are accepted for 30 days.
  q: |
    I'm returning a $200 monitor, <<still sealed||already unboxed>>. What's my refund?
  a: |
    <<c:You'd lose $10 and get $190 back.||c:You'd lose $30 and get $170 back.>>
- sources:
  - |
    Once opened, the eye drops keep for <<14||28>> days and the ear drops for <<28||14>> days. Store both upright, below 25°C, and out of children's reach.
  q: |
    I opened the eye drops on 1 August. When should I throw them away?
  a: |
    Bin them on <<c:15||c:29>> August.
- chat:
  - user: How many people are on the three tours tomorrow?
  - call: |
      bookings {"date": "tomorrow"}
    result: |
      {"09:00": 14, "12:00": <<22||18>>, "15:00": 9, "guide": "Anselm"}
  a: |
    Anselm will be showing <<c:45||c:41>> people around over the day.
- sources:
  - |
    Scrap prices paid per kilo: copper <<£5.50||£3.20>>, brass <<£3.20||£5.50>>, aluminium £0.90. We pay by bank transfer only, and need to see photo ID.
  q: |
    What would I get for 10 kg of brass?
  a: |
    That lot would fetch <<c:£32||c:£55>>.
- sources:
  - |
    A building permit for a deck is $120. Decks over <<200||300>> square feet also need a plan review, which is $85. Inspections are free.
  q: |
    My deck will be 240 square feet. What are the fees?
  a: |
    <<c:Permit and review together are $120 + $85 = $205.||c:Only the $120 permit is needed, so that's your total.>>
- chat:
  - system: You help users of a bike share.
  - user: I kept the bike for 50 minutes. What's that cost?
  - call: |
      my_plan {}
    result: |
      {"plan": "<<annual||day>>", "free_minutes": {"annual": 45, "day": 30}, "cents_per_minute_after": 20}
  a: |
    <<c:You went 5 minutes over, which costs $1.||c:You went 20 minutes over, which costs $4.>>
- sources:
  - |
    Parental leave pays 80% of your usual weekly wage, but no more than <<€600||€900>> a week. It lasts up to 20 weeks and is paid by the state fund.
  q: |
    I normally make €1,000 a week. What will I get?
  a: |
    While on leave you'll receive <<c:€600||c:€800>> a week.
- sources:
  - |
    Summer camp is $250 a week for the first child. Brothers and sisters get $50 off, <<provided they attend the same week||whichever week they attend>>. Lunch is included.
  q: |
    My daughter is going one week and my son the next. What's the total?
  a: |
    The two weeks will cost you <<c:$500||c:$450>> together.
- chat:
  - user: What's the whole stay cost, 3 nights?
  - call: |
      listing {"id": "loft-9"}
    result: |
      {"nightly_eur": 80, "cleaning_eur": 25, "cleaning_charged": "<<once||nightly>>", "sleeps": 2}
  a: |
    <<c:It's €265: €240 for the nights and €25 for cleaning.||c:It's €315: €240 for the nights and €75 for cleaning.>>
- sources:
  - |
    Loan statement: you borrowed $2,400, interest-free, repayable at $200 a month. Five payments have been requested; <<all five went through||four went through and one bounced>>. There are no fees.
  q: |
    How much is left on my loan?
  a: |
    You have <<c:$1,400||c:$1,600>> still to repay.
- sources:
  - |
    Duty-free allowance per adult: <<4||2>> litres of wine and <<2||4>> litres of beer. Spirits must always be declared. Allowances cannot be pooled.
  q: |
    I've already bought 1.5 litres of wine. How much more wine can I bring?
  a: |
    <<c:Another 2.5 litres would take you to your limit of 4.||c:Another half litre would take you to your limit of 2.>>
- chat:
  - user: How much did the rent go up?
  - call: |
      rent_history {"unit": "5F"}
    result: |
      {"last_year_usd": 1450, "this_year_usd": <<1525||1575>>, "parking_usd": 60}
  a: |
    Your rent rose by <<c:$75||c:$125>> from last year.
- sources:
  - |
    Crowdfunding fees: we keep 5% of <<the amount raised||your original goal>>, and nothing else. Your campaign had a goal of £8,000 and raised £12,000. Payouts take ten days.
  q: |
    What will I receive?
  a: |
    <<c:After a £600 fee, £11,400 comes to you.||c:After a £400 fee, £11,600 comes to you.>>
- sources:
  - |
    Tenants must give <<one month's||two months'>> notice, and landlords <<two months'||one month's>>. Notice runs from the day it is handed over and has to be in writing.
  q: |
    I'm the tenant and handed in my notice on 15 January. When does the tenancy end?
  a: |
    It comes to an end in the middle of <<c:February||c:March>>.
- sources:
  - |
    Coach hire is £450 a day, driver included. Returning after midnight adds £80. Tolls and parking are included, and the coach seats 49.
  q: |
    Thirty of us want it for a day, back by <<10 pm||1 am>>. What's the price?
  a: |
    The coach will cost your group <<c:£450||c:£530>>.
- chat:
  - system: You are a game's shop assistant.
  - user: How much gold will I have after buying 4 healing potions?
  - call: |
      shop {"player": "Vexley"}
    result: |
      {"gold": 500, "prices": {"healing_potion": <<30||45>>, "mana_potion": <<45||30>>}}
  a: |
    <<c:They cost 120 in all, leaving you 380 gold.||c:They cost 180 in all, leaving you 320 gold.>>
- sources:
  - |
    Lab fees: each soil sample is $24 to test. Adding heavy metals costs $30 <<per sample||per batch>>. Results are emailed in about a week.
  q: |
    I'm sending one batch of five samples and want metals too. How much?
  a: |
    Testing the lot will cost <<c:$270||c:$150>>.
