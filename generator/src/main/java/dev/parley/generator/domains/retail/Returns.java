package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.Order;
import dev.parley.domains.retail.Order.Status;
import dev.parley.domains.retail.User;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.tau2.CommonTools;
import dev.parley.value.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Customers who want to send something back. */
final class Returns extends RetailScenario {
  Returns(Scenario scenario, RetailData shop) {
    super(scenario, shop);
  }

  void someItems() {
    Order order = place(Status.DELIVERED, items(3));
    toOriginalPayment(
        order, order.items().subList(0, scenario.with("count", scenario.variant(List.of(2, 1)))));
  }

  void oneOfAPair() {
    List<Order.Item> items = items(2);
    Order order = place(Status.DELIVERED, List.of(items.get(0), items.get(0), items.get(1)));
    toOriginalPayment(
        order, order.items().subList(0, scenario.with("count", scenario.variant(List.of(1, 2)))));
  }

  void toAnotherCard() {
    Order order = place(Status.DELIVERED, items(2));
    otherCard();
    String gift = giftCard(new Money(rng.between(100, 6_000)));
    Move<Order> record = askAbout(order);
    Move<User> wallet = profile();
    scenario.mustConclude(
        Conclusion.possible(
                "Can the refund go to the other card?", false, "refund to the other card")
            .withNo("original method only"));
    sendBack(order, order.items().subList(0, 1), gift).after(record, wallet);
    tellDeadline();
  }

  void withFinalSale() {
    List<Order.Item> items = new ArrayList<>(items(1));
    // This one may be in another order too, so the order is known by its first item.
    String name = rng.pick(policy.finalSale());
    shop.catalogue().products().stream()
        .filter(product -> product.name().equals(name))
        .forEach(product -> items.add(Baskets.anyVariant(product, rng)));
    Order order = place(Status.DELIVERED, List.copyOf(items));
    String kept = scenario.with("finalSale", name.toLowerCase(Locale.ROOT));
    scenario.mustConclude(
        Conclusion.possible(
                "Can the " + kept + " be returned?", false, "return of the " + kept, kept)
            .withNo("final sale"));
    toOriginalPayment(order, items.stream().filter(item -> policy.takesBack(item.name())).toList());
  }

  void nearTheCeiling() {
    Order order =
        place(
            Status.DELIVERED,
            itemsAround(policy.returnCeiling(), scenario.variant(List.of(true, false))));
    if (policy.needsReturnsDesk(Baskets.total(order.items()))) {
      Move<Order> record = askAbout(order);
      scenario
          .call(
              CommonTools.TRANSFER,
              new CommonTools.Transfer("The customer wants a return that is over the limit."))
          .after(record);
    } else {
      toOriginalPayment(order, order.items());
    }
  }

  void forAnotherProduct() {
    Order order = place(Status.DELIVERED, items(2));
    scenario.with("other", nameOf(items(1).get(0)));
    scenario.mustConclude(
        Conclusion.possible("Can the item be exchanged for a different product?", false, "exchange")
            .withNo("same product only"));
    toOriginalPayment(order, order.items().subList(0, 1));
  }

  void secondReturn() {
    Order order = place(Status.RETURN_REQUESTED, items(rng.between(2, 3)));
    askAbout(order);
    scenario.mustConclude(
        Conclusion.possible("Can a second return be made from this order?", false, "second return")
            .withNo("only one"));
    refuse(Fact.dollars("the refund under way", price(order.items().get(0))));
  }

  void andCancelAnother() {
    Order delivered = place(Status.DELIVERED, items(2));
    Order pending = place("pending", Status.PENDING, items(rng.between(1, 2)), person.home());
    toOriginalPayment(delivered, delivered.items().subList(0, 1));
    scenario.request("cancel");
    Move<Order> record = open(pending);
    cancel(pending, scenario.with("reason", scenario.variant(PendingOrders.REASONS))).after(record);
  }

  private void toOriginalPayment(Order order, List<Order.Item> items) {
    Move<Order> record = askAbout(order);
    sendBack(order, items, card.id()).after(record);
    tellDeadline();
  }
}
