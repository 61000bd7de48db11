<#import "words.ftl" as h>
<@h.request>Please cancel our rental in ${city}. <#if shuttle>I only took it to get to and from the airport, and our hotel there runs a shuttle.<#else>It's no use to us, since our hotel there has no parking of any kind.</#if></@>
