<#include "../customer.ftl">
== reason
[[Reading your confirmation e-mail|Talking it over at home]], you realized that you picked the wrong version of the ${item}. The order has not shipped.
== instructions
You want it with ${change}, and otherwise the same. That is your only change. Any difference goes on the card that you paid with.
== say ask
[[I picked the wrong version of the ${item} in my order.|Can I still change the ${item} that I ordered?]]
== details ask
I want it with ${change}, and otherwise the same. That's my only change. Use the card I paid with for any difference.
== insist ask
Please change the ${item} as I described. What is the exact price difference?
