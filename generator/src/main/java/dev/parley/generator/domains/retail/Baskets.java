package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.Address;
import dev.parley.domains.retail.Dollars;
import dev.parley.domains.retail.Order;
import dev.parley.domains.retail.Product;
import dev.parley.generator.people.Home;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts orders together. */
final class Baskets {
  private Baskets() {}

  static Order.Item anyVariant(Product product, Rng rng) {
    return Order.Item.of(product, rng.pick(List.copyOf(product.variants().values())));
  }

  static Money total(List<Order.Item> items) {
    return items.stream().map(item -> Dollars.money(item.price())).reduce(Money.ZERO, Money::plus);
  }

  static List<String> ids(List<Order.Item> items) {
    return items.stream().map(Order.Item::itemId).toList();
  }

  static Address address(Home home) {
    Home.Place place = home.place();
    return new Address(
        home.street(), home.unit(), place.city(), Home.COUNTRY, place.state(), place.zip());
  }

  static String newId(Predicate<String> free, Rng rng) {
    return Stream.generate(() -> "#W" + rng.digits(7)).filter(free).findFirst().orElseThrow();
  }

  /**
   * An order that was paid in full by one method. A cancelled one has been refunded, and a return
   * is of the first item.
   */
  static Order order(
      String id,
      String userId,
      Home home,
      List<Order.Item> items,
      Order.Status status,
      String method,
      Rng rng) {
    boolean cancelled = status == Order.Status.CANCELLED;
    double total = Dollars.of(total(items));
    Order.Payment payment = Order.Payment.paid(total, method);
    Order order =
        Order.of(
            id,
            userId,
            address(home),
            items,
            status,
            cancelled || status == Order.Status.PENDING
                ? List.of()
                : List.of(new Order.Fulfillment(List.of(rng.digits(12)), ids(items))),
            cancelled ? List.of(payment, Order.Payment.refunded(total, method)) : List.of(payment));
    if (status == Order.Status.RETURN_REQUESTED) {
      return order.returned(List.of(items.get(0).itemId()), method);
    }
    return cancelled ? order.withCancelReason(rng.pick(PendingOrders.REASONS)) : order;
  }
}
