<#-- The start of the offline report. Its sheets, and then the closing tags, are written after it. -->
<#import "frame.ftlh" as frame>
<#import "overview.ftlh" as overview>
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
  <#if page.rows?has_content><@frame.conversations page.rows/></#if>
</div>
