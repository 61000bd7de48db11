package dev.parley.domains.retail;

import dev.parley.tool.Doc;
import dev.parley.value.Loose;
import java.util.List;

/** The arguments of the shop's tools. */
public final class RetailArgs {
  static final String ORDER = "The order's id with its leading #, such as #W0000000.";
  static final String USER = "The user's id, such as ada_moss_4821.";
  static final String ITEMS = "The item ids concerned. Repeat an id for each unit of it.";
  static final String PAYMENT =
      "The id of a payment method in the user's profile, such as gift_card_0000000.";
  static final String ADDRESS1 = "The street address, such as 12 Elm Street.";
  static final String ADDRESS2 = "The second line, such as Suite 4; empty if none.";
  static final String CITY = "The city, such as Austin.";
  static final String STATE = "The state's two-letter code, such as TX.";
  static final String COUNTRY = "The country, such as USA.";
  static final String ZIP = "The zip code, such as 78750.";

  private RetailArgs() {}

  /** Names a user. */
  public record UserId(@Doc(USER) String userId) {}

  /** Names an order. */
  public record OrderId(@Doc(ORDER) String orderId) {}

  /** Names a product. */
  public record ProductId(@Doc("The product's id, which is not an item id.") String productId) {}

  /** Names a variant. */
  public record ItemId(@Doc("The item's id, which is not a product id.") String itemId) {}

  /** One way to find a user. */
  public record Email(@Doc("The user's e-mail address.") String email) {}

  /** The other way to find a user. */
  public record NameAndZip(
      @Doc("Given name.") String firstName,
      @Doc("Family name.") String lastName,
      @Doc(ZIP) String zip) {}

  /** An order to cancel. */
  public record Cancel(
      @Doc(ORDER) String orderId,
      @Doc("Either 'no longer needed' or 'ordered by mistake'.") String reason) {}

  /** Items to swap for other variants, before or after delivery. */
  public record Swap(
      @Doc(ORDER) String orderId,
      @Doc(ITEMS) List<String> itemIds,
      @Doc("For each of those, in the same position, another item of the same product.")
          List<String> newItemIds,
      @Doc(PAYMENT + " It pays or receives the difference.") String paymentMethodId) {}

  /** Items to send back. */
  public record Return(
      @Doc(ORDER) String orderId,
      @Doc(ITEMS) List<String> itemIds,
      @Doc(PAYMENT + " It receives the refund.") String paymentMethodId) {}

  /** An order's new payment method. */
  public record ChangePayment(@Doc(ORDER) String orderId, @Doc(PAYMENT) String paymentMethodId) {}

  /** An order's new address. */
  public record OrderAddress(
      @Doc(ORDER) String orderId,
      @Doc(ADDRESS1) @Loose String address1,
      @Doc(ADDRESS2) @Loose String address2,
      @Doc(CITY) @Loose String city,
      @Doc(STATE) @Loose String state,
      @Doc(COUNTRY) @Loose String country,
      @Doc(ZIP) @Loose String zip) {

    public static OrderAddress of(String orderId, Address to) {
      return new OrderAddress(
          orderId, to.address1(), to.address2(), to.city(), to.state(), to.country(), to.zip());
    }

    Address address() {
      return new Address(address1, address2, city, country, state, zip);
    }
  }

  /** A user's new address. */
  public record UserAddress(
      @Doc(USER) String userId,
      @Doc(ADDRESS1) @Loose String address1,
      @Doc(ADDRESS2) @Loose String address2,
      @Doc(CITY) @Loose String city,
      @Doc(STATE) @Loose String state,
      @Doc(COUNTRY) @Loose String country,
      @Doc(ZIP) @Loose String zip) {

    public static UserAddress of(String userId, Address to) {
      return new UserAddress(
          userId, to.address1(), to.address2(), to.city(), to.state(), to.country(), to.zip());
    }

    Address address() {
      return new Address(address1, address2, city, country, state, zip);
    }
  }
}
