<#import "words.ftl" as h>
<@h.request>Two things about ${city}. First, switch our room at ${stay.name} to the ${room}: I know it's non-refundable, but it's cheaper. Once that's done, move our flight home from there to ${day}.</@>
