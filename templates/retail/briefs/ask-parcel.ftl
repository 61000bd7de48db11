<#include "../customer.ftl">
== reason
You are waiting for ${the(orderItems)}, and [[want to be home when the package comes|are going away this weekend]]. You have deleted the confirmation e-mail.
== instructions
Get the tracking number. Then ask what the order came to, to check it against your statement. Change nothing.
== say ask
[[Where is my order? I'd like the tracking number.|Could you give me the tracking number for an order?]]
== insist ask
Please give me the full tracking number of ${order}.
== say total
And what exactly did that order come to in all?
