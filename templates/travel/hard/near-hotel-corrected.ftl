<#import "words.ftl" as h>
<@h.correction>Oh, I had that wrong. It's ${actual} that I want then: the best-rated restaurant there, for the same day, time and party.</@>
