<#include "../asks.ftl">
<@asks "double">
[[I think that shops have charged my debit card twice more than once since ${since}|Some of my debit card payments since ${since} seem to have gone through twice]]: same shop, same amount, same day.
Please go through my account ending ${savings} and dispute the extra ones.
</@asks>
