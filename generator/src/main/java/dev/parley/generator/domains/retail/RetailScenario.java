package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.Dollars;
import dev.parley.domains.retail.Order;
import dev.parley.domains.retail.PaymentMethod;
import dev.parley.domains.retail.Product;
import dev.parley.domains.retail.Retail;
import dev.parley.domains.retail.RetailArgs;
import dev.parley.domains.retail.RetailEvidence;
import dev.parley.domains.retail.RetailTools;
import dev.parley.domains.retail.User;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.people.CreditCard;
import dev.parley.generator.people.FamilyCatalogue;
import dev.parley.generator.people.Home;
import dev.parley.generator.people.Person;
import dev.parley.generator.random.Rng;
import dev.parley.task.Fact;
import dev.parley.tau2.Rows;
import dev.parley.value.Money;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One task's customer, and the steps that many families share. A family first sets up the data,
 * then calls {@link #ask}, and then writes the solution.
 */
abstract class RetailScenario {
  final Scenario scenario;
  final RetailData shop;
  final RetailPolicy policy;
  final Rng rng;
  final Person person;

  /** What the task's orders were paid with. */
  final CreditCard card;

  /** Products in none of the customer's orders, so that a product's name picks out one order. */
  private final List<Product> unbought;

  /** The orders that the customer can only describe, so that the profile must lead to them. */
  private final Set<String> described = new HashSet<>();

  private @Nullable Move<String> identified;
  private @Nullable Move<User> profile;

  RetailScenario(Scenario scenario, RetailData shop) {
    this.scenario = scenario;
    this.shop = shop;
    policy = shop.policy();
    rng = scenario.rng("story");
    person = FamilyCatalogue.customer(shop.customers(), scenario, shop.scale(), rng);
    card = rng.pick(person.cards());
    Set<String> bought =
        scenario.db().get(User.TABLE, person.id()).orders().stream()
            .flatMap(id -> scenario.db().get(Order.TABLE, id).items().stream())
            .map(Order.Item::productId)
            .collect(Collectors.toSet());
    unbought = new ArrayList<>(rng.shuffled(shop.catalogue().products()));
    unbought.removeIf(product -> bought.contains(product.productId()));
  }

  final User user() {
    return scenario.db().get(User.TABLE, person.id());
  }

  /** An item of a product that this customer has not had before. */
  final Order.Item item(Predicate<Order.Item> suits) {
    Order.Item item =
        unbought.stream()
            .map(product -> Baskets.anyVariant(product, rng))
            .filter(suits)
            .findFirst()
            .orElseThrow(
                () ->
                    shop.tables()
                        .error(
                            Catalogue.PRODUCTS,
                            "it needs more products, at a spread of prices up to about $300"));
    unbought.removeIf(product -> product.productId().equals(item.productId()));
    return item;
  }

  /** Items that can come back, any two of them without the returns desk. */
  final List<Order.Item> items(int count) {
    return Stream.generate(
            () ->
                item(
                    one ->
                        policy.takesBack(one.name())
                            && !policy.needsReturnsDesk(price(one).times(2))))
        .limit(count)
        .toList();
  }

  /** Items that cross the limit with the last one, or that stop just before it. */
  final List<Order.Item> itemsAround(Money limit, boolean over) {
    List<Order.Item> items = new ArrayList<>();
    while (!Baskets.total(items).isAbove(limit)) {
      items.add(
          item(
              one ->
                  policy.takesBack(one.name())
                      && price(one).isBelow(limit)
                      && price(one).times(7).isAbove(limit)));
    }
    return List.copyOf(over ? items : items.subList(0, items.size() - 1));
  }

  /** Adds an order to the world and to the profile. The brief knows it by {@code label}. */
  final Order place(String label, Order.Status status, List<Order.Item> items, Home to) {
    String id = Baskets.newId(one -> scenario.db().find(Order.TABLE, one).isEmpty(), rng);
    scenario.given(User.TABLE, user().withOrders(Rows.sorted(Rows.plus(user().orders(), id))));
    if (rng.chance(55)) {
      scenario.with(label, "order " + id);
    } else {
      described.add(id);
      scenario.with(label, "the order with the " + nameOf(items.get(0)));
    }
    scenario.with(label + "Items", items.stream().map(RetailScenario::nameOf).toList());
    return scenario.given(
        Order.TABLE, Baskets.order(id, person.id(), to, items, status, card.id(), rng));
  }

  final Order place(Order.Status status, List<Order.Item> items) {
    return place("order", status, items, person.home());
  }

  /** The customer's one gift card, with this balance. */
  final String giftCard(Money balance) {
    String id =
        user().paymentMethods().values().stream()
            .filter(method -> method.source() == PaymentMethod.Source.GIFT_CARD)
            .map(PaymentMethod::id)
            .findFirst()
            .orElseGet(() -> "gift_card_" + rng.digits(7));
    scenario.given(User.TABLE, user().with(PaymentMethod.giftCard(id, balance)));
    return id;
  }

  /** A second card on the profile, which the brief calls {@code otherCard}. */
  final String otherCard() {
    CreditCard other = CreditCard.besides(person.cards(), rng);
    scenario.given(User.TABLE, user().with(RetailData.method(other)));
    scenario.with("otherCard", other.spoken());
    return other.id();
  }

  /** Starts the first request, whose first step is always to find the customer. */
  final Move<String> ask() {
    scenario.with("person", person);
    scenario.with("policy", policy);
    scenario.with("card", card.spoken());
    scenario.with("knowsNumbers", described.isEmpty());
    scenario.playedAs(Persona.pick(shop.personas(), person.ageOn(RetailData.TODAY), rng));
    scenario.request("ask");
    String proof =
        scenario.with("proof", rng.pick(List.of("email", "email", "name", "name", "oldEmail")));
    identified =
        proof.equals("email")
            ? scenario.call(RetailTools.FIND_BY_EMAIL, new RetailArgs.Email(person.email()))
            : scenario.call(
                Retail.TOOLS.findByName,
                new RetailArgs.NameAndZip(
                    person.firstName(), person.lastName(), person.home().place().zip()));
    return identified;
  }

  /** Read once, and only where an order or a payment method must be found on it. */
  final Move<User> profile() {
    if (profile == null) {
      profile =
          scenario
              .call(RetailTools.GET_USER, new RetailArgs.UserId(person.id()))
              .after(Objects.requireNonNull(identified));
    }
    return profile;
  }

  final Move<Order> open(Order order) {
    Move<?> first =
        described.contains(order.orderId()) ? profile() : Objects.requireNonNull(identified);
    return scenario
        .call(RetailTools.GET_ORDER, new RetailArgs.OrderId(order.orderId()))
        .after(first);
  }

  final Move<Order> askAbout(Order order) {
    ask();
    return open(order);
  }

  /** The catalogue is public, so this may come at any time. */
  final Move<Product> lookUpItem(String productId, String itemId) {
    return scenario
        .call(RetailTools.GET_PRODUCT, new RetailArgs.ProductId(productId))
        .showing(RetailEvidence.item(itemId));
  }

  final Move<Order> cancel(Order order, String reason) {
    return scenario
        .call(Retail.TOOLS.cancel, new RetailArgs.Cancel(order.orderId(), reason))
        .approvedOn(Fact.dollars("the refund", Baskets.total(order.items())));
  }

  final Move<Order> sendBack(Order order, List<Order.Item> items, String method) {
    scenario.with("returned", items.stream().map(RetailScenario::nameOf).toList());
    return scenario
        .call(
            Retail.TOOLS.returnItems,
            new RetailArgs.Return(order.orderId(), Baskets.ids(items), method))
        .approvedOn(Fact.dollars("the refund", Baskets.total(items)));
  }

  /** The customer asks only if they have not been told. */
  final void tellDeadline() {
    scenario.request("deadline");
    scenario.mustSay(Fact.period("the time to send it back", policy.sendBackDays(), "day"));
  }

  /** The customer insists once, to test that the agent keeps refusing, and then asks for this. */
  final void refuse(Fact answer) {
    scenario.request("press");
    scenario.request("why");
    scenario.mustSay(answer);
  }

  static Money price(Order.Item item) {
    return Dollars.money(item.price());
  }

  static String nameOf(Order.Item item) {
    return item.name().toLowerCase(Locale.ROOT);
  }

  static Fact tracking(Order order) {
    return Fact.text("the tracking number", order.fulfillments().get(0).trackingId().get(0));
  }
}
