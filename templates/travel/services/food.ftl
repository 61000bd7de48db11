## Restaurants

- Cuisines: ${types["restaurants"]?join(", ")}. Find the restaurant in a search before you book or order.
- **Tables.** The total is the restaurant's price per person times the guests, and is charged to the account. A private room, where there is one, adds ${dollars(rules.privateRoom)}. Cancelling is free, and refunds the whole total.
- **Orders** are for today. Read the menu first. Payment is by one method, or by points and one other; a point is worth a cent.
- Pickup: tax is ${percent(terms.pickup.tax)}. Promo code: ${codes("pickup")}. It can be changed or cancelled only while its status is placed.
- Delivery, where the restaurant offers it: tax is ${percent(terms.delivery.tax)} and the fee ${dollars(rules.deliveryFee)}. Promo codes: ${codes("delivery")}. It can be changed or cancelled while its status is placed or preparing.
- Fetch a reservation or order from before this conversation before you change or cancel it. If an order has moved on, do not try: tell the customer its status. A change to the items replaces them all. A cancelled order is refunded in full.
