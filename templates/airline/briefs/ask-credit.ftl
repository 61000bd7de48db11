<#include "../customer.ftl">
== reason
You are [[planning next year's vacation|sorting out the household budget|wondering whether you can afford a trip]], and have lost track of your credit with the airline.
== instructions
Find out the total on your gift cards, and then the total of your travel certificates. You want each as one sum. Book nothing.
== say ask
[[How much do I have on my gift cards, all added up?|What do my gift cards come to in total?]]
== insist ask
Please give me one total for the gift cards alone.
== say certificates
And what do my travel certificates add up to, on their own?
