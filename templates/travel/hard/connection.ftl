<#import "words.ftl" as h>
<@h.request>${partner} and I still need to get from ${city} to ${to} on ${day}, leaving and landing that day. Please book the cheapest way to fly. We don't mind changing planes once, anywhere, however long the wait.</@>
