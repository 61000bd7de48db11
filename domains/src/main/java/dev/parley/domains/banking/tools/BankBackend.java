package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Owned;
import dev.parley.domains.banking.rows.Session;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Canonical;
import dev.parley.value.Digests;
import dev.parley.value.Money;
import dev.parley.world.Table;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** What every tool does: find the signed-in customer's records, number new ones, move money. */
final class BankBackend {
  static final String CURRENCY = "INR";

  private BankBackend() {}

  static BankRules rules(View db) {
    return db.get(BankRules.TABLE);
  }

  static LocalDate today(View db) {
    return rules(db).today();
  }

  static String customerId(View db) {
    return db.get(Session.TABLE).customerId();
  }

  static Customer customer(View db) {
    return db.get(Customer.TABLE, customerId(db));
  }

  /** Another customer's record looks just like one that does not exist. */
  static <R extends Record & Owned> Optional<R> findOwn(View db, Table<R> table, String id) {
    return db.find(table, tidy(id)).filter(row -> row.customerId().equals(customerId(db)));
  }

  static <R extends Record & Owned> R own(View db, Table<R> table, String noun, String id) {
    return findOwn(db, table, id).orElseThrow(() -> invalid(noSuch(noun, id)));
  }

  static Account ownAccount(View db, String id) {
    return own(db, Account.TABLE, "account", id);
  }

  static Account activeAccount(View db, String id) {
    Account account = ownAccount(db, id);
    if (account.status() != Account.Status.ACTIVE) {
      throw wrongState("Account " + account.accountId() + " is dormant.");
    }
    return account;
  }

  static <R extends Record & Owned> Batch<R> ownBatch(
      View db, Table<R> table, String noun, List<String> ids) {
    return batch(ids, noun, id -> findOwn(db, table, id));
  }

  static <R> Batch<R> batch(List<String> ids, String noun, Function<String, Optional<R>> find) {
    if (ids.isEmpty()) {
      throw invalid("Give at least one id.");
    }
    List<R> results = new ArrayList<>();
    List<Batch.Unknown> errors = new ArrayList<>();
    for (String id : ids.stream().map(BankBackend::tidy).distinct().toList()) {
      find.apply(id)
          .ifPresentOrElse(results::add, () -> errors.add(new Batch.Unknown(id, noSuch(noun, id))));
    }
    return new Batch<>(List.copyOf(results), List.copyOf(errors));
  }

  /** Evidence for a batch: one piece for each record found. */
  static <A, R> Tool.Evidence<A, Batch<R>> each(String label, Function<R, String> id) {
    return (before, arguments, batch) ->
        batch.results().stream().map(row -> label + " " + id.apply(row)).toList();
  }

  /**
   * A number that depends on the seed, the customer and the canonical content, and nothing else.
   */
  static String reference(View db, String prefix, int digits, Object content) {
    return reference(db, prefix, digits, content, 0);
  }

  /** Such a number that the table does not have yet, so that equal requests get different ones. */
  static String newId(View db, Table<?> table, String prefix, int digits, Object content) {
    for (int repeat = 0; ; repeat++) {
      String id = reference(db, prefix, digits, content, repeat);
      if (db.find(table, id).isEmpty()) {
        return id;
      }
    }
  }

  private static String reference(View db, String prefix, int digits, Object content, int repeat) {
    long smallest = BigDecimal.TEN.pow(digits - 1).longValueExact();
    String key =
        "%s|%s|%s|%s|%s"
            .formatted(rules(db).seed(), customerId(db), prefix, Canonical.text(content), repeat);
    return prefix + (smallest + Digests.number(key) % (9 * smallest));
  }

  static void post(
      Transaction db, Account account, Entry.Direction direction, Money amount, String narration) {
    String id = newId(db, Entry.TABLE, "TXN", 10, narration);
    Entry entry =
        db.put(
            Entry.TABLE,
            new Entry(
                id,
                account.accountId(),
                today(db),
                narration,
                amount,
                direction,
                Entry.Channel.INTERNAL));
    Money balance = account.availableBalance().plus(entry.effect());
    if (balance.isBelow(Money.ZERO)) {
      throw ToolError.refusal(
          "INSUFFICIENT_FUNDS",
          "Account %s has %s available."
              .formatted(account.accountId(), account.availableBalance().inRupees()));
    }
    db.put(Account.TABLE, account.withBalance(balance, account.holdAmount()));
  }

  static ToolError invalid(String message) {
    return ToolError.refusal("VALIDATION_ERROR", message);
  }

  static ToolError wrongState(String message) {
    return ToolError.refusal("INVALID_STATE", message);
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw invalid(otherwise);
    }
  }

  /** An enum as the agent spells it. */
  static String spelled(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static String noSuch(String noun, String id) {
    return "The signed-in customer has no " + noun + " " + id + ".";
  }

  static String tidy(String id) {
    return id.strip().toUpperCase(Locale.ROOT);
  }
}
