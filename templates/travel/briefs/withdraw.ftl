<#import "words.ftl" as w>
== instructions
(${number}) When you hear its name and the amount, and not before, [[decide that it is more than you want to spend|decide to leave it for now]]. Say no, and take nothing in its place.
== say it
[[Hmm, no.|On second thought, no.]] Forget the ${w.thing()}: please don't ${w.verb()} it, or anything in its place.
