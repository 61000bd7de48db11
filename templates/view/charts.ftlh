<#-- Inline SVG. Positions are percentages, so a chart fits any width and its text keeps its size. -->
<#import "frame.ftlh" as frame>

<#macro rate r><@bar r.at r.low r.high r.text + ", 95% interval " + r.range/></#macro>

<#macro bar at low high title="">
<svg class="bar" <#if title?has_content>role="img" aria-label="${title}"><title>${title}</title><#else>aria-hidden="true"></#if>
  <line class="track" x1="0" x2="100%" y1="8" y2="8"/>
  <line class="interval" x1="${low}%" x2="${high}%" y1="8" y2="8"/>
  <circle class="dot" cx="${at}%" cy="8" r="4.5"/>
</svg>
</#macro>

<#-- A difference and its interval, on an axis with zero in the middle. -->
<#macro gap g left right>
<div class="gap"><svg height="84" role="img" aria-label="${g.text} points, 95% interval ${g.range}">
  <#list -2..2 as step>
    <line class="${(step == 0)?then("zero", "grid")}" x1="${50 + 25 * step}%" x2="${50 + 25 * step}%" y1="0" y2="44"/>
    <text x="${50 + 25 * step}%" y="60" text-anchor="middle"><#if step gt 0>+</#if>${g.reach * step / 2}</text>
  </#list>
  <text x="25%" y="80" text-anchor="middle">${left}</text><text x="75%" y="80" text-anchor="middle">${right}</text>
  <line class="interval" x1="${g.low}%" x2="${g.high}%" y1="22" y2="22"/>
  <circle class="dot" cx="${g.at}%" cy="22" r="7"/>
</svg></div>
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

<#macro trails t>
<@plot t.plot>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
  <#list t.lines?reverse as line><polyline class="trail ${line.tone}" points="<#list line.places as place>${place.x},${100 - place.y} </#list>"/></#list>
  </svg>
</@plot>
</#macro>

<#macro plot p>
<div class="plot"><svg height="${p.height}" role="group" aria-label="${p.description}">
  <#if p.band?has_content><rect class="band" width="100%" y="${100 - p.band[1]}%" height="${p.band[1] - p.band[0]}%"/></#if>
  <#list p.up as tick>
    <line class="grid" x1="0" x2="100%" y1="${100 - tick.at}%" y2="${100 - tick.at}%"/>
    <text x="-8" y="${100 - tick.at}%" dy="4" text-anchor="end">${tick.text}</text>
  </#list>
  <g class="ticks"><#list p.across as tick><text x="${tick.at}%" y="100%" dy="19" text-anchor="middle">${tick.text}</text></#list></g>
  <text x="50%" y="100%" dy="38" text-anchor="middle">${p.caption}</text>
  <#list p.line as dot><#if dot?has_next>
    <#local next = p.line[dot?index + 1]>
    <line class="curve" x1="${dot.x}%" y1="${100 - dot.y}%" x2="${next.x}%" y2="${100 - next.y}%"/>
  </#if></#list>
  <#nested>
  <#list p.dots as dot>
    <@frame.link dot.point.href!><g class="${dot.point.tone}"><title>${dot.point.title}</title>
      <#if dot.high gt dot.low><line class="interval" x1="${dot.x}%" x2="${dot.x}%" y1="${100 - dot.low}%" y2="${100 - dot.high}%"/></#if>
      <circle class="dot" cx="${dot.x}%" cy="${100 - dot.y}%" r="5"/>
    </g></@frame.link>
  </#list>
  <#-- Labels come last so that no dot covers one. The inner svg measures in pixels from the dot. -->
  <#list p.dots?filter(dot -> dot.label??) as dot>
    <#local box = dot.label, side = (box.right lt 0)?then("end", (box.left gt 0)?then("start", "middle"))>
    <svg class="${dot.point.tone}" x="${dot.x}%" y="${100 - dot.y}%">
      <#if box.bottom lt -8 || box.top gt 8><line class="leader" x2="${[[0, box.left]?max, box.right]?min}" y2="${(box.top gt 0)?then(box.top + 2, box.bottom - 2)}"/></#if>
      <@frame.link dot.point.href!><text class="mark" x="${side?switch("end", box.right - 2, "start", box.left + 2, 0)}" y="${box.bottom - 3}" text-anchor="${side}">${dot.point.label}</text></@frame.link>
    </svg>
  </#list>
</svg></div>
</#macro>
