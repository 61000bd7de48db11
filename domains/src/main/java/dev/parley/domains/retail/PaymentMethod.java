package dev.parley.domains.retail;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.tau2.Python;
import dev.parley.value.Money;
import org.jspecify.annotations.Nullable;

/**
 * A way to pay.
 *
 * @param balance what is left on a gift card
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record PaymentMethod(
    Source source,
    String id,
    @Nullable String brand,
    @Nullable String lastFour,
    @Nullable Double balance) {

  /** The kind of method. */
  public enum Source {
    CREDIT_CARD,
    GIFT_CARD,
    PAYPAL
  }

  public static PaymentMethod creditCard(String id, String brand, String lastFour) {
    return new PaymentMethod(Source.CREDIT_CARD, id, brand, lastFour, null);
  }

  public static PaymentMethod giftCard(String id, Money balance) {
    return new PaymentMethod(Source.GIFT_CARD, id, null, null, Dollars.of(balance));
  }

  public static PaymentMethod paypal(String id) {
    return new PaymentMethod(Source.PAYPAL, id, null, null, null);
  }

  boolean covers(double dollars) {
    return balance == null || balance >= dollars;
  }

  PaymentMethod debited(double dollars) {
    return balance == null
        ? this
        : new PaymentMethod(source, id, brand, lastFour, Python.round2(balance - dollars));
  }
}
