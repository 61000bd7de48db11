<#import "words.ftl" as h>
<@h.request>We need a vehicle in ${city} from ${from} until ${to}. Please book the best-rated one, of any type, with me as the driver.</@>
