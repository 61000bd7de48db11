<#import "words.ftl" as h>
<@h.request>We have no hotel in ${city} yet, and my sister is joining us there. Please book one room that sleeps 3, from ${from} until ${to}, wherever it costs least in total.</@>
