<#include "../customer.ftl">
== reason
[[Your shifts have been changed|A school event has come up]], and you want your ${leg} moved to ${date}.
== unknown
You do not remember what kind of fare you bought.
== instructions
Ask for ${flight} that day, with any difference on your ${card}. You will not change cabin, cancel or buy another ticket. If you are refused, press once, find out what kind of fare you have, and leave it.
== say ask
[[I need to move|Please move]] my ${leg} to ${date}.
== details ask
I want ${flight} that day, with any difference on my ${card}.
== insist ask
Please move my ${leg} to ${date}.
== say why
Which cabin is my ticket in, exactly?
