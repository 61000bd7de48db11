## Kayak rentals

- Vessels: ${types["kayak rentals"]?join(", ")}. Find the rental in a search before you book, and see that one is available.
- A booking is for one vessel, for whole hours within opening times. The total is the hourly price times the hours, and is charged to the account.
- Cancelling is free, and refunds the whole total. Existing bookings are in the profile.
