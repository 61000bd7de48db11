package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.domains.travel.tools.BookingTools;
import dev.parley.generator.random.Rng;
import dev.parley.tool.Arguments;
import dev.parley.tool.ToolError;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws goals until one has a single right answer that the tools accept. */
final class Planner {
  private static final int ATTEMPTS = 300;
  private static final Money ROUND = Money.of(10);
  private static final Pattern FOR_CHILDREN = Pattern.compile("kids|child|family");

  private final View db;
  private final Trip trip;
  private final Schedule schedule;
  private final Rng rng;

  Planner(View db, Trip trip, Rng rng) {
    this.db = db;
    this.trip = trip;
    this.schedule = new Schedule(trip);
    this.rng = rng;
  }

  /**
   * The goal that a budget would be shared with: the flight out for a hotel, and that for a car.
   */
  Optional<GoalPlan> budgetPartner(Product product) {
    return switch (product) {
      case STAY -> schedule.booked(Product.FLIGHT);
      case VEHICLE ->
          schedule
              .booked(Product.STAY)
              .filter(
                  hotel -> hotel.twist() != Variant.THEN_CHANGE && hotel.twist() != Variant.BUDGET);
      default -> Optional.empty();
    };
  }

  /** Empty if this city and these dates allow no such goal. */
  Optional<GoalPlan> plan(Product product, Variant twist) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Optional<GoalPlan> plan = attempt(product, twist);
      if (plan.isPresent()) {
        schedule.add(plan.get());
        return plan;
      }
    }
    return Optional.empty();
  }

  private Optional<GoalPlan> attempt(Product product, Variant twist) {
    ListingType shelf =
        product == Product.DESSERT_ORDER && rng.chance(50) ? ListingType.BAKERIES : product.shelf();
    Schedule.Slot slot = schedule.slot(product, shelf, twist, rng);
    Optional<GoalPlan> partner = budgetPartner(product).filter(plan -> twist == Variant.BUDGET);
    Money spent = partner.map(plan -> plan.last().price().total()).orElse(Money.ZERO);
    int days = slot.choices().days();
    Money limit = null;
    Arguments needs = slot.needs();
    if (twist == Variant.BUDGET) {
      limit =
          spent
              .plus(
                  Money.of(
                          product == Product.VEHICLE ? rng.between(50, 110) : rng.between(120, 480))
                      .times(days))
              .floorTo(ROUND);
      if (product == Product.VEHICLE) {
        needs =
            needs.with(
                Conditions.MAX_PRICE.parameter(), new Money(limit.minus(spent).minor() / days));
      }
    }
    Optional<ListingQuery> drawn =
        ListingQuery.draw(db, shelf, slot.broad(), needs, rng)
            .filter(wish -> isPlausible(wish, twist));
    if (drawn.isEmpty()) {
      return Optional.empty();
    }
    ListingQuery wish = drawn.get();
    Listing listing = wish.ranked().get(twist == Variant.SOLD_OUT ? 1 : 0);
    Optional<Choices> chosen =
        completed(product, listing, slot.choices(), limit == null ? null : limit.minus(spent));
    Optional<Booking> first = chosen.flatMap(choices -> drafted(product, listing, choices));
    Optional<Booking> last =
        twist.changes()
            ? first.flatMap(one -> drafted(product, listing, changed(one, listing, twist)))
            : first;
    if (first.isEmpty() || last.isEmpty() || !isClearCut(first.get(), twist)) {
      return Optional.empty();
    }
    boolean termsWereHeard = twist == Variant.THEN_CHANGE || twist == Variant.RETURN_TO_CHANGE;
    if (termsWereHeard && first.get().price().equals(last.get().price())) {
      return Optional.empty();
    }
    boolean fallback =
        twist == Variant.SOLD_OUT
            || (twist == Variant.BOOK
                && Variant.SOLD_OUT.suits(product, rules())
                && rng.chance(30));
    return Optional.of(
        new GoalPlan(
            twist,
            wish,
            listing,
            first.get(),
            last.get(),
            slot.dates(),
            limit == null ? ceiling(twist, first.get()) : limit,
            fallback,
            Stream.concat(slot.basis().stream(), partner.stream()).toList()));
  }

  private boolean isPlausible(ListingQuery wish, Variant twist) {
    if (trip.party() < 3 && wish.features().stream().anyMatch(FOR_CHILDREN.asPredicate())) {
      return false;
    }
    if (wish.shelf() != ListingType.VEHICLES) {
      return wish.shelf() != ListingType.KAYAK_RENTALS
          || trip.party() > 1
          || !wish.ranked().get(0).type().contains("tandem");
    }
    if (trip.combined() && wish.ranked().get(0).label(Label.CATEGORY).equals("bike")) {
      return false;
    }
    // A budget must rule out what would otherwise be chosen.
    Arguments unlimited = wish.narrow().with(Conditions.MAX_PRICE.parameter(), Money.of(1_000_000));
    return twist != Variant.BUDGET
        || SearchSpec.of(wish.shelf()).search(db, wish.broad().and(unlimited)).stream()
            .anyMatch(row -> wish.order().comparator().compare(row, wish.ranked().get(0)) < 0);
  }

  /** Adds the choices that depend on the listing: a room, or items from its menu. */
  private Optional<Choices> completed(
      Product product, Listing listing, Choices choices, @Nullable Money room) {
    List<Option> inStock = listing.options().stream().filter(option -> option.stock() > 0).toList();
    if (product == Product.STAY) {
      List<Option> fitting =
          inStock.stream()
              .filter(option -> option.sleeps(trip.party()))
              .sorted(Comparator.comparing(Option::price))
              .toList();
      int within =
          room == null
              ? 1
              : (int)
                  fitting.stream()
                      .filter(
                          option ->
                              !option
                                  .price()
                                  .plus(option.fee())
                                  .times(choices.days())
                                  .isAbove(room))
                      .count();
      boolean binds = room == null || (within > 1 && within < fitting.size());
      return !fitting.isEmpty() && binds
          ? Optional.of(choices.withOptionId(fitting.get(within - 1).id()))
          : Optional.empty();
    }
    if (!product.isOrder()) {
      return Optional.of(choices);
    }
    Choices order =
        choices.withItems(
            rng.sample(inStock, Math.min(inStock.size(), rng.between(1, 2))).stream()
                .map(item -> new Choices.Item(item.id(), rng.between(1, Math.max(2, trip.party()))))
                .toList());
    return Optional.of(
        rng.chance(40)
            ? order.withPromoCode(rng.pick(List.copyOf(TravelRules.promoCodes(product).keySet())))
            : order);
  }

  private Choices changed(Booking booking, Listing listing, Variant twist) {
    Choices before = booking.choices();
    LocalDate day = booking.startsAt().toLocalDate();
    return switch (booking.product()) {
      case STAY, VEHICLE -> before.withEndDate(day.plusDays(before.days() + 1L));
      case FLIGHT -> before.withStartDate(day.plusDays(rng.between(1, 3)));
      case CRUISE -> before.withStartDate(day.plusWeeks(1));
      case KAYAK -> before.withHours(Objects.requireNonNull(before.hours()) + 1);
      // The VIP room can be added only to a reservation that exists.
      case BAR_TABLE ->
          twist != Variant.CORRECT && listing.features().contains(SearchSpec.VIP_ROOM)
              ? before.withUpgrade()
              : before.withPeople(before.headcount() + 2);
      case TABLE, TICKETS -> before.withPeople(before.headcount() + 1);
      case CAFE_ORDER, DESSERT_ORDER, PICKUP, DELIVERY -> {
        List<Choices.Item> items = new ArrayList<>(before.items());
        items.add(new Choices.Item(items.get(0).itemId(), 1));
        yield before.withItems(items);
      }
    };
  }

  /** Rules out a refund of nothing, which has no figure to say, and a booking that has a twin. */
  private boolean isClearCut(Booking booking, Variant twist) {
    Money fee = rules().cancellationFee(booking);
    boolean feeFits =
        switch (twist) {
          case CANCEL_LATE -> fee.isPositive() && fee.isBelow(booking.price().total());
          case KEEP_IF_FEE -> fee.isPositive();
          default -> !twist.cancels() || fee.isZero();
        };
    return feeFits
        && db.where(Booking.BY_USER, booking.userId()).stream()
            .noneMatch(other -> other.name().equals(booking.name()));
  }

  private @Nullable Money ceiling(Variant twist, Booking booking) {
    Money total = booking.price().total();
    Money step = Money.of(5);
    return switch (twist) {
      case OVER_LIMIT -> total.percent(BigDecimal.valueOf(rng.between(85, 97))).floorTo(step);
      case WITHIN_LIMIT ->
          total.percent(BigDecimal.valueOf(rng.between(102, 112))).floorTo(step).plus(step);
      default -> null;
    };
  }

  private Optional<Booking> drafted(Product product, Listing listing, Choices choices) {
    try {
      return Optional.of(BookingTools.drafted(db, product, trip.customer(), listing, choices));
    } catch (ToolError closedOrSoldOut) {
      return Optional.empty();
    }
  }

  private TravelRules rules() {
    return db.get(TravelRules.TABLE);
  }
}
