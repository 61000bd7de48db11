<#import "words.ftl" as h>
<@h.request>[[We'd like two more days in ${city}.|We have decided to stay on in ${city}.]] Please move our flight home from there to ${day}.</@>
