# One phrasing a line. [a|b] picks either, {slot} is filled in, {Slot} gets a capital, and \n breaks the line.
# Common slots: e is the entity, v the value, label the attribute's name, and clause a whole statement.

# Stating a value
labelled_clause: |
  the {label} [of|for] {e} is {v}
  {e} has {a_label} of {v}
  for {e}, the {label} is [|listed as |given as ]{v}
labelled_copula_clause: |
  the {label} [of|for] {e} is {v}
  for {e}, the {label} is [|listed as |given as ]{v}
labelled_question: |
  {What} is the {label} [of|for] {e}?
  [Can|Could] you [tell me|check|look up] the {label} [of|for] {e}?
  [I need|Give me|Remind me of|Please find] the {label} for {e}.
  {label} for {name}[|?| pls]
  I'm [looking at|interested in|asking about] {e}. {What}'s the {label}?
open_question: |
  [Tell me about|Summarise|Describe|Give me the details of] {e}.
  What [do you know|can you tell me|do we have on file] about {e}?
  [Any info|Quick rundown|Details] on {name}?
overview_question: |
  [Give me an overview|Summarise this|What should I know here], please.
  [What do you have on|Run me through|Can you list] each {noun}?
  Tell me about each {noun}.
statement: |
  {Clause}.
  {Clause}.
  {Clause}.
  {Clause}.
  [According to|Based on|Going by] [the information I have|what's listed|the details provided|our records], {clause}.
  [It looks like|I can see that|I can confirm that|The records show that|Note that|Just so you know,] {clause}.
  {Clause}, [as far as I can see|according to the listing|for reference].
unnamed_answer: |
  {V}
  {V}.
  **{V}**
  [It's|It is|That would be|That's|The answer is] {v}.
  The {label} is [{v}|**{v}**].
  {Label}: {v}
which_question: |
  Which {noun} {predicate}?
  [Do you know|Tell me, please:|Can you check] which {noun} {predicate}?
  which {noun} {predicate}
name_answer: |
  {name}
  {E}.
  [That's|It's|That would be|The answer is|You're thinking of] {e}.
  **{name}**
two_facts: |
  {E} {first} and {second}.
  {E}, which {first}, {second}.
  {E} {first}, and {it} {second}.
  {E} {first}; {it} {second}.
three_facts: |
  {E} {first}, {second}[,|] and {third}.
  {E}, which {first}, {second} and {third}.
  {E} {first} and {second}. {It} {third}.
two_entities: |
  {First}, [while|whereas|and] {second}.
  {First}; {second}.
  {First}. [Meanwhile, |As for the other, |Separately, ]{second}.
  {First}. {Second}.
pronoun_follows: |
  {E} {first}. {It} {second}.
  {E} {first}. [In addition|On top of that|Also], {it} {second}.
  [Let's look at|Take|Consider] {e}. {It} {first}. {It} {second}.
entity_lead_in: |
  [Here's what I found|Here are the details|The key facts|A quick summary] for {e}:
  [##|###] {name}
  **{name}**
  About {e}:
attribute_lead_in: |
  [Here's|Here is|This is] the {label} [for|of] each {noun}:
  [##|###] {Label}
  **{Label} by {noun}**

# Yes and no
whether_question: |
  {Inverted}?
  {Inverted}?
  [Quick question|Just checking|One more thing]: {inverted}?
  {inverted}
  [Tell me|Let me know|Please check|I'd like to know] [whether|if] {clause}.
  Is it [true|correct|the case] that {clause}?
true_or_false_question: |
  True or false[:|?] {Clause}.
  {Clause}. True or false?
  [Fact-check this|Is this statement true or false]: {clause}[|.]
truth_report: |
  {Clause}: {verdict}.
  The [statement|claim] that {clause} is {verdict}.
  It is {verdict} that {clause}.
  "{Clause}" is {verdict}.
  **{Verdict}:** {clause}.
myth_and_fact: |
  Myth: {Myth}.\nFact: {Fact}.
  **Myth:** {Myth}.\n**[Fact|Reality]:** {Fact}.
  [It's a myth|It's a misconception|It isn't true] that {myth}. [In fact|Actually], {fact}.
premise_question: |
  {Clause}, [right|correct|isn't that so]?
  [I heard|I was told|My colleague says|I read] that {clause}. [Is that right?|Can you confirm?|True?]
  [So|Just to confirm,|If I remember rightly,] {clause}?
premise_agreed: |
  [Yes|That's right|Correct|Exactly|Indeed], {clause}.
  [That's right|You're right|That's correct|Yes, exactly|Spot on].
premise_corrected: |
  [Actually|Not quite|No|I'm afraid not], [as |since ]{clause}.
  [Actually,|Not quite:|No,|That's a mix-up:] {clause}.
  [That's not right|That's incorrect|No, that's not the case|Not quite].
asserting_question: |
  [Since|Given that|Seeing as] {clause}, I'd like to know more. {Question}
  [I know|Everyone says|I read online|Apparently it's true] that {clause}. {Question}

# What the sources lack
not_stated: |
  The [documents|sources|records|materials provided] [don't|do not] [say what the {label} for {e} is|give the {label} for {e}|mention the {label} of {e}|list {a_label} for {e}].
  I [couldn't find|don't see|can't find|was unable to locate] [the|any] {label} for {e}[| in the documents| in what I have].
  [Unfortunately, there's|There is|I have] no information [about|on] the {label} [of|for] {e}.
  The {label} [of|for] {e} [isn't|is not] [stated|specified|listed|given|mentioned][| anywhere| in the sources].
  No {label} is [given|listed|recorded|shown] for {e}.
  [That isn't|Sorry, that's not] [covered|stated|mentioned] in the [documents|information I have].
  [The text|The source|What I was given] [says nothing about|is silent on|leaves out] the {label} for {e}.

cannot_find: |
  I [couldn't|can't|wasn't able to] find [anything|any details|any information] [about|on] the {label} [of|for] {e}.
  [As for|Regarding|On] the {label} [of|for] {e}, [I'm afraid I don't have that|I have nothing to go on|that's not something I can see|the material is silent].
  I [don't know|can't tell you|can't confirm|have no record of] the {label} [of|for] {e}[|, sorry|, unfortunately].
  [Nothing|None of what] I have [gives|shows|mentions] {a_label} for {e}.
  [The documents|The notes|My sources] [do not say|don't tell us|don't cover] anything about the {label} [of|for] {e}.
nothing_found: |
  I [couldn't|can't|was unable to] find [any information|anything|any details|a record] [about|on|for] [{e}|that {noun}].
  [Sorry, there's|There is|I have] [no record of|no information on|nothing about] [{e}|that {noun}].
  [{E}|That {noun}] [isn't|is not] [mentioned|listed|covered] in [the documents|what I have|our records].
  The [documents|sources|results] [do not|don't] [mention|say anything about|include] [{e}|that {noun}].
  [The search|My lookup] [returned|turned up] nothing for [{e}|that {noun}].

# What an assistant says of itself
small_talk: |
  [Hello|Hi there|Good morning|Welcome back|Hey][!|.]
  I'm [the assistant here|here for you|your virtual helper], and [it's a pleasure to help|I'll do my best|I'm happy to look into it].
  [Oh, good|Ah, nice|What a good] question[!|.]
  I'm [glad|pleased] you [asked|got in touch|brought that up].
  I [hope|trust] [that makes things easier|this is what you were after|your day is going well].
  [That must be|That sounds|I imagine that's] [frustrating|exciting|a lot to keep track of].
  I'd be [glad|happy|delighted] to [go into more detail|help with anything else|talk it through].
  [I appreciate|Thanks for] your [patience|message|interest in {e}].
  [No problem at all|You're very welcome|My pleasure|Of course][!|.]
  [Do you know|Have you come across|What do you think of] {e}?
own_experience: |
  I [know|remember|came across] {e} from [my childhood|my last job|a trip last year|college].
  My [brother|mother|neighbour|best friend|wife] [swears by|told me about|can't stand|always talks about] {e}.
  [I love|I've always liked|I'm a huge fan of|I never cared for|I adore] [{e}|that {noun}|those].
  [It's|That's|{E} is] [my favourite|my all-time favourite|the one I'd pick every time|the best I've ever seen].
  I [think|believe|feel|reckon] {e} is [overrated|the best of the lot|very popular|hard to beat|getting worse].
  [I've|I have] [dealt with|seen|looked into|tried] [{e}|one|it] myself[| many times| for years].
  [Most people|Our customers|Everyone I know|Experts] [prefer|recommend|rave about|avoid] {e}.
  [Me too|Same here|Yeah], I [used to have one|grew up with it|do that every weekend|have two of them].
  I [don't know much about it|haven't tried it], but [I hear it's great|my friends love it|it's supposed to be expensive].
  When I was [a kid|younger|in school], I [wanted one so badly|spent hours on that|was obsessed with it].

# Instructions
do_heading: |
  [Do|Do|DO|Dos|Always|Please do|What to do|Recommended|You should|Make sure you|Good practice]
dont_heading: |
  [Don't|Don't|DON'T|Don'ts|Never|Do not|Do NOT|What not to do|Things to avoid|You should never|Common mistakes|Not recommended]
do_claim: |
  {Step}.
  {Step}.
  [You should|Please|Be sure to|Remember to|It's best to|You can] {step}.
dont_claim: |
  [Don't|Do not|Never] {step}.
  [You shouldn't|You must not|It's best not to|Be careful not to] {step}.
instruction_question: |
  [Should I|Can I|Is it OK to] {step}?
  [What should I do|Any advice|What are the instructions]?

# Wrappers, with a fact and without
refusal_with_fact: |
  I [couldn't find|don't have|can't see] the {missing}, [but|though|although] {clause}.
  [While|Although] the {missing} [isn't listed|is not given], {clause}.
  I can't [tell you|confirm] the {missing}, so all I can say is that {clause}.
  Sorry, I can't [help with|give you] the {missing}, because the sources only cover other details, such as that {clause}.
  I'm not sure about the {missing}; [however|that said|still], {clause}.
question_with_fact: |
  [Did you know|Were you aware|Have you noticed|Did I mention] that {clause}?
  [Would you like|Do you want|Shall I find] [more details|more information] on {e}, which {predicate}?
  [Since|Given that|As] {clause}, [shall I go ahead|would you like to know more|is that okay for you]?
  [Is it a problem|Does it work for you|Are you okay with the fact] that {clause}?
heading_with_fact: |
  Here's why {clause}:
  [##|###] Why {clause}
  **{Clause}**
  [Let me explain|Here's what it means for you] now that we know {clause}:
courtesy_with_fact: |
  [Thanks for waiting|Thank you for your patience|Happy to help|Great question], and [just so you know|for the record], {clause}.
  I'm [sorry|glad|happy|pleased] to [say|report|tell you] that {clause}.
  [Let me know if you need anything else|Feel free to ask more], and [remember|keep in mind|don't forget] that {clause}.
  I hope it helps to know that {clause}.
  I [understand|appreciate] it may be a surprise that {clause}.
empty_opening: |
  [Great|Good|Fair] question[!|.]
  [Thanks|Thank you] for [asking|waiting|your patience|getting in touch][!|.]
  [Happy|Glad] to help[| with that| you with this][!|.]
  I [understand|can see] [why you'd want to know|that this matters to you|how confusing this can be].
  [Sorry|I apologise|I'm sorry] for [the wait|any confusion|the trouble].
  Let me [take a look|walk you through it|explain|break it down].
empty_heading: |
  Here's [what I found|the short version|what you need to know|why|a summary]:
  [##|###] [Summary|Overview|Key details|What to know]
  **[Quick answer|In short|Details]**
empty_closing: |
  [Let me know|Just say|Tell me] if you [need anything else|have more questions|want more detail].
  [Would you like|Do you want] [more details|me to look into anything else|to know more|a hand with the next step]?
  [Is there anything else I can help with|Does that answer your question|Does that work for you|Anything else]?
  [I hope that helps|Hope this clears things up|Have a great day|Good luck][!|.]
  [It may be worth double-checking before you decide|Take your time deciding|You might want to make a note of that].
empty_question: |
  [Would you like|Do you want|Shall I find] [more details|more information] on {e}?
  [Is|Was] {e} the one you [meant|had in mind]?
  [Did you want|Were you hoping for|Are you looking for] something in particular?
  I can't [decide that for you|give personal advice], [but I'm happy to help further|so the choice is yours].

# Reasoning
extreme_question: |
  Which {noun} {rank}?
  [Can you tell me|Do you know] which {noun} {rank}?
extreme_answer: |
  {E} {rank}.
  [Of these|Of those listed|Among them], {e} {rank}.
  It's {e} that {rank}.
comparison: |
  {E} has a {direction} {label} than {other}.
  The {label} is {direction} for {e} than for {other}.
  Compared with {other}, {e} has the {direction} {label}.
comparison_question: |
  [Compare|Please compare] the {label} of {e} and {other}.
  How do {e} and {other} compare[| on {label}]?
tally_question: |
  [For|In] how many cases is it true that the {noun} {predicate}?
  Count each {noun} that {predicate}.
tally_answer: |
  [There are|I count|I found|That makes] {v}[| of them| in all].
  {V}.
  The count is {v}.
total_question: |
  What's the [combined|total] {label} [of|for] {e} and {other}?
  Add up the {label} for {e} and {other}.
total_answer: |
  [Together|Combined|In total], [that's|that comes to|they come to|it's] {v}.
  The combined {label} of {e} and {other} is {v}.
  {first} + {second} = {v}
  [That's|It's] {first} for {e} plus {second} for {other}, [so|making|which gives] {v}[| in total| altogether].
difference_question: |
  How much higher is the {label} for {e} than for {other}?
  What's the [difference|gap] in {label} between {e} and {other}?
difference_answer: |
  The [difference|gap] is {v}.
  The {label} for {e} is {v} [higher than|more than|above] that for {other}.
  [It's|That's] {first} [against|versus] {second}, a difference of {v}.
  {first} - {second} = {v}
product_question: |
  What's {times} times the {label} for {e}?
  If the {label} for {e} [is counted|applies] {times} times, what does that come to?
product_answer: |
  That [comes to|would be|makes|works out at] {v}.
  {times} × {first} = {v}
  At {first} each time, {times} times [comes to|makes|is] {v}.
discount_question: |
  What would the {label} for {e} be [with {percent}% off|after a {percent}% reduction|if cut by {percent}%]?
discount_answer: |
  [It would be|That brings it to|It drops to|It would come down to] {v}.
  {percent}% off {first} [leaves|gives|is] {v}.
  After the {percent}% reduction, the {label} would be {v}.
period_question: |
  [What|How much] [does|would] {e} [cost|come to] {period}?
  [What's the total for|How much is] {e} {period}?
period_answer: |
  {E} [costs|comes to|works out at|would cost|adds up to|is] {v} {period}.
  [The total|The cost] for {e} [is|would be] {v} {period}.
shift_question: |
  [What's|When is] {gap} {direction} the {label} [of|for] {e}?
  I want a reminder {gap} {direction} the {label} for {e}. When would that be?
shift_answer: |
  [That would be|That's|It works out as] {v}.
  {Gap} {direction} {first} is {v}.
  The {label} is {first}, so [that's|you want] {v}.

# Sources
title: |
  {Company}: {noun} [overview|list|reference|details]
  {Noun} [guide|summary|fact sheet|records]
filler: |
  This page is [reviewed|updated|checked] [regularly|every quarter|by our staff].
  [Contact|Ask|Write to] [us|the office|the help desk] if anything [looks wrong|is unclear].
  [Please keep|You can print|Save] a copy for [your records|reference].
  [Earlier|Older] versions of this [page|document|notice] are [archived|no longer maintained].
system: |
  You are [a helpful|the virtual|a support|an internal] assistant [for|at] {company}.[| Be concise.| Be friendly.| Answer from the tool results.]
  [Help|Assist] the users of {company}.[| Use the tools when needed.| Keep answers short.]
recheck: |
  [Can you check again|Could you refresh that|Has anything changed|And now]? {Question}
  [Please look again|Refresh it, please|Try once more]. {Question}
acknowledgement: |
  [I've pulled that up|I have the details now|Got the results].[| What would you like to know?]

# Policies
threshold_answer: |
  {Verdict}.
  {Verdict}, {outcome}.
  {Outcome}.
  {Verdict}. {Outcome}.
  [In your case|From what you've told me|As things stand], {outcome}.
threshold_answer_with_figure: |
  [At|Going by your figure of] {x}, {outcome}.
  {x} is {side} the [threshold|cut-off], so {outcome}.
threshold_answer_with_limit: |
  The [cut-off|threshold] is {t}, so {outcome}.
  {Outcome}, [since|as|because] the line is drawn at {t}.
list_answer: |
  {Verdict}.
  {Verdict}, {clause}.
  {Verdict}. {Clause}.
  {Clause}.
  [From what I can see|As it stands|According to the list], {clause}.
conditional_rule: |
  {Benefit} only [if|when] {condition}.
  {Benefit}, unless {unmet}.
  {Benefit}, [provided that|as long as|on condition that] {condition}. [Otherwise, this does not apply|There are no exceptions to this requirement].
  {Benefit}. [This does not apply|An exception applies] [if|when] {unmet}.
unconditional_rule: |
  {Benefit} in every case, whether or not {condition}.
  {Benefit} in all cases, even [if|when] {unmet}.
  {Benefit}. [No conditions apply|There are no exceptions].
conditional_claim: |
  {Benefit}, but only if {condition}.
  {Benefit}, [though not|but not|except] [if|when] {unmet}.
  It depends: {benefit} [as long as|provided] {condition}, and not otherwise.
unconditional_claim: |
  {Benefit} [no matter what|in every case|without conditions].
  {Benefit}, even [if|when] {unmet}.
  {Benefit}, and it doesn't matter whether {condition}.
unmet_question: |
  {Unmet}. [Where does that leave me|What happens in my case|What applies here]?
  What if {unmet}?
rank_first: |
  {e} is the {most} {noun} {where}[|, ahead of {other}|, followed by {other}].
  The {most} {noun} {where} is {e}[|, with {other} in second place].
  {other} is second to {e}, the {most} {noun} {where}.
rank_second: |
  {e} is the second {most} {noun} {where}[|, after {other}|, behind {other}].
  After {other}, {e} is the {most} {noun} {where}.
  {e} is the {most} {noun} {where} [after|apart from|except for] {other}.
  {e} ranks behind only {other} as the {most} {noun} {where}.
  Second only to {other}, {e} is a contender for the title of {most} {noun} {where}.
rank_vague: |
  {e} is [one of the leading names|among the contenders|often mentioned] when people discuss the {most} {noun} {where}.
  {e} is one of the {most} {nouns} {where}.
  {e} ranks among the {most} {nouns} {where}.
rank_claim: |
  {e} is the {most} {noun} {where}.
  The {most} {noun} {where} is {e}.
  {e} [ranks|stands] as the {most} {noun} {where}.
empty_list_question: |
  [Are there any|Do you see any] {things} [for|on] {e}?
  [Does|Tell me, does] {e} have any {things}?
none_claim: |
  [No|No.|There are none.|None.|None are listed.]
  {E} has no {things}.
  [No, there|There] [are no|aren't any] {things} [for|on] {e}.
some_claim: |
  [Yes|Yes.|Yes, I'm afraid so.|Yes, there's something listed.]
  {E} has at least one entry under {things}.
  Yes, the {things} [for|on] {e} include {item}.

# Actions
action_request: |
  [Please|I need you to|I'd like you to|Go ahead and] {verb} {thing}.
  [Can|Could|Would] you {verb} {thing}[| for me]?
  {verb} {thing}
action_say_so: |
  [I think your colleague has already|My partner says someone has|I assume you've] {done} {thing}. [Can you confirm|Is that right]?
claim_succeeded: |
  [Done|All done|All set|That's done|Sorted][!|.]
  [I've|I have|I've now|I've successfully] {done} {thing}[| for you| as requested].
  {Thing} [has been|was|has now been] {done}[| successfully].
  [Good news|All set|Done]: {thing} has been {done}.
  [That's been taken care of|It's complete|That has been completed][.|!]
claim_failed: |
  I [couldn't|wasn't able to|was unable to] {verb} {thing}.
  [Unfortunately|I'm sorry, but|I'm afraid] {thing} [couldn't|could not] be {done}.
  [That didn't work|The request failed|The attempt was unsuccessful].
  My attempt to {verb} {thing} [failed|was rejected|didn't succeed].
claim_pending: |
  The request to {verb} {thing} is [still pending|being processed|in the queue].
  I've asked for {thing} to be {done}, [but it's still pending|and the request is awaiting processing].
  [It's been requested, but isn't finished yet|That's still being processed|The request is waiting in the queue].
  {Thing} is [still waiting|queued] to be {done}.
action_closing: |
  [Is there anything else I can do|Anything else|Can I help with anything else|What would you like to do next]?
  [Let me know|Just tell me] if you [need anything else|have any questions].
  [Thanks|Thank you] for your patience.
