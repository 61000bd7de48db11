package dev.parley.domains.banking.rows;

import dev.parley.value.Money;
import dev.parley.world.Table;
import org.jspecify.annotations.Nullable;

/**
 * A synthetic person.
 *
 * @param employer who pays the salary or pension; null for the self-employed
 * @param spouse the spouse's name, if married
 */
public record Customer(
    String customerId,
    String name,
    int age,
    Gender gender,
    boolean seniorCitizen,
    String profession,
    Employment employment,
    @Nullable String employer,
    Money monthlyIncome,
    @Nullable String spouse,
    Kyc kycStatus,
    String email,
    String phone,
    Address communicationAddress,
    Address permanentAddress) {
  public static final Table<Customer> TABLE =
      Table.of("customers", Customer.class, Customer::customerId);

  /** As recorded on the account-opening form. */
  public enum Gender {
    FEMALE,
    MALE
  }

  /** Where the income comes from. */
  public enum Employment {
    SALARIED,
    SELF_EMPLOYED,
    RETIRED
  }

  /** Whether the customer's identity papers are up to date. */
  public enum Kyc {
    VERIFIED,
    OVERDUE
  }
}
