<#import "frame.ftlh" as frame>
<#import "charts.ftlh" as charts>
<@frame.page title="Runs">
<div class="heading"><div><h1>Runs</h1><p>In ${page.folder}, newest first</p></div></div>
<div class="stack" data-part="runs">
<#list page.choices>
  <div class="card flush"><table class="list">
    <thead><tr><th>Choice</th><th>Answer</th><th class="number minor">Candidates</th></tr></thead>
    <tbody>
    <#items as choice>
      <tr><td class="task"><a data-item href="${choice.href}">${choice.name}</a></td><td>${choice.answer}</td><td class="number minor">${choice.candidates}</td></tr>
    </#items>
    </tbody>
  </table></div>
</#list>
<#if page.runs?has_content>
  <div class="card flush"><table class="list">
    <thead><tr><th>Run</th><th class="minor">Agent and customer</th><th class="number">Reward</th><th class="wide minor">95% interval</th><th class="number">Conversations</th><th class="number minor">Cost each</th><th class="number minor">Started (UTC)</th></tr></thead>
    <tbody>
    <#list page.runs as run>
      <tr>
        <td class="run"><a data-item href="${run.href}">${run.name}</a><#if run.state != "finished"> <@frame.pill run.state/></#if><p class="soft small">${run.domain} · <#if run.logged>logged chats<#else>split ${run.split}</#if></p></td>
        <td class="minor">${run.agent}<#if run.built_in> <span class="pill">built in</span></#if><p class="soft small">${run.customer}</p></td>
        <#if run.reward??>
          <td class="number"><b>${run.reward.text}</b></td>
          <td class="minor"><@charts.rate run.reward/><p class="soft small">${run.reward.range}</p></td>
        <#else>
          <td></td><td class="soft small minor">Nothing is scored.</td>
        </#if>
        <td class="number">${run.ended}<#if run.state != "finished"><@charts.progress run.progress/></#if><#if run.errored??><p class="soft small">${run.errored} errored</p></#if></td>
        <td class="number minor">${run.cost!"–"}</td>
        <td class="number soft minor">${run.started}</td>
      </tr>
    </#list>
    </tbody>
  </table></div>
<#else>
  <div class="card empty">There are no runs here yet. This one needs no key, and will appear as it starts:<br><code>./parley run --split lite --agent careless</code></div>
</#if>
<#if page.audits?has_content>
  <div class="card flush"><table class="list">
    <thead><tr><th>Audited judge</th><th>What it may be used for</th><th class="number">Runs</th></tr></thead>
    <tbody>
    <#list page.audits as audit>
      <tr>
        <td class="task"><a data-item href="${audit.href}">${audit.judge}</a> <span class="pill ${audit.usable?then("passed", "failed")}">${audit.usable?then("Usable", "Unusable")}</span></td>
        <td class="soft">${audit.advice}</td>
        <td class="number">${audit.runs}</td>
      </tr>
    </#list>
    </tbody>
  </table></div>
</#if>
<#list page.problems as problem><p class="notice"><b>${problem.name}</b> is not shown. ${problem.value}</p></#list>
</div>
</@frame.page>
