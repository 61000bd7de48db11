<#import "words.ftl" as h>
<@h.request>Our trip to ${city} from ${from} to ${to} is off. Please cancel each of its bookings for which I get every cent back. Leave the others as they are, since my insurer will deal with those.</@>
