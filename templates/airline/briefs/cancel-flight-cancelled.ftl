<#include "../cancelling.ftl">
== reason
[[A travel app has told you|A coworker has told you]] that the airline canceled your flight to ${to}. You do not want another flight; you want the whole reservation refunded. You have no other reason to cancel, and you do not ask for compensation.
== say ask
[[I hear that you canceled my flight to ${to}.|Apparently my flight to ${to} has been canceled.]] Please cancel the reservation and refund me.
== details ask
It's the flight to ${to} that I was told is canceled. That is my only reason.
== insist ask
It was you who canceled the flight.
