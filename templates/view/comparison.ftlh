<#import "frame.ftlh" as frame>
<#import "charts.ftlh" as charts>

<#macro menu name chosen role>
<label class="line"><b>${name?upper_case}</b><select name="${name}" aria-label="${name?upper_case}, the ${role}">
  <option value="">Choose the ${role}</option>
  <#list page.runs as run><option value="${run}"<#if run == chosen> selected</#if>>${run}</option></#list>
</select></label>
</#macro>

<#macro trials t>
<#local tone = (t.passed == t.scored)?then("passed", (t.passed == 0)?then("failed", ""))>
<span class="pill ${tone}"><#if t.scored == 1>${tone?cap_first}<#else>${t.passed} of ${t.scored}</#if></span>
</#macro>

<#macro figures f>
<#local tone = {"better": "passed", "worse": "failed", "undecided": "errored"}[f.decision]>
<#list f.warnings as warning><p class="notice">${warning}</p></#list>
<section class="card why verdict ${tone}">
  <div>
    <h2>${f.verdict}</h2>
    <p class="soft">The difference, B minus A, is ${f.gap.text} points, with a 95% interval of ${f.gap.range}. The data is ${f.about}.</p>
  </div>
  <@charts.gap f.gap "A is better" "B is better"/>
</section>
<div class="tiles">
<#list f.sides as side>
  <section class="card side-${side?is_first?then("a", "b")}">
    <h2><span class="key">${side?is_first?then("A", "B")}: <a href="${side.run.href}">${side.run.text}</a></span></h2>
    <b>${side.rate.text}</b>
    <p>${side.rate.range} (95%)</p>
    <p>${side.agent}<#if side.built_in> (built in, no model)</#if>, ${side.note}</p>
  </section>
</#list>
</div>
<div class="pair ragged">
  <@frame.card title=(f.groups?size gt 1)?then("Reward by category", "Reward") note="A above B, with 95% intervals, and the difference">
    <table class="bars paired">
    <#list f.groups as group>
      <tr>
        <td class="name" title="${group.name}">${group.name}</td>
        <td><span class="side-a"><@charts.rate group.a/></span><span class="side-b"><@charts.rate group.b/></span></td>
        <td class="value number">${group.gap}</td>
        <td class="extra number soft small">${group.size}</td>
      </tr>
    </#list>
    </table>
  </@frame.card>
  <@frame.card title="What the verdict rests on"><@frame.facts f.evidence/></@frame.card>
</div>
</#macro>

<#macro flipped flips>
<div class="line spread" id="flipped">
  <div><h2>Tasks that flipped</h2><p class="soft">Each opens with the two conversations side by side.</p></div>
  <@frame.tabs flips.tabs "How B did" "worse"/>
</div>
<#list flips.rows>
<div>
<div class="card flush"><table class="list dense wraps<#if flips.rows[0].failure.task?length gt 48> long</#if>">
  <thead><tr><th>In B</th><th>Task</th><th>A</th><th>B</th><th>Why the weaker one failed</th></tr></thead>
  <tbody>
  <#items as row>
    <tr id="${row.id}">
      <td class="${row.worse?then("failed", "passed")} toned">${row.worse?then("Worse", "Better")}</td>
      <td class="task"><a data-item href="${row.href}">${row.failure.task}</a></td>
      <td><@trials row.a/></td>
      <td><@trials row.b/></td>
      <td class="clipped"><#if row.failure.cause??><span class="cause">${row.failure.cause}</span> </#if><span class="soft">${row.failure.reason!}</span></td>
    </tr>
  </#items>
  </tbody>
</table></div>
<@frame.pager flips/>
</div>
<#else>
<p class="card empty">No task flipped<#if !flips.tabs[0].current> this way</#if>.</p>
</#list>
</#macro>

<@frame.page title="Comparison" crumbs=[{"text": "Comparison", "href": "#"}]>
<div class="heading">
  <div><h1>Is B better than A?</h1></div>
  <form class="line" action="/compare" autocomplete="off">
    <@menu "a" page.a "baseline"/>
    <@menu "b" page.b "candidate"/>
    <button>Compare</button>
    <#if page.a?has_content && page.b?has_content><a class="button" href="${page.swapped}">Swap</a></#if>
  </form>
</div>
<div class="stack" data-part="comparison">
<#list page.obstacles>
  <div class="notice">
    <p>These runs differ in more than the agent, so a gap between them need not be the agent's doing. From A to B:</p>
    <ul><#items as obstacle><li>${obstacle}</li></#items></ul>
    <#if page.forced??><a class="button" href="${page.forced}">Compare them anyway</a></#if>
  </div>
</#list>
<#if page.figures?? && page.flips??>
  <@figures page.figures/>
  <@flipped page.flips/>
<#elseif page.problem??>
  <p class="notice">${page.problem}</p>
<#elseif !page.obstacles?has_content>
  <p class="card empty">Choose two runs on the same tasks, to see which is better and which tasks flipped.</p>
</#if>
</div>
</@frame.page>
