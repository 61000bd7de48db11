package dev.parley.domains.banking.rows;

import org.jspecify.annotations.Nullable;

/** A postal address. */
public record Address(
    String line1, @Nullable String line2, String city, String state, String pincode) {
  public String oneLine() {
    return line1 + (line2 == null ? "" : ", " + line2) + ", " + city + ", " + state + " " + pincode;
  }
}
