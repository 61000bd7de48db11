package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.rules.Interest;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Running loans. Nothing here closes one: that takes a service request. */
public final class LoanTools {
  static final String IDS = "Full loan ids, such as LN12345678.";

  public record Loans(@Doc(IDS) List<String> loanIds) {}

  public record Foreclose(
      @Doc(IDS) List<String> loanIds,
      @Doc("The day of payment, from today up to the next due date. Today if left out.")
          @Nullable LocalDate asOfDate) {}

  public record Foreclosure(
      String loanId,
      LocalDate asOfDate,
      Money outstandingPrincipal,
      Money accruedInterest,
      Money foreclosureCharges,
      Money gstOnCharges,
      Money totalPayable) {}

  public static final Tool<Loans, Batch<Loan>> DETAILS =
      Tool.read(
              "get_loan_details",
              "Gives the whole record of each loan, with its EMI and next due date.",
              Loans.class,
              (db, asked) -> loans(db, asked.loanIds()))
          .proving(BankBackend.each("record of", Loan::loanId));

  public static final Tool<Foreclose, Batch<Foreclosure>> FORECLOSURE_QUOTE =
      Tool.read(
              "get_loan_foreclosure_quote",
              "Gives what it would cost to repay each loan in full. It closes nothing.",
              Foreclose.class,
              (db, asked) ->
                  loans(db, asked.loanIds())
                      .map(loan -> quote(BankBackend.rules(db), loan, asked.asOfDate())))
          .proving(
              BankBackend.each(
                  "foreclosure quote for", quote -> quote.loanId() + " on " + quote.asOfDate()));

  private LoanTools() {}

  private static Batch<Loan> loans(View db, List<String> ids) {
    return BankBackend.ownBatch(db, Loan.TABLE, "loan", ids);
  }

  private static Foreclosure quote(BankRules rules, Loan loan, @Nullable LocalDate asked) {
    LocalDate date = asked == null ? rules.today() : asked;
    BankBackend.require(
        !date.isBefore(rules.today()) && !date.isAfter(loan.nextDueDate()),
        "Loan %s can be quoted for a day from %s to %s."
            .formatted(loan.loanId(), rules.today(), loan.nextDueDate()));
    Money interest =
        Interest.simpleForDays(
            loan.outstanding(), loan.rate(), ChronoUnit.DAYS.between(loan.lastDueDate(), date));
    Money charge = loan.outstanding().percent(rules.loans().foreclosureChargeOn(loan.loanType()));
    Money gst = charge.percent(rules.loans().gst());
    return new Foreclosure(
        loan.loanId(),
        date,
        loan.outstanding(),
        interest,
        charge,
        gst,
        loan.outstanding().plus(interest).plus(charge).plus(gst));
  }
}
