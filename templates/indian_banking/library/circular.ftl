<#include "clauses.ftl">
<#assign holdings = {"account": "accounts", "card": "cards", "deposit": "fixed deposits"}[kind]>
<#assign covered = {
  "product": "the ${circular.addressee}",
  "series": "all ${holdings} of the ${circular.addressee} series",
  "group": "all ${holdings} of ${circular.addressee}",
  "state": "all ${holdings} of customers whose registered address is in ${circular.addressee}"}[circular.scope]>
# ${circular.title()}

## ${set.heading()}

This covers ${covered}, old and new, from ${circular.from}<#if circular.until??> to ${circular.until}</#if>. ${clause(set)}
