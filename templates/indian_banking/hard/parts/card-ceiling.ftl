<#include "../asks.ftl">
<#assign uses = asked?map(term -> (term == "cash_abroad")?then("cash withdrawals", "payments in shops"))?join(" and ")>
<@asks "ceiling">
[[I am going abroad next week.|I fly out of the country on Monday.]]
On my debit card ending ${last4(card.cardId)}, please switch on international ${uses}, at the highest daily limit that this card is allowed<#if asked?size gt 1> for each</#if>.
</@asks>
