package dev.parley.domains.travel.rows;

import java.util.Locale;

/** One of the company's lines of business, with its own tools and policy. */
public enum Service {
  ATTRACTION,
  BAR,
  CAFE,
  CRUISE,
  DESSERT,
  FLIGHT,
  FOOD,
  HOTEL,
  KAYAK,
  SHOW,
  VEHICLE;

  /** As it is written in the names of settings and templates, and in reports. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
