package dev.parley.generator.domains.banking.people;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one customer's cards. */
final class CardIssuer {
  private static final List<String> NETWORKS = List.of("RuPay", "Visa", "Mastercard");

  private final BankRules rules;
  private final Customer customer;
  private final Ids ids;

  CardIssuer(BankRules rules, Customer customer, Ids ids) {
    this.rules = rules;
    this.customer = customer;
    this.ids = ids;
  }

  List<Card> draw(Account savings, Rng rng) {
    List<Card> cards = new ArrayList<>();
    Card debit = card(Card.Type.DEBIT, savings.accountId(), null, null, rng);
    cards.add(rng.chance(3) ? debit.withStatus(Card.Status.FROZEN, null) : debit);
    if (rng.chance(47)) {
      Money limit = customer.monthlyIncome().times(rng.between(2, 4)).floorTo(Money.of(10_000));
      cards.add(
          card(
              Card.Type.CREDIT,
              null,
              limit,
              new Money(rng.between(limit.minor() / 5, limit.minor() - 100_000)),
              rng));
    }
    if (rng.chance(8)) {
      Card old = card(Card.Type.DEBIT, savings.accountId(), null, null, rng);
      cards.add(
          rng.chance(50)
              ? old.withStatus(Card.Status.BLOCKED, Card.BlockReason.LOST)
              : old.expiredOn(endOfMonth(-rng.between(4, 18))));
    }
    return cards;
  }

  private Card card(
      Card.Type type,
      @Nullable String account,
      @Nullable Money limit,
      @Nullable Money available,
      Rng rng) {
    Card.Controls controls =
        new Card.Controls(
            channel(rules.cards().atmCap(), rng),
            channel(rules.cards().onlineCap(), rng),
            channel(rules.cards().posCap(), rng));
    return new Card(
        ids.next("CARD", 8),
        customer.customerId(),
        type,
        rng.pick(NETWORKS),
        Card.Status.ACTIVE,
        endOfMonth(rng.between(6, 54)),
        account,
        limit,
        available,
        controls,
        null);
  }

  /** As cards are issued in India: on at home, and off abroad. */
  private static Card.Channel channel(Money cap, Rng rng) {
    Money limit = cap.percent(BigDecimal.valueOf(rng.between(40, 100))).floorTo(Money.of(5_000));
    return new Card.Channel(new Card.Use(true, limit), new Card.Use(false, Money.ZERO));
  }

  private LocalDate endOfMonth(int monthsAhead) {
    return YearMonth.from(rules.today()).plusMonths(monthsAhead).atEndOfMonth();
  }
}
