package dev.parley.domains.retail;

import static dev.parley.tau2.Rows.require;

import dev.parley.domains.retail.Order.Item;
import dev.parley.domains.retail.Order.Payment;
import dev.parley.domains.retail.Order.Status;
import dev.parley.domains.retail.RetailRules.Replacement;
import dev.parley.tau2.Python;
import dev.parley.tool.ToolError;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** The writes to an order. They check its state and funds, and leave the policy to the agent. */
final class Orders {
  private static final List<String> REASONS = List.of("no longer needed", "ordered by mistake");
  private static final String NOT_PENDING = "Non-pending order cannot be modified";
  private static final String UNEVEN = "The number of items to be exchanged should match";

  private final RetailRules rules;

  Orders(RetailRules rules) {
    this.rules = rules;
  }

  Order cancel(Transaction db, RetailArgs.Cancel args) {
    Order order = Order.named(db, args.orderId());
    require(order.status() == Status.PENDING, "Non-pending order cannot be cancelled");
    require(REASONS.contains(args.reason()), "Invalid reason");
    List<Payment> refunds = rules.refunds(order.paymentHistory());
    refunds.forEach(refund -> debit(db, order, refund.paymentMethodId(), -refund.amount()));
    return db.put(
        Order.TABLE,
        order.cancelled(args.reason(), rules.recorded(order.paymentHistory(), refunds)));
  }

  Order exchange(Transaction db, RetailArgs.Swap args) {
    Order order = Order.named(db, args.orderId());
    require(order.status() == Status.DELIVERED, "Non-delivered order cannot be exchanged");
    requireItems(order, args.itemIds(), id -> "Number of " + id + " not found.");
    require(args.itemIds().size() == args.newItemIds().size(), UNEVEN + ".");
    double difference = Python.round2(rules.difference(replacements(db, order, args, true)));
    require(
        method(db, order, args.paymentMethodId()).covers(difference),
        "Insufficient gift card balance to pay for the price difference");
    String method = rules.exchangeMethod(args.paymentMethodId(), difference);
    return db.put(
        Order.TABLE, order.exchanged(args.itemIds(), args.newItemIds(), method, difference));
  }

  Order changeAddress(Transaction db, RetailArgs.OrderAddress args) {
    Order order = Order.named(db, args.orderId());
    require(order.notShipped(), NOT_PENDING);
    return db.put(
        Order.TABLE,
        order.modified(args.address(), order.items(), order.status(), order.paymentHistory()));
  }

  Order changeItems(Transaction db, RetailArgs.Swap args) {
    Order order = Order.named(db, args.orderId());
    require(order.status() == Status.PENDING, NOT_PENDING);
    requireItems(order, args.itemIds(), id -> id + " not found");
    require(args.itemIds().size() == args.newItemIds().size(), UNEVEN);
    List<Replacement> replacements = replacements(db, order, args, false);
    double difference = rules.difference(replacements);
    String method = args.paymentMethodId();
    require(
        method(db, order, method).covers(difference),
        "Insufficient gift card balance to pay for the new item");
    debit(db, order, method, difference);
    Payment entry =
        difference > 0
            ? Payment.paid(difference, method)
            : Payment.refunded(Math.abs(difference), method);
    return db.put(
        Order.TABLE,
        order.modified(
            order.address(),
            rules.replaced(order.items(), replacements),
            Status.ITEM_MODIFIED,
            rules.recorded(order.paymentHistory(), List.of(entry))));
  }

  Order changePayment(Transaction db, RetailArgs.ChangePayment args) {
    Order order = Order.named(db, args.orderId());
    require(order.notShipped(), NOT_PENDING);
    PaymentMethod method = method(db, order, args.paymentMethodId());
    List<Payment> history = order.paymentHistory();
    require(
        !history.isEmpty()
            && rules.paymentCanMove(history)
            && history.get(0).transactionType() == Payment.Type.PAYMENT,
        "There should be exactly one payment for a pending order");
    String old = history.get(0).paymentMethodId();
    double amount = history.get(0).amount();
    require(
        !old.equals(method.id()),
        "The new payment method should be different from the current one");
    require(method.covers(amount), "Insufficient gift card balance to pay for the order");
    debit(db, order, method.id(), amount);
    debit(db, order, old, -amount);
    List<Payment> moved = List.of(Payment.paid(amount, method.id()), Payment.refunded(amount, old));
    return db.put(
        Order.TABLE,
        order.modified(
            order.address(), order.items(), order.status(), rules.recorded(history, moved)));
  }

  Order returnItems(Transaction db, RetailArgs.Return args) {
    Order order = Order.named(db, args.orderId());
    require(order.status() == Status.DELIVERED, "Non-delivered order cannot be returned");
    PaymentMethod method = method(db, order, args.paymentMethodId());
    require(
        method.source() == PaymentMethod.Source.GIFT_CARD
            || rules.paidWith(order.paymentHistory(), method.id()),
        "Payment method should be the original payment method");
    requireItems(order, args.itemIds(), id -> "Some item not found");
    return db.put(Order.TABLE, order.returned(args.itemIds(), method.id()));
  }

  private void requireItems(Order order, List<String> itemIds, UnaryOperator<String> message) {
    rules.requireItems(itemIds);
    List<String> ordered = order.items().stream().map(Item::itemId).toList();
    for (String id : itemIds) {
      require(
          Collections.frequency(itemIds, id) <= Collections.frequency(ordered, id),
          message.apply(id));
    }
  }

  private static List<Replacement> replacements(
      View db, Order order, RetailArgs.Swap args, boolean allowSame) {
    List<Replacement> replacements = new ArrayList<>();
    for (int i = 0; i < args.itemIds().size(); i++) {
      String oldId = args.itemIds().get(i);
      String newId = args.newItemIds().get(i);
      require(
          allowSame || !oldId.equals(newId),
          "The new item id should be different from the old item id");
      Item old =
          order.items().stream().filter(it -> it.itemId().equals(oldId)).findFirst().orElseThrow();
      Product.Variant wanted = Product.named(db, old.productId()).variants().get(newId);
      if (wanted == null) {
        throw new ToolError("Variant not found");
      }
      require(wanted.available(), "New item " + newId + " not found or available");
      replacements.add(new Replacement(old, wanted));
    }
    return replacements;
  }

  private static PaymentMethod method(View db, Order order, String id) {
    return User.named(db, order.userId()).method(id);
  }

  private static void debit(Transaction db, Order order, String method, double dollars) {
    User user = User.named(db, order.userId());
    db.put(User.TABLE, user.with(user.method(method).debited(dollars)));
  }
}
