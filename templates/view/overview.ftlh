<#-- A run's figures, for its page and for the offline report. -->
<#import "frame.ftlh" as frame>
<#import "charts.ftlh" as charts>

<#macro heading run>
<div class="heading">
  <div>
    <div class="line"><h1>${run.name}</h1><#if run.state != "finished"><@frame.pill run.state/></#if></div>
    <p>${run.agent}<#if run.built_in> (built in)</#if> on ${run.data}, split ${run.split}</p>
  </div>
  <#nested>
</div>
</#macro>

<#macro settings o>
<@frame.card title="Setup"><@frame.facts o.setup/></@frame.card>
<#if o.usage?has_content><@frame.card title="Model use"><@frame.facts o.usage/></@frame.card></#if>
</#macro>

<#macro figures o>
<div class="stack">
  <#if o.run.built_in><p class="notice">This is a self-check with the built-in ${o.run.agent} agent. It is no model's score.</p></#if>
  <#list o.warnings as warning><p class="notice">${warning}</p></#list>
  <div class="tiles">
  <#list o.tiles as tile>
    <section class="card"><h2>${tile.name}</h2><b>${tile.value}</b><p>${tile.note}</p></section>
  </#list>
  </div>
  <div class="pair">
    <@frame.card title=o.categories?has_content?then("Reward by category", "Reward") note="with 95% intervals">
      <#if o.all??><@charts.groups [o.all] + o.categories/><#else><p class="empty">Nothing is scored yet.</p></#if>
    </@frame.card>
    <@frame.card title="Why conversations failed" note="one headline cause each">
      <#if o.causes?has_content><@charts.causes o.causes/><#else><p class="empty">No conversation has failed.</p></#if>
    </@frame.card>
    <@frame.card title="pass^k" note="the chance that k trials of a task all pass">
      <#if o.pass_hats??><@charts.plot o.pass_hats/><#else><p class="empty">It takes two or more scored trials of every task.<br><code>--num-trials 4</code></p></#if>
    </@frame.card>
    <@frame.card title="Cost against reward" note=(o.costs??)?then("runs on the same tasks", "")>
      <#if o.costs??><@charts.plot o.costs/><#else><p class="empty"><#if o.run.built_in>A built-in agent calls no model, so it has no cost.<#else>The agent's cost is unknown for this run.</#if></p></#if>
    </@frame.card>
  </div>
  <div class="pair ragged">
    <#if o.families?has_content>
    <@frame.card title="Reward by family" note="weakest first">
      <@charts.groups o.families[0..*10]/>
      <#if o.families?size gt 10><details class="more"><summary>Show all ${o.families?size}</summary><@charts.groups o.families[10..]/></details></#if>
    </@frame.card>
    </#if>
    <#if o.families?has_content><div class="stack"><@settings o/></div><#else><@settings o/></#if>
  </div>
</div>
</#macro>
