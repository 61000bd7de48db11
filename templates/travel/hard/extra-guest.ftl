<#import "words.ftl" as h>
<@h.request>My father will be joining us when we go out in ${city}. Please add one person to our restaurant tables and show tickets there.</@>
== instructions
If the agent suggests another place or a replacement, say that you want nothing new and nothing cancelled.
== tell instead
I want nothing new booked in ${city}, and nothing cancelled there.
