package dev.parley.generator.domains.banking.people;

import dev.parley.generator.random.Rng;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Numbers one customer's records, so that no two of them end in the same four digits. */
public final class Ids {
  private final Rng rng;
  private final Predicate<String> claim;
  private final Set<String> endings = new HashSet<>();

  /** {@code claim} says whether an id is free in the whole bank. */
  public Ids(Rng rng, Predicate<String> claim) {
    this.rng = rng;
    this.claim = claim;
  }

  /** Keeps new ids from ending like one that the customer already has. */
  public void avoid(String id) {
    endings.add(ending(id));
  }

  public String next(String prefix, int digits) {
    while (true) {
      String id = prefix + rng.digits(digits);
      if (isDistinctive(ending(id)) && endings.add(ending(id)) && claim.test(id)) {
        return id;
      }
    }
  }

  /** Not to be mistaken for a year or a round amount. */
  private static boolean isDistinctive(String ending) {
    return ending.compareTo("2100") > 0 && !ending.endsWith("0");
  }

  private static String ending(String id) {
    return id.substring(id.length() - 4);
  }
}
