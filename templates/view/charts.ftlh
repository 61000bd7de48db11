<#-- Inline SVG. Positions are percentages, so a chart fits any width and its text keeps its size. -->
<#import "frame.ftlh" as frame>

<#macro rate r>
<svg class="bar" role="img" aria-label="${r.text}, 95% interval ${r.range}"><title>${r.text}, 95% interval ${r.range}</title>
  <line class="track" x1="0" x2="100%" y1="8" y2="8"/>
  <line class="interval" x1="${r.low}%" x2="${r.high}%" y1="8" y2="8"/>
  <circle class="dot" cx="${r.at}%" cy="8" r="4.5"/>
</svg>
</#macro>

<#macro progress percent>
<svg class="progress" aria-hidden="true"><rect class="trough" width="100%" height="5" rx="2.5"/><rect class="fill" width="${percent}%" height="5" rx="2.5"/></svg>
</#macro>

<#macro groups list>
<table class="bars">
<#list list as group>
  <tr>
    <td class="name" title="${group.name}"><@frame.link group.href!>${group.name}</@frame.link></td>
    <td><@rate group.rate/></td>
    <td class="value number">${group.rate.text}</td>
    <td class="extra number soft small">${group.size}</td>
  </tr>
</#list>
</table>
</#macro>

<#macro causes list>
<table class="bars">
<#list list as cause>
  <tr>
    <td class="name" title="${cause.meaning}"><@frame.link cause.href!>${cause.name}</@frame.link></td>
    <td><svg class="bar" aria-hidden="true"><rect class="fill failed" y="3" width="${cause.length}%" height="10" rx="3"/></svg></td>
    <td class="value number">${cause.count}</td>
    <td class="extra number soft small">${cause.share}</td>
  </tr>
</#list>
</table>
</#macro>

<#macro plot p>
<div class="plot"><svg role="group" aria-label="${p.description}">
  <#list [0, 25, 50, 75, 100] as level>
    <line class="grid" x1="0" x2="100%" y1="${100 - level}%" y2="${100 - level}%"/>
    <text x="-8" y="${100 - level}%" dy="4" text-anchor="end">${level}%</text>
  </#list>
  <#list p.ticks as tick><text x="${tick.x}%" y="100%" dy="19" text-anchor="middle">${tick.text}</text></#list>
  <text x="50%" y="100%" dy="38" text-anchor="middle">${p.axis}</text>
  <#if p.joined><#list p.dots as dot><#if dot?has_next>
    <#local next = p.dots[dot?index + 1]>
    <line class="curve" x1="${dot.x}%" y1="${100 - dot.y}%" x2="${next.x}%" y2="${100 - next.y}%"/>
  </#if></#list></#if>
  <#list p.dots as dot>
    <@frame.link dot.href!><g<#if !dot.own> class="other"</#if>><title>${dot.title}</title>
      <#if dot.rate??><line class="interval" x1="${dot.x}%" x2="${dot.x}%" y1="${100 - dot.rate.low}%" y2="${100 - dot.rate.high}%"/></#if>
      <circle class="dot" cx="${dot.x}%" cy="${100 - dot.y}%" r="5"/>
      <#if !dot.label??>
      <#elseif p.joined><text class="mark" x="${dot.x}%" y="${100 - dot.y}%" dy="-11" text-anchor="middle">${dot.label}</text>
      <#else><text class="mark" x="${dot.x}%" y="${100 - dot.y}%" dy="4" <#if dot.x gt 60>dx="-10" text-anchor="end"<#else>dx="10"</#if>>${dot.label}</text>
      </#if>
    </g></@frame.link>
  </#list>
</svg></div>
</#macro>
