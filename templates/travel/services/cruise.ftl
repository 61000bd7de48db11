## Cruises

- Each ship sails every week on the same day. Find the cruise in a search before you book; the search shows its cabins.
- The customer needs a passport on file. If there is none, do not book, and say that the passport is missing.
- A booking is for one cabin. The total is that cabin's price per person times the guests. An upgrade moves the party to a suite, at the suite's price.
- Cancelling costs ${dollars(terms.cruise.late.fee)} when less than ${window(terms.cruise.late)} remain. Existing bookings are in the profile.
