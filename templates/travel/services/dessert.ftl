## Dessert shops and bakeries

- They are searched separately. Dessert shops: ${types["dessert shops"]?join(", ")}. Bakeries: ${types["bakeries"]?join(", ")}.
- Find the shop in a search and read its menu before you order. Orders are picked up today, or on a later day that the customer names.
- Payment is by credit card, debit card or gift card. Tax is ${percent(terms.dessert_order.tax)}. Promo codes: ${codes("dessert_order")}.
- An order cannot be changed. It can be cancelled, with a full refund, only while its status is placed. Fetch an order from before this conversation first. If it has moved on, do not try: tell the customer its status.
