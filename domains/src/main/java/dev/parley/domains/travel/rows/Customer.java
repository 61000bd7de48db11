package dev.parley.domains.travel.rows;

import dev.parley.value.Money;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * A synthetic customer.
 *
 * @param creditCards the last four digits of each
 * @param points loyalty points, before those that live bookings have spent; likewise the gift card
 */
@RecordBuilder
public record Customer(
    String userId,
    String name,
    String email,
    LocalDate birthDate,
    String street,
    String city,
    List<String> creditCards,
    Money giftCard,
    long points,
    boolean hasDriversLicense,
    boolean hasPassport)
    implements CustomerBuilder.With {
  public static final Table<Customer> TABLE = Table.of("users", Customer.class, Customer::userId);

  public Customer withDocuments(boolean license, boolean passport) {
    return with(copy -> copy.hasDriversLicense(license).hasPassport(passport));
  }

  /** The document that a product needs and the customer lacks. */
  public Optional<String> lacksFor(Product product) {
    if (!hasPassport && product == Product.CRUISE) {
      return Optional.of("passport");
    }
    return !hasDriversLicense && (product == Product.VEHICLE || product == Product.BAR_TABLE)
        ? Optional.of("driver's license")
        : Optional.empty();
  }
}
