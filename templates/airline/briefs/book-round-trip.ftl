<#include "../booking.ftl">
== reason
You are going to ${to} for ${occasion}. You want a round trip from ${from}, out on ${date} and back on ${back}.
== instructions
Of the flights with room in your cabin, take ${flight} going out and ${homeward} coming back. Agree once you hear the total.
== say ask
[[Can you book me|I'd like]] a round trip from ${from} to ${to}, out on ${date} and back on ${back}.
== details ask
Of the flights with room, I want ${flight} going out and ${homeward} coming back.
== insist ask
Please book the round trip from ${from} to ${to}, ${date} to ${back}. What is the total?
