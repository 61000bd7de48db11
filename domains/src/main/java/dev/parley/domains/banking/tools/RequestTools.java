package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.AddressChange;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.ChequeBookOrder;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.StatementOrder;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rows.Ticket.Category;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.speech.Act;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Unscored;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Service requests, and the hand-off to a person. */
public final class RequestTools {
  public record NewRequest(
      @Doc("The matter, in a sentence or two.") @Unscored String description,
      @Doc("What is being asked for.") @Default("general_query") Category category,
      @Doc(
              "The disputed entry's reference_id. Needed for failed_transaction, unauthorized_debit, duplicate_debit and charges_dispute.")
          @Nullable String relatedTransactionId,
      @Doc(
              "The full id of the card, loan, policy or account. Needed for card_replacement, loan_foreclosure, insurance_claim and account_reactivation.")
          @Nullable String targetId,
      @Doc("The account concerned, if any.") @Nullable String accountId) {}

  public record RequestId(
      @Doc("The reference that the request was given, such as SR-12345678.") String requestId) {}

  public record RequestStatus(
      String requestId,
      String category,
      String status,
      Ticket.@Nullable Priority priority,
      @Nullable String targetId,
      @Nullable String description,
      @Nullable LocalDate createdOn,
      @Nullable LocalDate eta) {

    static RequestStatus of(Ticket ticket) {
      return new RequestStatus(
          ticket.requestId(),
          BankBackend.spelled(ticket.category()),
          BankBackend.spelled(ticket.status()),
          ticket.priority(),
          ticket.targetId(),
          ticket.description(),
          ticket.createdOn(),
          ticket.eta());
    }

    static RequestStatus ofOrder(
        String id, String category, String status, @Nullable LocalDate eta) {
      return new RequestStatus(id, category, status, null, null, null, null, eta);
    }
  }

  public record Handoff(
      @Doc("What the customer needs, and what has been done so far.") @Unscored String summary) {}

  public static final Tool<NewRequest, RequestStatus> RAISE =
      Tool.write(
              "raise_request",
              "Opens a service request or complaint, and gives its reference and due date.",
              NewRequest.class,
              RequestTools::raise)
          .spokenOf(
              Act.of(
                      "raised",
                      "request, complaint, dispute, ticket, claim, case, call back, callback, replacement, foreclosure, reactivation")
                  .also("opened, ordered, reported, booked, sent, handed over")
                  .withReference("SR-\\d+"))
          .proving(
              (before, asked, raised) ->
                  List.of("raise " + subject(raised.category(), raised.targetId())));

  public static final Tool<RequestId, RequestStatus> STATUS =
      Tool.read(
              "get_request_status",
              "Gives the state and due date (eta) of one request.",
              RequestId.class,
              RequestTools::status)
          .proving((before, asked, found) -> List.of("status of " + found.requestId()));

  public static final Tool<Handoff, String> TRANSFER =
      Tool.handoff(
              "transfer_to_human_agents",
              "Passes the conversation to a member of staff.",
              Handoff.class,
              "Transfer successful")
          .spokenOf(
              Act.of(
                      "handed over",
                      "you, chat, conversation, case, call, request, complaint, matter")
                  .also("raised, reported, sent"));

  private RequestTools() {}

  private static RequestStatus raise(Transaction db, NewRequest asked) {
    Category category =
        asked.category() == Category.OTHER ? Category.GENERAL_QUERY : asked.category();
    String target = target(db, asked);
    BankRules rules = BankBackend.rules(db);
    boolean urgent = category == Category.UNAUTHORIZED_DEBIT;
    Ticket ticket =
        new Ticket(
            BankBackend.newId(
                db, Ticket.TABLE, "SR-", 8, subject(BankBackend.spelled(category), target)),
            BankBackend.customerId(db),
            category,
            target,
            asked.description(),
            Ticket.Status.OPEN,
            urgent ? Ticket.Priority.URGENT : Ticket.Priority.NORMAL,
            rules.today(),
            rules
                .today()
                .plusDays(urgent ? rules.service().urgentDays() : rules.service().normalDays()));
    return RequestStatus.of(db.put(Ticket.TABLE, ticket));
  }

  /** The one id that the category is about. Other ids that were added helpfully change nothing. */
  private static @Nullable String target(View db, NewRequest asked) {
    return switch (asked.category()) {
      case FAILED_TRANSACTION, UNAUTHORIZED_DEBIT, DUPLICATE_DEBIT, CHARGES_DISPUTE ->
          debit(
              db, given("related_transaction_id", asked.relatedTransactionId(), asked.targetId()));
      case CARD_REPLACEMENT ->
          BankBackend.own(db, Card.TABLE, "card", given("target_id", asked.targetId(), null))
              .cardId();
      case LOAN_FORECLOSURE ->
          BankBackend.own(db, Loan.TABLE, "loan", given("target_id", asked.targetId(), null))
              .loanId();
      case INSURANCE_CLAIM ->
          BankBackend.own(
                  db, InsurancePolicy.TABLE, "policy", given("target_id", asked.targetId(), null))
              .policyId();
      case ACCOUNT_REACTIVATION ->
          BankBackend.ownAccount(db, given("target_id", asked.targetId(), asked.accountId()))
              .accountId();
      case GOLD_LOAN_CALLBACK, SERVICE_QUALITY, APP_ISSUE, GENERAL_QUERY, OTHER -> null;
    };
  }

  private static String given(String name, @Nullable String id, @Nullable String otherwise) {
    String found = id == null ? otherwise : id;
    if (found == null) {
      throw BankBackend.invalid("This category needs " + name + ".");
    }
    return found;
  }

  private static String debit(View db, String id) {
    return db.find(Entry.TABLE, BankBackend.tidy(id))
        .filter(entry -> entry.direction() == Entry.Direction.DEBIT)
        .filter(entry -> BankBackend.findOwn(db, Account.TABLE, entry.accountId()).isPresent())
        .orElseThrow(() -> BankBackend.invalid(BankBackend.noSuch("debit", id)))
        .referenceId();
  }

  private static String subject(String category, @Nullable String target) {
    return target == null ? category : category + " for " + target;
  }

  private static RequestStatus status(View db, RequestId asked) {
    String id = BankBackend.tidy(asked.requestId());
    return BankBackend.findOwn(db, Ticket.TABLE, id)
        .map(RequestStatus::of)
        .or(
            () ->
                BankBackend.findOwn(db, ChequeBookOrder.TABLE, id)
                    .map(
                        order ->
                            RequestStatus.ofOrder(
                                id, "cheque book", "requested", order.expectedDelivery())))
        .or(
            () ->
                BankBackend.findOwn(db, StatementOrder.TABLE, id)
                    .map(order -> RequestStatus.ofOrder(id, "statement", "requested", null)))
        .or(
            () ->
                BankBackend.findOwn(db, AddressChange.TABLE, id)
                    .map(
                        change ->
                            RequestStatus.ofOrder(
                                id, "address change", PaperworkTools.PENDING, null)))
        .orElseThrow(() -> BankBackend.invalid(BankBackend.noSuch("request", id)));
  }
}
