<#include "../booking.ftl">
== reason
You need to get from ${from} to ${to} on ${date}, one way, for ${occasion}. You could not find a nonstop on the website.
== instructions
One stop is fine, anywhere and at any hour. Take the cheapest connection that the airline will sell you in your cabin. Agree once you hear the total.
== say ask
I need to fly one way from ${from} to ${to} on ${date}. [[I couldn't find a nonstop.|It looks like I'll have to connect.]]
== details ask
One stop is fine, anywhere and at any hour. I want the cheapest connection that you can sell me.
== insist ask
Please book the cheapest connection from ${from} to ${to} on ${date}. What is the total?
