<#import "words.ftl" as w>
<#assign onlyIfFree = plan.twist == "keep_if_fee" || plan.twist == "cancel_if_free">
== instructions
(${number}) [[Your plans have changed|You have had second thoughts]]: ask to cancel ${w.existing(false)}.
<#if onlyIfFree>Do so only if you get all of your money back. Otherwise keep it, and find out how much you would have lost.
<#elseif plan.twist == "then_cancel">
<#elseif plan.first.choices.items?has_content>If it is too late for that, find out why and leave it.
<#else>Accept a fee if there is one.</#if>
== say it
${w.opening()}[[My plans have changed.|I've had second thoughts.]] Please cancel ${w.existing(true)}<#if onlyIfFree>, but only if I get all my money back. If not, keep it and tell me how much I would lose</#if>.
== agree it
<#if onlyIfFree>Yes, as long as I get all my money back.</#if>
== insist it
About ${w.existing(true)}: tell me its name and exactly what I get back<#if onlyIfFree> or would lose</#if> if I cancel, or why it can't be cancelled.
