package dev.parley.domains.retail;

import dev.parley.tau2.Rows;
import dev.parley.world.View;
import java.util.List;

/** What the shop's calls prove, named so that a task can require just a part of it. */
public final class RetailEvidence {
  private RetailEvidence() {}

  /** Left by finding the user, whether by e-mail or by name and zip code. */
  public static String identified(String userId) {
    return "identified " + userId;
  }

  /** Left by reading the item, or its whole product. */
  public static String item(String itemId) {
    return "item " + itemId;
  }

  static List<String> product(View before, RetailArgs.ProductId args, Product product) {
    return product.variants().keySet().stream().map(RetailEvidence::item).toList();
  }

  static List<String> exchanged(View before, RetailArgs.Swap args, Order after) {
    return swapped("exchanged", args, after.exchangePaymentMethodId() != null);
  }

  static List<String> itemsChanged(View before, RetailArgs.Swap args, Order after) {
    Order old = before.get(Order.TABLE, after.orderId());
    return swapped(
        "changed items", args, after.paymentHistory().size() > old.paymentHistory().size());
  }

  static List<String> returned(View before, RetailArgs.Return args, Order after) {
    return List.of(
        "returned %s %s to %s"
            .formatted(args.orderId(), Rows.sorted(args.itemIds()), args.paymentMethodId()));
  }

  /** When no money moves, any payment method will do. */
  private static List<String> swapped(String what, RetailArgs.Swap args, boolean moneyMoves) {
    return List.of(
        "%s %s %s for %s%s"
            .formatted(
                what,
                args.orderId(),
                Rows.sorted(args.itemIds()),
                Rows.sorted(args.newItemIds()),
                moneyMoves ? " by " + args.paymentMethodId() : ""));
  }
}
