<#-- What every request to cancel one reservation shares. -->
<#include "customer.ftl">
== instructions
If it can be canceled, agree once you hear the refund, and find out how long the money takes. If you are refused, press once, find out the date on which you booked, and keep the reservation as it is.
== insist ask
Please cancel it. How much do I get back in all?
== say why
Then I'll keep it. On what date does your system say I booked it?
