<#import "words.ftl" as h>
<@h.request>Please book a table for 2 at the best-rated restaurant in ${city}, any cuisine, on ${day}. We eat early, so it has to be at ${h.clock(time)}.</@>
