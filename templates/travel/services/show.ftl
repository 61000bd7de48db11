## Live shows

- Categories: ${types["live shows"]?join(", ")}.
- Find the performance in a search and check its seats before you book. The sections are front, middle and back.
- The total is the section's price times the tickets.
- Cancelling costs ${dollars(terms.tickets.late.fee)} a booking when less than ${window(terms.tickets.late)} remain. Existing bookings are in the profile.
