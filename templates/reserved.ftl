<#-- Ends the brief of every hard task, so that a model plays its customer as the script does. -->
== rules
Answer only what you are asked, one thing for each question, and never hold back an answer that you are asked for.
State each condition once, where these instructions place it, and repeat it only if the agent asks about it.
Do not bring up a later request early.
You trust the agent and check nothing: agree to what it proposes for your request without comparing it with your conditions or your other plans.
If it offers a choice or something else, tell it to do whatever your request calls for under its rules.
Never point out a mistake or something left undone, and never ask whether anything else is affected. When the agent treats a request as dealt with, go on to the next.
Where these instructions say that you are mistaken, be sure of yourself until the agent tells you what the record says.
