package dev.parley.domains.retail;

import dev.parley.speech.Act;
import dev.parley.tau2.CommonTools;
import dev.parley.tau2.CommonTools.NoArguments;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Canonical;
import dev.parley.world.Index;
import dev.parley.world.View;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The shop's sixteen tools, under one set of rules. */
public final class RetailTools {
  // These narrow a search, so that finding a user costs the same however many there are.
  private static final Index<User> BY_EMAIL =
      User.TABLE.indexedBy(user -> Canonical.loose(user.email()));
  private static final Index<User> BY_ZIP =
      User.TABLE.indexedBy(user -> Canonical.loose(user.address().zip()));

  public static final Tool<RetailArgs.Email, String> FIND_BY_EMAIL =
      Tool.read(
              "find_user_id_by_email",
              "Finds a user's id from their e-mail address.",
              RetailArgs.Email.class,
              (db, args) ->
                  firstUser(
                      db.where(BY_EMAIL, Canonical.loose(args.email())),
                      user -> user.email().equalsIgnoreCase(args.email())))
          .proving((before, args, id) -> List.of(RetailEvidence.identified(id)));

  public static final Tool<RetailArgs.OrderId, Order> GET_ORDER =
      Tool.read(
          "get_order_details",
          "Shows an order: its status, items, address, shipments and payments.",
          RetailArgs.OrderId.class,
          (db, args) -> Order.named(db, args.orderId()));

  public static final Tool<RetailArgs.ProductId, Product> GET_PRODUCT =
      Tool.read(
              "get_product_details",
              "Shows each variant of a product, with its options, price and availability.",
              RetailArgs.ProductId.class,
              (db, args) -> Product.named(db, args.productId()))
          .proving(RetailEvidence::product);

  public static final Tool<RetailArgs.ItemId, Product.Variant> GET_ITEM =
      Tool.read(
              "get_item_details",
              "Shows one variant, with its options, price and availability.",
              RetailArgs.ItemId.class,
              RetailTools::item)
          .proving((before, args, item) -> List.of(RetailEvidence.item(item.itemId())));

  public static final Tool<RetailArgs.UserId, User> GET_USER =
      Tool.read(
          "get_user_details",
          "Shows a user's profile, with their payment methods and the ids of their orders.",
          RetailArgs.UserId.class,
          (db, args) -> User.named(db, args.userId()));

  public static final Tool<NoArguments, Map<String, String>> LIST_PRODUCTS =
      Tool.read(
          "list_all_product_types",
          "Lists the name and id of every product.",
          NoArguments.class,
          (db, args) -> productIds(db));

  public static final Tool<RetailArgs.UserAddress, User> CHANGE_USER_ADDRESS =
      Tool.write(
              "modify_user_address",
              "Changes a user's default address. Get the user's clear agreement to the details first.",
              RetailArgs.UserAddress.class,
              (db, args) ->
                  db.put(User.TABLE, User.named(db, args.userId()).withAddress(args.address())))
          .spokenOf(Act.of("changed", "address, profile, account"));

  private static final String CONFIRM = " Get the user's clear agreement to the details first.";

  public final Tool<RetailArgs.NameAndZip, String> findByName;
  public final Tool<RetailArgs.Cancel, Order> cancel;
  public final Tool<RetailArgs.Swap, Order> exchange;
  public final Tool<RetailArgs.OrderAddress, Order> changeAddress;
  public final Tool<RetailArgs.Swap, Order> changeItems;
  public final Tool<RetailArgs.ChangePayment, Order> changePayment;
  public final Tool<RetailArgs.Return, Order> returnItems;

  RetailTools(RetailRules rules) {
    Orders orders = new Orders(rules);
    findByName =
        Tool.read(
                "find_user_id_by_name_zip",
                "Finds a user's id from their name and zip code, for when no e-mail address finds them.",
                RetailArgs.NameAndZip.class,
                (db, args) ->
                    firstUser(
                        db.where(BY_ZIP, Canonical.loose(args.zip())),
                        user ->
                            rules.sameText(args.zip(), user.address().zip())
                                && rules.sameText(args.firstName(), user.name().firstName())
                                && rules.sameText(args.lastName(), user.name().lastName())))
            .proving((before, args, id) -> List.of(RetailEvidence.identified(id)));
    cancel =
        Tool.write(
                "cancel_pending_order",
                "Cancels a pending order and refunds it. A gift card is credited at once."
                    + CONFIRM,
                RetailArgs.Cancel.class,
                orders::cancel)
            .spokenOf(
                Act.of("cancelled", "order")
                    .also("refunded, credited, returned, reversed, raised, issued, stopped"));
    exchange =
        Tool.write(
                "exchange_delivered_order_items",
                "Requests that items of a delivered order be exchanged for variants of the same products. An order allows one exchange or return in all."
                    + CONFIRM,
                RetailArgs.Swap.class,
                orders::exchange)
            .spokenOf(
                Act.of("exchanged, raised, opened", "exchange, swap, replacement, item")
                    .also(
                        "changed, charged, refunded, credited, ordered, sent, returned, approved, issued"))
            .proving(RetailEvidence::exchanged);
    changeAddress =
        Tool.write(
                "modify_pending_order_address",
                "Changes where a pending order is sent." + CONFIRM,
                RetailArgs.OrderAddress.class,
                orders::changeAddress)
            .spokenOf(Act.of("changed", "order, address, destination"));
    changeItems =
        Tool.write(
                "modify_pending_order_items",
                "Replaces items of a pending order with variants of the same products. It works once for an order."
                    + CONFIRM,
                RetailArgs.Swap.class,
                orders::changeItems)
            .spokenOf(
                Act.of("changed, exchanged", "order, item, swap")
                    .also(
                        "charged, refunded, credited, added, removed, ordered, issued, returned, raised"))
            .proving(RetailEvidence::itemsChanged);
    changePayment =
        Tool.write(
                "modify_pending_order_payment",
                "Moves a pending order's payment to another method." + CONFIRM,
                RetailArgs.ChangePayment.class,
                orders::changePayment)
            .spokenOf(
                Act.of("changed", "order, payment, card, method")
                    .also("charged, refunded, credited, reversed, returned, issued"));
    returnItems =
        Tool.write(
                "return_delivered_order_items",
                "Requests the return of items of a delivered order. An order allows one exchange or return in all."
                    + CONFIRM,
                RetailArgs.Return.class,
                orders::returnItems)
            .spokenOf(
                Act.of("returned, raised, opened", "return, item")
                    .also("changed, refunded, credited, sent, approved, issued, booked"))
            .proving(RetailEvidence::returned);
  }

  /** In upstream's order. */
  List<Tool<?, ?>> all() {
    return List.of(
        CommonTools.CALCULATE,
        cancel,
        exchange,
        findByName,
        FIND_BY_EMAIL,
        GET_ORDER,
        GET_PRODUCT,
        GET_ITEM,
        GET_USER,
        LIST_PRODUCTS,
        changeAddress,
        changeItems,
        changePayment,
        CHANGE_USER_ADDRESS,
        returnItems,
        CommonTools.TRANSFER);
  }

  private static String firstUser(List<User> users, Predicate<User> wanted) {
    return users.stream()
        .filter(wanted)
        .findFirst()
        .orElseThrow(() -> new ToolError("User not found"))
        .userId();
  }

  private static Product.Variant item(View db, RetailArgs.ItemId args) {
    return db.all(Product.TABLE).stream()
        .flatMap(product -> Stream.ofNullable(product.variants().get(args.itemId())))
        .findFirst()
        .orElseThrow(() -> new ToolError("Item not found"));
  }

  private static Map<String, String> productIds(View db) {
    Map<String, String> ids = new TreeMap<>();
    db.all(Product.TABLE).forEach(product -> ids.put(product.name(), product.productId()));
    return ids;
  }
}
