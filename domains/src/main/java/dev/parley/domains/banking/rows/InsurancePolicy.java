package dev.parley.domains.banking.rows;

import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import java.time.LocalDate;

/** Insurance that was sold through the bank. */
public record InsurancePolicy(
    String policyId,
    String customerId,
    String policyName,
    Cover cover,
    String insurer,
    Money sumAssured,
    Money yearlyPremium,
    Status status,
    LocalDate nextPremiumDate,
    Nominee nominee)
    implements Owned {
  public static final Table<InsurancePolicy> TABLE =
      Table.of("insurance", InsurancePolicy.class, InsurancePolicy::policyId);
  public static final Index<InsurancePolicy> BY_CUSTOMER =
      TABLE.indexedBy(InsurancePolicy::customerId);

  /** What it insures. */
  public enum Cover {
    LIFE,
    HEALTH,
    ACCIDENT
  }

  /** Whether its premiums are paid up. */
  public enum Status {
    ACTIVE,
    LAPSED
  }
}
