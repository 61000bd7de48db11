<#include "../asks.ftl">
<@asks "cash">
[[I need to raise ${rupees(need)} from my fixed deposits today, without counting what is in my accounts.|I have to find ${rupees(need)} today, all of it from my fixed deposits.]]
Close whichever of them pay out at least that much between them, with the smallest total in penalties and charges.
</@asks>
