package dev.parley.domains.travel.rows;

/** A numeric column that some listings have. */
public enum Figure {
  RATING,
  STAR_RATING,
  LATITUDE,
  LONGITUDE,
  MINIMUM_AGE,
  LARGEST_PARTY,
  DURATION_NIGHTS,
  SEATS,
  YEAR,
  ODOMETER,
  /** How many seats, vehicles or vessels there are on any one day, before bookings. */
  STOCK
}
