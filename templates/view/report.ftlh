<#-- The start of the offline report. Its sheets, and then the closing tags, are written after it. -->
<#import "frame.ftlh" as frame>
<#import "overview.ftlh" as overview>
<#macro menu name values>
<#local sorted = values?filter(value -> value?has_content)?sort>
<#list sorted>
<select name="${name}" autocomplete="off" aria-label="${name?cap_first}">
  <option value="">Any ${name}</option>
  <#items as value><#if value?is_first || value != sorted[value?index - 1]><option>${value}</option></#if></#items>
</select>
</#list>
</#macro>
<@frame.top page.overview.run.name>
<meta http-equiv="Content-Security-Policy" content="${page.policy}">
<style>${page.style?no_esc}</style>
<script>${page.script?no_esc}</script>
</@frame.top>
<body>
<@frame.bar home="#"><nav class="crumbs"><a href="#">Report on ${page.overview.run.name}</a></nav></@frame.bar>
<main>
<div class="cover stack">
  <div>
    <@overview.heading page.overview.run><a class="button primary" data-key="f" href="#conversations">Read the conversations</a></@overview.heading>
    <@overview.figures page.overview/>
  </div>
  <div id="conversations"><h2>Conversations</h2><p class="soft">${page.selection}</p></div>
  <#if page.rows?has_content>
  <search class="line sieve">
    <input type="search" autocomplete="off" placeholder="Search all that the conversations show" aria-label="Search">
    <@menu "verdict" page.rows?map(row -> row.result)/>
    <@menu "family" page.rows?map(row -> row.family)/>
    <@menu "cause" page.rows?map(row -> row.cause!"")/>
    <output class="soft"></output>
  </search>
  <@frame.conversations page.rows/>
  </#if>
</div>
