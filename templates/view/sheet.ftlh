<#-- One conversation of the offline report. -->
<#import "frame.ftlh" as frame>
<#import "transcript.ftlh" as transcript>
<article class="sheet" id="${page.id}">
<@transcript.heading page.conversation><a class="button" data-key="u" href="#${page.row}">Back to the list</a><@frame.steps previous=(page.previous!"") next=(page.next!"")/></@transcript.heading>
<@transcript.whole page.conversation/>
</article>
