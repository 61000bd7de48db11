package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Deposit;
import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.speech.Act;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Money;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Deposits that exist: their records, renewal and closure. */
public final class DepositTools {
  static final String ID = "The full deposit id.";

  public record Deposits(
      @Doc("Full deposit ids, such as FD12345678 or RD12345678.") List<String> depositIds) {}

  /**
   * What closing a deposit today would pay.
   *
   * @param interestAlreadyPaid monthly or quarterly interest, which is taken back from the payout
   * @param penaltyAmount the interest that is forfeited
   */
  public record Quote(
      String depositId,
      boolean matured,
      Money principal,
      BigDecimal contractRate,
      BigDecimal penaltyRate,
      BigDecimal effectiveRate,
      Money interestPayable,
      Money interestAlreadyPaid,
      Money penaltyAmount,
      Money netPayout,
      String payoutAccount,
      LocalDate quoteDate) {}

  public record Close(
      @Doc(ID) String depositId,
      @Doc("The customer's account to pay, if not the deposit's own.")
          @Nullable String payoutAccount) {}

  public record Closure(
      String status,
      String depositId,
      boolean premature,
      BigDecimal penaltyRate,
      Money netPayout,
      String payoutAccount,
      boolean futureInstallmentsStopped) {}

  public record Renew(
      @Doc(ID) String depositId, @Doc("What is to happen at maturity.") Renewal instruction) {}

  public record Renewed(
      String status,
      String depositId,
      Renewal oldInstruction,
      Renewal newInstruction,
      LocalDate effectiveOn) {}

  public static final Tool<Deposits, Batch<FixedDeposit>> FD_DETAILS =
      Tool.read(
              "get_fd_details",
              "Gives the whole record of each fixed deposit.",
              Deposits.class,
              (db, asked) ->
                  BankBackend.ownBatch(db, FixedDeposit.TABLE, "fixed deposit", asked.depositIds()))
          .proving(BankBackend.each("record of", Deposit::depositId));

  public static final Tool<Deposits, Batch<RecurringDeposit>> RD_DETAILS =
      Tool.read(
              "get_rd_details",
              "Gives the whole record of each recurring deposit.",
              Deposits.class,
              (db, asked) ->
                  BankBackend.ownBatch(
                      db, RecurringDeposit.TABLE, "recurring deposit", asked.depositIds()))
          .proving(BankBackend.each("record of", Deposit::depositId));

  public static final Tool<Deposits, Batch<Quote>> CLOSURE_QUOTE =
      Tool.read(
              "get_deposit_closure_quote",
              "Gives what each fixed or recurring deposit would pay if closed today, and the interest forfeited. It closes nothing.",
              Deposits.class,
              DepositTools::quotes)
          .proving(BankBackend.each("closure quote for", Quote::depositId));

  public static final Tool<Close, Closure> CLOSE =
      Tool.write(
              "close_deposit",
              "Closes a whole deposit for good and credits the payout at once.",
              Close.class,
              DepositTools::close)
          .spokenOf(
              Act.of("closed", "deposit, fd, rd")
                  .also("credited, cancelled, stopped, charged, refunded, returned, sent"))
          .proving(
              (before, order, closed) ->
                  List.of("close " + closed.depositId() + " into " + closed.payoutAccount()));

  public static final Tool<Renew, Renewed> RENEW =
      Tool.write(
              "update_deposit_renewal",
              "Sets what happens to a running deposit at maturity.",
              Renew.class,
              DepositTools::renew)
          .spokenOf(
              Act.of("changed", "renewal, instruction, deposit, fd, rd")
                  .also("renewed, enabled, disabled, cancelled, stopped, removed, opened, raised"))
          .proving(
              (before, order, set) ->
                  List.of(
                      "set "
                          + set.depositId()
                          + " to "
                          + BankBackend.spelled(set.newInstruction())));

  private DepositTools() {}

  private static Batch<Quote> quotes(View db, Deposits asked) {
    return BankBackend.batch(
            asked.depositIds(),
            "open deposit",
            id -> find(db, id).filter(found -> found.status() != Deposit.Status.CLOSED))
        .map(deposit -> quote(BankBackend.rules(db), deposit));
  }

  private static Quote quote(BankRules rules, Deposit deposit) {
    LocalDate today = rules.today();
    boolean matured = !today.isBefore(deposit.maturityDate());
    BigDecimal penalty =
        matured ? BigDecimal.ZERO : rules.deposits().closurePenalty().min(deposit.rate());
    BigDecimal effective = deposit.rate().subtract(penalty);
    Money paid = deposit.interestPaidBy(today);
    Money interest =
        matured
            ? deposit.maturityAmount().minus(deposit.paidIn()).plus(paid)
            : deposit.interestUpTo(today, effective);
    Money forfeited =
        matured ? Money.ZERO : deposit.interestUpTo(today, deposit.rate()).minus(interest);
    return new Quote(
        deposit.depositId(),
        matured,
        deposit.paidIn(),
        deposit.rate(),
        penalty,
        effective,
        interest,
        paid,
        forfeited,
        deposit.paidIn().plus(interest).minus(paid),
        deposit.payoutAccount(),
        today);
  }

  private static Closure close(Transaction db, Close order) {
    Deposit deposit = open(db, order.depositId());
    Account account =
        BankBackend.activeAccount(
            db, Objects.requireNonNullElse(order.payoutAccount(), deposit.payoutAccount()));
    Quote quote = quote(BankBackend.rules(db), deposit);
    store(db, deposit, deposit.maturityInstruction(), Deposit.Status.CLOSED, quote.quoteDate());
    BankBackend.post(
        db,
        account,
        Entry.Direction.CREDIT,
        quote.netPayout(),
        "DEPOSIT CLOSED/" + deposit.depositId());
    return new Closure(
        "closed",
        deposit.depositId(),
        !quote.matured(),
        quote.penaltyRate(),
        quote.netPayout(),
        account.accountId(),
        deposit instanceof RecurringDeposit);
  }

  private static Renewed renew(Transaction db, Renew order) {
    Deposit deposit = open(db, order.depositId());
    if (deposit.status() == Deposit.Status.MATURED) {
      throw BankBackend.wrongState(
          "Deposit " + deposit.depositId() + " has matured, so it can only be closed.");
    }
    store(db, deposit, order.instruction(), deposit.status(), null);
    return new Renewed(
        "updated",
        deposit.depositId(),
        deposit.maturityInstruction(),
        order.instruction(),
        deposit.maturityDate());
  }

  private static Deposit open(View db, String id) {
    Deposit deposit =
        find(db, id).orElseThrow(() -> BankBackend.invalid(BankBackend.noSuch("deposit", id)));
    if (deposit.status() == Deposit.Status.CLOSED) {
      throw ToolError.refusal(
          "ALREADY_CLOSED", "Deposit " + deposit.depositId() + " is already closed.");
    }
    return deposit;
  }

  private static Optional<Deposit> find(View db, String id) {
    return BankBackend.findOwn(db, FixedDeposit.TABLE, id)
        .map(Deposit.class::cast)
        .or(() -> BankBackend.findOwn(db, RecurringDeposit.TABLE, id));
  }

  private static void store(
      Transaction db,
      Deposit deposit,
      Renewal renewal,
      Deposit.Status status,
      @Nullable LocalDate closedOn) {
    if (deposit instanceof FixedDeposit fixed) {
      db.put(FixedDeposit.TABLE, fixed.with(renewal, status, closedOn));
    } else if (deposit instanceof RecurringDeposit recurring) {
      db.put(RecurringDeposit.TABLE, recurring.with(renewal, status, closedOn));
    }
  }
}
