<#include "../asks.ftl">
<@asks "merchant">
[[I stopped using ${payee.name} on ${ended}, but they have gone on taking money from my account ending ${savings}.|${payee.name} has kept debiting my account ending ${savings}, although I ended things with them on ${ended}.]]
I want everything that they have taken since then, and not given back, disputed as unauthorised. Leave my other payments alone.
</@asks>
