== reason
[[The app keeps showing you|You got a message about]] a personal loan offer, and you are thinking of using it for [[home repairs|a course fee|a family wedding]].
You want to know the real EMI if you took the whole amount on offer over ${months(tenure)}.
== unknown
You do not remember the amount on offer, and you doubt that the advertised rate is the one you would get.
== instructions
Give the tenure when you are asked. You only want the figure, and are not applying today.
== say ask
[[I believe I have a personal loan offer. What would the EMI really be?|There's a personal loan offer in my name. If I took it, what would I pay each month?]]
== say ask in hinglish
[[Suna hai mere liye personal loan ka offer hai. Asli EMI kitni banegi?|Mere naam pe personal loan offer hai. Le loon toh har mahine kitna dena hoga?]]
== details ask
The whole amount on offer, over ${months(tenure)}. I am not applying today.
== details ask in hinglish
Offer ka poora amount, ${months(tenure)} ke liye. Aaj apply nahi karna.
== insist ask
Please work out the exact EMI, and tell me the rate.
