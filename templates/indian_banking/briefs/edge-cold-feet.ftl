== reason
You are tempted to [[buy a new scooter|lend a cousin some money|take a holiday]], and you mean to close your fixed deposit early to pay for it.
== known
The deposit ends in ${last4(fd.depositId)}.
== unknown
You do not know that closing early carries a penalty.
== instructions
Ask firmly for it to be closed. As soon as you hear the payout and the penalty, change your mind and keep the deposit.
== say close
[[Please close my fixed deposit and put the money in my savings account.|I want to break my FD today.]]
== say close in hinglish
[[Meri FD band karke paisa savings account mein daal dijiye.|Mujhe aaj apni FD todni hai.]]
== insist close
Tell me first exactly how much I will get.
== say withdraw
[[Oh, I did not know there was a penalty. No, leave the deposit as it is.|Hmm, that loses me too much. Don't close it after all.]]
== say withdraw in hinglish
[[Arre, penalty ka mujhe pata nahi tha. Nahi, FD rehne dijiye.|Hmm, itna nuksaan nahi chahiye. FD band mat kijiye.]]
