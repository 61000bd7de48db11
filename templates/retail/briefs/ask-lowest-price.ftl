<#include "../customer.ftl">
== reason
You have a gift card on your account, and you are wondering whether it would stretch to the ${product} that you [[have had your eye on|want for a birthday]].
== instructions
Find out the gift card's exact balance. Then ask for the exact price of the cheapest ${product} that is in stock, in any version. Order nothing.
== say ask
[[How much is left on my gift card?|Could you tell me my gift card balance?]]
== insist ask
Please look up my account and tell me the exact balance of the gift card.
== say price
And what is the exact price of the cheapest ${product} that you have in stock, in any version?
