package dev.parley.generator.domains.banking.library;

import java.util.Locale;

/**
 * A merchant of the directory, with the names that its debits can bear.
 *
 * @param company its owner, which alone is named in the list of gateway codes
 * @param code what its debits show when they come through the payment gateway
 */
public record Payee(String name, String company, String code) {
  /** A name as a card machine shortens it: with no vowel but a word's first letter. */
  public static String shortened(String name) {
    return name.toUpperCase(Locale.ROOT).replaceAll("\\B[AEIOU]", "");
  }

  public String shortName() {
    return shortened(name);
  }
}
