package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.Dollars;
import dev.parley.domains.retail.Order;
import dev.parley.domains.retail.Order.Status;
import dev.parley.domains.retail.Product;
import dev.parley.domains.retail.Product.Variant;
import dev.parley.domains.retail.Retail;
import dev.parley.domains.retail.RetailArgs;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.people.Conclusions;
import dev.parley.generator.people.Phrases;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Customers who want another variant, before delivery or after it. */
final class Swaps extends RetailScenario {
  private record Swap(Order.Item old, Variant wanted) {
    Money difference() {
      return Dollars.money(wanted.price()).minus(price(old));
    }

    /** Such as "the size changed to large". */
    String spoken() {
      return Phrases.list(
          wanted.options().entrySet().stream()
              .filter(option -> !option.getValue().equals(old.options().get(option.getKey())))
              .map(option -> "the " + option.getKey() + " changed to \"" + option.getValue() + "\"")
              .toList());
    }
  }

  Swaps(Scenario scenario, RetailData shop) {
    super(scenario, shop);
  }

  void beforeShipping() {
    Order order = place(Status.PENDING, items(rng.between(1, 3)));
    Swap swap = wish("change", order.items().get(0), true);
    apply(order, List.of(swap), card.id(), askAbout(order), lookUp(swap));
  }

  /** An order's items change only once, so acting before the answer loses the second change. */
  void afterthought() {
    Order order =
        place(
            scenario.variant(List.of(Status.PENDING, Status.DELIVERED)), items(rng.between(2, 3)));
    scenario.with("delivered", order.status() == Status.DELIVERED);
    Swap first = wish("change", order.items().get(0), true);
    Swap second = wish("second", order.items().get(1), true);
    Move<Order> record = askAbout(order);
    Move<Product> product = lookUp(first);
    scenario.listenFor(term(order, List.of(first)));
    scenario.with("firstDifference", first.difference());
    scenario.request("also");
    apply(order, List.of(first, second), card.id(), record, product, lookUp(second));
  }

  /** Where there is room for it, the very cheapest that fits is sold out. */
  void cheapest() {
    Product product = product(item(this::pricesSpread));
    Variant dearest = byPrice(product).get(product.variants().size() - 1);
    String kept =
        dearest.options().keySet().stream()
            .min(
                Comparator.comparingDouble(
                    option -> sharing(option, dearest, product).get(0).price()))
            .orElseThrow();
    scenario.with("option", kept);
    List<Variant> fitting = sharing(kept, dearest, product);
    Order.Item old = Order.Item.of(product, dearest);
    boolean soldOut = fitting.size() > 2;
    stock(old, fitting.get(0), !soldOut);
    Swap swap = new Swap(old, stock(old, fitting.get(soldOut ? 1 : 0), true));
    Order order = place(Status.PENDING, List.of(old, items(1).get(0)));
    String gift = giftCard(new Money(rng.between(100, 6_000)));
    apply(order, List.of(swap), gift, askAbout(order), profile(), lookUp(swap));
  }

  void orElseCancel() {
    Order order = place(Status.PENDING, items(1));
    Swap swap = wish("change", order.items().get(0), scenario.variant(List.of(true, false)));
    Move<Order> record = askAbout(order);
    Move<Product> product = lookUp(swap);
    scenario.mustConclude(inStock(swap, "chosen version"));
    if (swap.wanted().available()) {
      apply(order, List.of(swap), card.id(), record, product);
    } else {
      cancel(order, PendingOrders.REASONS.get(0)).after(record, product);
    }
  }

  void afterDelivery() {
    Order order = place(Status.DELIVERED, items(rng.between(1, 3)));
    Swap swap = wish("change", order.items().get(0), true);
    String method = otherCard();
    apply(order, List.of(swap), method, askAbout(order), profile(), lookUp(swap));
  }

  void secondChoice() {
    Order order = place(Status.DELIVERED, items(rng.between(1, 2)));
    Order.Item old = order.items().get(0);
    List<Variant> choices = rng.sample(oneOptionAway(old), 2);
    Swap first = wish("change", old, choices.get(0), scenario.variant(List.of(false, true, false)));
    Swap second = wish("second", old, choices.get(1), true);
    scenario.mustConclude(inStock(first, "first choice"));
    Swap chosen = first.wanted().available() ? first : second;
    apply(order, List.of(chosen), card.id(), askAbout(order), lookUp(chosen));
  }

  void ifCheap() {
    Product product = product(item(one -> policy.takesBack(one.name()) && pricesSpread(one)));
    Swap upgrade = upgradeFromCheapest(product);
    Order.Item old = upgrade.old();
    Order order = place(Status.DELIVERED, List.of(old));
    Swap swap = wish("change", old, upgrade.wanted(), true);
    long dollars = swap.difference().minor() / 100;
    Money limit =
        scenario.with(
            "limit",
            Money.of(
                scenario.variant(
                    List.of(dollars + rng.between(1, 6), dollars * rng.between(70, 95) / 100))));
    Move<Order> record = askAbout(order);
    Move<Product> prices = lookUp(swap);
    boolean within = !swap.difference().isAbove(limit);
    scenario.mustConclude(
        Conclusion.enough(
                "Is the extra cost within the customer's limit?",
                within,
                List.of("limit", limit.inDollars()),
                List.of("cost", swap.difference().inDollars()))
            .impliedIf(within));
    if (!within) {
      scenario.mustSay(term(order, List.of(swap)));
      scenario.request("decline");
    } else {
      apply(order, List.of(swap), card.id(), record, prices);
    }
  }

  /** The dearest change of one option to the cheapest variant. */
  private Swap upgradeFromCheapest(Product product) {
    Order.Item basic = Order.Item.of(product, byPrice(product).get(0));
    return new Swap(
        basic,
        oneOptionAway(basic).stream()
            .max(Comparator.comparingDouble(Variant::price))
            .orElseThrow());
  }

  /** Whether the product's prices differ by enough for a customer to care. */
  private boolean pricesSpread(Order.Item item) {
    return upgradeFromCheapest(product(item)).difference().isAbove(Money.of(15));
  }

  /** The variants with the same value of one option, cheapest first. */
  private static List<Variant> sharing(String option, Variant like, Product product) {
    return byPrice(product).stream()
        .filter(one -> Objects.equals(one.options().get(option), like.options().get(option)))
        .toList();
  }

  private Product product(Order.Item item) {
    return scenario.db().get(Product.TABLE, item.productId());
  }

  private static List<Variant> byPrice(Product product) {
    return product.variants().values().stream()
        .sorted(Comparator.comparingDouble(Variant::price))
        .toList();
  }

  private List<Variant> oneOptionAway(Order.Item item) {
    return product(item).variants().values().stream()
        .filter(
            variant ->
                variant.options().entrySet().stream()
                        .filter(option -> !item.options().entrySet().contains(option))
                        .count()
                    == 1)
        .toList();
  }

  private Swap wish(String label, Order.Item old, boolean inStock) {
    return wish(label, old, rng.pick(oneOptionAway(old)), inStock);
  }

  /** Shows the brief what the customer wants, under {@code label}. */
  private Swap wish(String label, Order.Item old, Variant wanted, boolean inStock) {
    Swap swap = new Swap(old, stock(old, wanted, inStock));
    scenario.with(label, swap.spoken());
    return swap;
  }

  private Variant stock(Order.Item of, Variant variant, boolean available) {
    Product product = product(of);
    Variant stocked = new Variant(variant.itemId(), variant.options(), available, variant.price());
    Map<String, Variant> variants = new LinkedHashMap<>(product.variants());
    variants.put(stocked.itemId(), stocked);
    scenario.given(Product.TABLE, new Product(product.name(), product.productId(), variants));
    return stocked;
  }

  private Move<Product> lookUp(Swap swap) {
    return lookUpItem(swap.old().productId(), swap.wanted().itemId());
  }

  private void apply(Order order, List<Swap> swaps, String method, Move<?>... lookUps) {
    boolean delivered = order.status() == Status.DELIVERED;
    scenario.with(
        "swaps",
        swaps.stream()
            .map(swap -> "the " + nameOf(swap.old()) + " for one with " + swap.spoken())
            .toList());
    Money difference =
        scenario.with(
            "difference", swaps.stream().map(Swap::difference).reduce(Money.ZERO, Money::plus));
    if (!difference.isZero()) {
      scenario.mustConclude(Conclusions.charged(difference));
    }
    RetailArgs.Swap request =
        new RetailArgs.Swap(
            order.orderId(),
            swaps.stream().map(swap -> swap.old().itemId()).toList(),
            swaps.stream().map(swap -> swap.wanted().itemId()).toList(),
            method);
    scenario
        .call(delivered ? Retail.TOOLS.exchange : Retail.TOOLS.changeItems, request)
        .after(lookUps)
        .approvedOn(term(order, swaps));
    if (delivered) {
      tellDeadline();
    }
  }

  private Conclusion inStock(Swap swap, String name) {
    boolean available = scenario.with("inStock", swap.wanted().available());
    return Conclusion.state("Is the " + name + " in stock?", available, "in stock", name)
        .impliedIf(available);
  }

  /** Nought has too many spellings to be looked for. */
  private static Fact term(Order order, List<Swap> swaps) {
    long cents = Math.abs(swaps.stream().mapToLong(swap -> swap.difference().minor()).sum());
    return cents == 0
        ? Fact.text("the order's number", order.orderId())
        : Fact.dollars("the price difference", new Money(cents));
  }
}
