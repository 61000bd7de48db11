<#include "../customer.ftl">
== reason
You got carried away and ordered the most expensive ${item} there is. [[The rent has just gone up|A vet's bill has come in]], and the order has not shipped.
== instructions
Switch to the cheapest one in stock with the same ${option}; its other options do not matter. Keep the rest of the order. Have the difference put on your gift card.
== say ask
[[I spent too much on the ${item} in my order, and I'd like a cheaper one.|Can I switch the ${item} that I ordered to a cheaper version?]]
== details ask
The cheapest one in stock with the same ${option}. Its other options don't matter, and that's my only change. Put the difference on my gift card.
== insist ask
Please switch to the cheapest in stock with the same ${option}. How much do I get back?
