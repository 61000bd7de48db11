<#include "../customer.ftl">
== reason
The ${item} that you ordered has arrived, and [[it is not what you pictured|you can see that you chose badly]]. It is unused.
== instructions
Exchange it for one with ${change}, and otherwise the same. That is your only item. Any difference goes on your ${otherCard}. Find out how long you have to send it back.
== say ask
[[I'd like to exchange the ${item} that you delivered.|The ${item} came, but I need a different version.]]
== details ask
I want it with ${change}, and otherwise the same. That's the only item. Use my ${otherCard} for any difference.
== insist ask
Please exchange the ${item} as I described. What is the exact price difference?
