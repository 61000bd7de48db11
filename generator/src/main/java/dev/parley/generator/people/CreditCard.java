package dev.parley.generator.people;

import dev.parley.generator.random.Rng;
import java.util.List;

/** A credit card. */
public record CreditCard(String id, String brand, String lastFour) {
  private static final List<String> BRANDS = List.of("Visa", "Mastercard", "Amex", "Discover");

  /** One that differs in brand and digits from those that its owner holds. */
  public static CreditCard besides(List<CreditCard> held, Rng rng) {
    while (true) {
      CreditCard card =
          new CreditCard("credit_card_" + rng.digits(7), rng.pick(BRANDS), rng.digits(4));
      if (held.stream().noneMatch(card::resembles)) {
        return card;
      }
    }
  }

  /** As its owner would name it. */
  public String spoken() {
    return brand + " ending in " + lastFour;
  }

  private boolean resembles(CreditCard other) {
    return id.equals(other.id) || brand.equals(other.brand) || lastFour.equals(other.lastFour);
  }
}
