<#include "../cancelling.ftl">
== reason
You booked a trip to ${to} a day or two ago, and now [[the friend you meant to visit will be away|your time off has been turned down|you have decided to drive]]. You believe that you are still in time for a full refund.
== unknown
You do not remember exactly when you booked.
== say ask
[[I only just booked a trip to ${to}, and I need to cancel it.|Please cancel my ${to} trip. I booked it very recently, so it should be free.]]
== details ask
My plans have changed, that's all.
