<#import "frame.ftlh" as frame>
<#import "transcript.ftlh" as transcript>

<#macro trials list>
<#if list?size gt 1><nav class="line trials" aria-label="Trials"><span class="soft small">Trials&nbsp;</span><#list list as trial><a class="trial ${trial.result}" href="${trial.href}" title="Trial ${trial.number} ${trial.result}"<#if trial.current> aria-current="true"</#if>>${trial.number}</a></#list></nav></#if>
</#macro>

<#macro outcome side>
<div class="stack">
  <div class="line side">
    <h2><a href="${side.href}">${side.run}</a></h2><@frame.pill side.conversation.result/>
    <span class="soft small">Trial ${side.conversation.trial} of ${side.conversation.agent}</span>
    <@trials side.trials/>
  </div>
  <@transcript.why side.conversation true/>
</div>
</#macro>

<#macro controls>
<#if page.others?has_content>
<details class="menu">
  <summary class="button">Beside</summary>
  <nav aria-label="Set it beside"><#list page.others as other><a href="${other.href}">${other.text}</a></#list></nav>
</details>
</#if>
<@frame.steps previous=(page.previous!"") next=(page.next!"")/>
</#macro>

<#assign s = page.left.conversation>
<@frame.page title=s.task + ", trial " + s.trial crumbs=page.crumbs>
<#if page.right??>
  <div class="heading"><div><@transcript.title s/><p>${s.purpose!}</p></div><div class="line"><@controls/></div></div>
  <div class="stack">
    <#if page.briefs_differ><p class="notice">These runs give the task different briefs, so it is not the same task. The brief below is that of ${page.left.run}.</p></#if>
    <#assign sides = [page.left, page.right]>
    <div class="pair"><#list sides as side><@outcome side/></#list></div>
    <div class="pair"><#list sides as side><@transcript.chat side.conversation side.run/></#list></div>
    <div class="pair ragged"><#list sides as side><div class="stack"><h2 class="narrow">${side.run}, trial ${side.conversation.trial}</h2><@transcript.checks side.conversation/><@transcript.rows side.conversation/></div></#list></div>
    <@transcript.brief s/>
  </div>
<#else>
  <@transcript.heading s><@trials page.left.trials/><@controls/></@transcript.heading>
  <#if page.absent??><p class="notice filters">${page.absent}</p></#if>
  <@transcript.whole s/>
</#if>
</@frame.page>
