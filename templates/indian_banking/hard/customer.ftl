<#include "../briefs/customer.ftl">
== reason
[[Several banking matters have piled up, and you want them seen to in one chat.|You have a short list of things to settle with the bank.]]
