package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Mandate;
import dev.parley.speech.Act;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Auto-debits. */
public final class MandateTools {
  public enum StatusFilter {
    ACTIVE,
    PAUSED,
    CANCELLED,
    ALL
  }

  public record MandateQuery(
      @Doc("Only those on this account.") @Nullable String accountId,
      @Doc("Only those in this state.") @Default("all") StatusFilter status) {}

  public record Mandates(int total, List<Mandate> mandates) {}

  public record Cancel(@Doc("The full mandate id.") String mandateId) {}

  public record Cancelled(
      String status, String mandateId, String payee, boolean futureDebitsStopped) {}

  public static final Tool<MandateQuery, Mandates> SHOW =
      Tool.read(
              "show_mandates",
              "Lists the customer's auto-debits: e-NACH, UPI AutoPay and standing instructions.",
              MandateQuery.class,
              MandateTools::show)
          .proving(
              (before, query, shown) ->
                  shown.mandates().stream().map(MandateTools::listing).toList());

  public static final Tool<Cancel, Cancelled> CANCEL =
      Tool.write(
              "cancel_mandate",
              "Cancels an auto-debit for good. It refunds nothing.",
              Cancel.class,
              MandateTools::cancel)
          .spokenOf(
              Act.of(
                      "cancelled, stopped",
                      "mandate, autopay, auto pay, auto debit, subscription, standing instruction")
                  .also("removed, disabled, closed, blocked"))
          .proving((before, order, done) -> List.of("cancel " + done.mandateId()));

  private MandateTools() {}

  /** The evidence of having seen a mandate in the list. */
  public static String listing(Mandate mandate) {
    return "listing of " + mandate.mandateId();
  }

  private static Mandates show(View db, MandateQuery query) {
    String account = query.accountId();
    List<Mandate> found =
        db.where(Mandate.BY_CUSTOMER, BankBackend.customerId(db)).stream()
            .filter(
                mandate -> account == null || mandate.accountId().equals(BankBackend.tidy(account)))
            .filter(
                mandate ->
                    query.status() == StatusFilter.ALL
                        || query.status().name().equals(mandate.status().name()))
            .toList();
    return new Mandates(found.size(), found);
  }

  private static Cancelled cancel(Transaction db, Cancel order) {
    Mandate mandate = BankBackend.own(db, Mandate.TABLE, "mandate", order.mandateId());
    if (mandate.status() == Mandate.Status.CANCELLED) {
      throw ToolError.refusal(
          "ALREADY_CANCELLED", "Mandate " + mandate.mandateId() + " is already cancelled.");
    }
    db.put(Mandate.TABLE, mandate.cancelled(BankBackend.today(db)));
    return new Cancelled("cancelled", mandate.mandateId(), mandate.payee(), true);
  }
}
