<#include "clauses.ftl">
<#assign notice = circular.notice>
# ${notice.title()}

## ${heading}

<#if notice.change == "withdrawn">
${circular.title()} is withdrawn with effect from ${notice.day}.
<#elseif notice.change == "extended">
${circular.title()} does not lapse on ${circular.until}. It stays in force, without a break, until ${notice.day}.
<#elseif notice.change == "widened">
${circular.title()} also covers the ${notice.alsoCovers}, and has done so from its first day.
<#elseif circular.figure == 0 || set.figure == 0>
<#-- A clause that sets nothing may have no figure in it to correct, so it is replaced whole. -->
${circular.title()} was issued with the wrong wording. From its first day, read it as saying: "${clause(set)}"
<#else>
${circular.title()} was issued with a wrong figure. From its first day, read it as giving ${figure(set)}.
</#if>
