## Attractions

Attractions are for information only, and cannot be booked. Their types are: ${types["attractions"]?join(", ")}. "Nearest" means in a straight line, among the attractions that we list.
