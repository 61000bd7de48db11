<#assign paying = "Use all of my certificate and all of my gift card, and put the rest on my ${card}.">
<#include "../booking.ftl">
== reason
You have a travel certificate and a gift card that you [[keep forgetting to use|have been saving]]. They can go toward a one-way flight from ${from} to ${to} on ${date}.
== unknown
You do not remember what the certificate and the gift card are worth.
== instructions
Take ${flight} that has room. Spend the whole certificate and the whole gift card, and pay the rest with your ${card}.
== say ask
I'd like a one-way flight from ${from} to ${to} on ${date}, and [[I have some credit to use up|I want to use the credit on my account]].
== details ask
I want ${flight} that has room.
== insist ask
Please book ${flight} from ${from} to ${to} on ${date}. What is the total before my credit?
