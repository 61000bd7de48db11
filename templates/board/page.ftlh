<#import "plot.ftlh" as chart>
<#import "table.ftlh" as table>
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>Leaderboard · Parley</title>
<style>
<#include "style.css" parse=false>
</style>
</head>
<body>
<header class="top">
  <div>
    <p class="brand">Parley</p>
    <h1>Leaderboard</h1>
    <p class="muted">As of ${date}<#if sections?filter(s -> !s.published)?has_content>, from the runs of the last ${windowDays} days</#if>.</p>
  </div>
  <#list downloads>
  <p class="downloads"><#items as file><a href="${file}">${file?ends_with(".manifest.json")?then("Manifest", file?keep_after_last(".")?upper_case)}</a></#items></p>
  </#list>
</header>
<main>
<#if sections?size gt 1>
<nav aria-label="Boards">
  <#list sections as board>
  <a href="#${board.id}">${board.title}<#if board.hint?has_content><small>${board.hint}</small></#if><span>${board.entries?size}</span></a>
  </#list>
</nav>
</#if>
<#list sections as board>
<section id="${board.id}">
  <h2>${board.title}<#if board.published> <span class="tag">Published figures</span></#if></h2>
  <dl class="facts">
    <#list board.facts as label, value><div><dt>${label}</dt><dd>${value}</dd></div></#list>
    <#if board.published && attribution?has_content><div><dt>Credit</dt><dd>${attribution}</dd></div></#if>
  </dl>
  <#list board.notes><div class="notes"><#items as note><p>${note}</p></#items></div></#list>
  <#list board.picks>
  <div class="picks">
    <#items as pick>
    <div class="card">
      <h3>${pick.title}</h3>
      <p class="pick">${pick.figures.name}</p>
      <p class="stats"><span><b>${pick.figures.accuracy}</b> accuracy</span><span><b>${pick.figures.cost}</b> a task</span><span><b>${pick.figures.time}</b> a task</span></p>
    </div>
    </#items>
  </div>
  </#list>
  <#if board.plot??><@chart.plot board.plot valuePoints/></#if>
  <#if board.entries?has_content><@table.models board/><#else><p class="card empty">No model is ranked on this board.</p></#if>
  <#if board.selfChecks?has_content><@table.selfChecks board.selfChecks/></#if>
  <#list board.leftOut>
  <details class="left-out"<#if !board.entries?has_content> open</#if>>
    <summary>Left out (${board.leftOut?size})</summary>
    <ul><#items as out><li><b>${out.name}</b>: ${out.reason}.</li></#items></ul>
  </details>
  </#list>
</section>
<#else>
<p class="card empty">There are no runs to rank yet.</p>
</#list>
</main>
<footer>
  <h2>How to read this</h2>
  <dl>
    <div><dt>Accuracy</dt><dd>The share of tasks passed, with each run weighted by its scored tasks. Rows can be compared only within a board.</dd></div>
    <div><dt>Interval and deviation</dt><dd>The 95% interval takes the task as the unit of sampling. Deviation is the spread across runs, in points, and is not an interval.</dd></div>
    <div><dt>Providers</dt><dd>A model's row is its default routing if it has one, and otherwise its median provider. It is never picked for being the best.</dd></div>
    <div><dt>Pareto</dt><dd>No other model is at least as accurate and at least as cheap, and better at one of the two.</dd></div>
    <div><dt>Best value and fastest</dt><dd>The cheapest Pareto row, and the quickest row, within ${valuePoints} points of the top accuracy.</dd></div>
    <div><dt>Cost, time and tool errors</dt><dd>Cost and output tokens are the agent's, for one task; time is the whole conversation's. Tool errors are the share of tool-calling replies with a malformed call. A dash means unknown.</dd></div>
  </dl>
  <p class="muted">The method is that of <a href="${methodUrl}" rel="noreferrer">OpenRouter's τ²-bench airline leaderboard</a>; the intervals are Parley's.<#if attribution?has_content> Figures: ${attribution?ensure_ends_with(".")}</#if><#if license?has_content> Licence: ${license}.</#if></p>
</footer>
</body>
</html>
