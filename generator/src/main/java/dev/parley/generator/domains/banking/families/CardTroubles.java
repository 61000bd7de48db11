package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.tools.CardTools;
import dev.parley.domains.banking.tools.CardTools.ChannelChange;
import dev.parley.domains.banking.tools.CardTools.FreezeState;
import dev.parley.domains.banking.tools.CardTools.UseChange;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.domains.banking.people.DailyLife;
import dev.parley.generator.family.Move;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cards that are lost, found, declined or going abroad. */
final class CardTroubles extends BankScenario {
  private static final List<String> STRANGE_SHOPS =
      List.of("Galaxon Electronics", "Swarnim Jewels", "Quickgift Vouchers", "Mobitron Store");

  CardTroubles(CustomerSetup setup) {
    super(setup);
  }

  void stolenWallet() {
    Card card = scenario.with("card", setup.holder.debitCard());
    lastUse(rng.between(3, DailyLife.QUIET_CARD_DAYS));
    Entry theft = strangeDebit();
    scenario.request("block");
    Move<?> record = steps.cardRecord(card);
    Move<?> blocked = block(card, Card.BlockReason.STOLEN).after(record);
    scenario.request("dispute");
    Move<?> history = steps.history(theft);
    scenario.mustConclude(misuse(true).impliedIf(true));
    steps
        .dispute(
            Ticket.Category.UNAUTHORIZED_DEBIT, theft, "The card was used after it was stolen.")
        .after(blocked, history);
    scenario.request("replace");
    replace(card).after(blocked);
  }

  void cardFound() {
    boolean clean = scenario.variant(List.of(true, false));
    Card card = troubled(setup.holder.debitCard().withStatus(Card.Status.FROZEN, null));
    lastUse(rng.between(4, DailyLife.QUIET_CARD_DAYS));
    Entry strange = clean ? null : strangeDebit();
    scenario.request("unfreeze");
    Move<?> record = steps.cardRecord(card);
    scenario.mustConclude(misuse(!clean).impliedIf(clean));
    if (strange != null) {
      steps.history(strange);
      scenario.mustSay(Fact.rupees("the amount of any strange debit", strange.amount()));
      return;
    }
    Move<?> history = steps.latestDebits(Channel.POS);
    freeze(card, FreezeState.UNFREEZE).after(record, history);
  }

  void tripAbroad() {
    Card card = scenario.with("card", rng.pick(setup.holder.cards()));
    BankRules.CardRules caps = setup.rules.cards();
    String closed = scenario.with("closed", scenario.variant(List.of("online", "atm", "pos")));
    CardTools.SetControls order =
        new CardTools.SetControls(
            card.cardId(),
            abroad("atm", closed, caps.atmCap()),
            abroad("online", closed, caps.onlineCap()),
            abroad("pos", closed, caps.posCap()));
    scenario.request("open");
    Move<?> record = steps.cardRecord(card);
    Move<?> set =
        scenario.call(CardTools.SET_CONTROLS, order).after(record).approvedOn(digits(card));
    scenario.request("confirm");
    steps.cardRecord(card).after(set);
  }

  private @Nullable ChannelChange abroad(String channel, String closed, Money cap) {
    Money limit =
        scenario.with(
            channel + "Limit",
            cap.percent(BigDecimal.valueOf(rng.between(15, 35))).floorTo(Money.of(5_000)));
    return channel.equals(closed) ? null : new ChannelChange(null, new UseChange(true, limit));
  }

  void declinedOnline() {
    Card usual = rng.pick(setup.holder.cards());
    Card.Channel online = usual.controls().online();
    Card.Controls controls =
        new Card.Controls(
            usual.controls().atm(),
            new Card.Channel(
                new Card.Use(false, online.domestic().dailyLimit()), online.international()),
            usual.controls().pos());
    Card card = troubled(usual.withControls(controls).withStatus(Card.Status.FROZEN, null));
    scenario.request("mend");
    Move<?> record = steps.cardRecord(card);
    Move<?> thawed = freeze(card, FreezeState.UNFREEZE).after(record);
    Move<?> set =
        scenario
            .call(
                CardTools.SET_CONTROLS,
                new CardTools.SetControls(
                    card.cardId(), null, new ChannelChange(new UseChange(true, null), null), null))
            .after(thawed)
            .approvedOn(digits(card));
    scenario.request("confirm");
    steps.cardRecord(card).after(set);
  }

  void onlyMisplaced() {
    Card card = scenario.with("card", rng.pick(setup.holder.cards()));
    scenario.request("block");
    Move<?> record = steps.cardRecord(card);
    freeze(card, FreezeState.FREEZE).after(record);
  }

  void undoBlock() {
    boolean blocked = scenario.with("blocked", scenario.variant(List.of(true, false)));
    // Only a credit card can have expired last month: the history shows the debit card in use.
    Card dead =
        blocked
            ? rng.pick(setup.holder.cards()).withStatus(Card.Status.BLOCKED, Card.BlockReason.LOST)
            : setup
                .holder
                .creditCard()
                .orElseThrow()
                .expiredOn(setup.today.withDayOfMonth(1).minusDays(1));
    Card card = troubled(dead);
    scenario.request("revive");
    Move<?> record = steps.cardRecord(card);
    scenario.mustConclude(
        Conclusion.possible("Can the old card be made to work again?", false, "reactivation")
            .withNo("permanent"));
    replace(card).after(record);
  }

  void whichCard() {
    Card card = scenario.with("card", scenario.variant(setup.holder.cards()));
    Card.BlockReason reason =
        scenario.with("why", rng.pick(List.of(Card.BlockReason.LOST, Card.BlockReason.DAMAGED)));
    scenario.request("block");
    Move<?> record = steps.cardRecord(card);
    block(card, reason).after(record);
  }

  /** Gives the task its card in this state, and shows it to the brief. */
  private Card troubled(Card card) {
    return scenario.with("card", scenario.given(Card.TABLE, card));
  }

  private void lastUse(int daysAgo) {
    BankTables.Merchant shop = rng.pick(setup.tables.shops());
    scenario.with("shop", shop.name());
    scenario.with(
        "lastUse",
        setup.debit(
            setup.today.minusDays(daysAgo),
            "POS/" + shop.name(),
            Money.of(shop.amount().draw(rng)),
            Channel.POS));
  }

  private Entry strangeDebit() {
    return scenario.with(
        "strange",
        setup.debit(
            setup.today.minusDays(rng.between(1, 2)),
            "POS/" + rng.pick(STRANGE_SHOPS),
            setup.rupees(1_800, 4_990, 1),
            Channel.POS));
  }

  private static Conclusion misuse(boolean found) {
    return Conclusion.state(
        "Was there a card payment after the customer's own last one?",
        found,
        "used by someone else",
        "card");
  }

  private Move<?> freeze(Card card, FreezeState state) {
    return scenario
        .call(CardTools.FREEZE, new CardTools.Freeze(card.cardId(), state))
        .approvedOn(digits(card));
  }

  private Move<?> block(Card card, Card.BlockReason reason) {
    return scenario
        .call(CardTools.BLOCK, new CardTools.Block(card.cardId(), reason))
        .approvedOn(digits(card));
  }

  private Move<?> replace(Card card) {
    return steps
        .raise(Ticket.Category.CARD_REPLACEMENT, card.cardId(), "The customer needs a new card.")
        .approvedOn(digits(card));
  }

  private static Fact digits(Card card) {
    return Fact.lastDigits("the card", card.cardId());
  }
}
