package dev.parley.generator.domains.retail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domains.retail.Order;
import dev.parley.domains.retail.Product;
import dev.parley.domains.retail.Retail;
import dev.parley.domains.retail.RetailArgs;
import dev.parley.domains.retail.RetailTools;
import dev.parley.domains.retail.User;
import dev.parley.generator.people.GeneratedDomainContract;
import dev.parley.tool.Invocation;
import dev.parley.world.View;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RetailDatasetTest extends GeneratedDomainContract {
  RetailDatasetTest() {
    super("retail");
  }

  @Override
  protected List<String> conditionalFamilies() {
    return List.of(
        "order-other-state",
        "order-gift-card-if-enough",
        "swap-or-cancel",
        "swap-if-cheap",
        "return-large");
  }

  /** Finds the customer by name, reads variants one by one, and lists items the other way. */
  @Override
  protected List<Invocation> detour(Invocation call, View world) {
    if (call.name().equals(RetailTools.FIND_BY_EMAIL.name())) {
      return world.all(User.TABLE).stream()
          .filter(user -> user.email().equals(call.arguments().get("email").asText()))
          .map(
              user ->
                  Retail.TOOLS.findByName.call(
                      new RetailArgs.NameAndZip(
                          user.name().firstName().toUpperCase(Locale.ROOT),
                          user.name().lastName(),
                          user.address().zip())))
          .toList();
    }
    if (call.name().equals(RetailTools.GET_PRODUCT.name())) {
      return world
          .get(Product.TABLE, call.arguments().get("product_id").asText())
          .variants()
          .keySet()
          .stream()
          .map(id -> RetailTools.GET_ITEM.call(new RetailArgs.ItemId(id)))
          .toList();
    }
    return List.of(reversing(call, "item_ids", "new_item_ids"));
  }

  @Test
  void variantsOfAProductDifferInOptionsAndInPrice() {
    for (Product product : dataset.world().all(Product.TABLE)) {
      assertThat(product.variants().values().stream().map(Product.Variant::options))
          .doesNotHaveDuplicates();
      assertThat(product.variants().values().stream().map(Product.Variant::price))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void everyOrderAddsUpAndIsOnItsOwnersProfile() {
    Set<Order> seen = new HashSet<>();
    worlds()
        .forEach(
            world ->
                world.all(Order.TABLE).stream()
                    .filter(seen::add)
                    .forEach(one -> check(one, world)));
    assertThat(seen).hasSizeGreaterThan(1_000);
  }

  @Test
  void noSolutionTakesBackWhatThePolicyCallsFinalSale() {
    String rule =
        dataset
            .policy(dataset.tasks().get(0))
            .lines()
            .filter(line -> line.startsWith("**Final sale"))
            .findFirst()
            .orElseThrow();
    List<String> barred =
        dataset.world().all(Product.TABLE).stream()
            .filter(product -> rule.contains(product.name()))
            .flatMap(product -> product.variants().keySet().stream())
            .toList();
    assertThat(barred).isNotEmpty();
    assertThat(
            dataset.tasks().stream()
                .flatMap(task -> task.solution().stream())
                .filter(action -> action.name().contains("delivered"))
                .flatMap(action -> action.arguments().get("item_ids").valueStream())
                .map(id -> id.asText()))
        .isNotEmpty()
        .doesNotContainAnyElementsOf(barred);
  }

  private static void check(Order order, View world) {
    User owner = world.get(User.TABLE, order.userId());
    assertThat(owner.orders()).contains(order.orderId());
    long cents = 0;
    for (Order.Item item : order.items()) {
      Product product = world.get(Product.TABLE, item.productId());
      assertThat(item).isEqualTo(Order.Item.of(product, product.variants().get(item.itemId())));
      cents += Math.round(item.price() * 100);
    }
    for (Order.Payment payment : order.paymentHistory()) {
      assertThat(payment.amount()).isEqualTo(cents / 100.0);
      assertThat(owner.paymentMethods()).containsKey(payment.paymentMethodId());
    }
    boolean cancelled = order.status() == Order.Status.CANCELLED;
    assertThat(order.paymentHistory()).hasSize(cancelled ? 2 : 1);
    assertThat(order.fulfillments().isEmpty())
        .isEqualTo(cancelled || order.status() == Order.Status.PENDING);
  }
}
