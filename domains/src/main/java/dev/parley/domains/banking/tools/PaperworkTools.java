package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.AddressChange;
import dev.parley.domains.banking.rows.StatementOrder;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.speech.Act;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Canonical;
import dev.parley.value.Loose;
import dev.parley.world.Transaction;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Statements and changes of address. */
public final class PaperworkTools {
  public record NewStatement(
      @Doc("The full account id.") String accountId,
      @Doc("The first day, as YYYY-MM-DD.") LocalDate fromDate,
      @Doc("The last day, as YYYY-MM-DD; today at the latest.") LocalDate toDate,
      @Doc("To the registered e-mail address, or as a link.") @Default("email")
          StatementOrder.Delivery deliveryMode) {
    public NewStatement {
      accountId = BankBackend.tidy(accountId);
    }
  }

  public record Statement(
      String status,
      String requestId,
      @Nullable String email,
      @Nullable String downloadUrl,
      @Nullable LocalDate linkExpires) {}

  public record NewAddress(
      @Doc("Which address is changing.") AddressChange.Kind addressType,
      @Doc("Flat or house, and building.") String line1,
      @Doc("Street or locality.") @Nullable String line2,
      @Doc("City or town.") String city,
      @Doc("State, in full.") String state,
      @Doc("The six-digit PIN code.") String pincode) {}

  public record Logged(String status, String requestId) {}

  private record Place(
      AddressChange.Kind kind,
      @Loose String street,
      @Loose String city,
      @Loose String state,
      String pincode) {
    static Place of(NewAddress address) {
      String street = address.line1() + (address.line2() == null ? "" : ", " + address.line2());
      return new Place(
          address.addressType(),
          street,
          address.city(),
          address.state(),
          address.pincode().replace(" ", ""));
    }
  }

  static final String PENDING = "pending verification";

  public static final Tool<NewStatement, Statement> STATEMENT =
      Tool.write(
              "request_duplicate_statement",
              "Orders an account statement for a period.",
              NewStatement.class,
              PaperworkTools::statement)
          .spokenOf(
              Act.of("ordered, raised", "statement")
                  .also("sent, issued")
                  .withReference("STMT\\d+"));

  public static final Tool<NewAddress, Logged> ADDRESS =
      Tool.write(
              "update_address",
              "Logs a new address for verification. The registered address stays until proof is accepted.",
              NewAddress.class,
              PaperworkTools::address)
          .spokenOf(
              Act.of("raised", "address")
                  .also("changed, added")
                  .withReference("(?<=\"request_id\":\")[\\w-]+"))
          .proving(
              (before, address, logged) ->
                  List.of("log the address " + Canonical.text(Place.of(address))));

  private PaperworkTools() {}

  private static Statement statement(Transaction db, NewStatement asked) {
    Account account = BankBackend.ownAccount(db, asked.accountId());
    BankRules rules = BankBackend.rules(db);
    BankBackend.require(!asked.fromDate().isAfter(asked.toDate()), "from_date is after to_date.");
    BankBackend.require(
        !asked.toDate().isAfter(rules.today()), "to_date is after today, " + rules.today() + ".");
    String id = BankBackend.newId(db, StatementOrder.TABLE, "STMT", 8, asked);
    db.put(
        StatementOrder.TABLE,
        new StatementOrder(
            id,
            account.customerId(),
            account.accountId(),
            asked.fromDate(),
            asked.toDate(),
            asked.deliveryMode()));
    return asked.deliveryMode() == StatementOrder.Delivery.EMAIL
        ? new Statement("requested", id, BankBackend.customer(db).email(), null, null)
        : new Statement(
            "requested",
            id,
            null,
            "https://bank.example/statements/" + id + ".pdf",
            rules.today().plusDays(rules.service().downloadDays()));
  }

  private static Logged address(Transaction db, NewAddress asked) {
    Place place = Place.of(asked);
    BankBackend.require(
        Stream.of(asked.line1(), asked.city(), asked.state()).noneMatch(String::isBlank),
        "line1, city and state must not be empty.");
    BankBackend.require(
        place.pincode().matches("[1-9]\\d{5}"),
        "A PIN code has six digits and does not start with 0.");
    String id =
        BankBackend.newId(
            db, AddressChange.TABLE, "ADR", 8, List.of(place.kind(), place.pincode()));
    db.put(
        AddressChange.TABLE,
        new AddressChange(
            id,
            BankBackend.customerId(db),
            place.kind(),
            place.street(),
            place.city(),
            place.state(),
            place.pincode(),
            BankBackend.today(db)));
    return new Logged(PENDING, id);
  }
}
