<#include "../customer.ftl">
== reason
The two of you are [[helping someone move|taking camping gear]] to ${to}, and may have ${bags} bags to check between you. You want to know what that would cost, to compare it with shipping them. You believe that you are a gold member.
== instructions
Get the exact total. Whatever it is, decide against it, and add no bags.
== say ask
What would it cost in all to check ${bags} bags on my ${to} trip? I think I'm a gold member. Don't add them yet.
== insist ask
What is the exact total for ${bags} bags?
