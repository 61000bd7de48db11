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
<form class="line" action="${page.left.href}">
  <select name="beside" aria-label="Beside another run">
    <option value="">${(page.right??)?then("This run alone", "Beside another run")}</option>
    <#list page.others as other><option<#if other == (page.right.run)!""> selected</#if> value="${other}">${other}</option></#list>
  </select>
  <noscript><button>Show</button></noscript>
</form>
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
    <div class="pair ragged"><#list sides as side><div class="stack"><@transcript.checks side.conversation/><@transcript.rows side.conversation/></div></#list></div>
    <@transcript.brief s/>
  </div>
<#else>
  <@transcript.heading s><@trials page.left.trials/><@controls/></@transcript.heading>
  <@transcript.whole s/>
</#if>
</@frame.page>
