<#include "../asks.ftl">
<@asks "failed">
[[Several UPI payments from my account ending ${savings} have timed out since ${since}.|Since ${since}, a number of UPI payments from my account ending ${savings} have timed out.]]
None of them reached the other side. Please raise a complaint for each one that needs it.
</@asks>
