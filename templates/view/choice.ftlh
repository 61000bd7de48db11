<#import "frame.ftlh" as frame>
<#import "charts.ftlh" as charts>
<@frame.page title=page.name crumbs=[{"text": page.name, "href": page.href}]>
<div class="heading"><div><h1>${page.name}</h1><p>A choice among ${page.about}</p></div></div>
<div class="stack" data-part="choice">
  <section class="card why answer ${page.outcome?switch("winner", "passed", "within_margin", "running", "errored")}">
    <h2>${page.conclusions[0]}</h2>
    <ul><#list page.conclusions[1..] as sentence><li>${sentence}</li></#list></ul>
  </section>
  <div class="card flush"><table class="list candidates">
    <thead><tr><th>Candidate</th><th class="number">Score</th><th class="wide minor">95% interval</th><th class="number minor">Tasks</th><th class="number minor">Cost each</th><th class="number minor">Latency</th><th><span class="unseen">Comparison</span></th></tr></thead>
    <tbody>
    <#list page.candidates as one>
      <tr>
        <td>
          <#if one.href??><a data-item href="${one.href}">${one.name}</a><#else>${one.name}</#if>
          <span class="pill ${one.verdict?switch("winner", "passed", "within_margin", "running", "beaten", "failed", "")}">${one.verdict_text?cap_first}</span>
          <#if one.cheapest> <span class="pill passed">Cheapest as good</span></#if>
          <#if one.built_in> <span class="pill">built in</span></#if>
        </td>
        <#if one.score??>
          <td class="number"><b>${one.score.text}</b></td>
          <td class="minor"><@charts.rate one.score/><p class="soft small">${one.score.range}</p></td>
        <#else>
          <td class="number">–</td><td class="soft small minor">Nothing is scored.</td>
        </#if>
        <td class="number minor">${one.tasks}</td>
        <td class="number minor">${one.cost!"–"}</td>
        <td class="number minor">${one.latency!"–"}</td>
        <td class="number"><#if one.comparison??><a class="over" href="${one.comparison}">Compare</a></#if></td>
      </tr>
    </#list>
    </tbody>
  </table></div>
  <p class="soft small">The intervals hold however early the play stopped. Cost is the agent's for a conversation, and latency is its median for a reply.</p>
  <div class="<#if page.scores?? && page.costs??>pair</#if>">
    <#if page.scores??><@frame.card title="Score as the tasks went by" note="A line ends where its candidate stopped."><@charts.trails page.scores/></@frame.card></#if>
    <#if page.costs??><@frame.card title="Cost against score" note="with 95% intervals"><@charts.plot page.costs/></@frame.card></#if>
  </div>
</div>
</@frame.page>
