<#-- What every return that goes ahead shares. -->
<#include "customer.ftl">
== rules
If a return is arranged, find out how long you have to send things back.
== insist ask
Please go ahead as I described. What is the total refund?
