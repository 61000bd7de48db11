<#include "../booking.ftl">
== reason
You are going from ${from} to ${to} on ${date} for ${occasion}, and [[will drive back with a friend|have not decided when to come back]]. You want a one-way ticket.
== instructions
Take ${flight} that has room in your cabin. Agree once you hear the total.
== say ask
[[I'd like to book a one-way flight|I need a one-way ticket]] from ${from} to ${to} on ${date}.
== details ask
I want ${flight} that has room.
== insist ask
Please book ${flight} from ${from} to ${to} on ${date}, one way. What is the total?
