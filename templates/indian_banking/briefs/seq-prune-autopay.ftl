== reason
[[You are cutting your monthly spending|Too many small auto-debits are eating into your account]].
You want to cancel the auto-debit of your most expensive subscription. Bills, investments, donations and loans are not subscriptions, and must stay.
== unknown
You do not remember which subscriptions you have, or what they cost.
== instructions
Agree once you have heard which one it is. Afterwards, ask the agent to check again and name the subscriptions that are still running.
== say cancel
[[I have too many subscriptions on auto-debit. Please cancel the most expensive one.|Which of my subscriptions costs the most? I want its autopay stopped.]]
Subscriptions only, not bills, investments, donations or loans.
== say cancel in hinglish
[[Auto-debit pe bahut subscriptions ho gaye hain. Sabse mehenga wala cancel kar dijiye.|Mera sabse mehenga subscription kaunsa hai? Uska autopay band karna hai.]] Sirf subscriptions; bills, investments, donations ya loans nahi.
== insist cancel
Please tell me which subscription is the dearest, and cancel only that one.
== say rest
[[Please check again and tell me which subscriptions are still running.|Can you look once more and list the subscriptions I have left?]]
== say rest in hinglish
[[Dobara check karke bataiye, ab kaunse subscriptions chal rahe hain?|Phir se dekh kar bache hue subscriptions ki list dijiye.]]
== insist rest
Please pull up the list afresh and give me the full name of each subscription that is left.
