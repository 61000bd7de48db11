package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.Dollars;
import dev.parley.domains.retail.Order;
import dev.parley.domains.retail.Product;
import dev.parley.domains.retail.RetailTools;
import dev.parley.generator.family.Scenario;
import dev.parley.task.Fact;
import dev.parley.tau2.CommonTools;
import dev.parley.value.Money;
import java.util.Comparator;

/** Customers who only want to know something. */
final class RetailQuestions extends RetailScenario {
  RetailQuestions(Scenario scenario, RetailData shop) {
    super(scenario, shop);
  }

  void parcel() {
    Order order = place(Order.Status.PROCESSED, items(rng.between(2, 3)));
    askAbout(order);
    scenario.mustSay(tracking(order));
    scenario.request("total");
    scenario.mustSay(Fact.dollars("the order's total", Baskets.total(order.items())));
  }

  void lowestPrice() {
    Order.Item sample = item(any -> true);
    scenario.with("product", nameOf(sample));
    Product.Variant cheapest =
        scenario.db().get(Product.TABLE, sample.productId()).variants().values().stream()
            .filter(Product.Variant::available)
            .min(Comparator.comparingDouble(Product.Variant::price))
            .orElseThrow();
    Money balance = new Money(rng.between(500, 15_000));
    giftCard(balance);
    ask();
    profile();
    scenario.mustSay(Fact.dollars("the gift card's balance", balance));
    scenario.request("price");
    // Only the list of products gives the id of one that the customer has never ordered.
    scenario.call(RetailTools.LIST_PRODUCTS, new CommonTools.NoArguments());
    lookUpItem(sample.productId(), cheapest.itemId());
    scenario.mustSay(Fact.dollars("the lowest price in stock", Dollars.money(cheapest.price())));
  }
}
