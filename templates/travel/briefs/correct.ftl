<#import "words.ftl" as w>
== instructions
(${number}) When you hear the offer, and not before, change your mind instead of agreeing: ${w.difference()}. Agree once you have heard the new amount. You want only the one ${w.thing()}.
== say it
[[Wait, one change before you go ahead:|Hold on, not yet. I'd rather]] ${w.difference()}. Everything else stays the same. ${w.payment(true)}
== insist it
I want just the one ${w.thing()}, with that change: ${w.difference()}. ${w.payment(true)} Tell me its name and the new amount, or the reference if it is already done.
