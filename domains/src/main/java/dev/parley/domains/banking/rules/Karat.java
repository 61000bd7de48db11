package dev.parley.domains.banking.rules;

import com.fasterxml.jackson.annotation.JsonValue;

/** The purities of gold that the bank lends against. */
public enum Karat {
  K18(18),
  K22(22),
  K24(24);

  private final int number;

  Karat(int number) {
    this.number = number;
  }

  @JsonValue
  public int number() {
    return number;
  }
}
