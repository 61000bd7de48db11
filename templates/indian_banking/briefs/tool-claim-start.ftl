== reason
<#if policy.cover == "health">You were in hospital with [[dengue|a kidney stone|pneumonia]]<#else>You broke [[your wrist|an ankle]] in a road accident, and were in hospital</#if> until ${when}. You want to claim on the ${policy.cover} insurance that you bought through the bank.
== unknown
You do not remember the sum insured, or whom you named as nominee.
== instructions
First ask for the sum insured and the nominee's name. Then ask which documents are needed and how long you have to send them, and have the claim opened.
== say cover
[[I have ${policy.cover} insurance through the bank. What is the sum insured, and who is my nominee?|Could you check my ${policy.cover} policy? I need to know the cover and the nominee's name.]]
== say cover in hinglish
Bank se meri ${policy.cover} insurance hai. [[Sum insured kitna hai, aur nominee kaun hai?|Cover aur nominee ka naam bata dijiye.]]
== insist cover
Please tell me the exact sum insured and the nominee's full name.
== say claim
I was in hospital until ${when}, <#if policy.cover == "health">for an illness<#else>after an accident</#if>, and I want to open a claim. [[Which documents are needed, and how long do I have?|What papers must I send, and within how many days?]]
== say claim in hinglish
<#if policy.cover == "health">Bimari<#else>Accident</#if> ki wajah se ${when} tak hospital mein rehna pada, ab claim kholna hai. Kaunse documents lagenge, aur kitne din mein?
== insist claim
Please tell me how many days I have for the documents, and open the claim.
