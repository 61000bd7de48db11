package dev.parley.domains.retail;

import dev.parley.domains.retail.Order.Item;
import dev.parley.domains.retail.Product.Variant;
import dev.parley.tau2.Conversations;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Tau2Data;
import dev.parley.value.Money;
import dev.parley.world.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A synthetic shop with one customer, a pending order #P and a delivered order #D. */
public final class SmallShop {
  static final Address HOME = new Address("1 Elm St.", "", "Austin", "USA", "TX", "78750");
  static final World WORLD = world();

  private SmallShop() {}

  public static Map<String, byte[]> files() {
    return Conversations.dataFolder(
        "retail", Map.of("db.json", Conversations.database(Retail.SCHEMA, WORLD)));
  }

  public static Tau2Data upstream() {
    return Tau2Data.load(DataFiles.of(files()), "retail", false);
  }

  private static World world() {
    Product lamp = product("Lamp", "lamp", 10.1, 12.3);
    Product mug = product("Mug", "mug", 5.2, 7.7);
    List<Item> items =
        List.of(
            Item.of(lamp, lamp.variants().get("lamp1")), Item.of(mug, mug.variants().get("mug1")));
    List<Order.Payment> paid = List.of(Order.Payment.paid(15.3, "gift"));
    return World.builder()
        .addAll(Product.TABLE, List.of(lamp, mug))
        .add(
            User.TABLE,
            new User(
                    "zoe",
                    new User.Name("Zoë", "Moss"),
                    HOME,
                    "zoe@example.com",
                    Map.of(),
                    List.of("#P", "#D"))
                .with(PaymentMethod.giftCard("gift", Money.of(20)))
                .with(PaymentMethod.paypal("paypal")))
        .add(Order.TABLE, Order.of("#P", "zoe", HOME, items, Order.Status.PENDING, List.of(), paid))
        .add(
            Order.TABLE,
            Order.of("#D", "zoe", HOME, items, Order.Status.DELIVERED, List.of(), paid))
        .build();
  }

  private static Product product(String name, String id, double small, double large) {
    return new Product(
        name,
        id,
        new TreeMap<>(
            Map.of(
                id + "1", new Variant(id + "1", Map.of("size", "S"), true, small),
                id + "2", new Variant(id + "2", Map.of("size", "L"), true, large))));
  }
}
