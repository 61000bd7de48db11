package dev.parley.domains.retail;

import com.fasterxml.jackson.annotation.JsonGetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import dev.parley.world.View;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An order. The components after its payments are null until a tool sets them. */
@RecordBuilder
public record Order(
    String orderId,
    String userId,
    Address address,
    List<Item> items,
    Status status,
    List<Fulfillment> fulfillments,
    List<Payment> paymentHistory,
    @Nullable String cancelReason,
    @Nullable List<String> exchangeItems,
    @Nullable List<String> exchangeNewItems,
    @Nullable String exchangePaymentMethodId,
    @Nullable Double exchangePriceDifference,
    @Nullable List<String> returnItems,
    @Nullable String returnPaymentMethodId)
    implements OrderBuilder.With {

  public static final Table<Order> TABLE = Table.of("orders", Order.class, Order::orderId);

  /** Where an order stands. */
  public enum Status {
    PENDING,
    @JsonProperty("pending (item modified)")
    ITEM_MODIFIED,
    PROCESSED,
    DELIVERED,
    CANCELLED,
    @JsonProperty("exchange requested")
    EXCHANGE_REQUESTED,
    @JsonProperty("return requested")
    RETURN_REQUESTED
  }

  /** One unit of a variant, at the price that was paid. */
  public record Item(
      String name, String productId, String itemId, double price, Map<String, String> options) {
    public Item {
      options = Rows.ordered(options);
    }

    public static Item of(Product product, Product.Variant variant) {
      return new Item(
          product.name(),
          product.productId(),
          variant.itemId(),
          variant.price(),
          variant.options());
    }

    Item changedTo(String id, Product.Variant like) {
      return new Item(name, productId, id, like.price(), like.options());
    }
  }

  /** A shipment. */
  public record Fulfillment(List<String> trackingId, List<String> itemIds) {}

  /** Money that moved. The amount is never negative. */
  public record Payment(Type transactionType, double amount, String paymentMethodId) {
    /** Which way it moved. */
    public enum Type {
      PAYMENT,
      REFUND
    }

    public static Payment paid(double amount, String method) {
      return new Payment(Type.PAYMENT, amount, method);
    }

    public static Payment refunded(double amount, String method) {
      return new Payment(Type.REFUND, amount, method);
    }
  }

  /** An order that has had no cancellation, exchange or return. */
  public static Order of(
      String orderId,
      String userId,
      Address address,
      List<Item> items,
      Status status,
      List<Fulfillment> fulfillments,
      List<Payment> payments) {
    return OrderBuilder.builder()
        .orderId(orderId)
        .userId(userId)
        .address(address)
        .items(items)
        .status(status)
        .fulfillments(fulfillments)
        .paymentHistory(payments)
        .build();
  }

  /** Upstream quirk: an exchange of nothing has a difference of 0, where any other has a double. */
  @JsonGetter("exchange_price_difference")
  @Nullable Number writtenDifference() {
    if (exchangeItems != null && exchangeItems.isEmpty()) {
      return 0;
    }
    return exchangePriceDifference;
  }

  boolean notShipped() {
    return status == Status.PENDING || status == Status.ITEM_MODIFIED;
  }

  Order modified(
      Address newAddress, List<Item> newItems, Status newStatus, List<Payment> payments) {
    return of(orderId, userId, newAddress, newItems, newStatus, fulfillments, payments);
  }

  Order cancelled(String reason, List<Payment> payments) {
    return modified(address, items, Status.CANCELLED, payments).withCancelReason(reason);
  }

  Order exchanged(
      List<String> old, List<String> wanted, @Nullable String method, double difference) {
    return modified(address, items, Status.EXCHANGE_REQUESTED, paymentHistory)
        .withExchangeItems(Rows.sorted(old))
        .withExchangeNewItems(Rows.sorted(wanted))
        .withExchangePaymentMethodId(method)
        .withExchangePriceDifference(difference);
  }

  public Order returned(List<String> itemIds, String method) {
    return modified(address, items, Status.RETURN_REQUESTED, paymentHistory)
        .withReturnItems(Rows.sorted(itemIds))
        .withReturnPaymentMethodId(method);
  }

  static Order named(View db, String id) {
    return Rows.named(db, TABLE, id, "Order not found");
  }
}
