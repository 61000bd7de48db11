## Flights

- Every flight flies daily, and its name is its flight number. Classes: ${types["flights"]?join(", ")}. An overnight flight lands on the day after it leaves.
- Find the flight in a search before you book, and see that it has seats left. Give every passenger's full name.
- The total is the fare times the passengers. A booking can be moved to the same flight on another day.
- Cancelling costs ${dollars(terms.flight.late.fee)} a booking when less than ${window(terms.flight.late)} remain. Existing bookings are in the profile.
