<#import "frame.ftlh" as frame>
<#import "charts.ftlh" as charts>
<@frame.page title="Audit of " + page.judge>
<#assign tone = page.usable?then("passed", "failed")>
<div class="heading"><div><div class="line"><h1>Audit of ${page.judge}</h1><span class="pill ${tone}">${page.usable?then("Usable", "Unusable")}</span></div><p>${page.about}</p></div></div>
<div class="stack">
  <section class="card why ${tone}">
    <p><b>${page.advice}</b></p>
    <#list page.notes as note><p class="soft">${note}</p></#list>
  </section>
  <div class="pair">
    <@frame.card title="Judge against reward" note="A dot is a run. With a good judge they rise from left to right."><@charts.plot page.plot/></@frame.card>
    <@frame.card title="Figures">
      <table class="figures-of-audit">
      <#list page.figures as figure><tr><th>${figure.name}</th><td class="number"><b>${figure.value}</b></td><td class="soft small">${figure.meaning}</td></tr></#list>
      </table>
    </@frame.card>
  </div>
  <div class="card flush"><table class="list dense">
    <thead><tr><th>Audited run</th><th>Agent</th><th class="number">Reward</th><th class="number">Judge's score</th><th class="number">Completed</th></tr></thead>
    <tbody>
    <#list page.configurations as row>
      <tr><td><@frame.link row.href!>${row.run}</@frame.link><#if row.control> <span class="pill">control</span></#if></td><td>${row.agent}</td><td class="number">${row.reward}</td><td class="number">${row.score}</td><td class="number soft">${row.completion}</td></tr>
    </#list>
    </tbody>
  </table></div>
  <#list page.coverage as run><#if run.stale?has_content>
    <p class="notice">This audit is stale for <a href="${run.href}">${run.run}</a>: ${run.stale?join("; ")}.</p>
  </#if></#list>
</div>
</@frame.page>
