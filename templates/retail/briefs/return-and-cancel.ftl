<#include "../returning.ftl">
<#assign mistake = reason == "ordered by mistake">
== reason
You are [[going through your recent purchases|trying to cut back]]. You want to return the ${item} that you received, and to cancel ${pending}, which has not shipped and which you <#if mistake>placed by accident<#else>no longer need</#if>.
== instructions
Deal with the return first: that item only, with the refund to the card that you paid with. Bring up the cancellation when that is done.
== say ask
[[I have a couple of things. First,|To start with,]] I'd like to return the ${item}.
== details ask
That's the only item to return. Refund the card I paid with.
== say cancel
Next, please cancel ${pending}, all of it. <#if mistake>I placed it by accident.<#else>I have no use for it any more.</#if>
== insist cancel
Please cancel ${pending}. How much do I get back for it?
