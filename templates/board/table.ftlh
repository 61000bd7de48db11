<#macro models board>
<#local measured = !board.published>
<div class="card scroll">
<table<#if measured> class="measured"</#if>>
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
        <#list entry.marks as mark> <span class="tag ${(mark == "best value")?then("value", mark?lower_case)}">${mark?cap_first}</span></#list>
        <#if entry.providers?has_content>
        <details><summary>${entry.line.figures.provider} · ${entry.providers?size} providers</summary></details>
        <#elseif entry.line.figures.provider != "–"><small>${entry.line.figures.provider}</small></#if>
      </th>
      <@cells entry.line measured/>
    </tr>
    <#list entry.providers as line>
    <tr class="provider">
      <td></td>
      <th scope="row" class="name"><bdi>${line.figures.provider}</bdi><#if line.role?has_content> <span class="tag">${line.role?cap_first}</span></#if></th>
      <@cells line measured/>
    </tr>
    </#list>
  </tbody>
  </#list>
</table>
</div>
</#macro>

<#macro selfChecks lines>
<h3 class="aside">Self-checks <span>Built-in agents test the harness. They are not models, and are not ranked.</span></h3>
<div class="card scroll">
<table>
  <thead><tr><th scope="col" class="name">Built-in agent</th><th scope="col" colspan="2" class="name">Accuracy</th><th scope="col">95% interval</th><th scope="col">Runs</th><th scope="col">Tasks</th></tr></thead>
  <#list lines as line>
  <tbody><tr><th scope="row" class="name">${line.figures.name}</th><@accuracy line/><td>${line.figures.interval}</td><td>${line.figures.runs}</td><td>${line.figures.tasks}</td></tr></tbody>
  </#list>
</table>
</div>
</#macro>

<#macro cells line measured>
<#local row = line.figures>
<@accuracy line/><#if measured><td>${row.interval}</td></#if><td>${row.deviation}</td><td class="cost">${row.cost}</td><td>${row.time}</td><td>${row.tokens}</td><#if measured><td>${row.toolErrors}</td><td>${row.runs}</td><td>${row.tasks}</td></#if>
</#macro>

<#macro accuracy line>
<td class="accuracy">${line.figures.accuracy}</td><td class="bar"><svg viewBox="0 0 100 12" preserveAspectRatio="none" aria-hidden="true"><rect class="track" y="3" width="100" height="6"/><rect class="fill" y="3" width="${line.share?string("0.#")}" height="6"/><#if line.high gt line.low><path d="M${line.low?string("0.#")} 1v10m0-5H${line.high?string("0.#")}m0-5v10"/></#if></svg></td><#t>
</#macro>
