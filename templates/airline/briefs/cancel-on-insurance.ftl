<#include "../cancelling.ftl">
== reason
<#if reason == "illness">You have [[pneumonia|a bad ear infection|the flu]], and your doctor has told you not to fly to ${to}.
<#elseif reason == "weather">A severe storm is forecast for ${to}, and you will not travel into it.
<#else>The [[concert|game|workshop]] that you were going to ${to} for has been called off. Nobody is sick, and the weather is fine.
</#if>
You are fairly sure that you bought the insurance, and you want a refund.
== say ask
[[I have to cancel my ${to} trip.|I can't go to ${to} after all, so please cancel the trip.]] I believe I have insurance.
== details ask
<#if reason == "illness">I'm sick, and my doctor has told me not to fly.
<#elseif reason == "weather">It's because of the severe storm that is forecast there.
<#else>The event I was going to has been called off. It has nothing to do with health or weather.
</#if>
