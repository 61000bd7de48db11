<#include "../customer.ftl">
== reason
The airline has sent you a message that your flight to ${to} is canceled, which ruins [[a long-planned weekend|a surprise visit|an anniversary]]. You do not want another flight.
== instructions
First have the reservation canceled and refunded. When that is done, ask for compensation, and accept a travel certificate once you hear its value.
== say ask
[[You have canceled my flight to ${to}.|I got a message that my flight to ${to} is canceled.]] I want the reservation canceled and refunded.
== details ask
It's because you canceled the flight to ${to}.
== insist ask
Please cancel the reservation. How much do I get back in all?
== say compensate
[[This has ruined my plans. I'd like compensation as well.|I think I am owed some compensation on top of the refund.]]
== insist compensate
A travel certificate would be fine. How much will it be in all?
