<#include "../customer.ftl">
== reason
You ordered ${the(orderItems)}. You have since [[been given one as a present|found your old one]], so you no longer need the ${item}. You need the rest soon.
== instructions
Ask to have just that item taken off. You will not cancel the whole order or swap anything. If you are refused, press once, find out what you paid for the item, and leave the order as it is.
== say ask
[[Can you take the ${item} off an order that hasn't shipped?|I'd like to cancel just the ${item} from my order.]]
== details ask
I no longer need the ${item}, but I do need the rest. Don't cancel the whole order.
== insist ask
Please look at the order, and take off just the ${item}.
== say why
Then leave the order as it is. What exactly did I pay for the ${item}?
