package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Payment;
import dev.parley.domains.travel.rows.Price;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.tool.ToolError;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks some choices as a back end would, and prices them. A change goes the same way. */
public final class Quote {
  public static final LocalTime CHECK_IN = LocalTime.of(15, 0);
  public static final LocalTime VEHICLE_PICKUP = LocalTime.of(10, 0);

  /** The longest stay or rental. */
  static final int MOST_DAYS = 30;

  private static final int MOST_HOURS = 8;

  private final View db;
  private final TravelRules rules;
  private final Product product;
  private final Customer customer;
  private final Listing listing;
  private final Choices chosen;
  private final @Nullable Option option;
  private final LocalDate day;

  private Quote(View db, Product product, Customer customer, Listing listing, Choices given) {
    this.db = db;
    this.rules = db.get(TravelRules.TABLE);
    this.product = product;
    this.customer = customer;
    this.listing = listing;
    this.option = given.optionId() == null ? null : optionOf(listing, given.optionId());
    this.day =
        Objects.requireNonNullElse(
            listing.date(), Objects.requireNonNullElse(given.startDate(), rules.today()));
    this.chosen = (option == null ? given : given.withOptionId(option.id())).withStartDate(day);
  }

  /**
   * The booking that the choices would make.
   *
   * @param db without the booking itself, if this is a change to one
   * @param reference gives the reference, from the choices in their one spelling
   * @throws ToolError if it cannot be made
   */
  public static Booking of(
      View db,
      Product product,
      Customer customer,
      Listing listing,
      Choices given,
      Function<Choices, String> reference) {
    Quote quote = new Quote(db, product, customer, listing, given);
    quote.checkTimes();
    quote.checkParty();
    quote.checkStock();
    return new Booking(
        reference.apply(quote.chosen),
        product,
        customer.userId(),
        listing.id(),
        listing.name(),
        listing.city(),
        product.isOrder() ? Booking.Status.PLACED : Booking.Status.CONFIRMED,
        quote.startsAt(),
        quote.chosen,
        quote.paid(quote.price()),
        quote.option != null && quote.option.tags().contains(Option.NON_REFUNDABLE),
        null);
  }

  /** The customer's points, less those that live bookings have spent. */
  public static long pointsLeft(View db, Customer customer) {
    return customer.points() - live(db, customer).mapToLong(one -> one.price().points()).sum();
  }

  public static Money giftCardLeft(View db, Customer customer) {
    return live(db, customer)
        .filter(one -> one.choices().payments().contains(Payment.GIFT_CARD))
        .map(one -> afterPoints(one.price()))
        .reduce(customer.giftCard(), Money::minus);
  }

  private LocalDateTime startsAt() {
    LocalTime usual =
        switch (product) {
          case STAY -> CHECK_IN;
          case VEHICLE -> VEHICLE_PICKUP;
          default -> rules.now().toLocalTime();
        };
    return day.atTime(Objects.requireNonNullElse(chosen.time(), listing.fixedTime().orElse(usual)));
  }

  private void checkTimes() {
    require(!startsAt().isBefore(rules.now()), "IN_THE_PAST", "That time has passed.");
    require(
        day.isBefore(rules.today().plusYears(1)), "TOO_FAR_AHEAD", "Bookings open one year ahead.");
    require(
        chosen.days() >= 1 && chosen.days() <= MOST_DAYS,
        "BAD_DATES",
        "The end must be 1 to " + MOST_DAYS + " days after the start.");
    require(
        hours() >= 1 && hours() <= MOST_HOURS,
        "BAD_DURATION",
        "A rental lasts 1 to " + MOST_HOURS + " hours.");
    LocalTime time = chosen.time();
    require(
        time == null || (listing.opensAt(time) && listing.opensAt(time.plusHours(hours() - 1L))),
        "CLOSED",
        "It is closed at that time.");
    require(
        product != Product.CRUISE || listing.sailsOn(day),
        "NO_SAILING",
        "It sails only on a " + listing.label(Label.SAILS_EVERY) + ".");
  }

  private void checkParty() {
    customer
        .lacksFor(product)
        .ifPresent(
            document ->
                require(
                    false, "DOCUMENT_REQUIRED", "The customer has no " + document + " on file."));
    int people = chosen.headcount();
    int largest = listing.figure(Figure.LARGEST_PARTY).intValue();
    require(people >= 1, "BAD_PARTY", "There must be at least one person.");
    require(
        (largest == 0 || people <= largest) && (option == null || option.sleeps(people)),
        "PARTY_TOO_LARGE",
        "It does not hold that many people.");
    require(
        chosen.eachName().stream().noneMatch(String::isBlank), "BAD_PARTY", "A name is missing.");
    require(
        product != Product.FLIGHT || chosen.eachName().size() == people,
        "BAD_PARTY",
        "Give one name for each passenger.");
    String extra = product == Product.BAR_TABLE ? SearchSpec.VIP_ROOM : SearchSpec.PRIVATE_DINING;
    require(
        !chosen.upgraded() || listing.features().contains(extra),
        "NOT_OFFERED",
        "It does not offer " + extra + ".");
    if (product == Product.DELIVERY) {
      require(
          listing.features().contains(SearchSpec.DELIVERY), "NOT_OFFERED", "It does not deliver.");
      require(
          chosen.doorstep() != null,
          "BAD_ADDRESS",
          "The address needs a house number and a street.");
    }
  }

  private void checkStock() {
    if (product.isOrder()) {
      require(!chosen.items().isEmpty(), "EMPTY_ORDER", "An order needs at least one item.");
      chosen.items().forEach(item -> checkStock(optionOf(listing, item.itemId())));
    } else if (option != null || listing.figures().containsKey(Figure.STOCK)) {
      checkStock(option);
    }
  }

  private void checkStock(@Nullable Option wanted) {
    int left = Stock.left(db, listing, wanted, day, chosen.days());
    if (left < Stock.held(product, chosen, wanted)) {
      String name = wanted == null ? listing.name() : wanted.name();
      throw ToolError.refusal(
          "SOLD_OUT", name + (left == 0 ? " is sold out." : " has only " + left + " left."));
    }
  }

  private Price price() {
    String code = chosen.promoCode();
    Map<String, Integer> codes = TravelRules.promoCodes(product);
    require(
        code == null || codes.containsKey(code),
        "BAD_PROMO_CODE",
        "That code is not valid for this order.");
    Money fees =
        switch (product) {
          case STAY -> option == null ? Money.ZERO : option.fee().times(chosen.days());
          case BAR_TABLE -> chosen.upgraded() ? rules.vipRoom() : Money.ZERO;
          case TABLE -> chosen.upgraded() ? rules.privateRoom() : Money.ZERO;
          case DELIVERY ->
              TravelRules.FREE_DELIVERY.equals(code) ? Money.ZERO : rules.deliveryFee();
          default -> Money.ZERO;
        };
    return Price.of(
        lines(), code == null ? 0 : codes.getOrDefault(code, 0), TravelRules.tax(product), fees);
  }

  private List<Price.Line> lines() {
    if (product.isOrder()) {
      return chosen.items().stream()
          .map(item -> lineOf(optionOf(listing, item.itemId()), item.quantity()))
          .toList();
    }
    int units =
        switch (product) {
          case STAY, VEHICLE -> chosen.days();
          case KAYAK -> hours();
          case BAR_TABLE -> 1;
          default -> chosen.headcount();
        };
    return List.of(
        option == null
            ? new Price.Line(listing.name(), units, listing.price())
            : lineOf(option, units));
  }

  /** A point is worth a cent, and points pay as much as they can. */
  private Price paid(Price price) {
    String card = chosen.cardLastFour();
    require(
        card == null || customer.creditCards().contains(card),
        "UNKNOWN_CARD",
        "The customer has no credit card with those last four digits.");
    List<Payment> ways = chosen.payments();
    boolean points = ways.contains(Payment.POINTS);
    require(
        !product.isOrder() || ways.size() == 1 || (points && ways.size() == 2),
        "BAD_PAYMENT",
        "Give one payment method, or points and one other.");
    Price paid =
        points
            ? price.withPoints(Math.min(price.total().minor(), pointsLeft(db, customer)))
            : price;
    Money rest = afterPoints(paid);
    require(
        !points || ways.size() > 1 || rest.isZero(),
        "NOT_ENOUGH_POINTS",
        "The customer's points do not cover it.");
    require(
        !ways.contains(Payment.GIFT_CARD) || !rest.isAbove(giftCardLeft(db, customer)),
        "GIFT_CARD_TOO_LOW",
        "The gift card does not cover it.");
    return paid;
  }

  private int hours() {
    return Objects.requireNonNullElse(chosen.hours(), 1);
  }

  private static Money afterPoints(Price price) {
    return price.total().minus(new Money(price.points()));
  }

  private static Stream<Booking> live(View db, Customer customer) {
    return db.where(Booking.BY_USER, customer.userId()).stream().filter(Booking::isLive);
  }

  private static Price.Line lineOf(Option sold, int quantity) {
    return new Price.Line(sold.name(), quantity, sold.price());
  }

  private static Option optionOf(Listing listing, String id) {
    return listing
        .option(id)
        .orElseThrow(
            () ->
                ToolError.refusal(
                    "NOT_FOUND",
                    listing.name() + " has no " + listing.shelf().optionColumn() + " " + id + "."));
  }

  private static void require(boolean holds, String code, String otherwise) {
    if (!holds) {
      throw ToolError.refusal(code, otherwise);
    }
  }
}
