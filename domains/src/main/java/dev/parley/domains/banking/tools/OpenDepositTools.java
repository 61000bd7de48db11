package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Deposit;
import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.Nominee;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rules.DepositRules;
import dev.parley.domains.banking.rules.Payout;
import dev.parley.speech.Act;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Money;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Opens deposits. The bank picks the rate. */
public final class OpenDepositTools {
  static final String SOURCE = "The full id of the account that pays, and is paid at maturity.";
  static final String RENEWAL = "What happens at maturity.";
  static final String NOMINEE = "Only if the customer names one.";

  public record NewFd(
      @Doc("In rupees.") Money principalAmount,
      @Doc("In months.") int tenureMonths,
      @Doc(SOURCE) String sourceAccount,
      @Doc("When the interest is paid; cumulative is all at maturity.") @Default("cumulative")
          Payout payoutType,
      @Doc(RENEWAL) @Default("no_renewal") Renewal maturityInstruction,
      @Doc(NOMINEE) @Nullable Nominee nominee) {
    public NewFd {
      sourceAccount = BankBackend.tidy(sourceAccount);
      nominee = named(nominee);
    }
  }

  public record NewRd(
      @Doc("In rupees.") Money monthlyInstallment,
      @Doc("In months.") int tenureMonths,
      @Doc(SOURCE) String sourceAccount,
      @Doc(RENEWAL) @Default("no_renewal") Renewal maturityInstruction,
      @Doc(NOMINEE) @Nullable Nominee nominee) {
    public NewRd {
      sourceAccount = BankBackend.tidy(sourceAccount);
      nominee = named(nominee);
    }
  }

  public record Booking(
      String status,
      String depositId,
      Money debited,
      BigDecimal rate,
      LocalDate maturityDate,
      Money maturityAmount,
      String receiptRef) {}

  public static final Tool<NewFd, Booking> CREATE_FD =
      Tool.write(
              "create_fd",
              "Books a fixed deposit at today's rate and debits the account at once.",
              NewFd.class,
              OpenDepositTools::createFd)
          .spokenOf(
              Act.of("booked, opened", "fd, fixed deposit, deposit")
                  .also("charged, ordered, renewed, credited")
                  .withReference("(?:FD|RCPT)\\d+"));

  public static final Tool<NewRd, Booking> CREATE_RD =
      Tool.write(
              "create_rd",
              "Books a recurring deposit at today's rate and debits the first instalment at once.",
              NewRd.class,
              OpenDepositTools::createRd)
          .spokenOf(
              Act.of("booked, opened", "rd, recurring deposit, deposit")
                  .also("charged, ordered, raised, credited")
                  .withReference("(?:RD|RCPT)\\d+"));

  private OpenDepositTools() {}

  private static Booking createFd(Transaction db, NewFd order) {
    Account source = BankBackend.activeAccount(db, order.sourceAccount());
    BigDecimal rate =
        rateFor(
            db,
            BankBackend.rules(db).deposits().fixed(),
            order.principalAmount(),
            order.tenureMonths());
    Calculators.checkWholePayouts(order.tenureMonths(), order.payoutType());
    FixedDeposit.Terms terms =
        new FixedDeposit.Terms(
            order.principalAmount(),
            rate,
            order.tenureMonths(),
            order.payoutType(),
            order.maturityInstruction(),
            order.nominee());
    String id = BankBackend.newId(db, FixedDeposit.TABLE, "FD", 8, order);
    LocalDate today = BankBackend.today(db);
    return fund(
        db,
        source,
        db.put(FixedDeposit.TABLE, FixedDeposit.booked(id, source, terms, today, today)));
  }

  private static Booking createRd(Transaction db, NewRd order) {
    Account source = BankBackend.activeAccount(db, order.sourceAccount());
    BigDecimal rate =
        rateFor(
            db,
            BankBackend.rules(db).deposits().recurring(),
            order.monthlyInstallment(),
            order.tenureMonths());
    RecurringDeposit.Terms terms =
        new RecurringDeposit.Terms(
            order.monthlyInstallment(),
            rate,
            order.tenureMonths(),
            order.maturityInstruction(),
            order.nominee());
    String id = BankBackend.newId(db, RecurringDeposit.TABLE, "RD", 8, order);
    LocalDate today = BankBackend.today(db);
    return fund(
        db,
        source,
        db.put(RecurringDeposit.TABLE, RecurringDeposit.booked(id, source, terms, today, today)));
  }

  private static BigDecimal rateFor(
      View db, DepositRules.Product product, Money amount, int months) {
    Customer customer = BankBackend.customer(db);
    if (customer.kycStatus() != Customer.Kyc.VERIFIED) {
      throw BankBackend.wrongState("The customer's KYC is overdue, so no deposit can be opened.");
    }
    Calculators.checkAmount(amount);
    BankBackend.require(
        !amount.isBelow(product.minimum()),
        "The least amount is " + product.minimum().inRupees() + ".");
    DepositRules.Slab slab =
        product
            .slabFor(months)
            .orElseThrow(
                () ->
                    BankBackend.invalid(
                        "The tenure must be from %s to %s months."
                            .formatted(product.shortest(), product.longest())));
    return BankBackend.rules(db).deposits().rate(slab, customer.seniorCitizen());
  }

  private static Booking fund(Transaction db, Account source, Deposit deposit) {
    BankBackend.post(
        db,
        source,
        Entry.Direction.DEBIT,
        deposit.paidIn(),
        "DEPOSIT OPENED/" + deposit.depositId());
    return new Booking(
        "booked",
        deposit.depositId(),
        deposit.paidIn(),
        deposit.rate(),
        deposit.maturityDate(),
        deposit.maturityAmount(),
        BankBackend.reference(db, "RCPT", 8, deposit.depositId()));
  }

  /** Models fill in an object that they have no use for with blanks. */
  private static @Nullable Nominee named(@Nullable Nominee nominee) {
    return nominee == null || nominee.name().isBlank() ? null : nominee;
  }
}
