package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Session;
import dev.parley.domains.banking.rows.Ticket.Category;
import dev.parley.domains.banking.tools.AccountTools;
import dev.parley.domains.banking.tools.KnowledgeTools;
import dev.parley.domains.banking.tools.MandateTools;
import dev.parley.domains.banking.tools.RequestTools;
import dev.parley.generator.domains.banking.library.Group;
import dev.parley.generator.domains.banking.library.Library;
import dev.parley.generator.domains.banking.library.LibraryDocuments;
import dev.parley.generator.domains.banking.library.Payee;
import dev.parley.generator.domains.banking.library.Product;
import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.generator.domains.banking.library.Term;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.domains.banking.people.Ledger;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.tool.Invocation;
import dev.parley.tool.Tool;
import dev.parley.value.Dates;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the parts of one hard task share: the customer, their products, and the look-ups so far. */
final class HardCustomer {
  private static final String TEMPLATES = "indian_banking/hard/";
  private static final int PAGE = 50;
  private static final int EVERYDAY_PAYMENTS = 70;

  final CustomerSetup setup;
  final Scenario scenario;
  final BankSteps steps;
  final LocalDate today;

  private final Library library;
  private final List<String> addressees;
  private final Iterator<List<Payee>> payees;
  private final Map<String, Product> products = new LinkedHashMap<>();

  private final Set<String> shown = new HashSet<>();

  private boolean busy;

  HardCustomer(CustomerSetup setup, Library library) {
    this.setup = setup;
    this.scenario = setup.scenario;
    this.steps = new BankSteps(setup);
    this.today = setup.today;
    this.library = library;
    this.addressees = addressees(setup.holder);
    this.payees = setup.rng.shuffled(library.payees()).iterator();
    setup.holder.accounts().forEach(one -> nameAny(one.accountId(), Product.Kind.ACCOUNT));
    setup.holder.cards().forEach(one -> nameAny(one.cardId(), Product.Kind.CARD));
    scenario
        .db()
        .where(FixedDeposit.BY_CUSTOMER, setup.customer.customerId())
        .forEach(one -> nameAny(one.depositId(), Product.Kind.DEPOSIT));
    scenario.reserveCustomer();
    scenario.with("opening", true);
    scenario.brief(TEMPLATES + "customer.ftl");
    scenario.answeredFrom(TEMPLATES + "agent.ftl");
  }

  /** Takes a part's passages, for the customer and the agent, from the template of its name. */
  void brief(String part) {
    scenario.with("part", part);
    scenario.brief(TEMPLATES + "parts/" + part + ".ftl");
    scenario.with("opening", false);
  }

  /** Two merchants whose names begin alike, which no other part has. */
  List<Payee> namesakes() {
    return payees.next();
  }

  /** Makes a holding this product, and gives the ruling back. */
  Ruling name(String holdingId, Ruling ruling) {
    name(holdingId, ruling.product());
    return ruling;
  }

  /** What a term is today for each product. */
  List<Ruling> rulings(Term term) {
    return rulings(term, today, today);
  }

  List<Ruling> rulings(Term term, LocalDate edition, LocalDate day) {
    return library.rulings(term, addressees, edition, day);
  }

  Ruling ruling(Term term, Product product) {
    return library.ruling(term, product, addressees, today, today);
  }

  /** A mandate to a merchant of the directory, with the debits that it has made. */
  Mandate newMandate(Account account, Money price, int dayOfMonth) {
    return setup.subscription(account, biller(namesakes().get(0)), price, dayOfMonth);
  }

  static BankTables.Biller biller(Payee payee) {
    return new BankTables.Biller(
        payee.name(), Mandate.Purpose.SUBSCRIPTION, new BankTables.Range(0, 0));
  }

  /** Fills the savings account's history to three pages, once. */
  void spendBusily() {
    if (busy) {
      return;
    }
    busy = true;
    Rng rng = scenario.rng("everyday");
    List<Payee> strangers = Stream.concat(namesakes().stream(), namesakes().stream()).toList();
    long days = ChronoUnit.DAYS.between(Ledger.firstDay(today), today);
    for (int i = 0; i < EVERYDAY_PAYMENTS; i++) {
      LocalDate day = today.minusDays(rng.between(1, days));
      BankTables.Merchant shop = rng.pick(setup.tables.merchants());
      Money amount = new Money(shop.amount().draw(rng) * 100L + rng.between(1, 99));
      if (rng.chance(15)) {
        setup.debit(
            day, "UPI/" + rng.pick(strangers).code(), setup.rupees(400, 1_900, 10), Channel.UPI);
      } else if (shop.channel() == Channel.POS) {
        setup.debit(
            day,
            cardPayment(
                rng.chance(30) ? Payee.shortened(shop.name()) : shop.name(),
                rng.between(600, 1_300)),
            amount,
            Channel.POS);
      } else {
        setup.debit(day, "UPI/" + rng.digits(12) + "/" + shop.name(), amount, Channel.UPI);
      }
    }
  }

  static String cardPayment(String shop, int minuteOfDay) {
    return "POS/" + shop + "/" + LocalTime.ofSecondOfDay(minuteOfDay * 60L);
  }

  /** Any search that shows whose code a gateway's is. */
  List<Move<?>> identify(Payee payee) {
    return search(
        payee.code(),
        null,
        KnowledgeTools.section(LibraryDocuments.codeTitle(payee), LibraryDocuments.CODE_HEADING));
  }

  /**
   * Any search that returns a section on the term. The outcome shows whether the agent found the
   * right one, so that is not required.
   */
  List<Move<?>> consult(Ruling ruling) {
    Ruling.Source source = ruling.source();
    return search(source.query(), source.inTitle(), KnowledgeTools.topic(ruling.term().heading()));
  }

  /** Any search that returns the true figure, for when the agent has to tell it. */
  List<Move<?>> cite(Ruling ruling) {
    Ruling.Source source = ruling.source();
    return search(
        source.query(), source.inTitle(), KnowledgeTools.section(source.title(), source.heading()));
  }

  List<Move<?>> search(String query, @Nullable String inTitle, String evidence) {
    return look(
        KnowledgeTools.SEARCH,
        new KnowledgeTools.Query(query, null, inTitle, 10),
        List.of(evidence),
        hits -> KnowledgeTools.evidence(hits, true).stream());
  }

  /** Any looks at the history that show these entries of one account. */
  List<Move<?>> find(List<Entry> entries) {
    List<Move<?>> reads = new ArrayList<>();
    Set<String> wanted =
        entries.stream().map(Entry::referenceId).collect(Collectors.toCollection(HashSet::new));
    for (int offset = 0; !wanted.isEmpty(); offset += PAGE) {
      AccountTools.HistoryQuery page =
          new AccountTools.HistoryQuery(
              entries.get(0).accountId(),
              null,
              null,
              AccountTools.DirectionFilter.ALL,
              AccountTools.ChannelFilter.ALL,
              PAGE,
              offset);
      List<AccountTools.Line> lines = scenario.peek(AccountTools.HISTORY, page).transactions();
      if (lines.isEmpty()) {
        throw new IllegalStateException("The history lacks " + wanted);
      }
      List<String> here =
          lines.stream().map(AccountTools.Line::referenceId).filter(wanted::contains).toList();
      here.forEach(wanted::remove);
      reads.addAll(
          look(
              AccountTools.HISTORY,
              page,
              here.stream().map(AccountTools::entry).toList(),
              found ->
                  found.transactions().stream()
                      .map(line -> AccountTools.entry(line.referenceId()))));
    }
    return reads;
  }

  /** Any list of mandates that shows these. */
  List<Move<?>> list(List<Mandate> mandates) {
    return look(
        MandateTools.SHOW,
        new MandateTools.MandateQuery(null, MandateTools.StatusFilter.ALL),
        mandates.stream().map(MandateTools::listing).toList(),
        all -> all.mandates().stream().map(MandateTools::listing));
  }

  /**
   * Disputes the right debits once they are found. The shortcut disputes the tempting ones instead.
   */
  void disputeEach(
      Category category,
      List<Entry> right,
      List<Move<?>> reads,
      String shortcut,
      List<Entry> tempting) {
    List<Move<?>> found = find(right);
    List<Move<?>> disputes = new ArrayList<>();
    for (Entry debit : right) {
      disputes.add(after(dispute(category, debit), reads, found));
    }
    scenario.shortcut(
        shortcut,
        disputes,
        tempting.stream().map(debit -> disputing(category, debit)).toArray(Invocation[]::new));
  }

  Move<?> dispute(Category category, Entry debit) {
    return steps.dispute(category, debit, describe(debit));
  }

  static Invocation disputing(Category category, Entry debit) {
    return RequestTools.RAISE.call(
        new RequestTools.NewRequest(describe(debit), category, debit.referenceId(), null, null));
  }

  private static String describe(Entry debit) {
    return "The customer disputes the debit of " + Dates.written(debit.date()) + ".";
  }

  @SafeVarargs
  static <R> Move<R> after(Move<R> step, List<Move<?>>... earlier) {
    for (List<Move<?>> moves : earlier) {
      moves.forEach(step::after);
    }
    return step;
  }

  /**
   * A step that must show what is wanted, or none if earlier steps have shown all that. So no step
   * is spare, and no change waits for a look-up that only a later part needs.
   */
  private <A extends Record, R> List<Move<?>> look(
      Tool<A, R> tool, A arguments, List<String> wanted, Function<R, Stream<String>> shows) {
    List<String> unseen = wanted.stream().filter(piece -> !shown.contains(piece)).toList();
    if (unseen.isEmpty()) {
      return List.of();
    }
    Move<R> read = scenario.call(tool, arguments).showing(unseen);
    shows.apply(read.result()).forEach(shown::add);
    return List.of(read);
  }

  private static List<String> addressees(Holdings holder) {
    return Stream.concat(
            Stream.of(holder.customer().communicationAddress().state()),
            Stream.of(Group.values()).filter(group -> isIn(group, holder)).map(Group::addressee))
        .toList();
  }

  private static boolean isIn(Group group, Holdings holder) {
    return switch (group) {
      case SENIORS -> holder.isSenior();
      case BORROWERS -> holder.hasLoan();
      case INSURED -> !holder.hasNoInsurance();
      case TRADERS ->
          holder.accounts().stream().anyMatch(one -> one.accountType() == Account.Type.CURRENT);
    };
  }

  private void nameAny(String holdingId, Product.Kind kind) {
    name(holdingId, setup.rng.pick(library.products(kind)));
  }

  private void name(String holdingId, Product product) {
    products.put(holdingId, product);
    scenario.given(
        Session.TABLE,
        new Session(
            setup.customer.customerId(),
            products.entrySet().stream()
                .map(one -> new Session.Named(one.getKey(), one.getValue().fullName()))
                .toList()));
  }
}
