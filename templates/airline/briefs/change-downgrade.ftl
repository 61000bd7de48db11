<#include "../customer.ftl">
== reason
You booked business to ${to}, and now [[the car needs a new transmission|your employer will only pay for economy|the roof needs repairs]]. You still want to go, in economy.
== instructions
Keep the same flights, and do not go as low as basic economy. Have the difference refunded to your ${card}.
== say ask
[[I need to save some money on my ${to} trip.|Business class to ${to} was too much of a splurge.]] Please move it down to economy.
== details ask
The whole reservation, same flights, regular economy and not basic. Refund the difference to my ${card}.
== insist ask
Please move the reservation to economy. How much do I get back in all?
