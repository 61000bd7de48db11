<#import "frame.ftlh" as frame>
<@frame.page title="Conversations of " + page.run.text crumbs=[page.run, {"text": "Conversations", "href": page.action}] live=page.live>
<div class="heading">
  <div><h1>Conversations</h1></div>
  <nav class="tabs" aria-label="Verdict" data-part="tabs">
  <#list page.tabs as tab><a href="${tab.href}"<#if tab.current> aria-current="true"</#if><#if tab.name == "failed"> data-key="f"</#if>>${tab.name?cap_first} <small>${tab.count}</small></a></#list>
  </nav>
</div>
<form class="line filters" action="${page.action}" role="search">
  <input type="hidden" name="verdict" value="${page.verdict}">
  <input type="search" name="q" value="${page.text}" maxlength="200" placeholder="Search task ids, reasons, messages and tool calls" aria-label="Search">
  <#list page.menus as menu>
    <select name="${menu.name}" aria-label="${menu.name?cap_first}">
      <option value="">Any ${menu.name}</option>
      <#list menu.options as option><option value="${option.value}"<#if option.value == menu.chosen> selected</#if>>${option.name}</option></#list>
    </select>
  </#list>
  <button>Search</button>
</form>
<div data-part="rows">
<#if page.warning??><p class="notice filters">${page.warning}</p></#if>
<#if page.rows?has_content>
  <@frame.conversations page.rows/>
  <div class="line pager"><span class="soft">${page.position}</span><@frame.steps previous=(page.previous!"") next=(page.next!"")/></div>
<#else>
  <div class="card empty">No conversation matches. <a href="${page.action}">Clear the filters</a></div>
</#if>
</div>
</@frame.page>
