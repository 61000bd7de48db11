package dev.parley.domains.airline;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A way to pay.
 *
 * @param amount what is left on a gift card or certificate: whole dollars, which upstream prints as
 *     a double
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record PaymentMethod(
    Source source,
    String id,
    @Nullable String brand,
    @Nullable String lastFour,
    @Nullable Double amount) {

  /** The kind of method. Each id begins with its name. */
  public enum Source {
    CREDIT_CARD,
    GIFT_CARD,
    CERTIFICATE
  }

  public static PaymentMethod creditCard(String id, String brand, String lastFour) {
    return new PaymentMethod(Source.CREDIT_CARD, id, brand, lastFour, null);
  }

  public static PaymentMethod certificate(String id, double dollars) {
    return new PaymentMethod(Source.CERTIFICATE, id, null, null, dollars);
  }

  public boolean covers(long dollars) {
    return amount == null || amount >= dollars;
  }

  PaymentMethod debited(long dollars) {
    return amount == null ? this : new PaymentMethod(source, id, brand, lastFour, amount - dollars);
  }
}
