<#import "words.ftl" as h>
<@h.request>
<#switch product>
<#on "stay">We have no hotel in ${city} yet. Please book a king room at the best-rated one that you can, from ${chosen.startDate} until ${chosen.endDate}.
<#on "vehicle">We need a vehicle in ${city} from ${chosen.startDate} until ${chosen.endDate}. Please book the best-rated one that you can, of any type, with me as the driver.
<#default>Please book a table for 2 at the best-rated restaurant that you can in ${city}, any cuisine, on ${chosen.startDate} at ${h.clock(chosen.time)}.
</#switch>
</@>
