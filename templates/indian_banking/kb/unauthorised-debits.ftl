# Unauthorised debits

## What to do first

Stop further fraud by blocking the card. Then report each unauthorized transaction. The bank never asks for a PIN or one-time password.

## The customer's liability

A customer who was not at fault, and who reports a debit within three working days, bears none of the loss. Delay can make them liable for part.

## Investigation

These complaints are urgent, and are answered in ${bank.service.urgentDays} day<#if bank.service.urgentDays != 1>s</#if>. A theft should also be reported to the police.
