<#import "frame.ftlh" as frame>
<#import "overview.ftlh" as overview>
<@frame.page title=page.run.name crumbs=[{"text": page.run.name, "href": page.run.href}] live=page.live>
<div data-part="run">
  <@overview.heading page.run>
    <div class="line">
      <a class="button" data-item href="/compare?a=${page.run.href?keep_after("/runs/")}">Compare</a>
      <a class="button" data-item href="${page.run.href}/conversations">All conversations</a>
      <#if page.causes?has_content><a class="button primary" data-item data-key="f" href="${page.run.href}/conversations?verdict=${page.run.logged?then("flagged", "failed")}">Read the ${page.run.logged?then("findings", "failures")}</a></#if>
    </div>
  </@overview.heading>
  <@overview.figures page/>
</div>
</@frame.page>
