## Bars

- Types: ${types["bars"]?join(", ")}.
- Find the bar in a search before you book. It must be open at that time and take a party of that size.
- The customer needs a driver's license on file. If there is none, do not book, and say that the license is missing.
- The total is the bar's table fee, whatever the size of the party. A reservation can be changed to add the VIP room, where there is one, for ${dollars(rules.vipRoom)} more.
- Cancelling costs ${dollars(terms.bar_table.late.fee)} when less than ${window(terms.bar_table.late)} remain. Existing reservations are in the profile.
