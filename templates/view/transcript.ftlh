<#-- The parts of one conversation. s.prefix keeps anchors apart where a page holds several. -->
<#import "frame.ftlh" as frame>

<#macro cite s messages><#list messages[0..*8] as index> <a class="cite" href="#${s.prefix}m${index}">#${index}</a></#list></#macro>

<#macro why s always=false>
<#if s.reasons?has_content || s.labels?has_content>
<section class="card why ${s.result}">
  <header>
    <h2>${{"passed": "Passed, with a remark", "failed": "Why it failed", "errored": "Why it has no score", "flagged": "What was found"}[s.result]}</h2>
    <#if s.first_wrong??><a class="small" data-key="f" href="#${s.prefix}m${s.first_wrong}">${s.wrong_at_end?then("Go to the end", "Go to the first wrong step")}</a></#if>
  </header>
  <ul><#list s.reasons as reason><li>${reason.text}<@cite s reason.messages/><#if reason.card?? && s.checklists?size + s.rows?size gt 0> <a class="cite" href="#${s.prefix}${reason.card}">See the ${reason.card}</a></#if></li></#list></ul>
  <#list s.labels><div class="labels small"><#items as label>
    <span><span class="pill <#if label.headline>${s.result}</#if>">${label.name}</span></span>
    <span class="soft">${label.text}<@cite s label.messages/></span>
  </#items></div></#list>
</section>
<#elseif always && s.result != "clear">
<section class="card why passed"><header><h2>Passed</h2></header><p class="soft">Every check that counts was met.</p></section>
</#if>
</#macro>

<#macro chat s title="Conversation">
<@frame.card title=title note=s.size>
<ol class="chat">
<#list s.turns as turn>
  <#local wrong = s.first_wrong?? && turn.index == s.first_wrong>
  <li id="${s.prefix}m${turn.index}" class="${turn.party}<#if wrong> wrong</#if>">
    <a class="index"<#if !turn.calls?has_content> data-item</#if> href="#${s.prefix}m${turn.index}" aria-label="Message ${turn.index}">${turn.index}</a>
    <span class="who">${turn.party?cap_first}</span>
    <#if turn.calls?has_content>
      <div>
      <#if turn.text?has_content><p class="aside-text said" title="Sent with the calls. The other side never sees it.">${turn.text}</p></#if>
      <#list turn.calls as call>
        <details class="call">
          <summary data-item<#if call.answered_at??> id="${s.prefix}m${call.answered_at}"</#if>><b>${call.name}</b><code>${call.gist}</code><#if call.error><span class="pill errored">Error</span></#if></summary>
          <div>
            <h3>Arguments</h3><pre>${call.arguments}</pre>
            <#if call.result??><h3>Result<#if call.answered_at??>, message ${call.answered_at}</#if></h3><pre>${call.result}</pre><#else><h3>No result</h3></#if>
          </div>
        </details>
      </#list>
      </div>
    <#else>
      <div class="bubble"><span class="said">${turn.text}</span><#if turn.stop??> <span class="pill">${turn.stop}</span></#if></div>
    </#if>
    <#if wrong><p class="first">${s.wrong_at_end?then("Still wrong at the end", "First wrong step")}</p></#if>
    <#list turn.remarks as remark><p class="remark<#if !remark.fault> mild</#if>">${remark.text}</p></#list>
  </li>
</#list>
</ol>
</@frame.card>
</#macro>

<#macro checks s>
<#list s.checklists as checklist>
<@frame.card title=checklist.title note=checklist.note id=checklist?is_first?then(s.prefix + "steps", "")>
<ol class="checks">
<#list checklist.checks as check>
  <li class="<#if check.met??>${check.met?then("passed", "failed")}</#if>">
    <svg width="18" height="18" role="img" aria-label="<#if check.met??>${check.met?then("Met", "Not met")}<#else>Not checked</#if>"><circle cx="9" cy="9" r="9"/><path d="<#if check.met??>${check.met?then("M5.5 9.3l2.4 2.4 4.6-5", "M6 6l6 6m0-6l-6 6")}<#else>M6 9h6</#if>"/></svg>
    <span><#if check.code><b>${check.name}</b><#else>${check.name}</#if></span>
    <span><#if check.message??><@cite s, [check.message]/></#if></span>
    <#if check.detail?has_content><p>${check.detail}</p></#if>
    <#if check.whole??><details class="whole"><summary>All its arguments</summary><pre>${check.whole}</pre></details></#if>
    <#if check.nearest?? && check.nearest.fields?has_content>
    <div class="nearest"><@differences check.nearest.fields "Argument"><span class="soft">The nearest call</span><@cite s, [check.nearest.message]/></@differences></div>
    </#if>
  </li>
</#list>
</ol>
</@frame.card>
</#list>
</#macro>

<#macro rows s>
<#if s.rows?has_content>
<@frame.card title="Rows that differ" note="from the solution's end state" id=s.prefix + "rows">
<#list s.rows as row>
<@differences row.fields "Field">${row.key}<#if row.kind != "changed"> <span class="pill failed">${{"missing": "Missing", "surplus": "Should not exist", "replaced": "Another was made in its place"}[row.kind]}</span></#if></@differences>
</#list>
</@frame.card>
</#if>
</#macro>

<#macro differences fields heading>
<table class="diff">
  <caption><#nested></caption>
  <thead><tr><th>${heading}</th><th>Expected</th><th>Actual</th></tr></thead>
  <tbody>
  <#list fields as field>
    <tr><th scope="row">${field.path}</th><@cell value=(field.expected)!"" side="expected"/><@cell value=(field.actual)!"" side="actual"/></tr>
  </#list>
  </tbody>
</table>
</#macro>

<#macro cell value side><#if value?has_content><td class="${side}">${value}</td><#else><td class="soft">absent</td></#if></#macro>

<#macro brief s>
<#if !s.brief?has_content><#return></#if>
<@frame.card title="The customer's brief" note="the agent never sees it">
<#list s.brief as part><h3>${part.name}</h3><p class="said">${part.value}</p></#list>
</@frame.card>
</#macro>

<#macro details s><@frame.card title="Details"><@frame.facts s.details/></@frame.card></#macro>

<#macro title s><h1<#if s.task?length gt 48> class="long"</#if>><#if s.task?matches("[0-9]+")>Task </#if>${s.task}</h1></#macro>

<#macro heading s>
<div class="heading">
  <div>
    <div class="line titled"><@title s/><@frame.pill s.result/></div>
    <p>Trial ${s.trial} of ${s.agent}.<#if s.purpose??> ${s.purpose}</#if></p>
  </div>
  <div class="line"><#nested></div>
</div>
</#macro>

<#macro whole s>
<div class="stack">
  <@why s/>
  <div class="split">
    <@chat s/>
    <div class="stack"><@checks s/><@rows s/><@brief s/><@details s/></div>
  </div>
</div>
</#macro>
