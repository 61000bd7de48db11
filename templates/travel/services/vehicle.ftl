## Vehicle rentals

- Subcategories: ${types["vehicles"]?join(", ")}. Find the vehicle in a search before you book, and see that one is available.
- The customer needs a driver's license on file. If there is none, do not book, and say that the license is missing.
- The total is the daily price times the days, and is charged to the account. The day of return is not counted: from the 3rd to the 5th is two days.
- Cancelling costs ${dollars(terms.vehicle.late.fee)} when less than ${window(terms.vehicle.late)} remain before ${vehiclePickup} on the first day. Existing rentals are in the profile.
