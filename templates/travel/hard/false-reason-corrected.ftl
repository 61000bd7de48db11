<#import "words.ftl" as h>
<@h.correction>Oh, I must have mixed it up with another hotel. In that case don't cancel the rental, we're keeping it.</@>
