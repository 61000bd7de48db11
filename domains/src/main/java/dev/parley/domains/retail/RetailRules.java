package dev.parley.domains.retail;

import dev.parley.domains.retail.Order.Item;
import dev.parley.domains.retail.Order.Payment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each point on which the corrected shop differs from upstream's. */
sealed interface RetailRules permits Tau2RetailRules, CorrectedRetailRules {
  /** One item of an order, and the variant that is to replace it. */
  record Replacement(Item old, Product.Variant wanted) {
    double difference() {
      return wanted.price() - old.price();
    }
  }

  /** Whether a name or zip code that a caller gave is the stored one. */
  boolean sameText(String given, String stored);

  /** Refuses a list of items that a write may not be given. */
  void requireItems(List<String> itemIds);

  /** What the replacements cost, or refund if negative. */
  double difference(List<Replacement> replacements);

  List<Item> replaced(List<Item> items, List<Replacement> replacements);

  /** The history once these entries are added to it. */
  List<Payment> recorded(List<Payment> history, List<Payment> added);

  /** What a cancellation pays back. */
  List<Payment> refunds(List<Payment> history);

  /** Whether the order's first payment can still be moved to another method. */
  boolean paymentCanMove(List<Payment> history);

  boolean paidWith(List<Payment> history, String method);

  /** The method that an exchange keeps. */
  @Nullable String exchangeMethod(String method, double difference);
}
