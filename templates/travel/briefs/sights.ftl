<#import "words.ftl" as w>
<#assign also = (outing.answers?size == 2)?then(", and the name of the runner-up", "")>
<#function sight me><#return outing.centre???then("the attraction nearest to ${outing.centre.name} in ${trip.city}", w.choice(me, outing.returning))></#function>
== instructions
(${number}) Find out the name and rating of ${sight(false)}${also}.
== say it
${w.opening()}[[I want to do some sightseeing.|I'm looking for things to see.]] [[Which is|Can you find]] ${sight(true)}? I'd like its name and rating${also}.
== insist it
Please give me the name and rating of ${sight(true)}${also}.
