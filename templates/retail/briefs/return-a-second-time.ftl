<#include "../customer.ftl">
== reason
Last week you arranged to return the ${item}. Now you [[have changed your mind about|find that you have no room for]] the ${orderItems[1]} from the same order, and want to return that too.
== instructions
Ask for the refund on the card that you paid with. If you are refused, press once. Then find out exactly how much the first return will refund, and leave it at that.
== say ask
[[I'd like to return the ${orderItems[1]} that you delivered.|I need to send back the ${orderItems[1]} from one of my orders.]]
== details ask
Refund the card I paid with.
== insist ask
Please look at the order, and arrange the return of the ${orderItems[1]}.
== say why
All right. Exactly how much will I get for the ${item} that I'm already returning?
