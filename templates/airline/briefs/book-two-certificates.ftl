<#assign paying = "Use both of my certificates. If I can only use one, use all of the larger. The rest goes on my ${card}, and nothing on a gift card.">
<#assign payingAloud = "Use both of my certificates. The rest goes on my ${card}, and nothing on a gift card.">
<#include "../booking.ftl">
== reason
[[After a bad year of delays|From two trips that went wrong]] you hold two travel certificates, and you want to spend both on a one-way flight from ${from} to ${to} on ${date}.
== instructions
Take ${flight} that has room. Ask to use both certificates. If only one is allowed, spend all of the larger. The rest goes on your ${card}, and nothing on a gift card.
== say ask
I want to put my two travel certificates toward a one-way flight from ${from} to ${to} on ${date}.
== details ask
I want ${flight} that has room.
== insist ask
Please book ${flight} from ${from} to ${to} on ${date}. What is the total before any certificate?
== agree ask
If only one certificate is allowed, use the larger and go ahead.
