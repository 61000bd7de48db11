<#include "../customer.ftl">
== reason
It would [[suit you better|be more relaxed]] to have your ${leg} on ${date}, but you got a good fare and will pay at most ${dollars(limit)} more in all.
== instructions
Get the exact extra cost of the cheapest nonstop with room that day, in the same cabin. If it is within your limit, change, and pay with your ${card}. If not, keep what you have.
== say ask
I'd like to move my ${leg} to ${date}, but only if it costs no more than ${dollars(limit)} extra in all.
== details ask
The cheapest nonstop with room that day, same cabin, on my ${card}. If it is over my limit, tell me the exact cost and change nothing.
== insist ask
What exactly would it cost in all to move my ${leg} to ${date}? Do it only if it is ${dollars(limit)} or less.
