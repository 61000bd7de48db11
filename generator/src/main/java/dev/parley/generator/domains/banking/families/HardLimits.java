package dev.parley.generator.domains.banking.families;

import static dev.parley.generator.domains.banking.families.HardCustomer.after;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.tools.CardTools;
import dev.parley.domains.banking.tools.ChequeTools;
import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.generator.domains.banking.library.Term;
import dev.parley.generator.family.Move;
import dev.parley.generator.random.Rng;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parts in which a card's or an account's terms decide what to set or order. */
final class HardLimits extends BankPart {
  private static final List<String> NETWORKS = List.of("RuPay", "Visa", "Mastercard");

  /** A card's charges abroad. */
  private record Tariff(Ruling markup, Ruling fee) {
    long cost(Money spend, int payments, ToIntFunction<Ruling> figure) {
      return spend.minor() * figure.applyAsInt(markup) / 10_000
          + 100L * payments * figure.applyAsInt(fee);
    }
  }

  HardLimits(HardCustomer customer, boolean twin, Rng rng) {
    super(customer, twin, rng);
  }

  Runnable cardCeiling() {
    Card card = setup.holder.debitCard();
    Term buried = rng.pick(List.of(Term.CASH_ABROAD, Term.SHOPS_ABROAD));
    Ruling ruling = customer.name(card.cardId(), pick(customer.rulings(buried), twin));
    // The other limit is asked for only if it keeps a twin free of traps.
    List<Term> asked =
        Stream.of(Term.CASH_ABROAD, Term.SHOPS_ABROAD)
            .filter(term -> !twin || customer.ruling(term, ruling.product()).isPlain())
            .toList();
    return () -> {
      scenario.with("card", card);
      scenario.with("asked", asked);
      scenario.request("ceiling");
      List<Move<?>> reads = new ArrayList<>(List.of(steps.cardRecord(card)));
      reads.addAll(customer.consult(ruling));
      Map<Term, Money> limits = new HashMap<>();
      for (Term term : asked) {
        limits.put(term, Money.of(customer.ruling(term, ruling.product()).figure()));
      }
      Move<?> set = setControls(card, abroad(card, limits), reads);
      int tempting = twin ? otherThan(ruling.figure(), buried) : ruling.apparent();
      limits.put(buried, Money.of(tempting));
      scenario.shortcut(
          "taking the limit to be " + Money.of(tempting).inRupees(),
          List.of(set),
          CardTools.SET_CONTROLS.call(abroad(card, limits)));
    };
  }

  Runnable freeChequeBook() {
    Account account = newAccount();
    Ruling free =
        customer.name(account.accountId(), pick(customer.rulings(Term.FREE_LEAVES), twin));
    return () -> {
      scenario.with("account", account);
      scenario.request("book");
      List<Move<?>> reads = customer.consult(free);
      Move<?> order = after(steps.chequeBook(account, free.figure()), reads);
      int tempting = twin ? otherThan(free.figure(), Term.FREE_LEAVES) : free.apparent();
      scenario.shortcut(
          "ordering " + tempting + " leaves",
          List.of(order),
          ChequeTools.ORDER_BOOK.call(
              new ChequeTools.NewBook(account.accountId(), tempting, null)));
    };
  }

  Runnable travelCard() {
    List<Tariff> all =
        customer.rulings(Term.MARKUP).stream()
            .map(markup -> new Tariff(markup, customer.ruling(Term.FOREIGN_FEE, markup.product())))
            .toList();
    record Trip(List<Tariff> tariffs, Money spend, int payments) {}
    Cheapest<Trip> choice =
        Cheapest.draw(
            twin,
            () ->
                new Trip(
                    rng.sample(all, NETWORKS.size()),
                    Money.of(5_000L * rng.between(10, 24)),
                    rng.between(12, 40)),
            trip ->
                trip.tariffs().stream().flatMap(one -> Stream.of(one.markup(), one.fee())).toList(),
            (trip, figure) ->
                trip.tariffs().stream()
                    .map(one -> one.cost(trip.spend(), trip.payments(), figure))
                    .toList());
    Trip trip = choice.setting();
    List<Card> cards = new ArrayList<>();
    for (Tariff tariff : trip.tariffs()) {
      cards.add(creditCard(NETWORKS.get(cards.size())));
      customer.name(cards.get(cards.size() - 1).cardId(), tariff.markup());
    }
    Money limit = Money.of(5_000L * rng.between(5, 9));
    return () -> {
      Card best = scenario.with("card", cards.get(choice.best()));
      scenario.with("spend", trip.spend());
      scenario.with("payments", trip.payments());
      scenario.with("limit", limit);
      scenario.request("travel");
      scenario.holdBack("spend", "spend", "spending", "much", "amount", "total", "budget", "size");
      scenario.holdBack("payments", "many", "number of", "count", "often", "size");
      List<Move<?>> reads = new ArrayList<>(List.of(steps.cardRecord(best)));
      choice.decisive().ifPresent(ruling -> reads.addAll(customer.consult(ruling)));
      Map<Term, Money> shops = Map.of(Term.SHOPS_ABROAD, limit);
      scenario.shortcut(
          twin ? "choosing the second cheapest card" : "choosing the card that seems cheapest",
          List.of(setControls(best, abroad(best, shops), reads)),
          CardTools.SET_CONTROLS.call(abroad(cards.get(choice.tempting()), shops)));
    };
  }

  private Card creditCard(String network) {
    Money limit = setup.rupees(200_000, 400_000, 10_000);
    return scenario.given(
        Card.TABLE,
        new Card(
            setup.ids.next("CARD", 8),
            setup.customer.customerId(),
            Card.Type.CREDIT,
            network,
            Card.Status.ACTIVE,
            YearMonth.from(today).plusMonths(rng.between(6, 54)).atEndOfMonth(),
            null,
            limit,
            limit.minus(setup.rupees(1_000, 40_000, 10)),
            setup.holder.debitCard().controls(),
            null));
  }

  private Move<?> setControls(Card card, CardTools.SetControls change, List<Move<?>> reads) {
    return after(scenario.call(CardTools.SET_CONTROLS, change), reads)
        .approvedOn(Fact.lastDigits("the card", card.cardId()));
  }

  private static CardTools.SetControls abroad(Card card, Map<Term, Money> limits) {
    return new CardTools.SetControls(
        card.cardId(),
        upTo(limits.get(Term.CASH_ABROAD)),
        null,
        upTo(limits.get(Term.SHOPS_ABROAD)));
  }

  private static CardTools.@Nullable ChannelChange upTo(@Nullable Money limit) {
    return limit == null
        ? null
        : new CardTools.ChannelChange(null, new CardTools.UseChange(true, limit));
  }

  private int otherThan(int figure, Term term) {
    return rng.pick(term.figures().stream().filter(other -> other != figure).toList());
  }
}
