<#-- Added after a reply that could not be read. -->
Your last answer could not be read. Answer with the JSON object alone.
