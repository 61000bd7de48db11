<#import "../view/charts.ftlh" as charts>
<#-- Links to the runs behind a row. Only the viewer has any. -->
<#macro runs list><#list list><small class="runs"><#items as run><a href="${run.href}">${run.name}</a><#sep>, </#items></small></#list></#macro>

<#macro models board>
<#local measured = !board.published>
<div class="card flush">
<table class="list ranking<#if measured> measured</#if>">
  <thead><tr>
    <th scope="col" class="rank">#</th><th scope="col" class="name">Model</th><th scope="col" colspan="2" class="name">Accuracy</th>
    <#if measured><th scope="col">95% interval</th></#if>
    <th scope="col">Deviation</th><th scope="col">Cost</th><th scope="col">Time</th><th scope="col">Output tokens</th>
    <#if measured><th scope="col">Tool errors</th><th scope="col">Runs</th><th scope="col">Tasks</th></#if>
  </tr></thead>
  <#list board.entries as entry>
  <tbody<#if entry.marks?seq_contains("Pareto")> class="pareto"</#if>>
    <tr>
      <td class="rank">${entry.rank}</td>
      <th scope="row" class="name">
        <bdi>${entry.line.figures.name}</bdi>
        <#list entry.marks as mark> <span class="pill ${mark?keep_before(" ")?lower_case}">${mark?cap_first}</span></#list>
        <#if entry.providers?has_content>
        <details><summary>${entry.line.figures.provider} · ${entry.providers?size} providers</summary></details>
        <#elseif entry.line.figures.provider != "–"><small>${entry.line.figures.provider}</small></#if>
        <@runs entry.line.runs/>
      </th>
      <@cells entry.line measured/>
    </tr>
    <#list entry.providers as line>
    <tr class="provider">
      <td></td>
      <th scope="row" class="name"><bdi>${line.figures.provider}</bdi><#if line.role?has_content> <span class="pill">${line.role?cap_first}</span></#if><@runs line.runs/></th>
      <@cells line measured/>
    </tr>
    </#list>
  </tbody>
  </#list>
</table>
</div>
</#macro>

<#macro selfChecks lines>
<p><b>Self-checks</b> <span class="soft">Built-in agents test the harness. They are not models, and are not ranked.</span></p>
<div class="card flush">
<table class="list ranking">
  <thead><tr><th scope="col" class="name">Built-in agent</th><th scope="col" colspan="2" class="name">Accuracy</th><th scope="col">95% interval</th><th scope="col">Runs</th><th scope="col">Tasks</th></tr></thead>
  <#list lines as line>
  <tbody><tr><th scope="row" class="name">${line.figures.name}<@runs line.runs/></th><@accuracy line/><td>${line.figures.interval}</td><td>${line.figures.runs}</td><td>${line.figures.tasks}</td></tr></tbody>
  </#list>
</table>
</div>
</#macro>

<#macro cells line measured>
<#local row = line.figures>
<@accuracy line/><#if measured><td>${row.interval}</td></#if><td>${row.deviation}</td><td class="cost">${row.cost}</td><td>${row.time}</td><td>${row.tokens}</td><#if measured><td>${row.tool_errors}</td><td>${row.runs}</td><td>${row.tasks}</td></#if>
</#macro>

<#macro accuracy line>
<td class="accuracy">${line.figures.accuracy}</td><td class="gauge"><@charts.bar line.share line.low line.high/></td><#t>
</#macro>
