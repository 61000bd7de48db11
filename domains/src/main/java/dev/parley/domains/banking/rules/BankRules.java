package dev.parley.domains.banking.rules;

import dev.parley.value.Money;
import dev.parley.world.Table;
import java.math.BigDecimal;
import java.time.LocalDate;

/**
 * Every figure of one bank.
 *
 * @param seed makes one bank's reference numbers differ from another's
 * @param today the frozen clock
 */
public record BankRules(
    String name,
    long seed,
    LocalDate today,
    DepositRules deposits,
    LoanRules loans,
    CardRules cards,
    ServiceRules service,
    Notices notices) {
  public static final Table<BankRules> TABLE = Table.single("rules", BankRules.class);

  /** The highest daily limit that a card may have on each channel. */
  public record CardRules(Money atmCap, Money onlineCap, Money posCap, int replacementDays) {}

  /** Calendar days until a request is due. */
  public record ServiceRules(
      int urgentDays, int normalDays, int chequeBookDays, int downloadDays) {}

  /** Figures that only the knowledge base tells, so that an agent has to look them up. */
  public record Notices(
      Money upiDailyLimit,
      Money upiFirstDayLimit,
      int upiDailyCount,
      int kycLowRiskYears,
      int kycMediumRiskYears,
      int kycHighRiskYears,
      Money depositInsurance,
      Money tdsThreshold,
      Money tdsSeniorThreshold,
      BigDecimal tdsPercent,
      int chargebackDays,
      int dormantAfterMonths,
      Money positivePayThreshold,
      int upiReversalDays,
      int addressProofDays,
      int claimNoticeDays) {}
}
