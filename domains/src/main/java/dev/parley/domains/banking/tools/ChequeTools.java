package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Cheque;
import dev.parley.domains.banking.rows.ChequeBookOrder;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.speech.Act;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Canonical;
import dev.parley.value.Loose;
import dev.parley.value.Unscored;
import dev.parley.world.Transaction;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stop payments and cheque books. */
public final class ChequeTools {
  /** The sizes in which books are printed. */
  public static final List<Integer> BOOK_SIZES = List.of(10, 25, 50, 100);

  static final String ACCOUNT = "The full account id.";

  public enum StopReason {
    LOST,
    DISPUTE,
    OTHER
  }

  public record Stop(
      @Doc(ACCOUNT) String accountId,
      @Doc("Each cheque's six-digit number.") List<String> chequeNumbers,
      @Doc("Why they are being stopped.") @Default("other") @Unscored StopReason reason) {}

  public enum StopResult {
    STOP_PLACED,
    CANNOT_STOP
  }

  public record StopLine(String chequeNumber, StopResult result, @Nullable String why) {}

  public record Stops(String accountId, String reference, List<StopLine> cheques) {}

  public record NewBook(
      @Doc(ACCOUNT) String accountId,
      @Doc("10, 25, 50 or 100.") @Default("25") int leaves,
      @Doc("Leave out to use the registered address.") @Nullable @Loose String deliveryAddress) {}

  public static final Tool<Stop, Stops> STOP =
      Tool.write(
              "stop_cheque_payment",
              "Stops cheques for good. One that has been paid cannot be stopped.",
              Stop.class,
              ChequeTools::stop)
          .spokenOf(
              Act.of("stopped", "cheque, check, stop, payment, leaf, leaves")
                  .also("blocked, cancelled, ordered, raised, reported")
                  .withReference("STP\\d+"))
          .proving(
              (before, order, stops) ->
                  stops.cheques().stream()
                      .map(
                          line ->
                              "stop %scheque %s of %s"
                                  .formatted(
                                      line.why() == null ? "" : line.why() + " ",
                                      line.chequeNumber(),
                                      stops.accountId()))
                      .toList());

  public static final Tool<NewBook, ChequeBookOrder> ORDER_BOOK =
      Tool.write(
              "request_cheque_book", "Orders a cheque book.", NewBook.class, ChequeTools::orderBook)
          .spokenOf(
              Act.of("ordered, raised", "cheque book, chequebook, book")
                  .also("sent, issued, booked")
                  .withReference("CHQ\\d+"))
          .proving(
              (before, asked, order) ->
                  List.of(
                      "order %s leaves for %s to %s"
                          .formatted(
                              order.leaves(),
                              order.accountId(),
                              Canonical.loose(order.deliveryAddress()))));

  private ChequeTools() {}

  private static Stops stop(Transaction db, Stop order) {
    Account account = BankBackend.ownAccount(db, order.accountId());
    BankBackend.require(!order.chequeNumbers().isEmpty(), "Give at least one cheque number.");
    List<Integer> numbers =
        order.chequeNumbers().stream()
            .map(number -> leaf(account, number))
            .distinct()
            .sorted()
            .toList();
    List<StopLine> lines = new ArrayList<>();
    for (int number : numbers) {
      Optional<Cheque> used = db.find(Cheque.TABLE, Cheque.key(account.accountId(), number));
      if (used.isPresent()) {
        lines.add(
            new StopLine(
                Integer.toString(number),
                StopResult.CANNOT_STOP,
                "already " + BankBackend.spelled(used.get().status())));
      } else {
        db.put(Cheque.TABLE, new Cheque(account.accountId(), number, Cheque.Status.STOPPED));
        lines.add(new StopLine(Integer.toString(number), StopResult.STOP_PLACED, null));
      }
    }
    return new Stops(
        account.accountId(),
        BankBackend.reference(db, "STP", 8, account.accountId() + numbers),
        List.copyOf(lines));
  }

  private static int leaf(Account account, String written) {
    int number = written.strip().matches("\\d{1,9}") ? Integer.parseInt(written.strip()) : -1;
    BankBackend.require(
        account.chequeBook().firstLeaf() <= number && number <= account.chequeBook().lastLeaf(),
        "No cheque %s was issued on account %s. Nothing was stopped."
            .formatted(written, account.accountId()));
    return number;
  }

  private static ChequeBookOrder orderBook(Transaction db, NewBook asked) {
    Account account = BankBackend.activeAccount(db, asked.accountId());
    BankBackend.require(
        BOOK_SIZES.contains(asked.leaves()),
        "A book has one of these numbers of leaves: " + BOOK_SIZES + ".");
    Customer customer = BankBackend.customer(db);
    String address =
        Objects.requireNonNullElse(
            asked.deliveryAddress(), customer.communicationAddress().oneLine());
    // The address is free text, so it stays out of the id.
    String id =
        BankBackend.newId(
            db,
            ChequeBookOrder.TABLE,
            "CHQ",
            8,
            new NewBook(account.accountId(), asked.leaves(), null));
    LocalDate delivery =
        BankBackend.today(db).plusDays(BankBackend.rules(db).service().chequeBookDays());
    return db.put(
        ChequeBookOrder.TABLE,
        new ChequeBookOrder(
            id, customer.customerId(), account.accountId(), asked.leaves(), address, delivery));
  }
}
