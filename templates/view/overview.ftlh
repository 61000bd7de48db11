<#-- A run's figures, for its page and for the offline report. -->
<#import "frame.ftlh" as frame>
<#import "charts.ftlh" as charts>

<#macro heading run>
<div class="heading">
  <div>
    <div class="line"><h1>${run.name}</h1><#if run.state != "finished"><@frame.pill run.state/></#if></div>
    <p>${run.agent}<#if run.built_in> (built in)</#if> on ${run.data}<#if !run.logged>, split ${run.split}</#if></p>
  </div>
  <#nested>
</div>
</#macro>

<#macro setup o><@frame.card title="Setup"><@frame.facts o.setup/></@frame.card></#macro>

<#macro figures o>
<div class="stack">
  <#if o.run.built_in><p class="notice">This is a self-check with the built-in ${o.run.agent} agent. It is no model's score.</p></#if>
  <#list o.warnings as warning><p class="notice">${warning}</p></#list>
  <div class="tiles">
  <#list o.tiles as tile>
    <section class="card"><h2>${tile.name}</h2><b>${tile.value}</b><p>${tile.note}</p></section>
  </#list>
  </div>
  <#if o.run.logged>
  <div class="pair ragged">
    <@frame.card title="Findings" note="the worst in each chat">
      <#if o.causes?has_content><@charts.causes o.causes/><#else><p class="soft">Nothing was found.</p></#if>
    </@frame.card>
    <@setup o/>
  </div>
  <#else>
  <div class="pair ragged">
    <div class="stack">
      <#if o.categories?has_content>
      <@frame.card title="Reward by category" note="with 95% intervals"><@charts.groups list=[o.all] + o.categories/></@frame.card>
      <#elseif o.all??>
      <@frame.card title="Reward" note="with its 95% interval"><@charts.groups list=[o.all]/></@frame.card>
      </#if>
      <#if o.traps?has_content>
      <@frame.card title="Reward by trap" note="a task counts under each of its traps; twins lack the trap"><@charts.groups o.traps/></@frame.card>
      </#if>
      <@frame.card title="pass^k" note="the chance that k trials of a task all pass">
        <#if o.pass_hats??><@charts.plot o.pass_hats/><#else><p class="soft">It takes two or more scored trials of every task, as with <code>--num-trials 4</code>.</p></#if>
      </@frame.card>
      <#if o.families?has_content>
      <@frame.card title="Reward by family" note="weakest first">
        <@charts.groups o.families[0..*10]/>
        <#if o.families?size gt 10><details class="more"><summary>Show all ${o.families?size}</summary><@charts.groups o.families[10..]/></details></#if>
      </@frame.card>
      <#else><@setup o/>
      </#if>
    </div>
    <div class="stack">
      <@frame.card title="Why conversations failed" note="one headline cause each" + (o.suspected gt 0)?then("; " + o.suspected + " only suspected", "")>
        <#if o.causes?has_content><@charts.causes o.causes/><#else><p class="soft">There is no failure to explain<#if o.live> yet</#if>.</p></#if>
      </@frame.card>
      <@frame.card title="Cost against reward" note=(o.costs?? && o.costs.dots?size gt 1)?then("with other runs on the same tasks", "")>
        <#if o.costs??><@charts.plot o.costs/><#else><p class="soft"><#if o.run.built_in>A built-in agent calls no model, so it has no cost.<#else>The agent's cost is unknown for this run.</#if></p></#if>
      </@frame.card>
      <#if o.families?has_content><@setup o/></#if>
      <#if o.usage?has_content><@frame.card title="Model use"><@frame.facts o.usage/></@frame.card></#if>
    </div>
  </div>
  </#if>
</div>
</#macro>
