<#-- What surrounds every page, and the small parts that several share. -->
<#macro page title crumbs=[] live=false>
<@top title><link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/viewer.css">
<script src="/assets/viewer.js"></script></@top>
<body data-served<#if live> data-live</#if>>
<@bar home="/">
  <nav class="crumbs" aria-label="Where you are"><#list [{"text": "Runs", "href": "/"}] + crumbs as crumb><a href="${crumb.href}"<#if crumb?index == crumbs?size - 1> data-key="u"</#if>>${crumb.text}</a></#list></nav>
  <a class="aside" href="/compare">Compare</a>
  <a class="aside" href="/leaderboard">Leaderboard</a>
</@bar>
<p class="notice lost" role="alert" hidden></p>
<main>
<#nested>
</main>
</body>
</html>
</#macro>

<#macro top title>
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Parley</title>
<#nested>
</head>
</#macro>

<#macro brand home><a class="brand" href="${home}"><svg width="20" height="20" aria-hidden="true"><path d="M4 1h7a3 3 0 0 1 3 3v3a3 3 0 0 1-3 3H5l-4 3V4a3 3 0 0 1 3-3z"/><path opacity=".5" d="M16 7a3 3 0 0 1 3 3v9l-4-3H9a3 3 0 0 1-3-3v-1.5h5A4.5 4.5 0 0 0 15.5 7z"/></svg>Parley</a></#macro>

<#macro bar home>
<header class="top"><div>
  <@brand home/>
  <#nested>
  <button type="button" data-action="t" title="Light or dark" aria-label="Light or dark"><svg width="16" height="16" aria-hidden="true"><circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5"/><path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor"/></svg></button>
  <button type="button" data-action="?" title="Keys" aria-label="Keys"><kbd>?</kbd></button>
</div></header>
<dialog aria-label="Keys">
  <h2>Keys</h2>
  <dl class="facts">
    <dt><kbd>j</kbd> <kbd>k</kbd></dt><dd>Next and previous row or message</dd>
    <dt><kbd>Enter</kbd></dt><dd>Open it</dd>
    <dt><kbd>n</kbd> <kbd>p</kbd></dt><dd>Next and previous conversation or page</dd>
    <dt><kbd>u</kbd></dt><dd>Up one level</dd>
    <dt><kbd>f</kbd></dt><dd>The failures, or the first wrong step</dd>
    <dt><kbd>e</kbd></dt><dd>Unfold or fold every tool call</dd>
    <dt><kbd>/</kbd></dt><dd>Search</dd>
    <dt><kbd>t</kbd></dt><dd>Light or dark</dd>
  </dl>
</dialog>
</#macro>

<#macro card title note="" class="" id="">
<section class="card ${class}"<#if id?has_content> id="${id}"</#if>>
  <header><h2>${title}</h2><#if note?has_content><p>${note}</p></#if></header>
  <#nested>
</section>
</#macro>

<#macro facts list>
<dl class="facts"><#list list as fact><dt>${fact.name}</dt><dd>${fact.value}</dd></#list></dl>
</#macro>

<#macro pill state><span class="pill ${state}">${state?cap_first}</span></#macro>

<#-- A link, or plain text where there is nowhere to go. -->
<#macro link href><#if href?has_content><a href="${href}"><#nested></a><#else><#nested></#if></#macro>

<#macro steps previous next>
<span class="line">
  <#if previous?has_content><a class="button" rel="prev" data-key="p" href="${previous}">Previous</a><#else><span class="button">Previous</span></#if>
  <#if next?has_content><a class="button" rel="next" data-key="n" href="${next}">Next</a><#else><span class="button">Next</span></#if>
</span>
</#macro>

<#macro tabs list label key="">
<nav class="tabs" aria-label="${label}">
<#list list as tab><a href="${tab.href}"<#if tab.current> aria-current="true"</#if><#if tab.name == key> data-key="f"</#if>>${tab.name?cap_first} <small>${tab.count}</small></a></#list>
</nav>
</#macro>

<#macro pager list><div class="line pager"><span class="soft">${list.position}</span><@steps previous=(list.previous!"") next=(list.next!"")/></div></#macro>

<#macro conversations rows>
<div class="card flush"><table class="list dense wraps<#if rows[0].task?length gt 48> long</#if>">
  <thead><tr><th>Verdict</th><th>Task</th><th class="number">Trial</th><th>Cause</th><th class="number minor">Messages</th><th class="number minor">Calls</th><th class="number minor">Time</th></tr></thead>
  <tbody>
  <#list rows as row>
    <tr id="${row.id}" data-verdict="${row.result}" data-family="${row.family}" data-cause="${row.cause!}">
      <td><@pill row.result/></td>
      <td class="task"><a data-item href="${row.href}">${row.task}</a></td>
      <td class="number soft">${row.trial}</td>
      <td class="clipped"><#if row.cause??><span class="cause">${row.cause}</span> </#if><span class="soft">${row.reason!}</span></td>
      <td class="number soft minor">${row.messages}</td>
      <td class="number soft minor">${row.calls}</td>
      <td class="number soft minor">${row.time}</td>
    </tr>
  </#list>
  </tbody>
</table></div>
</#macro>
