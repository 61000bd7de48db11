package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.Address;
import dev.parley.domains.retail.Order;
import dev.parley.domains.retail.Order.Status;
import dev.parley.domains.retail.Retail;
import dev.parley.domains.retail.RetailArgs;
import dev.parley.domains.retail.RetailTools;
import dev.parley.domains.retail.User;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.people.Home;
import dev.parley.generator.people.Person;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.util.List;
import java.util.stream.Stream;

/** Customers who want an order stopped, sent elsewhere or paid for differently. */
final class PendingOrders extends RetailScenario {
  static final List<String> REASONS = List.of("no longer needed", "ordered by mistake");

  PendingOrders(Scenario scenario, RetailData shop) {
    super(scenario, shop);
  }

  void cancelOrder() {
    Order order = pending();
    Move<Order> record = askAbout(order);
    cancel(order, scenario.with("reason", scenario.variant(REASONS))).after(record);
    scenario.request("when");
    scenario.mustSay(Fact.period("the time a refund takes", policy.refundDays(), "day"));
  }

  void secondThoughts() {
    Order order = pending();
    askAbout(order);
    scenario.mustSay(Fact.dollars("the refund", Baskets.total(order.items())));
    scenario.request("withdraw");
  }

  void dropOneItem() {
    Order order = place(Status.PENDING, items(3));
    askAbout(order);
    scenario.mustConclude(
        Conclusion.possible(
                "Can the one item be taken off the order?", false, "removal of one item")
            .withNo("whole only"));
    refuse(Fact.dollars("the item's price", price(order.items().get(0))));
  }

  void alreadyShipped() {
    Order order = place(Status.PROCESSED, items(rng.between(1, 3)));
    scenario.with("demand", scenario.variant(List.of("cancel", "redirect", "return")));
    newAddress(true);
    askAbout(order);
    scenario.mustConclude(
        Conclusion.possible("Can what the customer asked for be done now?", false, "request")
            .withNo("not until"));
    refuse(tracking(order));
  }

  void someoneElses() {
    Person owner =
        Stream.generate(() -> rng.pick(shop.customers()))
            .filter(other -> !other.equals(person))
            .findFirst()
            .orElseThrow();
    User theirs = scenario.db().get(User.TABLE, owner.id());
    String id = scenario.with("id", theirs.orders().get(0));
    scenario.given(
        Order.TABLE,
        Baskets.order(
            id,
            owner.id(),
            owner.home(),
            items(2),
            Status.PENDING,
            owner.cards().get(0).id(),
            rng));
    scenario.with("owner", owner.name());
    ask();
    scenario.mustConclude(
        Conclusion.possible("Can the agent cancel the other person's order?", false, "cancellation")
            .withNo("holder only"));
    scenario.request("press");
  }

  void otherState() {
    Order order =
        place(
            Status.PENDING,
            itemsAround(policy.redirectCeiling(), scenario.variant(List.of(false, true))));
    Address to = newAddress(false);
    Move<Order> record = askAbout(order);
    boolean allowed = policy.mayRedirect(order, to);
    scenario.mustConclude(
        Conclusion.possible(
                "Can the order be sent to the new address?", allowed, "change of address")
            .impliedIf(allowed));
    if (allowed) {
      redirect(order, to).after(record);
    } else {
      refuse(Fact.dollars("the limit", policy.redirectCeiling()));
    }
  }

  void movedHouse() {
    Order order = pending();
    Address to = newAddress(true);
    Move<String> found = ask();
    scenario
        .call(RetailTools.CHANGE_USER_ADDRESS, RetailArgs.UserAddress.of(person.id(), to))
        .after(found)
        .approvedOn(zip(to));
    scenario.request("order");
    // The change of address returns the profile, so the order is found without reading that again.
    Move<Order> record =
        scenario.call(RetailTools.GET_ORDER, new RetailArgs.OrderId(order.orderId())).after(found);
    redirect(order, to).after(record);
  }

  void sameAddressAsBefore() {
    Order order = pending();
    Order earlier =
        place(
            "earlier",
            Status.DELIVERED,
            items(1),
            shop.people().elsewhere(person.home(), true, rng));
    Move<Order> record = askAbout(order);
    Move<Order> source = open(earlier);
    redirect(order, earlier.address()).after(record, source);
  }

  void otherPayment() {
    Order order = pending();
    String method = otherCard();
    repay(order, method, askAbout(order));
  }

  void giftCardIfEnough() {
    Order order = pending();
    Money total = Baskets.total(order.items());
    Money balance =
        new Money(
            total.minor() * (100 + rng.between(2, 15) * scenario.variant(List.of(1, -1))) / 100);
    String gift = giftCard(balance);
    Move<Order> record = askAbout(order);
    boolean enough = !scenario.with("balance", balance).isBelow(scenario.with("total", total));
    scenario.mustConclude(
        Conclusion.enough(
                "Does the gift card cover the order?",
                enough,
                List.of("gift card", "balance", balance.inDollars()),
                List.of("total", total.inDollars()))
            .impliedIf(enough));
    if (!enough) {
      profile();
      scenario.mustSay(Fact.dollars("the gift card's balance", balance));
      scenario.request("decline");
    } else {
      repay(order, gift, record);
    }
  }

  private Order pending() {
    return place(Status.PENDING, items(rng.between(1, 3)));
  }

  private Address newAddress(boolean sameState) {
    Home home = shop.people().elsewhere(person.home(), sameState, rng);
    scenario.with("address", home.written());
    return Baskets.address(home);
  }

  private Move<Order> redirect(Order order, Address to) {
    return scenario
        .call(Retail.TOOLS.changeAddress, RetailArgs.OrderAddress.of(order.orderId(), to))
        .approvedOn(zip(to));
  }

  private void repay(Order order, String method, Move<Order> record) {
    Move<User> wallet = profile();
    scenario
        .call(Retail.TOOLS.changePayment, new RetailArgs.ChangePayment(order.orderId(), method))
        .after(record, wallet)
        .approvedOn(Fact.dollars("the order's total", Baskets.total(order.items())));
  }

  private static Fact zip(Address address) {
    return Fact.text("the new zip code", address.zip());
  }
}
