package dev.parley.domains.travel.rows;

/** A kind of booking or order. */
public enum Product {
  BAR_TABLE(ListingType.BARS, "BR", "bar reservation"),
  CAFE_ORDER(ListingType.CAFES, "CO", "cafe order"),
  CRUISE(ListingType.CRUISES, "CB", "cruise booking"),
  DESSERT_ORDER(ListingType.DESSERT_SHOPS, "DO", "dessert order"),
  FLIGHT(ListingType.FLIGHTS, "FB", "flight booking"),
  TABLE(ListingType.RESTAURANTS, "TR", "restaurant reservation"),
  PICKUP(ListingType.RESTAURANTS, "PO", "pickup order"),
  DELIVERY(ListingType.RESTAURANTS, "DV", "delivery order"),
  STAY(ListingType.HOTELS, "HB", "hotel booking"),
  KAYAK(ListingType.KAYAK_RENTALS, "KB", "kayak rental"),
  TICKETS(ListingType.LIVE_SHOWS, "SB", "show booking"),
  VEHICLE(ListingType.VEHICLES, "VB", "vehicle rental");

  private final ListingType shelf;
  private final String prefix;
  private final String words;

  Product(ListingType shelf, String prefix, String words) {
    this.shelf = shelf;
    this.prefix = prefix;
    this.words = words;
  }

  /** Where it is chosen from. A dessert order may also be from a bakery. */
  public ListingType shelf() {
    return shelf;
  }

  public Service service() {
    return shelf.service();
  }

  /** The letters that its references begin with. */
  public String prefix() {
    return prefix;
  }

  public String words() {
    return words;
  }

  /** Whether it is made up of a menu's items. */
  public boolean isOrder() {
    return this == CAFE_ORDER || this == DESSERT_ORDER || this == PICKUP || this == DELIVERY;
  }
}
