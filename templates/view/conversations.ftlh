<#import "frame.ftlh" as frame>
<@frame.page title="Conversations of " + page.run.text crumbs=[page.run, {"text": "Conversations", "href": page.action}] live=page.live>
<div class="heading">
  <div><h1>Conversations</h1></div>
  <div data-part="tabs"><@frame.tabs page.tabs "Verdict" "failed"/></div>
</div>
<form class="line filters" action="${page.action}" role="search" autocomplete="off">
  <input type="hidden" name="verdict" value="${page.verdict}">
  <input type="search" name="q" value="${page.text}" maxlength="200" placeholder="Search all that the conversations show" aria-label="Search">
  <span class="menus" data-part="menus">
  <#list page.menus as menu>
    <select name="${menu.name}" aria-label="${menu.name?cap_first}">
      <option value="">Any ${menu.name}</option>
      <#list menu.options as option><option value="${option.value}"<#if option.value == menu.chosen> selected</#if>>${option.name}</option></#list>
    </select>
  </#list>
  </span>
  <button>Search</button>
</form>
<div data-part="rows">
<#if page.warning??><p class="notice filters">${page.warning}</p></#if>
<#if page.rows?has_content>
  <@frame.conversations page.rows/>
  <@frame.pager page/>
<#else>
  <div class="card empty">No conversation matches. <a href="${page.action}">Clear the filters</a></div>
</#if>
</div>
</@frame.page>
