<#import "words.ftl" as h>
<@h.request>[[Something has come up at work.|We can't get away as early as we thought.]] Please move our flight to ${city} back a day, to ${day}.</@>
