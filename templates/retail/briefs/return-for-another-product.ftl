<#include "../returning.ftl">
== reason
The ${item} that you ordered has arrived, but you have realized that you would get more use out of the ${other} that you saw [[on the website|at a friend's house]].
== instructions
Ask to exchange the one for the other. If that cannot be done, return the ${item}, and nothing else, with the refund to the card that you paid with.
== say ask
Can I exchange the ${item} that you delivered for your ${other}?
== details ask
Any version would do. That's the only item.
== agree ask
If the exchange really isn't possible, then yes, return the ${item} and refund the card I paid with.
