package dev.parley.domains.travel.rows;

import java.util.Locale;

/** A collection of listings, with the names under which its tools show their common columns. */
public enum ListingType {
  ATTRACTIONS(Service.ATTRACTION, "AT", "attraction_id", "attraction_type", "price"),
  BARS(Service.BAR, "BA", "venue_id", "bar_type", "table_fee"),
  CAFES(Service.CAFE, "CF", "cafe_id", "cafe_type", "price_per_person"),
  CRUISES(Service.CRUISE, "CR", "cruise_id", "destination", "price_per_person_from"),
  DESSERT_SHOPS(Service.DESSERT, "DS", "shop_id", "shop_type", "price_per_person"),
  BAKERIES(Service.DESSERT, "BK", "shop_id", "shop_type", "price_per_person"),
  FLIGHTS(Service.FLIGHT, "FL", "flight_id", "ticket_class", "fare"),
  RESTAURANTS(Service.FOOD, "RS", "restaurant_id", "cuisine", "price_per_person"),
  HOTELS(Service.HOTEL, "HT", "hotel_id", "hotel_type", "price_per_night_from"),
  KAYAK_RENTALS(Service.KAYAK, "KY", "rental_id", "vessel_type", "price_per_hour"),
  LIVE_SHOWS(Service.SHOW, "EV", "live_event_id", "event_category", "ticket_price_from"),
  VEHICLES(Service.VEHICLE, "VH", "vehicle_id", "subcategory", "base_price_per_day");

  private final Service service;
  private final String prefix;
  private final String idColumn;
  private final String typeColumn;
  private final String priceColumn;

  ListingType(
      Service service, String prefix, String idColumn, String typeColumn, String priceColumn) {
    this.service = service;
    this.prefix = prefix;
    this.idColumn = idColumn;
    this.typeColumn = typeColumn;
    this.priceColumn = priceColumn;
  }

  public Service service() {
    return service;
  }

  /** The letters that its ids begin with. */
  public String prefix() {
    return prefix;
  }

  public String idColumn() {
    return idColumn;
  }

  public String typeColumn() {
    return typeColumn;
  }

  public String priceColumn() {
    return priceColumn;
  }

  /** The column, and the argument, that says where a listing is or leaves from. */
  public String cityColumn() {
    return switch (this) {
      case FLIGHTS -> "departure_city";
      case CRUISES -> "departure_port";
      default -> "city";
    };
  }

  /** The column, and the argument, that names one of a listing's options. */
  public String optionColumn() {
    return switch (this) {
      case HOTELS -> "room_id";
      case CRUISES -> "cabin_type";
      case LIVE_SHOWS -> "seat_location";
      default -> "item_id";
    };
  }

  /** Such as "dessert shops". */
  public String words() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
