package dev.parley.domains.travel.rows;

/** A column of text that some listings have. Times are written as HH:MM. */
public enum Label {
  STATE,
  STATE_CODE,
  NEIGHBORHOOD,
  PRICE_LEVEL,
  BRAND,
  OPENS,
  CLOSES,
  AIRLINE,
  DEPARTURE_AIRPORT,
  DEPARTURE_TIME,
  ARRIVAL_CITY,
  ARRIVAL_AIRPORT,
  ARRIVAL_TIME,
  ARRIVAL_DAY,
  CRUISE_LINE,
  SAILS_EVERY,
  PERFORMER,
  VENUE,
  START_TIME,
  CATEGORY,
  MAKE,
  MODEL,
  FUEL_TYPE
}
