package dev.parley.domains.retail;

import dev.parley.domains.retail.Order.Item;
import dev.parley.domains.retail.Order.Payment;
import dev.parley.tau2.Rows;
import java.util.ArrayList;
import java.util.List;

/** What τ²-bench 1.0.1 does, kept because its scores depend on it. */
final class Tau2RetailRules implements RetailRules {
  @Override
  public boolean sameText(String given, String stored) {
    return given.equalsIgnoreCase(stored);
  }

  /** An empty list is accepted, and still locks the order. */
  @Override
  public void requireItems(List<String> itemIds) {}

  /** Doubles added in the order given and not rounded, such as 8.739999999999995. */
  @Override
  public double difference(List<Replacement> replacements) {
    double sum = 0;
    for (Replacement replacement : replacements) {
      sum += replacement.difference();
    }
    return sum;
  }

  /**
   * Every changed item gets the price and options of the last pair's variant, and a later pair can
   * change an item that an earlier one has just changed.
   */
  @Override
  public List<Item> replaced(List<Item> items, List<Replacement> replacements) {
    List<Item> result = new ArrayList<>(items);
    for (Replacement pair : replacements) {
      Product.Variant last = replacements.get(replacements.size() - 1).wanted();
      int at = result.stream().map(Item::itemId).toList().indexOf(pair.old().itemId());
      result.set(at, result.get(at).changedTo(pair.wanted().itemId(), last));
    }
    return List.copyOf(result);
  }

  /** In the order of the calls, and with a refund of 0.0 too. */
  @Override
  public List<Payment> recorded(List<Payment> history, List<Payment> added) {
    return Rows.joined(history, added);
  }

  /** Every entry is refunded, earlier refunds included. */
  @Override
  public List<Payment> refunds(List<Payment> history) {
    return history.stream().map(it -> Payment.refunded(it.amount(), it.paymentMethodId())).toList();
  }

  /** A change of items adds an entry, and so blocks a later change of payment. */
  @Override
  public boolean paymentCanMove(List<Payment> history) {
    return history.size() == 1;
  }

  /** Only the first entry counts, even if that payment was moved. */
  @Override
  public boolean paidWith(List<Payment> history, String method) {
    return !history.isEmpty() && history.get(0).paymentMethodId().equals(method);
  }

  /** Kept even when no money is to move. */
  @Override
  public String exchangeMethod(String method, double difference) {
    return method;
  }
}
