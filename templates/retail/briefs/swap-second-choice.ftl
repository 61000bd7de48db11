<#include "../customer.ftl">
== reason
The ${item} that you ordered has arrived, and [[nobody at home is happy with it|it is not what you had hoped]]. You have two other versions in mind.
== instructions
Your first choice is the same as yours with ${change}. Only if that is out of stock, take the same as yours with ${second}. That is your only item, and any difference goes on the card that you paid with. Find out how long you have to send it back.
== say ask
[[I'd like to exchange the ${item} that you delivered.|Can I swap the ${item} that I received for another version?]]
== details ask
My first choice is the same as mine with ${change}. Only if that is out of stock, the same as mine with ${second}. That's the only item. Use the card I paid with for any difference.
== insist ask
Please exchange it for the first of my choices that is in stock. What is the exact price difference?
