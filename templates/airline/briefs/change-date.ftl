<#include "../customer.ftl">
== reason
[[A meeting has been moved|A family event has been pushed back|Your time off has shifted]], so you need your ${leg} moved to ${date}.
== instructions
Take ${flight} that day with room in the same cabin, and keep everything else. Any difference, either way, goes on your ${card}.
== say ask
[[I need to move|Please move]] my ${leg} to ${date}.
== details ask
I want ${flight} that day with room, in the same cabin, and everything else stays. Use my ${card} for any difference.
== insist ask
Please move my ${leg} to ${date}. What is the exact difference in all?
