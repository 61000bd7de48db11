<#include "clauses.ftl">
# ${title}

## About this product

${product.name} belongs to the ${product.printedSeries} series. <#if product.kind == "deposit">A deposit keeps the edition of these terms under which it was booked.<#else>Each edition of these terms replaces the one before, for old and new customers alike.</#if>
<#list clauses as one>

## ${one.heading()}

${clause(one)}
</#list>
