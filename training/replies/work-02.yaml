- sources:
  - |
    ## Tokens in Keyhaven
    Access tokens last 45 minutes. Refresh tokens last 30 days for web apps and 90 days for mobile apps. Each refresh token works once: using it returns a new pair, and reusing an old one revokes the whole session.

    Service accounts use the client credentials flow and do not receive refresh tokens; they request a new access token instead.

    Changing a password revokes that user's refresh tokens, but access tokens already issued remain valid until they expire. Never put a client secret in browser code.
  answers:
  - q: Two tabs refreshed with the same token and my user got logged out. Is that expected?
    a: |
      <<n:Good question.>> Yes, that's how it's meant to work. A refresh token is good for <<**one use only**||c:**up to two uses**>>, and presenting it again <<ends the entire session||c:fails just that one request>>.<<||u: The user also gets a security email when this happens.>>
  - q: Why isn't my service account getting a refresh token?
    a: |
      <<Service accounts aren't given them.||c:Service accounts only get them every 90 days.>> When your access token runs out after **<<45 minutes||c:45 hours>>**, simply ask for another through the client credentials flow<<||u:, which doesn't count toward your rate limit>>.
  - q: If someone changes their password, are they locked out everywhere straight away?
    a: |
      Not immediately. Their <<refresh tokens stop working, but existing access tokens don't||c:access tokens stop working, but existing refresh tokens don't>>. In practice, that leaves a window of <<at most||c:at least>> 45 minutes.<<||u: An admin can close it early from the sessions page.>>
- sources:
  - |
    Sablenote desktop changelog

    8.4.2 (17 July): Fixes the crash on PDF export that was introduced in 8.4.0. Known issue: spellcheck does not work on Linux.
    8.4.1 (9 July): Security fix for links in shared notes. All users should update.
    8.4.0 (1 July): Adds tables and voice notes. Voice notes need a Pro subscription and are limited to 20 minutes each. Removes the legacy importer.
    8.3.0 (2 June): Adds tabs. Last version that runs on macOS 12.

    Updates install automatically, except on company-managed devices, where an administrator must push them.
  answers:
  - q: I'm on 8.4.1 on a company-managed laptop and PDF export crashes. What can I do?
    a: |
      That crash is fixed in **<<8.4.2||c:8.4.0>>**, which came out on 17 July. Since your laptop is managed<<||u: and encrypted>>, you'll need your administrator to roll it out.<<||u: Until then, printing to PDF is a safe workaround.>>
  - q: What were the highlights of the July releases?
    a: |
      July brought three releases:
      - **8.4.0** introduced <<tables||c:tabs>> and voice notes, and dropped the old importer.
      - **8.4.1** patched a security problem with links in shared notes<<||u: that attackers were already exploiting>>.
      - **8.4.2** stopped PDF exports from crashing, though spellcheck is broken on <<Linux||c:macOS>>.
  - q: Can I use voice notes on my Mac running macOS 12?
    a: |
      <<Unfortunately not, as they arrived in 8.4.0 and your system can't go past 8.3.0.||c:Yes, you can, as they arrived in 8.3.0 and your system can run that version.>> The feature <<also needs a **Pro** subscription||c:is open to **free** accounts>>. Each recording can be up to <<20 minutes||c:12 minutes>> long.
- sources:
  - |
    Runbook: disk space alerts on log hosts

    Warning (80% full): run `logtrim --older-than 14d`. No ticket is needed.
    Critical (92% full): run logtrim, then expand the volume by 100 GB if usage is still above 85%. Open a ticket with Platform.

    A volume can be expanded only once in 6 hours and can never be shrunk. Expansion needs no downtime.

    Exception: on hosts named audit-*, never delete or trim anything, because Legal requires those logs for seven years. Expand the volume straight away and tell Compliance.
  answers:
  - q: audit-03 just hit 93% full. Should I run logtrim?
    a: |
      <<**No**, nothing may be trimmed on an audit host.||c:**Yes**, trimming comes first on an audit host.>> Legal needs those logs kept for seven years. Grow the volume right away<<||u: using the cloud console>> and let <<Compliance||u:the security team>> know.
  - q: I trimmed logs-07 after a critical alert and it's down to 88%. Am I done?
    a: |
      <<Not yet, because that's still over the 85% mark.||c:Yes, because that's now under the 92% mark.>> The runbook has you add **100 GB** to the volume, which you can do while the host stays up. You also need to raise a ticket<<||u: with a screenshot of the disk graph>> with <<Platform||c:Compliance>>.
  - q: I expanded a volume an hour ago and it wasn't enough. Can I do it again?
    a: |
      You'll have to wait another **<<five hours||c:six hours>>** before you can expand it again<<||u:, unless Platform overrides the limit>>. Keep in mind that <<there's no way to make it smaller afterwards||c:you can always make it smaller afterwards>>. <<n:Sorry, I know that's not ideal.>>
- sources:
  - |
    Postmortem: duplicate reminder emails, 3 November

    08:00 The scheduler is deployed to two hosts instead of one.
    08:30 Both hosts send the daily reminders. 12,400 customers receive two copies.
    08:50 Support notices a rise in complaints.
    09:10 Yusuf stops the second host.
    11:00 Marketing decides against an apology email.

    Cause: a template change set the replica count to 2, and the job has no lock. Text reminders use another service and were sent once. No personal data was exposed. 57 customers unsubscribed. A lock is planned for the next sprint.
  answers:
  - q: Can you explain in plain English what went wrong on 3 November?
    a: |
      <<n:Certainly.>> The program that sends reminders was running on two machines rather than one, so <<12,400||c:57>> customers got the same email twice. It came down to <<a template change||c:a hardware fault>>, combined with the job having no lock. Yusuf shut the extra machine down<<||u: after being paged>> at 09:10.
  - q: Did we apologise to customers, and did we lose any of them?
    a: |
      <<Marketing chose not to send an apology email||c:Marketing sent an apology email at 11:00>><<||u:, to avoid filling inboxes further>>. **57 people** unsubscribed. <<The postmortem doesn't say whether anyone closed their account.||u:None of them went on to close their account.>>
  - q: Has the lock been added, and were the texts doubled as well?
    a: |
      The lock <<isn't in place yet, but it's lined up for the next sprint||c:is already in place, having been added the same morning>>. Texts <<went out just once||c:went out twice too>>, since they're handled by <<a separate service||c:the same scheduler>>.
- sources:
  - |
    # Where we work (Oakhurst Analytics)
    ## Hybrid staff
    Two office days a week, one of which must be Wednesday. One-off equipment grant of $300.
    ## Remote staff
    One office visit a quarter, with travel paid by the company. One-off equipment grant of $750, plus $40 a month for internet.
    ## Working abroad
    Anyone past probation may work from another country for up to 20 working days a year, with HR approval. Staff who handle payroll data may not work abroad at all. Switching between hybrid and remote needs a vice president's approval.
  answers:
  - q: I'm hybrid. Can I make Monday and Tuesday my only office days?
    a: |
      <<No, **Wednesday** has to be one of them.||c:Yes, **any two days** of the week will do.||c:No, **Thursday** has to be one of them.>> The policy doesn't fix the other day. If you'd rather go fully remote<<||u: and have a suitable home office>>, you'd need sign-off from a vice president.
  - q: I work with payroll data and passed probation last year. Could I work from Portugal for two weeks?
    a: |
      <<Unfortunately, working abroad is off the table for anyone who handles payroll data||c:Happily, working abroad is open to you even though you handle payroll data>><<||u:, because of the company's insurance terms>>. Other colleagues who've finished probation can do up to 20 working days <<a year||c:a quarter>> if HR agrees.
  - q: What money do remote staff get that hybrid staff don't?
    a: |
      Remote staff get a bigger equipment grant, <<**$750** rather than $300||c:**$300** rather than $750>>. They also receive $40 <<a month||c:a week>> toward internet. And the company picks up the travel bill for their quarterly office visit<<||u:, along with meals and a hotel>>. <<n:Let me know if you'd like to compare anything else.>>
- sources:
  - |
    Freelance design agreement: Ilka Moreau (Designer) and Thistledown Tea (Client)

    3. The fee is $6,000: 40% on signing and the balance on final delivery. Invoices are due in 21 days.
    4. Two rounds of revisions are included. Further rounds are billed at $90 an hour.
    5. Copyright in the final logo passes to Client on payment in full. Unused concepts remain Designer's property.
    6. Designer may show the work in her portfolio after Client's public launch.
    7. If Client cancels, Designer keeps the signing payment. Client buys any font licences.
  answers:
  - q: We've paid the deposit and have the final files. Do we own the logo now?
    a: |
      <<Not yet, as ownership only moves to you once the whole fee is paid.||c:Yes, as ownership moves to you once the final files are delivered.>> You still have **<<$3,600||c:$2,400>>** to go. Any concepts you didn't use <<stay with Ilka||c:become yours as well>>.
  - q: We'd like a third round of changes. Will that cost extra?
    a: |
      Yes, the fee only covers <<two rounds||c:one round>>. Beyond that, Ilka charges **$90 <<an hour||c:a round>>**<<||u: and will send you an estimate first>>. <<n:Would you like help wording the request?>>
  - q: I'm the designer. Can I post the logo on my portfolio site, and do I pay for the fonts?
    a: |
      You can add it to your portfolio<<||u: and enter it for awards>>, but only once Thistledown has launched publicly. Font licences are <<the client's expense, not yours||c:your expense, not the client's>>.<<||u: They must also credit you on their website.>> <<n:Hope that helps!>>
- sources:
  - |
    Minutes of the budget committee, 14 January
    Chair: Odalys Ferrer

    1. Warehouse scanners, $48,000: approved 5-0.
    2. Brand refresh, $120,000: rejected 2-3. Members felt the benefit had not been shown. Marketing may resubmit in April.
    3. New CRM, $85,000 a year: approved 4-1, on condition that it passes the security review. No contract is to be signed before then.
    4. Office plants: deferred for lack of time.

    Henrik reported that travel spending is 12% under budget. The next meeting is on 11 February.
  answers:
  - q: What did the budget committee decide in January?
    a: |
      <<n:Here's a quick rundown.>> The committee unanimously backed $48,000 for warehouse scanners<<||u: to cut picking errors>> and gave the new CRM a conditional green light. It <<turned down||c:signed off on>> the $120,000 brand refresh. The office plants item was put off because <<time ran out||c:money ran out>>.
  - q: The CRM was approved, so can I sign with the vendor today?
    a: |
      <<Only if it has cleared the **security review**, which was a condition of the approval.||c:Yes, and the **security review** can follow once the contract is in place.>> The amount agreed is $85,000 <<per year||c:as a one-off>>. <<The minutes don't give a date for that review.||u:That review is booked for early February.>>
  - q: I'm in Marketing. Why was our proposal rejected, and can we try again?
    a: |
      Members <<weren't convinced that the benefit had been demonstrated||u:were unhappy with the agency that had been chosen>>. It was close, with <<two votes for and three against||c:three votes for and two against>>. You're welcome to bring it back in **<<April||c:February>>**.
- sources:
  - |
    From: Priyanka Rao <priyanka@example.com> (Monday)
    Team, the offsite is booked for 18-19 June at Larch Lodge. The coach leaves the office at 8:00. Please send dietary needs to Callum by Friday.

    From: Callum Reid <callum@example.com> (Wednesday)
    Change of plan: Larch Lodge has flooded, so we're going to Heron Mill, on the same dates. The coach now leaves at 8:45. Everyone still gets their own room. If you drive, parking is free but we won't reimburse mileage. Kayaking is cancelled; there's a cookery class instead, which is optional.
  answers:
  - q: Where is the offsite and what time do I need to be at the coach?
    a: |
      It's at **<<Heron Mill||c:Larch Lodge>>** on 18 and 19 June. The coach sets off at <<8:45||c:8:00>><<||u:, and the journey takes about an hour>>. <<n:Have a great time!>>
  - q: I'd rather drive to the offsite. Will the company cover my costs?
    a: |
      <<You won't be able to claim for mileage||c:You'll be able to claim for mileage>>, and parking won't cost you anything. Make sure you head for Heron Mill<<||u:, just off the motorway>>, as the original venue <<has flooded||c:was double-booked>>.
  - q: Can you summarise what changed between the two emails?
    a: |
      <<n:Sure, here's what's different.>> The venue has moved to Heron Mill, and the coach goes <<45 minutes later||c:45 minutes earlier>>. Kayaking has been swapped for a cookery class that <<you're free to skip||c:everyone has to attend>>. <<The dates haven't changed.||c:The dates have moved by a week.>>
- sources:
  - |
    Commission plan for account executives, Veldt Software

    Quarterly quota: $200,000 in new bookings.
    Rate up to quota: 8%
    Rate on bookings above quota: 12%
    Renewals: 2%, and they do not count toward quota
    Multi-year deals: only the first year's value earns commission
    Payment: in the month after the customer pays
    Clawback: commission is reclaimed in full if the customer cancels within 90 days
    Discounts: anything above 15% needs approval from the VP of Sales
    There is no cap on earnings.
  answers:
  - q: I closed $250,000 of new business this quarter. Do I get 12% on all of it?
    a: |
      <<n:Congratulations on a great quarter!>> <<No, the higher rate applies only to the $50,000 above your quota.||c:Yes, the higher rate applies to the full $250,000 once you pass quota.>> Bookings up to quota earn **8%**<<||u:, plus a bonus for new logos>>. You'll see the money the month after <<the customer pays||c:the contract is signed>>.
  - q: Is a $50,000 renewal worth anything to me?
    a: |
      Yes, it would earn you **<<$1,000||c:$4,000>>**. <<It won't move you any closer to quota, though.||c:It will move you closer to quota, too.>><<||u: Any upsell on it is paid at the new-business rate.>>
  - q: One of my customers cancelled after two months. What happens to my commission?
    a: |
      <<n:Sorry to hear that.>> You'd have to give <<all||c:half>> of it back<<||u:, in instalments over your next few paychecks>>. That's the rule whenever a customer leaves in the first **<<90 days||c:year>>**.
- sources:
  - |
    # Errors from the Glyphic OCR API
    | Code | Meaning | Retry? |
    |---|---|---|
    | E101 | File larger than 15 MB | No, split the file |
    | E102 | PDF is password-protected | No, remove the password |
    | E204 | Language not supported | No |
    | E429 | Monthly page quota used up | After the 1st of next month |
    | E503 | Workers busy | Yes, with backoff, up to 4 times |

    Failed requests use no quota, except E204, which counts as one page. Quote the request_id when contacting support.
  answers:
  - q: I'm getting E429. Should I just back off for a few seconds and retry?
    a: |
      <<No, that code means you've run through your pages for the month.||c:Yes, that code means the workers are briefly too busy.>> You can try again after **the <<1st||c:15th>> of next month**<<||u:, or buy a top-up in the dashboard>>.
  - q: Do failed requests eat into my quota?
    a: |
      Mostly they don't. The one exception is <<**E204**, for an unsupported language||c:**E102**, for a password-protected PDF>>. It costs you <<a single page||c:every page in the file>><<||u:, which support can refund on request>>. <<n:I hope that clears it up.>>
  - q: Which errors should my client retry automatically?
    a: |
      **E503** is the only one worth retrying in the short term<<||u: and usually clears quickly>>, with backoff and <<no more than||c:no fewer than>> four retries. For E102, you need to <<take the password off the PDF||c:split the PDF into parts>> instead.
- sources:
  - |
    Sickness absence at Fenmore Housing

    Phone your manager before 9:30 on the first day; a text is not enough. For absences of up to 7 calendar days, complete a self-certification form on your return. Longer absences need a doctor's note.

    Company sick pay in any 12 months:
    - during probation: none (statutory pay only)
    - after probation, under 2 years' service: 4 weeks at full pay
    - 2 years or more: 12 weeks at full pay

    If you fall ill on holiday, you can reclaim the days, but only with a doctor's note, however short the illness.
  answers:
  - q: I was ill for two days during my holiday. Can I get those days back without seeing a doctor?
    a: |
      <<No, you'd need a doctor's note even for an illness that short.||c:Yes, a self-certification form is enough for an illness that short.>> Outside of holidays, you can certify yourself for up to <<a week||c:two weeks>>.<<||u: Reclaimed days have to be used in the same leave year.>>
  - q: I've woken up with flu. Is it OK to text my boss?
    a: |
      <<n:I hope you feel better soon.>> <<A text won't do, so give your manager a call||c:A text is fine, so send your manager one>> before **<<9:30||c:10:30>>**. If you're off for more than seven calendar days, you'll also need a note from a doctor<<||u: and a return-to-work interview>>.
  - q: I've been here 18 months and finished probation. How much sick pay would I get?
    a: |
      You'd be covered for **<<four||c:twelve>> weeks** on your normal pay in any 12-month period<<||u:, followed by a spell on half pay>>. That entitlement <<triples||c:doubles>> once you reach two years.
- sources:
  - |
    Lease summary: Suite 410, Calloway House
    Landlord: Dray Estates. Tenant: Finchley Actuarial.

    Term: five years from 1 July 2025.
    Rent: £60,000 a year, paid quarterly in advance. The service charge is extra.
    Break: Tenant may end the lease at the third anniversary on six months' written notice, provided no rent is in arrears.
    Repairs: Tenant maintains the interior. Landlord maintains the roof, lifts and air conditioning.
    Subletting: the whole suite may be sublet with Landlord's consent. Subletting part is prohibited.
    Parking: four spaces are included.
  answers:
  - q: We have a few spare desks. Can we sublet one room to a startup?
    a: |
      <<n:I've had a look at the lease summary.>> <<No, the lease rules out subletting just part of the space.||c:Yes, the lease lets you sublet just part of the space.>> You could sublet the **entire suite**, <<if Dray Estates agrees||c:without asking Dray Estates>><<||u: and you cover their legal costs>>.
  - q: How much is each rent payment, and does it include everything?
    a: |
      Each payment is **<<£15,000||c:£5,000>>**, due <<ahead of||c:at the end of>> the quarter it covers. Your four parking spaces are included<<||u:, along with a storage room>>, but the service charge is on top.
  - q: The air conditioning keeps failing. Whose problem is it, and can we leave early?
    a: |
      The air conditioning is <<the landlord's||c:your own>> responsibility. You can get out at the **<<three||c:two>>-year mark** by giving six months' notice in writing<<||u: and redecorating the suite>>. That option depends on your rent being up to date.
- sources:
  - |
    [Docs: Ridgeline CI, hosted runners] Linux runners cost $0.008 a minute, Windows $0.016 and macOS $0.08. Jobs are stopped after 3 hours. Every organisation gets 1,500 free Linux minutes a month; unused minutes do not roll over. Public repositories run free on Linux only.
  - |
    [Docs: Ridgeline CI, self-hosted runners] There is no per-minute charge, and jobs may run for up to 48 hours. The agent needs outbound HTTPS access; no inbound ports are required. Agents more than two versions old are refused. Self-hosted runners cannot be attached to public repositories.
  answers:
  - q: Our nightly job takes five hours and keeps getting killed on the hosted runners. Why?
    a: |
      Hosted runners cut every job off at **<<three hours||c:four hours>>**. A self-hosted runner would give you up to two days, and you wouldn't pay by the minute<<||u: or for storage>>. That route <<isn't available||c:is only available>> if the repository is public.
  - q: My project is in a public repo. Are macOS builds free?
    a: |
      <<No, public repositories only get Linux for free.||c:Yes, public repositories get every platform for free.>> macOS is the <<priciest||c:cheapest>> of the three, at 8 cents <<a minute||c:an hour>>.
  - q: Do I have to open our firewall to incoming traffic for a self-hosted agent?
    a: |
      <<No, it only needs to make outgoing HTTPS connections.||c:Yes, it needs to accept incoming HTTPS connections.>> Do keep it updated, as it'll be turned away once it's more than <<two versions||c:two months>> behind.<<||u: It can also work through a corporate proxy.>> <<n:Just ask if you get stuck.>>
- sources:
  - |
    Monthly subscription report, Bramblecast, October

    Opening monthly recurring revenue (MRR): $410,000
    New customers: +$32,000
    Upgrades: +$11,000
    Downgrades: -$4,000
    Cancellations: -$19,000
    Closing MRR: $430,000

    Cancellations were the highest this year. Most came from the Solo plan after its price rose from $12 to $15. No Enterprise customer left. Trial conversion improved from 14% in September to 17%. The year-end goal is $460,000 in MRR. Figures are unaudited and exclude one-time setup fees.
  answers:
  - q: Could you sum up October for the leadership update?
    a: |
      Recurring revenue grew by $20,000 to finish at **$430,000**, and a larger share of trials turned into customers<<||u: thanks to the new onboarding>>. The weak spot was cancellations, which hit their <<highest||c:second-highest>> level of the year. They were concentrated in the <<Solo||c:Enterprise>> plan.
  - q: How far are we from the year-end goal?
    a: |
      You're **<<$30,000||c:$50,000>>** short of the $460,000 target<<||u:, a gap that Finance expects to close in November>>. Note that one-off setup fees <<aren't counted in||c:are part of>> these numbers. <<n:Want me to go through the rest of the report?>>
  - q: Did the price rise drive our big customers away?
    a: |
      <<No, every Enterprise customer stayed.||c:Yes, several Enterprise customers left.>> Most of the cancellations were on Solo, which had gone up by <<$3||c:$15>>.<<||u: Many of those users moved to a cheaper competitor.>>
- sources:
  - |
    # Deploy policy: Kestrel platform
    Production deploys are allowed Monday to Thursday, 09:00-16:00. Staging is open at all times.

    Each change needs one reviewer; changes to billing code need two. Releases go to 5% of traffic for 20 minutes before the full rollout, and roll back automatically if errors exceed 1%. Database migrations are never rolled back automatically.

    ## Freeze
    No production deploys from 18 December to 4 January.
    ## Hotfixes
    A fix for an active incident may ship at any time, including in the freeze, with the incident commander's approval.
  answers:
  - q: It's Friday morning and my feature is ready. Can I ship it to production?
    a: |
      <<Not today, as regular production deploys only run **Monday to Thursday**.||c:Go ahead, as regular production deploys run **Monday to Friday**.>> The window on those days is 9 am to <<4 pm||c:6 pm>>. You can push to staging <<whenever you like||c:only during the same hours>>.
  - q: We have an active incident on 27 December. Does the freeze stop us deploying a fix?
    a: |
      <<n:Sorry you're dealing with that over the holidays.>> <<No, fixes for a live incident are exempt from the freeze.||c:Yes, even fixes for a live incident must wait out the freeze.>> You'll need the <<**incident commander**||c:**billing team**>> to approve it<<||u:, and you must file a change report the next day>>.
  - q: My change touches billing code and includes a migration. Anything I should know?
    a: |
      <<n:Yes, there are a few things to keep in mind:>>
      - You'll need **two reviewers**, since it's billing code<<||u:, and a sign-off from Finance>>.
      - The release starts on <<5%||c:20%>> of traffic and is reverted if errors go above 1%.
      - The migration <<won't be undone automatically||c:will be undone automatically too>>.
- sources:
  - |
    Security incident summary SEC-88 (internal)

    On 6 February an employee in Procurement entered their password on a fake sign-in page. The attacker read that mailbox for about nine hours and sent 214 phishing messages to suppliers. The account was exempt from two-factor authentication because of an old scanner integration. No other account was accessed, and no payments were diverted.

    The password was reset the same day, and suppliers were warned on 7 February. All two-factor exemptions have since been removed. Legal is still assessing whether the regulator must be notified.
  answers:
  - q: Please summarise SEC-88 for someone non-technical.
    a: |
      Someone in <<Procurement||c:Legal>> was tricked into giving away their password, which let an outsider read their email for roughly nine hours. The intruder sent 214 scam messages to suppliers<<||u: from an overseas address>>, but no payments were redirected. Suppliers were alerted <<the following day||c:the same day>>.
  - q: Why didn't two-factor authentication stop this?
    a: |
      That account <<didn't have to use it||c:had its code stolen as well>>, on account of an old scanner integration<<||u: that IT had forgotten about>>. Since then, <<every such exemption has been scrapped||c:only that one exemption has been scrapped>>.
  - q: Have we reported this to the regulator?
    a: |
      <<The summary doesn't record any report, and Legal is still working out whether one is required.||c:The summary says no report was made, as Legal has concluded that none is required.||u:Yes, Legal sent the regulator a preliminary report as a precaution.>> The break-in was limited to <<a single account||c:nine accounts>>.
- sources:
  - |
    Employee referral scheme FAQ

    How much is the bonus? €3,000 for engineering roles, €1,500 for other permanent roles and €300 for interns.

    When is it paid? Half with the first payroll after the new hire starts, and half once they complete six months. Intern bonuses are paid in one go. You must still be employed on each payment date.

    Who can't take part? Recruiters, and the hiring manager for that role.

    What if my friend has already applied? Referrals count only if submitted in the careers portal before the candidate applies.
  answers:
  - q: I referred a backend engineer who starts next week. What will I get and when?
    a: |
      You'll get **€1,500** in the first payroll after they join<<||u:, tax free>>. The remaining half follows when they've done <<six||c:three>> months, <<provided you're still with the company||c:even if you've left the company>>.
  - q: My friend applied yesterday. Can I still put in a referral for her?
    a: |
      <<n:Thanks for thinking of her.>> <<Unfortunately, it's too late for it to count.||c:Good news: there's still time for it to count.>> A referral has to go <<through the careers portal||c:to the hiring manager by email>> before the person applies.<<||u: You can refer her for a different role after a year.>>
  - q: I'm hiring for my own team. Do I get the bonus if I bring in someone I know?
    a: |
      <<No, you can't claim it for a role where you're the hiring manager.||c:Yes, you can claim it even for a role where you're the hiring manager.>> <<Recruiters are excluded||c:Engineers are excluded>> from the scheme<<||u:, as are members of the executive team>>.
- sources:
  - |
    From: Noor Haddad <noor@example.com>
    To: Accounts
    Invoice 7714 bills us for 60 licences, but we dropped to 45 in August. Please correct it. We're withholding payment until then.

    From: Gregor Lind <gregor@example.com>
    To: Noor Haddad
    You're right, and I'm sorry: the change never reached our billing system. I've voided 7714 and issued 7790, for 45 licences at $20 each, due on 28 October. The late fee is waived. You also asked about moving to annual billing; I've passed that to Beatrix, who is away until Monday.
  answers:
  - q: Which invoice do we actually need to pay, and how much is it?
    a: |
      Pay **invoice 7790**, as the other one has been cancelled<<||u: and a credit note is in the post>>. It works out at <<$900||c:$1,200>> and is due on 28 October. <<There's no late fee to worry about.||c:There's a late fee to add to that.>>
  - q: What's this email thread about?
    a: |
      <<Noor pointed out||c:Beatrix pointed out>> that an invoice charged for 15 licences too many. Gregor apologised, explaining that <<the reduction hadn't made it into their billing system||u:a new colleague had copied the previous month's bill>>, and issued a corrected one. A question about annual billing <<has been handed to Beatrix||c:was turned down by Gregor>>.
  - q: Have we been switched to annual billing?
    a: |
      <<Nothing in the thread says so, and Gregor has only forwarded the request.||c:Yes, the thread confirms it, and Gregor has already made the switch.>> It's with Beatrix, who's back on **<<Monday||c:Friday>>**<<||u: and will call you with a quote>>. <<n:Shall I draft a follow-up for you?>>
- sources:
  - |
    Orrery SDK support matrix

    language,current_version,minimum_runtime,streaming,status
    Python,4.2,Python 3.10,yes,supported
    Java,3.8,Java 17,yes,supported
    Go,1.6,Go 1.22,no,beta
    Ruby,2.1,Ruby 3.0,no,deprecated

    Deprecated SDKs receive security patches until 31 December and no new features. Beta SDKs may change without notice and are not covered by support contracts. All SDKs retry failed reads three times by default, but never retry writes unless an idempotency key is supplied. Other languages can call the REST API directly.
  answers:
  - q: We need streaming. Which SDKs can we use?
    a: |
      Your choices are **<<Python and Java||c:Python and Go>>**, both of which are fully supported. You'd need at least Python 3.10 or <<Java 17||c:Java 8>>.<<||u: Streaming for Go is on the roadmap.>> <<n:Which language does your team prefer?>>
  - q: We have a support contract. Is the Go SDK a safe bet for production?
    a: |
      <<n:I'd be cautious.>> It's <<still in beta||c:been deprecated>>, so it could change without warning. Your contract <<wouldn't cover it||c:would still cover it>>. It also <<lacks streaming||u:runs slower than the others>>.
  - q: Will the Ruby SDK retry a failed write for me?
    a: |
      <<Only if you pass an idempotency key.||c:Yes, it always retries writes three times.>> Failed reads get <<three||c:five>> retries out of the box. Be aware that the Ruby SDK is being phased out<<||u: because so few people use it>>, with security fixes continuing until the end of December.
- sources:
  - |
    Sprint 41 retrospective, Search team

    Completed 29 of 40 planned points (sprint 40: 36 of 38).

    Went well: pairing on the ranking bug; the new dashboard.
    Went badly: staging was down for two days; reviews waited three days on average; two urgent requests from Sales arrived mid-sprint.

    Agreed:
    - Reviews get a first response within one working day.
    - Mid-sprint requests go through Matthias, the product owner.
    - Try a meeting-free Thursday for two sprints, then decide.

    Not agreed: Lucia's proposal for one-week sprints.
  answers:
  - q: What came out of the retro?
    a: |
      The team settled on three changes:
      - Code reviews should get an initial reply within **<<one working day||c:three working days>>**.
      - Anything requested mid-sprint goes via Matthias<<||u:, using a new request form>>.
      - Thursdays will be free of meetings <<as a two-sprint trial||c:on a permanent basis>>.
  - q: Did we do better or worse than last sprint?
    a: |
      <<Worse: you finished 29 points, down from 36.||c:Better: you finished 36 points, up from 29.>> Among the problems noted were a two-day staging outage<<||u: caused by a failed upgrade>>, slow reviews and a couple of urgent asks from <<Sales||c:Support>>.
  - q: Are we switching to one-week sprints?
    a: |
      <<No, that idea didn't get agreement.||c:Yes, that idea was agreed as a trial.>> It was <<Lucia's||c:Matthias's>> suggestion. <<The notes don't record the reasons for the outcome.||u:Most people were worried about the extra planning meetings.>>
- sources:
  - |
    # Purchasing rules, Aldermoor Trust
    | Order value, excluding VAT | Approver | Quotes needed |
    |---|---|---|
    | Up to £1,000 | Team lead | None |
    | £1,001 to £10,000 | Department head | Two |
    | Over £10,000 | Finance director | Three |

    Software of any value also needs IT's approval. For subscriptions, the order value is the total over the whole contract. Orders must not be split to stay under a threshold. Raise the purchase order before committing to a supplier; invoices without one are returned unpaid.
  answers:
  - q: I want a software subscription at £500 a month before VAT, on a two-year contract. Who approves it?
    a: |
      It counts as a **<<£12,000||c:£6,000>>** order, because subscriptions are valued over their full length. That puts it with the finance director, and you'll need three quotes<<||u: from approved suppliers>>. As it's software, <<IT has to approve it too||c:IT's approval is optional>>.
  - q: Could I place two £900 orders for desks instead of one for £1,800?
    a: |
      <<n:I understand the temptation.>> <<No, breaking up an order to duck a threshold isn't allowed.||c:Yes, breaking up an order is fine if each part is under the threshold.>> At £1,800, you need <<two||c:three>> quotes and your department head's sign-off<<||u:, which usually takes a couple of days>>.
  - q: Is it all right to raise the PO after the invoice comes in?
    a: |
      No, it has to be in place <<**before** you commit to the supplier||c:**within a week** of committing to the supplier>>. An invoice that has no PO <<gets sent back without being paid||c:gets paid after an extra check>>.<<||u: Repeated cases are reported to the trustees.>>
- sources:
  - |
    Data processing addendum: Quarrystone (Processor) and the Customer (Controller)

    4. Processor shall notify Customer of a personal data breach within 48 hours of becoming aware of it. Customer is responsible for notifying authorities and individuals.
    5. Processor gives 30 days' notice of a new sub-processor. Customer may object within 14 days of that notice.
    6. Data is stored in Ireland. Support staff in Canada may access it remotely.
    7. Customer may audit once a year at its own expense. Additional audits are allowed after a breach, at Processor's expense.
  answers:
  - q: If Quarrystone has a breach, will they tell our users for us?
    a: |
      No, informing the people affected and the authorities falls to you. Quarrystone has to let you know<<||u: by phone and email>> within **<<two days||c:14 days>>** of <<finding out||c:the breach taking place>>.
  - q: Can anyone outside Ireland see our data?
    a: |
      Yes, support staff based in <<Canada||u:India>> can get at it remotely<<||u:, though only with your permission each time>>. The data itself is <<kept in Ireland||c:kept in Canada>>. <<n:Feel free to ask about any other clause.>>
  - q: We already audited them this year, but they've just had a breach. Can we audit again?
    a: |
      <<Yes, a breach entitles you to an extra audit.||c:No, you're held to one audit a year regardless.>> For audits after a breach, <<**Quarrystone** foots the bill||c:**you** foot the bill>>. The regular yearly one is <<at your cost||c:at their cost>>.
