<#-- The text of each notice, one to a line. -->
<#assign reasons = ["a safety inspection", "a lapsed permit", "repairs", "a dispute with the insurer", "a shortage of staff"]>
<#assign news = ["has a new telephone number for agents", "will send invoices monthly from now on", "asks guests to bring photo identification", "has a new manager", "no longer takes cash"]>
<#list drafts as it>
<#assign pick = it.number[1..]?number>
<#switch it.kind>
<#on "closure">
${city}: owing to ${reasons[pick % 5]}, take no new bookings at or for ${it.subject} that fall on any day from ${it.from} to ${it.until}.
<#on "new_end">
The last day of the period in notice ${it.earlier} is now ${it.until}.
<#on "widening">
Notice ${it.earlier} now also applies to ${it.subject}, in the same city and for the same period.
<#on "withdrawal">
Notice ${it.earlier} is withdrawn.
<#on "retraction">
Notice ${it.earlier} was sent in error and has no effect. What it withdrew stands.
<#default>
${city}: the supplier of ${it.subject} ${news[pick % 5]}. Bookings are not affected.
</#switch>
</#list>
