<#macro plot plot valuePoints>
<#local frame = plot.frame>
<figure class="card">
<figcaption>
  <h3>Accuracy against cost</h3>
  <p class="legend"><span class="key pareto">Pareto</span><span class="key value">Best value</span><span class="key">Others</span><span class="key band">Within ${valuePoints} points of the top</span></p>
</figcaption>
<div class="scroll">
<svg class="plot" viewBox="0 0 1090 450" role="img" aria-label="Accuracy against cost for ${plot.points?size} models. The table below has the same figures.">
  <rect class="band" x="${frame.left}" y="${plot.bandTop}" width="${frame.right - frame.left}" height="${plot.bandBottom - plot.bandTop}"/>
  <#list plot.accuracies as tick>
  <path class="grid" d="M${frame.left} ${tick.at}H${frame.right}"/><text class="tick" x="${frame.left - 10}" y="${tick.at + 4}" text-anchor="end">${tick.text}</text>
  </#list>
  <#list plot.costs as tick>
  <path class="grid" d="M${tick.at} ${frame.bottom}v5"/><text class="tick" x="${tick.at}" y="${frame.bottom + 20}" text-anchor="middle">${tick.text}</text>
  </#list>
  <text class="tick" x="${(frame.left + frame.right) / 2}" y="${frame.bottom + 42}" text-anchor="middle">The agent's cost for one task (log scale)<#if plot.unpriced gt 0>. Not shown: ${plot.unpriced} with no known cost</#if></text>
  <path class="frontier" d="<#list plot.frontier as point>${point?is_first?then("M", "L")}${point.x} ${point.y}</#list>"/>
  <#list plot.labels as label>
  <#local box = label.box, point = label.point>
  <path class="leader" d="M${point.x} ${point.y}L${[[point.x, box.left]?max, box.right]?min} ${[[point.y, box.top + 4]?max, box.bottom - 4]?min}"/>
  </#list>
  <#list plot.points?filter(point -> !point.pareto) + plot.points?filter(point -> point.pareto) as point>
  <g class="point<#if point.pareto> pareto</#if><#if point.bestValue> value</#if>"><title>${point.figures.name}: ${point.figures.accuracy}, ${point.figures.cost} a task</title><#if point.low gt point.high><path d="M${point.x} ${point.low}V${point.high}"/></#if><circle cx="${point.x}" cy="${point.y}" r="${point.pareto?then(6, 4.5)}"/></g>
  </#list>
  <#list plot.labels as label>
  <#local box = label.box, side = (box.right lt label.point.x)?then("end", (box.left gt label.point.x)?then("start", "middle"))>
  <text class="label<#if label.point.pareto> pareto</#if>" x="${side?switch("end", box.right - 2, "start", box.left + 2, (box.left + box.right) / 2)}" y="${box.bottom - 3}" text-anchor="${side}">${label.text}</text>
  </#list>
</svg>
</div>
</figure>
</#macro>
