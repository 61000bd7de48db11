<#include "../customer.ftl">
== reason
You ordered ${the(orderItems)} as a present for your [[sister|father|godson]], but left your own address on the order. You once sent them something else, in ${earlier}.
== unknown
You do not have their address with you.
== instructions
Have the new order sent to the address on the earlier one. Your account's address stays as it is.
== say ask
[[I ordered a present and forgot to change the address.|One of my orders is a gift, and it's going to my own address by mistake.]]
== details ask
It should go to the same address as ${earlier}, which you delivered a while ago. I don't have that address with me. My account's address stays.
== insist ask
Please take the address from ${earlier}, read it to me in full, and send ${order} there.
