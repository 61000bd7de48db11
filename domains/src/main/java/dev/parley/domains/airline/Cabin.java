package dev.parley.domains.airline;

/** A class of travel. */
public enum Cabin {
  BUSINESS,
  ECONOMY,
  BASIC_ECONOMY
}
