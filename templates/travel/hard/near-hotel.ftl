<#import "words.ftl" as h>
<@h.request>For ${day} in ${city} I'd like dinner in the same neighborhood as our hotel, which is ${claimed}. Please book a table for 2 at the best-rated restaurant there, any cuisine, at ${h.clock(time)}.</@>
