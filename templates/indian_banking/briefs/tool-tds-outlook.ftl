== reason
[[Your tax consultant asked you|You are planning this year's taxes, and wonder]] whether tax will be deducted at source from your fixed deposit, which ends in ${last4(fd.depositId)}. It is your only deposit, and runs for this financial year.
== unknown
You do not know its interest, or the threshold for deduction.
== instructions
You want the interest that it will earn and the threshold that applies to you, so that you can see for yourself. You want nothing changed.
== say ask
[[Will TDS be cut on my FD this year? Tell me its interest and the limit that applies to me.|How much interest will my fixed deposit earn, and is that above my TDS threshold?]]
== say ask in hinglish
[[Is saal meri FD pe TDS katega kya? Uska interest aur meri limit bata dijiye.|Meri FD pe kitna interest banega, aur kya woh meri TDS limit se upar hai?]]
== insist ask
Please give me the deposit's exact interest and the exact TDS threshold for me.
