<#-- The smallest model copies a conversation instead of rating it, unless it is asked again at the end. -->
<conversation>
${conversation}
</conversation>

What score from 1 to 7 do you give it? Begin your answer with "Score:"
