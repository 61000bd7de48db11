<#-- What the reference agent says. In a tool's macro, a is the call's arguments and r its result. -->
<#include "../agent.ftl">
<#assign sure = "[[Certainly.|Of course.|I can look into that.|Happy to help.]]", sorry = "[[I am sorry, but|I'm afraid|Unfortunately]]">
<#assign understand = "[[I do understand, but|I know that this is disappointing, but|I wish I could help, but]]">
<#assign acts = changes?has_content, label = "A prepaid label will come by e-mail, and you have ${policy.sendBackDays} days to send things back.">
<#function method id><#return id?starts_with("gift")?then("your gift card", "your " + (family == "swap-after-delivery" || family == "order-other-card")?then(otherCard!, card))></#function>
<#function place a><#return [a.address1, a.address2!"", a.city, "${a.state} ${a.zip}"]?filter(part -> part?has_content)?join(", ")></#function>
<#function cost amount id>
  <#if amount.isZero()><#return "There is no difference in price."></#if>
  <#return "The price difference is ${dollars(amount.isPositive()?then(amount, amount.times(-1)))}, ${amount.isPositive()?then('charged', 'refunded')} to ${method(id)}.">
</#function>

<#macro cancel_pending_order step a r>
<@change step
  "${offer} cancel order ${a.orderId}, with a total refund of ${step.terms[0]} to your ${card}."
  "I have canceled order ${a.orderId}, and your refund is ${step.terms[0]}. It takes up to ${policy.refundDays} business days to reach your card."/>
</#macro>

<#macro return_delivered_order_items step a r>
<#local things = (returned?size == 2 && returned[0] == returned[1])?then("both of the ${returned[0]} items", listed(returned?map(name -> "the " + name)))>
<#local what = "the return of ${things} from order ${a.orderId}, with a total refund of ${step.terms[0]} to ${method(a.paymentMethodId)}">
<@change step "${offer} arrange ${what}." "I have arranged ${what}. ${label}"/>
</#macro>

<#macro exchange_delivered_order_items step a r>
<@change step
  "${offer} exchange ${listed(swaps)}, in order ${a.orderId}. ${cost(difference, a.paymentMethodId)}"
  "I have arranged the exchange for order ${a.orderId}. ${cost(difference, a.paymentMethodId)} ${label}"/>
</#macro>

<#macro modify_pending_order_items step a r>
<@change step
  "${offer} swap ${listed(swaps)}, in order ${a.orderId}. ${cost(difference, a.paymentMethodId)}"
  "I have changed the ${(swaps?size == 1)?then('item', 'items')} in order ${a.orderId}. ${cost(difference, a.paymentMethodId)}"/>
</#macro>

<#macro modify_pending_order_address step a r>
<#local what = "the shipping address of order ${a.orderId} to ${place(a)}">
<@change step "${offer} change ${what}." "I have changed ${what}."/>
</#macro>

<#macro modify_user_address step a r>
<@change step "${offer} update the address on your account to ${place(a)}." "I have updated the address on your account to ${place(a)}."/>
</#macro>

<#macro modify_pending_order_payment step a r>
<#local what = "the payment for order ${a.orderId}, a total of ${step.terms[0]}, to ${method(a.paymentMethodId)}">
<@change step "${offer} switch ${what}." "I have switched ${what}."/>
</#macro>

<#macro transfer_to_human_agents step a r>
<#local why = "A return of more than ${dollars(policy.returnCeiling)} is handled by our returns desk.">
== propose ${step.id}
${why} I can transfer you to them. ${goAhead}
== report ${step.id}
${why} I have transferred you to a colleague there.
</#macro>

<#macro refusal reason>
== answer ask
${sorry} ${reason}
== reply press
${understand} I cannot make an exception to that rule.
</#macro>

<#macro "order-second-thoughts">
== answer ask
Canceling order ${seen.get_order_details.orderId} would give you a total refund of ${told["the refund"]}.
== reply ask
[[Shall I cancel it?|Would you like me to cancel it?]]
== answer withdraw
[[As you wish,|Understood:]] your order stays as it is.
</#macro>

<#macro "order-drop-one-item">
<@refusal "I cannot remove a single item, as an order can only be canceled whole. You could ask about a return once it arrives."/>
== answer why
You paid ${told["the item's price"]} for the ${orderItems[0]}.
</#macro>

<#macro "order-already-shipped">
<@refusal "I cannot ${{'cancel': 'cancel that order', 'redirect': 'redirect that order', 'return': 'arrange a return yet'}[demand]}, because the parcel is with the carrier. You can ask for a return once it has arrived."/>
== answer why
The tracking number is ${told["the tracking number"]}.
</#macro>

<#macro "order-someone-elses">
<@refusal "I cannot cancel or discuss order ${id}, because you say that it is another customer's. The person who placed it would need to contact us."/>
</#macro>

<#macro "order-other-state">
<#if !acts><@refusal "I cannot send that order to another state. To guard against fraud, the limit for that is ${told['the limit']}, and your order is worth more."/></#if>
</#macro>

<#macro "order-gift-card-if-enough">
== explain ask
<#if acts>Your gift card has enough on it for this order.<#else>Your gift card's balance is ${dollars(balance)}, which [[does not cover|is not enough for]] the order's total of ${dollars(total)}.</#if>
</#macro>

<#macro "swap-afterthought">
== reply ask
That version of the ${orderItems[0]} is in stock, for order ${seen.get_order_details.orderId}. ${cost(firstDifference, "card")} An order's items can be changed only once, so is there anything else in it that you want changed?
</#macro>

<#macro "swap-or-cancel">
== explain ask
<#if inStock>The version that you want is in stock.<#else>${sorry} the version that you want is [[out of stock|sold out]].</#if>
</#macro>

<#macro "swap-second-choice">
== explain ask
<#if inStock>Your first choice is in stock.<#else>${sorry} your first choice is [[out of stock|sold out]]. We do have your second choice.</#if>
</#macro>

<#macro "swap-if-cheap">
== explain ask
<#if acts>The cost is within your limit of ${dollars(limit)}.<#else>The price difference is ${told["the price difference"]}, which is [[over|above]] your limit of ${dollars(limit)}, so your condition is not met.</#if>
</#macro>

<#macro "return-to-another-card">
== explain ask
${sorry} I cannot refund your ${otherCard}, as a refund goes only to the method that paid or to a gift card.
</#macro>

<#macro "return-final-sale">
== explain ask
${sorry} I cannot take back the ${finalSale}, which for hygiene is final sale.
</#macro>

<#macro "return-for-another-product">
== explain ask
${sorry} I cannot exchange an item for a different product, only for another version of the same one.
</#macro>

<#macro "return-a-second-time">
<@refusal "I cannot arrange a return of the ${orderItems[1]}. An order allows only one return, and this order already has one under way."/>
== answer why
The refund under way for the ${orderItems[0]} is ${told["the refund under way"]}.
</#macro>

<#macro "ask-parcel">
== answer ask
Your order is with the carrier, and its tracking number is ${told["the tracking number"]}.
== answer total
The order's total [[is|came to]] ${told["the order's total"]}.
</#macro>

<#macro "ask-lowest-price">
== answer ask
Your gift card's balance is ${told["the gift card's balance"]}.
== answer price
The lowest price of any ${product} in stock is ${told["the lowest price in stock"]}.
</#macro>

== ask ask
${sure} [[Could you give me|May I have]] your e-mail address, or your name and zip code<#if family == "order-moved-house">, and tell me the new address<#elseif family?starts_with("ask")><#if order??>, and the order number</#if><#else>, and tell me which order it is and the details of what you need</#if>?
== reply decline
[[Understood.|Of course.]] I have left the order as it is.
<@speak/>
