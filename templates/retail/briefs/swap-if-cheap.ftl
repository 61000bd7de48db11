<#include "../customer.ftl">
== reason
You bought the most basic ${item}, and now that it has come you wish you had one with ${change}. It is worth ${dollars(limit)} more to you at most.
== instructions
Get the exact extra cost, with the other options the same. If it is within your limit, exchange, pay with the card that you used before, and find out how long you have to send yours back. If not, keep what you have.
== say ask
I'd like to exchange the ${item} that you delivered, but only if it costs no more than ${dollars(limit)} extra.
== details ask
I want it with ${change}, and otherwise the same, on the card I paid with. If it is over my limit, tell me the exact difference and change nothing.
== insist ask
What is the exact price difference? Exchange it only if that is ${dollars(limit)} or less.
