package dev.parley.domains.airline;

import dev.parley.tool.Doc;
import java.util.List;

/** Whole dollars taken from one payment method, or returned to it if negative. */
public record Payment(
    @Doc("The id of a payment method in the user's profile.") String paymentId,
    @Doc("Whole dollars to pay with it.") int amount) {

  Payment negated() {
    return new Payment(paymentId, -amount);
  }

  static long total(List<Payment> payments) {
    return payments.stream().mapToLong(Payment::amount).sum();
  }
}
