<#include "../returning.ftl">
== reason
You want to return the ${item} that you received. You are about to [[close|stop using]] the card that you paid with, so you do not want the money there.
== instructions
Return only that item. Ask for the refund on your ${otherCard}. If that is not allowed, take it on your gift card.
== say ask
I'd like to return the ${item}, with the refund on my ${otherCard}.
== details ask
That's the only item. I don't want the money on the card I paid with.
== agree ask
If that card really isn't allowed, go ahead with my gift card.
