package dev.parley.domains.retail;

import dev.parley.domains.retail.Order.Item;
import dev.parley.domains.retail.Order.Payment;
import dev.parley.tau2.Rows;
import dev.parley.value.Canonical;
import dev.parley.value.Money;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shop for generated data: exact cents, and a state that does not depend on any order. */
final class CorrectedRetailRules implements RetailRules {
  private static final Comparator<Payment> BY_CONTENT =
      Comparator.comparing(Payment::transactionType)
          .thenComparing(Payment::paymentMethodId)
          .thenComparingDouble(Payment::amount);

  @Override
  public boolean sameText(String given, String stored) {
    return Canonical.loose(given).equals(Canonical.loose(stored));
  }

  @Override
  public void requireItems(List<String> itemIds) {
    Rows.require(!itemIds.isEmpty(), "At least one item is required");
  }

  @Override
  public double difference(List<Replacement> replacements) {
    return Dollars.of(
        replacements.stream()
            .map(it -> Dollars.money(it.difference()))
            .reduce(Money.ZERO, Money::plus));
  }

  @Override
  public List<Item> replaced(List<Item> items, List<Replacement> replacements) {
    List<Item> result = new ArrayList<>(items);
    replacements.forEach(pair -> result.remove(pair.old()));
    replacements.forEach(
        pair -> result.add(pair.old().changedTo(pair.wanted().itemId(), pair.wanted())));
    return result.stream()
        .sorted(
            Comparator.comparing(Item::name)
                .thenComparing(Item::itemId)
                .thenComparingDouble(Item::price))
        .toList();
  }

  /** The first payment stays first. */
  @Override
  public List<Payment> recorded(List<Payment> history, List<Payment> added) {
    List<Payment> all = Rows.joined(history, added);
    Stream<Payment> later = all.stream().skip(1).filter(it -> it.amount() != 0).sorted(BY_CONTENT);
    return Stream.concat(all.stream().limit(1), later).toList();
  }

  /** What each method has paid and not had back. */
  @Override
  public List<Payment> refunds(List<Payment> history) {
    Map<String, Money> owed = new TreeMap<>();
    for (Payment entry : history) {
      Money amount = Dollars.money(entry.amount());
      boolean paid = entry.transactionType() == Payment.Type.PAYMENT;
      owed.merge(entry.paymentMethodId(), paid ? amount : amount.negated(), Money::plus);
    }
    return owed.entrySet().stream()
        .filter(method -> method.getValue().isPositive())
        .map(method -> Payment.refunded(Dollars.of(method.getValue()), method.getKey()))
        .toList();
  }

  /** Once. A change of items adds at most one entry, and a move adds two. */
  @Override
  public boolean paymentCanMove(List<Payment> history) {
    return history.size() <= 2;
  }

  @Override
  public boolean paidWith(List<Payment> history, String method) {
    return refunds(history).stream().anyMatch(it -> it.paymentMethodId().equals(method));
  }

  /** When no money is to move, any method will do. */
  @Override
  public @Nullable String exchangeMethod(String method, double difference) {
    return difference == 0 ? null : method;
  }
}
