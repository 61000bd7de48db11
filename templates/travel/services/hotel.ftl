## Hotels

- Types: ${types["hotels"]?join(", ")}. A hotel's rating comes from its guests, and is not its stars.
- Find the hotel in a search and check its rooms for the dates before you book. Only that check shows whether a hotel is sold out. A booking is for one room, which must sleep the whole party.
- The total is the room's rate plus the resort fee, times the nights. Payment is by credit card, debit card or points, never mixed.
- Fetch a booking from before this conversation before you change or cancel it.
- A non-refundable room refunds nothing, and cannot be changed to a cheaper stay. Any other costs one night's rate, without the resort fee, when less than ${window(terms.stay.late)} remain before ${checkIn} on the day of arrival. If the customer will cancel only for free and it is not, keep the booking and tell them the amount that they would lose.
