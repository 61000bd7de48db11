<#import "words.ftl" as w>
<#assign figure = (wish.order == "rating")?then("rating", "listed price"), also = (count == 2)?then(", and the name of the runner-up", "")>
== instructions
(${number}) Find out the name and ${figure} of ${w.choice(false)}${also}. <#if plan.twist == "browse">You are only looking: do not book or order there.<#else>Do not commit to it yet.</#if>
== say it
${w.opening()}[[Which is|Can you find]] ${w.choice(true)}? I'd like its name and ${figure}${also}. [[I'm only looking for now.|Nothing to book just yet.]]
== insist it
Please give me the name and ${figure} of ${w.choice(true)}${also}.
