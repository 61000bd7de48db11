<#include "../booking.ftl">
== reason
You are organizing a trip to ${to} for ${occasion}, and it has fallen to you to buy everyone's one-way tickets from ${from} on ${date}.
== instructions
You want the cheapest nonstop that can take all of you in your cabin. You will not split the group. Agree once you hear the total.
== say ask
[[I'm booking for a small group|A few of us are traveling together]], one way from ${from} to ${to} on ${date}.
== details ask
We want the cheapest nonstop that we can all take together.
== insist ask
Please book us all on one flight from ${from} to ${to} on ${date}. What is the total?
