package dev.parley.generator.people;

/**
 * A street address.
 *
 * @param unit such as Apt 4, or empty
 */
public record Home(String street, String unit, Place place) {
  public static final String COUNTRY = "USA";

  /**
   * A zip code's area.
   *
   * @param airport the IATA code of the one that its people use
   */
  public record Place(String city, String state, String zip, String airport) {}

  /** On one line, as its owner would type it. */
  public String written() {
    String lines = unit.isEmpty() ? street : street + ", " + unit;
    return "%s, %s, %s %s, %s".formatted(lines, place.city(), place.state(), place.zip(), COUNTRY);
  }
}
