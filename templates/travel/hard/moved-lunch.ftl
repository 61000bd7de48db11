<#import "words.ftl" as h>
<@h.request>Please move our lunch at ${lunch.name} in ${city} to ${day}. Keep the same time if that's possible, and otherwise make it ${h.clock(time)}.</@>
