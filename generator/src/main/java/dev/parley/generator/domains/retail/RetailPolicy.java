package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.Address;
import dev.parley.domains.retail.Order;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.util.List;

/**
 * One seed's rules. They fill in the policy document and decide each task's answer. Public only so
 * that templates can read it.
 *
 * @param returnCeiling the largest refund for a return that an agent may arrange
 * @param redirectCeiling the largest order that may be redirected to another state
 * @param finalSale the names of the products that cannot come back
 */
public record RetailPolicy(
    int refundDays,
    int sendBackDays,
    Money returnCeiling,
    Money redirectCeiling,
    List<String> finalSale) {
  static final int FINAL_SALE_PRODUCTS = 3;

  static RetailPolicy draw(Catalogue catalogue, Rng rng) {
    return new RetailPolicy(
        rng.between(4, 10),
        rng.pick(List.of(14, 15, 20, 21, 25, 28, 30)),
        Money.of(25L * rng.between(18, 30)),
        Money.of(25L * rng.between(10, 17)),
        rng.sample(catalogue.personal(), FINAL_SALE_PRODUCTS).stream().sorted().toList());
  }

  boolean takesBack(String product) {
    return !finalSale.contains(product);
  }

  boolean needsReturnsDesk(Money refund) {
    return refund.isAbove(returnCeiling);
  }

  boolean mayRedirect(Order order, Address to) {
    return to.state().equals(order.address().state())
        || !Baskets.total(order.items()).isAbove(redirectCeiling);
  }
}
