<#import "words.ftl" as w>
== instructions
(${number}) Have ${w.existing(false)} changed: ${w.difference()}. The rest of it stays as it is.
== say it
${w.opening()}[[I need to change|There's a change to]] ${w.existing(true)}: I'd like to ${w.difference()}.
== insist it
Please change ${w.existing(true)}: ${w.difference()}, and leave the rest as it is. Tell me its name and the new amount first.
