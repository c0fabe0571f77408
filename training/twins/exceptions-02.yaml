- sources:
  - |
    Tickets are non-refundable. If the organiser cancels the show, however, the face value is refunded automatically. Booking fees are never returned.
  q: |
    <<The promoter called off Friday's gig||Friday's gig is going ahead but I've got a cold>>. What happens to my money?
  a: |
    <<c:You'll get the ticket price back without asking, minus the booking fee.||c:You won't get the ticket price back, or the booking fee.>>
- sources:
  - |
    Allotment rules: hens <<are allowed, but bees are not||are not allowed, but bees are>>. Bonfires may be lit only after dusk. Sheds must not exceed 6 by 8 feet.
  q: |
    Could I put a hive on my plot?
  a: |
    <<c:No, though you could keep chickens.||c:Yes, though you couldn't keep chickens.>>
- sources:
  - |
    Transfers submitted before 15:00 on a business day arrive the same day. Later ones arrive the next business day. There is no fee under R10,000.
  q: |
    I sent R2,000 on a normal Tuesday <<just after breakfast||just after dinner, about 8 pm>>. When does it land?
  a: |
    <<c:It should be there on Tuesday itself.||c:It should be there on Wednesday.>>
- sources:
  - |
    # Wedding package
    In the price: room hire, tables, <<a DJ||flowers>>.
    Charged separately: <<flowers||a DJ>>, late bar.
    A 20% deposit secures the date.
  q: |
    Do we need to budget extra for music from a DJ?
  a: |
    <<c:No, that's already part of what you pay.||c:Yes, that's billed on top of the package.>>
- sources:
  - |
    Pupils get a free bus pass if they live over 3 miles from school and attend their nearest school. Others can buy one for £310 a year.
  q: |
    We're 5 miles from my son's school, and <<there's none closer||we picked it over the one down the road>>. What will his pass cost?
  a: |
    <<c:He can ride for free.||c:It will be £310 for the year.>>
- sources:
  - |
    Firewall evaluation: when an allow rule and a deny rule both match, <<deny||allow>> wins. Traffic matching no rule is dropped. Changes take effect within a minute.
  q: |
    Port 8443 matches one rule of each kind. What happens to the traffic?
  a: |
    <<c:Those connections will be blocked.||c:Those connections will get through.>>
- sources:
  - |
    Water pipes: the utility maintains the main and the pipe up to the property boundary. From the boundary inwards, the homeowner is responsible. Meters belong to the utility.
  q: |
    I own my home and there's a burst pipe under <<my kitchen floor||the public road outside>>. Whose job is it?
  a: |
    <<c:That one is yours to get fixed.||c:That one is for the water company to fix.>>
- sources:
  - |
    A signature is needed <<for every parcel||only for parcels worth over $200>>. Drivers make two attempts, after which the parcel goes to the depot.
  q: |
    Will someone have to sign for my $40 order?
  a: |
    <<c:Yes, even a low-value package has to be signed for.||c:No, it's below the value where that's needed.>>
- sources:
  - |
    Climbing wall: under-14s must be supervised by an adult. Those aged 14 to 17 may climb alone with a signed consent form. Shoe hire is £4.
  q: |
    My daughter is <<eleven||fifteen>>. What does she need to climb?
  a: |
    <<c:She needs a grown-up there watching her.||c:She can go by herself once the consent form is signed.>>
- sources:
  - |
    Sick leave: notify your manager by <<phone; texts are not accepted||text; calls are not accepted>>. Holiday requests go through the HR portal. Do so before 9 am.
  q: |
    I've woken up with a fever. How do I let work know?
  a: |
    <<c:Give your boss a ring before nine.||c:Send your boss a message before nine.>>
- sources:
  - |
    The city tax is €3 per person per night. Business travellers are exempt on showing an employer's letter. Breakfast is €14.
  q: |
    I'm staying one night <<for a client meeting and have a letter from my firm||to see the sights>>. Is there city tax to pay?
  a: |
    <<c:No, just show your letter and it's dropped.||c:Yes, €3 will be added for your stay.>>
- sources:
  - |
    The staff discount of 20% applies to <<everything except||nothing except>> books and magazines. Show your badge at the till. It cannot be shared with family.
  q: |
    I work here. Do I save anything on a kettle?
  a: |
    <<c:Yes, you get a fifth off when you show your badge.||c:No, your discount is just for reading material.>>
- sources:
  - |
    Rental cars must be returned with a full tank, or a $45 refuelling charge applies. Electric vehicles are exempt and may come back at any charge level.
  q: |
    I'm bringing back the <<battery-powered||diesel>> hatchback half empty. Will I be charged for that?
  a: |
    <<c:No, you don't have to top that car up.||c:Yes, expect $45 unless you top it up first.>>
- sources:
  - |
    Marathon entries can be transferred to another runner <<until||only after>> 1 March. Deferrals are not offered. The transfer fee is £10.
  q: |
    It's 10 February and I'm injured. Can my sister take over my place today?
  a: |
    <<c:Yes, you can hand it over now for £10.||c:No, you'll have to wait until March to hand it over.>>
- sources:
  - |
    Scholarship renewal requires a GPA of 3.0 or above and 20 volunteer hours per year. Missing either ends the award. Decisions are sent in June.
  q: |
    I have a 3.8 and volunteered <<thirty||twelve>> hours this year. Where do I stand?
  a: |
    Your grades are comfortably high enough. <<c:With your service hours too, you meet the terms for renewal.||c:You're short on service hours, however, so you don't meet the terms for renewal.>>
- sources:
  - |
    Drone flights in the park are prohibited. <<Researchers may apply for an exemption.||Film crews may apply for an exemption.>> Kites are allowed on the south meadow.
  q: |
    Are drones ever allowed in the park?
  a: |
    They're banned as a rule<<u:, but scientists can ask for special permission||u:, but people shooting a movie can ask for special permission>>.
- sources:
  - |
    | Who | Green fee | Can book |
    |---|---|---|
    | Member | none | 14 days ahead |
    | Guest playing with a member | $30 | 7 days ahead |
    | Other visitor | $65 | 3 days ahead |
  q: |
    I don't belong to the club, and I'll be playing with my uncle, who <<does||doesn't either>>. What's my fee?
  a: |
    <<c:Your round will come to $30.||c:Your round will come to $65.>>
- sources:
  - |
    Scan instructions: for an abdominal ultrasound, <<fast for six hours||eat normally>>. For a thyroid ultrasound, <<eat normally||fast for six hours>>. Arrive ten minutes early.
  q: |
    They're scanning my belly at 10 am. Is breakfast at 8 okay?
  a: |
    <<c:No, you need to go without food for six hours beforehand.||c:Yes, there's no need to change your meals for this one.>>
- sources:
  - |
    The Fennick font is free for personal projects. Any commercial use requires a $79 licence. Redistribution of the files is not allowed.
  q: |
    I'd like to use Fennick on <<my kid's birthday invitations||T-shirts I sell online>>.
  a: |
    <<c:You can go ahead without paying anything.||c:You'll need to buy the $79 licence first.>>
- sources:
  - |
    Unused leave <<lapses on 31 December, unless your manager agrees otherwise||always lapses on 31 December; managers cannot agree otherwise>>. The annual allowance is 26 days.
  a: |
    Days you don't take are lost at year's end<<c:, although your boss can make an exception||c:, and even your boss can't make an exception>>.
- sources:
  - |
    Smell of gas: call the emergency line, do not email. Billing queries: email accounts@example.com, as the phone team cannot see bills. Meter readings: use the app.
  q: |
    <<There's a gassy whiff by my cooker||My latest statement looks far too high>>. Should I email you?
  a: |
    <<c:No, phone the emergency number.||c:Yes, write to accounts@example.com.>>
- sources:
  - |
    At the Tarnby auction, the <<buyer||seller>> pays a 15% commission and the <<seller||buyer>> pays a flat £10 lot fee. There are no other charges.
  q: |
    I'm putting my gran's clock up for sale. What will I be charged?
  a: |
    <<c:Just a fixed £10 for the lot.||c:Just a 15% cut for the auction house.>>
- sources:
  - |
    Visitors may stay 90 days without a visa for tourism. Paid work of any length requires a visa obtained in advance. Passports must be valid for six months.
  q: |
    I'm going for ten days to <<lie on a beach||play some gigs for a fee>>. Do I need a visa?
  a: |
    <<c:No, not for a short holiday like that.||c:Yes, and you have to get it before you go.>>
- sources:
  - |
    Helmets: <<required||optional>> on the downhill trails, <<optional||required>> on the lakeside loop. Bells are required everywhere. Trails close at sunset.
  q: |
    What do I need for cycling round the lake?
  a: |
    You must have a bell<<c:, while head protection is up to you||c:, and head protection is compulsory too>>.
- sources:
  - |
    Withdrawals from the fixed saver before maturity forfeit 90 days' interest. The penalty is waived on the holder's death or redundancy. No other waivers exist.
  q: |
    I need my money early because <<my employer eliminated my job||I'm buying a flat>>. Is there a penalty?
  a: |
    <<c:No, in your situation you keep all your interest.||c:Yes, you'd give up about three months of interest.>>
- sources:
  - |
    Lane signs: where a temporary sign and a permanent sign differ, drivers must follow the <<temporary||permanent>> one. On Quarry Way the permanent limit is 60 and the temporary sign shows 40.
  q: |
    What limit applies on Quarry Way?
  a: |
    <<c:It's 40.||c:It's 60.>>
- sources:
  - |
    Price match: we match any high-street shop that has the item in stock. Online-only sellers are excluded. Bring proof of the price.
  q: |
    I found the same toaster cheaper and in stock <<at the shop across the street||on a website with no physical stores>>. Will you match it?
  a: |
    <<c:Yes, just bring something showing their price.||c:No, that kind of retailer doesn't count.>>
- sources:
  - |
    Quiet hours run from 22:00 to 07:00<<, every night of the year||, except on New Year's Eve, when none apply>>. Barbecues are not allowed on balconies.
  q: |
    We're planning a party for 31 December. When do we have to turn it down?
  a: |
    <<c:You'll need to keep the noise down from 10 pm.||c:There's no noise curfew on that night.>>
- sources:
  - |
    API keys created before 1 June 2024 keep the legacy limit of 1,000 requests a minute. Newer keys are limited to 300. Bursts return HTTP 429.
  q: |
    I generated my key in <<autumn 2023||autumn 2024>>. What's my limit?
  a: |
    <<c:You can make up to 1,000 calls per minute.||c:You can make up to 300 calls per minute.>>
- sources:
  - |
    Moving service: our crew <<dismantles beds; the customer disconnects appliances||disconnects appliances; the customer dismantles beds>>. Boxes are delivered a week ahead.
  q: |
    What do I have to do myself before moving day?
  a: |
    <<c:You'll need to unhook things like the washing machine.||c:You'll need to take your bed frames apart.>>
- sources:
  - |
    Lounge access is free for Gold cardholders flying internationally. On domestic trips they pay $25. Everyone else pays $55.
  q: |
    I have a Gold card and I'm flying from Toronto to <<Lisbon||Vancouver>>. How much is the lounge?
  a: |
    <<c:You can walk in for free on this trip.||c:You'll pay $25 on this trip.>>
- sources:
  - |
    Exam rules: calculators are permitted in <<Paper 1 but not Paper 2||Paper 2 but not Paper 1>>. Dictionaries are banned in both. Each paper lasts 90 minutes.
  a: |
    Both papers take an hour and a half, and you can use a calculator only in the <<c:first||c:second>> one.
- sources:
  - |
    Pets stay for £15 a night. Assistance animals stay free and may enter the restaurant, which pets may not.
  q: |
    I'm bringing my labrador, <<who guides me as I'm blind||who's just the family dog>>. Can he come to dinner?
  a: |
    <<c:Yes, he's welcome at your table, and there's no charge for his stay.||c:No, he can't join you there, and his stay is £15 a night.>>
- sources:
  - |
    Firmware 4.2: <<back up your settings, then install||install, then back up your settings>>. The order matters. Restart the controller last. Do not unplug it during the update.
  q: |
    What comes first in the update?
  a: |
    <<c:Start by saving a copy of your settings.||c:Start by putting the new firmware on.>>
- sources:
  - |
    Hosepipe ban: watering gardens by hose is prohibited. Lawns laid in the last 28 days are exempt. Watering cans may be used at any time.
  q: |
    My turf went down <<last weekend||last year>>. Am I allowed to hose it?
  a: |
    <<c:Yes, grass that new isn't covered by the ban.||c:No, you'll have to stick to a watering can.>>
- sources:
  - |
    Dental plan: check-ups are fully covered. <<Crowns need prior approval.||Braces have a 12-month waiting period.>> Whitening is excluded.
  q: |
    Are there any catches in the dental plan?
  a: |
    It won't pay for whitening. <<u:You also have to get crowns okayed in advance.||u:You also have to wait a year before braces are covered.>>
- sources:
  - |
    Lost luggage under €500 in value is handled at the airport desk. Larger claims must be made in writing to head office. Keep your baggage tag.
  q: |
    My missing suitcase was worth about <<€180||€1,800>>. Where do I claim?
  a: |
    <<c:You can sort it out at the counter in the airport.||c:You'll have to send a written claim to headquarters.>>
- sources:
  - |
    Set lunch, ¥1,400: soup, main and rice. Tea is <<included||¥300 extra>>. Dessert is <<¥300 extra||included>>. Served until 14:30.
  q: |
    I'll have the set lunch with tea and no dessert. What's the total?
  a: |
    <<c:That comes to ¥1,400.||c:That comes to ¥1,700.>>
- sources:
  - |
    A pull request can merge once it has two approvals and passing tests. Documentation-only changes need just one approval, with tests still passing.
  q: |
    My PR has one approval and green tests. It changes <<nothing but the README||the README and the login code>>. Can I merge?
  a: |
    <<c:Yes, one reviewer is enough for that.||c:No, you still need a second reviewer.>>
- sources:
  - |
    The chairlift runs daily in <<winter and at weekends only in summer||summer and at weekends only in winter>>. A return ticket is 18 francs. Last descent is at 16:30.
  q: |
    Will the lift be going on a Wednesday in summer?
  a: |
    <<c:No, at that time of year it's just Saturdays and Sundays.||c:Yes, at that time of year it goes seven days a week.>>
- sources:
  - |
    Locksmith costs are charged to the resident when keys are lost. Where the lock fails through wear, the housing association pays. Call-outs are £85.
  q: |
    I'm locked out because <<I left my keys on a train||the old mechanism has worn out>>. Is the £85 mine to pay?
  a: |
    <<c:Yes, I'm afraid that bill comes to you.||c:No, the association picks up that bill.>>
- sources:
  - |
    Trial accounts <<convert to paid unless you cancel||end unless you choose to subscribe>> after 14 days. The paid plan is $12 a month. Your files are kept either way.
  q: |
    What happens if I do nothing when the trial's up?
  a: |
    <<c:You'll start being billed $12 monthly.||c:It simply stops, and you aren't billed.>>
- sources:
  - |
    Voting by post is open to all electors. Voting by proxy is allowed only for those who will be abroad or in hospital on polling day.
  q: |
    On election day I'll be <<having surgery and staying on the ward||at home, busy decorating>>. Could my brother vote for me?
  a: |
    <<c:Yes, your circumstances let you name a stand-in.||c:No, but you could mail your ballot instead.>>
- sources:
  - |
    Guild bank: <<officers may withdraw; recruits may only deposit||officers and recruits may both withdraw and deposit>>. The daily limit is 500 gold. Only the leader can buy new tabs.
  q: |
    I'm a recruit. What can I do with the guild bank?
  a: |
    <<c:You can put things in but not take anything out.||c:You can put things in and take them out as well.>>
- sources:
  - |
    Samples must reach the lab within 24 hours unless frozen, in which case they are accepted for up to 30 days. Label each tube with the date.
  q: |
    My samples have been <<in the freezer||on the bench at room temperature>> since I took them five days ago. Are they still acceptable?
  a: |
    <<c:Yes, stored that way they're good for about a month.||c:No, stored that way they had to arrive within a day.>>
- sources:
  - |
    Gratuity: an 18% service charge is added <<to every bill||only for parties of six or more>>. We accept cards and cash. Bills can be split up to four ways.
  q: |
    It's just me and my husband. Will service be added?
  a: |
    <<c:Yes, 18% goes on even for a table of two.||c:No, nothing goes on for a table of two.>>
- sources:
  - |
    Notice periods: one week during the six-month probation, two months afterwards. Notice must be given in writing to your line manager.
  q: |
    I started <<ten weeks||three years>> ago and want to quit. How much notice do I give?
  a: |
    Put it in writing to your manager, <<c:a week||c:two months>> before you want to leave.
- sources:
  - |
    Care label guide: machine wash all our jumpers at 30°C, except <<cashmere||merino>>, which must be washed by hand. Never tumble dry.
  q: |
    How do I clean my merino jumper?
  a: |
    <<c:Pop it in the machine at 30°C and keep it out of the dryer.||c:Hand-wash it and keep it out of the dryer.>>
- sources:
  - |
    The clean air charge is £9 a day. Vehicles built before 1980 are exempt as historic, and so are fully electric ones. Pay by midnight.
  q: |
    I drive a petrol saloon from <<1968||1998>>. What do I pay to enter the zone?
  a: |
    <<c:Nothing, as it counts as a classic.||c:It's £9 for each day you drive in.>>
- sources:
  - |
    Authors <<keep copyright and grant the journal a licence||transfer copyright to the journal>>, except government employees, whose work is in the public domain. Proofs are due back in five days.
  q: |
    I'm at a private company. Who owns my paper once it's published?
  a: |
    <<c:The rights stay with you.||c:The rights pass to the journal.>>
