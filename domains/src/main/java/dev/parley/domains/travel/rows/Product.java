package dev.parley.domains.travel.rows;

/** A kind of booking or order. */
public enum Product {
  BAR_TABLE(Shelf.BARS, "BR", "bar reservation"),
  CAFE_ORDER(Shelf.CAFES, "CO", "cafe order"),
  CRUISE(Shelf.CRUISES, "CB", "cruise booking"),
  DESSERT_ORDER(Shelf.DESSERT_SHOPS, "DO", "dessert order"),
  FLIGHT(Shelf.FLIGHTS, "FB", "flight booking"),
  TABLE(Shelf.RESTAURANTS, "TR", "restaurant reservation"),
  PICKUP(Shelf.RESTAURANTS, "PO", "pickup order"),
  DELIVERY(Shelf.RESTAURANTS, "DV", "delivery order"),
  STAY(Shelf.HOTELS, "HB", "hotel booking"),
  KAYAK(Shelf.KAYAK_RENTALS, "KB", "kayak rental"),
  TICKETS(Shelf.LIVE_SHOWS, "SB", "show booking"),
  VEHICLE(Shelf.VEHICLES, "VB", "vehicle rental");

  private final Shelf shelf;
  private final String prefix;
  private final String words;

  Product(Shelf shelf, String prefix, String words) {
    this.shelf = shelf;
    this.prefix = prefix;
    this.words = words;
  }

  /** Where it is chosen from. A dessert order may also be from a bakery. */
  public Shelf shelf() {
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
