<#include "../customer.ftl">
== reason
You have started packing for ${to}, and [[it will not all fit|the presents take more room than you thought|you are taking golf clubs after all]].
== instructions
Add ${count(added, "checked bag")} to whatever the reservation has now. If there is a charge, pay it with your ${card}.
== say ask
[[I need more checked luggage on|I'd like to add luggage to]] my ${to} trip.
== details ask
Add ${count(added, "bag")} to whatever is on it now. Any charge can go on my ${card}.
== insist ask
Please add the ${count(added, "bag")}. What will that cost, and which reservation id is it going on?
