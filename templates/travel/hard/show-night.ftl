<#import "words.ftl" as h>
<@h.request>We'd like to see a live show in ${city}, on any evening from ${from} to ${to}. Please book the best-rated one, 2 tickets in the middle section, in my name.</@>
