<#include "../customer.ftl">
== reason
<#if fault == "surname">
${old}, who is flying to ${to} with you, has had a change of name, and their ID now reads ${wanted}. The date of birth on the ticket is right.
<#elseif fault == "birth">
You typed the wrong year of birth for ${old}, who is flying to ${to} with you. The right date is ${born}.
<#else>
${old} can no longer come to ${to} with you. ${wanted}, born ${born}, will take the seat.
</#if>
== instructions
Have the reservation put right, and leave the other passengers as they are.
== say ask
[[I need to change a passenger's details on|One of the passengers needs updating on]] my ${to} trip.
== details ask
<#if fault == "surname">${old} is now ${wanted}, with the same date of birth.
<#elseif fault == "birth">The date of birth for ${old} should be ${born}.
<#else>${wanted}, born ${born}, is going instead of ${old}.
</#if>
Everyone else stays the same.
== insist ask
Please read me the full name as it will appear, and then make the change.
