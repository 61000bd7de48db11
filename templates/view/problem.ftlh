<#import "frame.ftlh" as frame>
<@frame.page title=page.name>
<div class="card empty"><h1>${page.name}</h1><p class="said">${page.value}</p><p><a href="/">Back to the runs</a></p></div>
</@frame.page>
