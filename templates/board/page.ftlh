<#import "../view/frame.ftlh" as frame>
<#import "../view/charts.ftlh" as charts>
<#import "table.ftlh" as table>

<#macro section board>
<section class="stack board" id="${board.id}">
  <h2>${board.title}<#if board.hint?has_content> <small class="soft">${board.hint}</small></#if><#if board.published> <span class="pill">Published figures</span></#if></h2>
  <dl class="terms">
    <#list board.facts as label, value><div><dt>${label}</dt><dd>${value}</dd></div></#list>
    <#if board.published && page.attribution??><div><dt>Credit</dt><dd>${page.attribution}</dd></div></#if>
  </dl>
  <#list board.notes><div class="notice"><#items as note><p>${note}</p></#items></div></#list>
  <#list board.picks>
  <div class="tiles picks">
    <#items as pick>
    <div class="card">
      <h3>${pick.title}</h3>
      <b>${pick.figures.name}</b>
      <p class="line"><span><strong>${pick.figures.accuracy}</strong> accuracy</span><span><strong>${pick.figures.cost}</strong> a task</span><span><strong>${pick.figures.time}</strong> a task</span></p>
    </div>
    </#items>
  </div>
  </#list>
  <#if board.plot??>
  <section class="card">
    <header>
      <h2>Accuracy against cost</h2>
      <p class="line"><span class="key">Pareto</span><span class="key best">Best value</span><span class="key other">Others</span><span class="key band">Within ${page.value_points} points of the top</span></p>
    </header>
    <div class="scroll"><@charts.plot board.plot/></div>
  </section>
  </#if>
  <#if board.entries?has_content><@table.models board/><#else><p class="soft">No model is ranked on this board.</p></#if>
  <#if board.self_checks?has_content><@table.selfChecks board.self_checks/></#if>
  <#list board.left_out>
  <details class="soft"<#if !board.entries?has_content> open</#if>>
    <summary>Left out (${board.left_out?size})</summary>
    <ul><#items as out><li><b>${out.name}</b>: ${out.reason}.<@table.runs out.runs/></li></#items></ul>
  </details>
  </#list>
</section>
</#macro>

<#macro content>
<div class="stack">
<div class="heading">
  <div>
    <h1>Leaderboard</h1>
    <p>As of ${page.date}<#if page.sections?filter(s -> !s.published)?has_content>, from the runs of the last ${page.window_days} days</#if>.</p>
  </div>
  <#list page.downloads>
  <span class="line"><#items as file><a class="button" href="${file}" download>${file?ends_with(".manifest.json")?then("Manifest", file?keep_after_last(".")?upper_case)}</a></#items></span>
  </#list>
</div>
<#local filled = page.sections?filter(s -> s.entries?has_content || s.self_checks?has_content)>
<#if filled?size gt 1>
<nav class="line boards" aria-label="Boards">
  <#list filled as board>
  <a class="button" href="#${board.id}">${board.title}<#if board.hint?has_content><small class="soft">${board.hint}</small></#if><span class="pill"><#if board.entries?has_content>${board.entries?size}<#else>self-checks</#if></span></a>
  </#list>
</nav>
</#if>
<#list filled as board><@section board/></#list>
<#list page.sections?filter(s -> !s.entries?has_content && !s.self_checks?has_content)>
<details class="board"<#if !filled?has_content> open</#if>>
  <summary>Boards whose runs are all left out (${page.sections?size - filled?size})</summary>
  <div class="stack"><#items as board><@section board/></#items></div>
</details>
</#list>
<#if !page.sections?has_content><p class="card empty">There are no runs to rank yet.</p></#if>
<footer class="stack board">
  <h2>How to read this</h2>
  <dl class="terms glossary">
    <div><dt>Accuracy</dt><dd>The share of tasks passed, with each run weighted by its scored tasks. Rows can be compared only within a board.</dd></div>
    <div><dt>Interval and deviation</dt><dd>The 95% interval takes the task as the unit of sampling. Deviation is the spread across runs, in points, and is not an interval.</dd></div>
    <div><dt>Providers</dt><dd>A model's row is its default routing if it has one, and otherwise its median provider. It is never picked for being the best.</dd></div>
    <div><dt>Pareto</dt><dd>No other model is at least as accurate and at least as cheap, and better at one of the two.</dd></div>
    <div><dt>Best value and fastest</dt><dd>The cheapest Pareto row, and the quickest row, within ${page.value_points} points of the top accuracy. A model that passes nothing is neither.</dd></div>
    <div><dt>Cost, time and tool errors</dt><dd>Cost and output tokens are the agent's, for one task; time is the whole conversation's. Tool errors are the share of tool-calling replies with a malformed call. A dash means unknown.</dd></div>
  </dl>
  <p class="soft">The method is that of <a href="${page.method_url}" rel="noreferrer">OpenRouter's τ²-bench airline leaderboard</a>; the intervals are Parley's.<#if page.attribution?has_content> Figures: ${page.attribution?ensure_ends_with(".")}</#if><#if page.license?has_content> Licence: ${page.license}.</#if></p>
</footer>
</div>
</#macro>

<#if page.served>
<@frame.page title="Leaderboard" crumbs=[{"text": "Leaderboard", "href": "/leaderboard"}]><div data-part="boards"><@content/></div></@frame.page>
<#else>
<@frame.top "Leaderboard">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<style>${page.style?no_esc}</style>
</@frame.top>
<body>
<header class="top"><div><@frame.brand "#"/></div></header>
<main><@content/></main>
</body>
</html>
</#if>
