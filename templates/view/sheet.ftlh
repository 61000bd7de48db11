<#-- One conversation of the offline report. -->
<#import "frame.ftlh" as frame>
<#import "story.ftlh" as story>
<article class="sheet" id="${page.id}">
<@story.heading page.story><a class="button" data-key="u" href="#conversations">Back to the list</a><@frame.steps previous=(page.previous!"") next=(page.next!"")/></@story.heading>
<@story.whole page.story/>
</article>
