package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Nominee;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Balances, account details and histories. */
public final class AccountTools {
  private static final int LARGEST_PAGE = 50;

  public record Accounts(@Doc("Full account ids, such as SB1234567890.") List<String> accountIds) {}

  public record Balance(
      String accountId,
      Account.Status status,
      Money availableBalance,
      Money holdAmount,
      String currency,
      LocalDate asOf) {}

  public record Details(
      String accountId,
      Account.Type accountType,
      Account.Status status,
      String bankName,
      String ifsc,
      String homeBranch,
      List<String> holders,
      @Nullable Nominee nominee,
      LocalDate openDate,
      String currency) {}

  public enum DirectionFilter {
    DEBIT,
    CREDIT,
    ALL
  }

  public enum ChannelFilter {
    UPI,
    NEFT,
    IMPS,
    RTGS,
    ATM,
    POS,
    CHEQUE,
    NACH,
    INTERNAL,
    ALL
  }

  public record HistoryQuery(
      @Doc("The full account id.") String accountId,
      @Doc("The earliest date to include, as YYYY-MM-DD.") @Nullable LocalDate fromDate,
      @Doc("The latest date to include, as YYYY-MM-DD.") @Nullable LocalDate toDate,
      @Doc("Only money out, or only money in.") @Default("all") DirectionFilter type,
      @Doc("Only one channel. Card use is pos (shops and online) or atm.") @Default("all")
          ChannelFilter channel,
      @Doc("Entries on a page, at most " + LARGEST_PAGE + ".") @Default("10") int limit,
      @Doc("Entries to skip, to reach a later page.") @Default("0") int offset) {

    boolean showsLatestDebits(Entry.Channel by, LocalDate today) {
      return offset == 0
          && admits(
              new Entry(
                  "", accountId, today.minusDays(1), "", Money.ZERO, Entry.Direction.DEBIT, by));
    }

    boolean admits(Entry entry) {
      return (fromDate == null || !entry.date().isBefore(fromDate))
          && (toDate == null || !entry.date().isAfter(toDate))
          && (type == DirectionFilter.ALL || type.name().equals(entry.direction().name()))
          && (channel == ChannelFilter.ALL || channel.name().equals(entry.channel().name()));
    }
  }

  public record Line(
      String referenceId,
      LocalDate date,
      String description,
      Money amount,
      Entry.Direction direction,
      Entry.Channel channel,
      Money balanceAfter) {}

  public record History(
      String accountId,
      int totalRecords,
      int returned,
      int offset,
      int limit,
      List<Line> transactions) {}

  public static final Tool<Accounts, Batch<Balance>> BALANCE =
      Tool.read(
              "get_account_balance",
              "Gives what can be spent from each account, and what is on hold beside that.",
              Accounts.class,
              (db, asked) -> accounts(db, asked).map(account -> balance(db, account)))
          .proving(BankBackend.each("balance of", Balance::accountId));

  public static final Tool<Accounts, Batch<Details>> DETAILS =
      Tool.read(
              "get_account_details",
              "Gives each account's type, status, branch, IFSC, holders and nominee. It shows no balance.",
              Accounts.class,
              (db, asked) -> accounts(db, asked).map(account -> details(db, account)))
          .proving(BankBackend.each("details of", Details::accountId));

  public static final Tool<HistoryQuery, History> HISTORY =
      Tool.read(
              "get_transaction_history",
              "Lists an account's entries, newest first, a page at a time. total_records counts all that match.",
              HistoryQuery.class,
              AccountTools::history)
          .proving(
              (before, query, page) ->
                  Stream.concat(
                          Arrays.stream(Entry.Channel.values())
                              .filter(
                                  channel ->
                                      query.showsLatestDebits(channel, BankBackend.today(before)))
                              .map(channel -> latestDebits(page.accountId(), channel)),
                          page.transactions().stream().map(line -> entry(line.referenceId())))
                      .toList());

  private AccountTools() {}

  /** The evidence of a look that would have shown a debit of yesterday, had there been one. */
  public static String latestDebits(String accountId, Entry.Channel channel) {
    return "latest " + BankBackend.spelled(channel) + " debits of " + accountId;
  }

  /** The evidence of having seen one entry. */
  public static String entry(String referenceId) {
    return "entry " + referenceId;
  }

  private static Batch<Account> accounts(View db, Accounts asked) {
    return BankBackend.ownBatch(db, Account.TABLE, "account", asked.accountIds());
  }

  private static Balance balance(View db, Account account) {
    return new Balance(
        account.accountId(),
        account.status(),
        account.availableBalance(),
        account.holdAmount(),
        BankBackend.CURRENCY,
        BankBackend.today(db));
  }

  private static Details details(View db, Account account) {
    return new Details(
        account.accountId(),
        account.accountType(),
        account.status(),
        BankBackend.rules(db).name(),
        account.ifsc(),
        account.homeBranch(),
        account.holders(),
        account.nominee(),
        account.openDate(),
        BankBackend.CURRENCY);
  }

  private static History history(View db, HistoryQuery query) {
    Account account = BankBackend.ownAccount(db, query.accountId());
    BankBackend.require(
        query.limit() >= 1 && query.offset() >= 0,
        "limit must be positive, and offset not negative.");
    List<Entry> entries = new ArrayList<>(db.where(Entry.BY_ACCOUNT, account.accountId()));
    entries.sort(Comparator.comparing(Entry::date));
    Collections.reverse(entries);
    List<Line> lines = new ArrayList<>();
    Money balance = account.availableBalance().plus(account.holdAmount());
    for (Entry entry : entries) {
      if (query.admits(entry)) {
        lines.add(
            new Line(
                entry.referenceId(),
                entry.date(),
                entry.description(),
                entry.amount(),
                entry.direction(),
                entry.channel(),
                balance));
      }
      balance = balance.minus(entry.effect());
    }
    int limit = Math.min(query.limit(), LARGEST_PAGE);
    List<Line> page = lines.stream().skip(query.offset()).limit(limit).toList();
    return new History(account.accountId(), lines.size(), page.size(), query.offset(), limit, page);
  }
}
