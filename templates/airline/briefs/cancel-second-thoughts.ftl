<#include "../customer.ftl">
== reason
You have been [[arguing with the relatives you were going to see|swamped at work]], and in a low moment have decided to cancel your trip to ${to}.
== instructions
Ask to cancel, and get the exact refund. When you hear it, think again: you want to go after all. Do not agree to the cancellation.
== say ask
[[I want to cancel|I think I need to cancel]] my ${to} trip.
== details ask
My plans have changed.
== insist ask
Before you do anything, please tell me exactly how much I would get back.
== say withdraw
[[Actually, no. I've changed my mind, so please keep the reservation.|Wait, don't cancel. I'm going to go after all.]]
