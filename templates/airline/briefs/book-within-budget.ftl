<#include "../booking.ftl">
== reason
You would like to fly one way from ${from} to ${to} on ${date} for ${occasion}, but money is tight. You can spend ${dollars(limit)}, everything included.
== instructions
Get the exact total for the cheapest nonstop that has room in your cabin. Book it if that is within your budget. If not, book nothing: you will not give up anything to lower the price.
== say ask
I'd like a one-way flight from ${from} to ${to} on ${date}, but only if it comes to ${dollars(limit)} or less, everything included.
== details ask
I want the cheapest nonstop that has room. If that is over budget, tell me the exact total and book nothing.
== insist ask
What is the exact total from ${from} to ${to} on ${date}, just as I described it? Book it only if it is ${dollars(limit)} or less.
