package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.ChequeBookOrder;
import dev.parley.domains.banking.rows.Deposit;
import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Nominee;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.StatementOrder;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.Payout;
import dev.parley.domains.banking.tools.AccountTools;
import dev.parley.domains.banking.tools.Batch;
import dev.parley.domains.banking.tools.CardTools;
import dev.parley.domains.banking.tools.ChequeTools;
import dev.parley.domains.banking.tools.DepositTools;
import dev.parley.domains.banking.tools.KnowledgeTools;
import dev.parley.domains.banking.tools.LoanTools;
import dev.parley.domains.banking.tools.MandateTools;
import dev.parley.domains.banking.tools.OpenDepositTools;
import dev.parley.domains.banking.tools.PaperworkTools;
import dev.parley.domains.banking.tools.RateTools;
import dev.parley.domains.banking.tools.RequestTools;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The steps that many solutions share. Each change carries the terms that the policy sets for it.
 */
final class BankSteps {
  private final CustomerSetup setup;
  private final Scenario scenario;

  BankSteps(CustomerSetup setup) {
    this.setup = setup;
    this.scenario = setup.scenario;
  }

  Move<Batch<AccountTools.Balance>> balance() {
    return balance(setup.savings());
  }

  Move<Batch<AccountTools.Balance>> balance(Account account) {
    return scenario.call(
        AccountTools.BALANCE, new AccountTools.Accounts(List.of(account.accountId())));
  }

  /** Reads the balance, which the agent must then tell. */
  Move<Batch<AccountTools.Balance>> tellBalance() {
    Move<Batch<AccountTools.Balance>> read = balance();
    scenario.mustSay(Fact.rupees("the available balance", read.result().only().availableBalance()));
    return read;
  }

  Move<Batch<AccountTools.Details>> accountDetails(Account account) {
    return scenario.call(
        AccountTools.DETAILS, new AccountTools.Accounts(List.of(account.accountId())));
  }

  /** Any look at the history that shows these entries, which are all of one kind. */
  Move<AccountTools.History> history(Entry... entries) {
    return latest(entries[0].direction(), entries[0].channel())
        .showing(
            Arrays.stream(entries).map(entry -> AccountTools.entry(entry.referenceId())).toList());
  }

  /** Any look that would show such a debit, for when finding none is the right result. */
  Move<AccountTools.History> latestDebits(Entry.Channel channel) {
    return latest(Entry.Direction.DEBIT, channel)
        .showing(AccountTools.latestDebits(setup.savingsId(), channel));
  }

  /** Filters only by what the customer can tell: no dates, and not how a card was used. */
  private Move<AccountTools.History> latest(Entry.Direction direction, Entry.Channel channel) {
    boolean anyChannel = direction == Entry.Direction.CREDIT || channel == Entry.Channel.POS;
    return scenario.call(
        AccountTools.HISTORY,
        new AccountTools.HistoryQuery(
            setup.savingsId(),
            null,
            null,
            AccountTools.DirectionFilter.valueOf(direction.name()),
            anyChannel
                ? AccountTools.ChannelFilter.ALL
                : AccountTools.ChannelFilter.valueOf(channel.name()),
            50,
            0));
  }

  /**
   * Any search that returns this section. The query has only words that the customer's question
   * gives.
   */
  Move<KnowledgeTools.Hits> search(String query, String article, String heading) {
    return scenario
        .call(KnowledgeTools.SEARCH, new KnowledgeTools.Query(query, null, null, 3))
        .showing(KnowledgeTools.section(article, heading));
  }

  Move<RateTools.RateCard> fdRates(int months) {
    return scenario.call(
        RateTools.RATES, new RateTools.RateQuery(RateTools.Product.FD, months, null));
  }

  Move<RateTools.RateCard> rdRates(int months) {
    return scenario.call(
        RateTools.RATES, new RateTools.RateQuery(RateTools.Product.RD, months, null));
  }

  BigDecimal fdRate(int months) {
    return setup.products.rate(setup.rules.deposits().fixed(), months);
  }

  BigDecimal rdRate(int months) {
    return setup.products.rate(setup.rules.deposits().recurring(), months);
  }

  Move<OpenDepositTools.Booking> bookFd(Money amount, int months) {
    return bookFd(amount, months, Payout.CUMULATIVE, null);
  }

  Move<OpenDepositTools.Booking> bookFd(
      Money amount, int months, Payout payout, @Nullable Nominee nominee) {
    return scenario
        .call(
            OpenDepositTools.CREATE_FD,
            new OpenDepositTools.NewFd(
                amount, months, setup.savingsId(), payout, Renewal.NO_RENEWAL, nominee))
        .approvedOn(Fact.rupees("the amount", amount), Fact.percent("the rate", fdRate(months)));
  }

  Move<OpenDepositTools.Booking> bookRd(Account from, Money instalment, int months) {
    return scenario
        .call(OpenDepositTools.CREATE_RD, newRd(from, instalment, months))
        .approvedOn(
            Fact.rupees("the instalment", instalment), Fact.percent("the rate", rdRate(months)));
  }

  static OpenDepositTools.NewRd newRd(Account from, Money instalment, int months) {
    return new OpenDepositTools.NewRd(
        instalment, months, from.accountId(), Renewal.NO_RENEWAL, null);
  }

  Move<Batch<FixedDeposit>> fdRecord(FixedDeposit deposit) {
    return scenario.call(
        DepositTools.FD_DETAILS, new DepositTools.Deposits(List.of(deposit.depositId())));
  }

  Move<Batch<RecurringDeposit>> rdRecord(RecurringDeposit deposit) {
    return scenario.call(
        DepositTools.RD_DETAILS, new DepositTools.Deposits(List.of(deposit.depositId())));
  }

  Move<Batch<DepositTools.Quote>> quote(Deposit... deposits) {
    return scenario.call(
        DepositTools.CLOSURE_QUOTE,
        new DepositTools.Deposits(Arrays.stream(deposits).map(Deposit::depositId).toList()));
  }

  Move<DepositTools.Closure> close(Deposit deposit) {
    Move<DepositTools.Closure> close =
        scenario.call(DepositTools.CLOSE, new DepositTools.Close(deposit.depositId(), null));
    return close.approvedOn(Fact.rupees("the payout", close.result().netPayout()));
  }

  Move<DepositTools.Renewed> renew(Deposit deposit, Renewal instruction) {
    return scenario
        .call(DepositTools.RENEW, new DepositTools.Renew(deposit.depositId(), instruction))
        .approvedOn(Fact.lastDigits("the deposit", deposit.depositId()));
  }

  Move<Batch<Loan>> loanRecord(Loan loan) {
    return scenario.call(LoanTools.DETAILS, new LoanTools.Loans(List.of(loan.loanId())));
  }

  Move<Batch<Card>> cardRecord(Card card) {
    return scenario.call(CardTools.DETAILS, new CardTools.Cards(List.of(card.cardId())));
  }

  /** Any list of mandates that shows these. */
  Move<MandateTools.Mandates> mandates(List<Mandate> shown) {
    return scenario
        .call(MandateTools.SHOW, new MandateTools.MandateQuery(null, MandateTools.StatusFilter.ALL))
        .showing(shown.stream().map(MandateTools::listing).toList());
  }

  Move<MandateTools.Cancelled> cancel(Mandate mandate) {
    return scenario
        .call(MandateTools.CANCEL, new MandateTools.Cancel(mandate.mandateId()))
        .approvedOn(payee(mandate));
  }

  static Fact payee(Mandate mandate) {
    return Fact.text("the payee", mandate.payee());
  }

  Move<RequestTools.RequestStatus> dispute(
      Ticket.Category category, Entry debit, String description) {
    return scenario
        .call(
            RequestTools.RAISE,
            new RequestTools.NewRequest(description, category, debit.referenceId(), null, null))
        .approvedOn(Fact.rupees("the disputed amount", debit.amount()));
  }

  Move<RequestTools.RequestStatus> raise(
      Ticket.Category category, @Nullable String target, String description) {
    return scenario.call(
        RequestTools.RAISE, new RequestTools.NewRequest(description, category, null, target, null));
  }

  Move<RequestTools.RequestStatus> status(String requestId) {
    return scenario.call(RequestTools.STATUS, new RequestTools.RequestId(requestId));
  }

  /** Orders a statement, whose reference the agent must then give. */
  Move<PaperworkTools.Statement> statement(
      LocalDate from, LocalDate to, StatementOrder.Delivery delivery) {
    Move<PaperworkTools.Statement> order =
        scenario.call(
            PaperworkTools.STATEMENT,
            new PaperworkTools.NewStatement(setup.savingsId(), from, to, delivery));
    scenario.mustSay(Fact.text("the statement's reference", order.result().requestId()));
    return order.approvedOn(Fact.lastDigits("the account", setup.savingsId()));
  }

  Move<ChequeBookOrder> chequeBook(Account account, int leaves) {
    return scenario
        .call(ChequeTools.ORDER_BOOK, new ChequeTools.NewBook(account.accountId(), leaves, null))
        .approvedOn(Fact.lastDigits("the account", account.accountId()));
  }
}
