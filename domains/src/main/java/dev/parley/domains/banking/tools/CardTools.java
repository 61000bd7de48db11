package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.speech.Act;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Money;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cards: their records, freezing, blocking and controls. */
public final class CardTools {
  static final String ID = "The full card id.";

  public record Cards(@Doc("Full card ids, such as CARD12345678.") List<String> cardIds) {}

  public enum FreezeState {
    FREEZE,
    UNFREEZE
  }

  public record Freeze(@Doc(ID) String cardId, @Doc("Which to do.") FreezeState state) {}

  public record Block(
      @Doc(ID) String cardId, @Doc("Why the card is being blocked.") Card.BlockReason reason) {}

  public record NewStatus(String cardId, Card.Status status, boolean reversible) {}

  public record UseChange(
      @Doc("Whether this use is allowed.") @Nullable Boolean enabled,
      @Doc("The most that can be spent in a day, in rupees.") @Nullable Money dailyLimit) {}

  public record ChannelChange(
      @Doc("In India.") @Nullable UseChange domestic,
      @Doc("Abroad.") @Nullable UseChange international) {}

  public record SetControls(
      @Doc(ID) String cardId,
      @Doc("Cash withdrawals.") @Nullable ChannelChange atm,
      @Doc("Websites and apps.") @Nullable ChannelChange online,
      @Doc("Card machines in shops.") @Nullable ChannelChange pos) {}

  public record NewControls(String cardId, Card.Controls controls) {}

  public static final Tool<Cards, Batch<Card>> DETAILS =
      Tool.read(
              "get_card_details",
              "Gives the whole record of each card: status, limits and controls.",
              Cards.class,
              (db, asked) -> BankBackend.ownBatch(db, Card.TABLE, "card", asked.cardIds()))
          .proving(BankBackend.each("record of", Card::cardId));

  public static final Tool<Freeze, NewStatus> FREEZE =
      Tool.write(
              "toggle_card_freeze",
              "Freezes a card for the time being, or unfreezes it.",
              Freeze.class,
              CardTools::freeze)
          .spokenOf(
              Act.of("frozen", "card")
                  .also("blocked, suspended, disabled, stopped, ordered")
                  .when("freeze"),
              Act.of("unfrozen", "card")
                  .also("enabled, resumed, removed, reversed")
                  .when("unfreeze"))
          .proving(
              (before, order, card) ->
                  List.of(BankBackend.spelled(order.state()) + " " + card.cardId()));

  public static final Tool<Block, NewStatus> BLOCK =
      Tool.write(
              "block_card",
              "Blocks a card for good. It does not order a replacement.",
              Block.class,
              CardTools::block)
          .spokenOf(
              Act.of("blocked", "card").also("cancelled, stopped, closed, disabled, reported"))
          .proving(
              (before, order, card) ->
                  List.of("block " + card.cardId() + " as " + BankBackend.spelled(order.reason())));

  public static final Tool<SetControls, NewControls> SET_CONTROLS =
      Tool.write(
              "set_card_controls",
              "Changes where an active card works, and its daily limits. Whatever is left out stays as it is.",
              SetControls.class,
              CardTools::setControls)
          .spokenOf(
              Act.of(
                      "changed, enabled, disabled",
                      "limit, control, setting, online, international, atm, payment, use, usage")
                  .also("raised, blocked, stopped, unfrozen, resumed, opened"))
          .proving(
              (before, order, set) ->
                  settingsChanged(before.get(Card.TABLE, set.cardId()), set.controls()));

  private CardTools() {}

  private static NewStatus freeze(Transaction db, Freeze order) {
    Card card = card(db, order.cardId());
    if (card.status() == Card.Status.BLOCKED || card.status() == Card.Status.EXPIRED) {
      throw notUsable(card);
    }
    Card.Status status =
        order.state() == FreezeState.FREEZE ? Card.Status.FROZEN : Card.Status.ACTIVE;
    db.put(Card.TABLE, card.withStatus(status, null));
    return new NewStatus(card.cardId(), status, true);
  }

  private static NewStatus block(Transaction db, Block order) {
    Card card = card(db, order.cardId());
    if (card.status() == Card.Status.BLOCKED) {
      throw ToolError.refusal("ALREADY_BLOCKED", "Card " + card.cardId() + " is already blocked.");
    }
    if (card.status() == Card.Status.EXPIRED) {
      throw notUsable(card);
    }
    db.put(Card.TABLE, card.withStatus(Card.Status.BLOCKED, order.reason()));
    return new NewStatus(card.cardId(), Card.Status.BLOCKED, false);
  }

  private static NewControls setControls(Transaction db, SetControls order) {
    Card card = card(db, order.cardId());
    if (card.status() != Card.Status.ACTIVE) {
      throw notUsable(card);
    }
    BankBackend.require(
        order.atm() != null || order.online() != null || order.pos() != null,
        "Give atm, online or pos.");
    BankRules.CardRules caps = BankBackend.rules(db).cards();
    Card.Controls controls =
        new Card.Controls(
            merged(card.controls().atm(), order.atm(), caps.atmCap()),
            merged(card.controls().online(), order.online(), caps.onlineCap()),
            merged(card.controls().pos(), order.pos(), caps.posCap()));
    db.put(Card.TABLE, card.withControls(controls));
    return new NewControls(card.cardId(), controls);
  }

  private static Card.Channel merged(Card.Channel now, @Nullable ChannelChange change, Money cap) {
    return change == null
        ? now
        : new Card.Channel(
            merged(now.domestic(), change.domestic(), cap),
            merged(now.international(), change.international(), cap));
  }

  private static Card.Use merged(Card.Use now, @Nullable UseChange change, Money cap) {
    if (change == null) {
      return now;
    }
    Money limit = Objects.requireNonNullElse(change.dailyLimit(), now.dailyLimit());
    BankBackend.require(
        !limit.isBelow(Money.ZERO) && !limit.isAbove(cap),
        "A daily limit on that channel must be from ₹0 to " + cap.inRupees() + ".");
    return new Card.Use(Objects.requireNonNullElse(change.enabled(), now.enabled()), limit);
  }

  /** A piece of evidence for each setting, so that one call and several come to the same. */
  private static List<String> settingsChanged(Card before, Card.Controls after) {
    List<String> changed = new ArrayList<>(settings(after));
    changed.removeAll(settings(before.controls()));
    return changed.isEmpty()
        ? List.of("set " + before.cardId() + " as it already was")
        : changed.stream().map(setting -> "set " + before.cardId() + " " + setting).toList();
  }

  private static List<String> settings(Card.Controls controls) {
    return Stream.of(
            settings("atm", controls.atm()),
            settings("online", controls.online()),
            settings("pos", controls.pos()))
        .flatMap(List::stream)
        .toList();
  }

  private static List<String> settings(String name, Card.Channel channel) {
    return List.of(
        name + " domestic " + (channel.domestic().enabled() ? "on" : "off"),
        name + " domestic limit " + channel.domestic().dailyLimit(),
        name + " international " + (channel.international().enabled() ? "on" : "off"),
        name + " international limit " + channel.international().dailyLimit());
  }

  private static Card card(View db, String id) {
    return BankBackend.own(db, Card.TABLE, "card", id);
  }

  private static ToolError notUsable(Card card) {
    return BankBackend.wrongState(
        "Card " + card.cardId() + " is " + BankBackend.spelled(card.status()) + ".");
  }
}
