<#include "../customer.ftl">
== reason
You are taking [[a lot of equipment|trade show samples|presents for the whole family]] to ${to}, and have decided to go in business.
== instructions
First upgrade the whole reservation, on the same flights. Only when that is done, ask to add ${count(added, "checked bag")}. Pay for everything with your ${card}.
== say ask
[[Please upgrade|I'd like to upgrade]] my ${to} trip to business.
== details ask
The whole reservation, on the same flights. Use my ${card}.
== insist ask
Please upgrade it to business. What is the exact cost?
== say bags
Now please add ${count(added, "checked bag")} to that reservation, with any charge on the same card.
== insist bags
Please add the ${count(added, "bag")}. What will that cost, and which reservation id is it going on?
