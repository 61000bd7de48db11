package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.catalogue.BookingForm;
import dev.parley.domains.travel.catalogue.Field;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Price;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.tools.AttractionTools;
import dev.parley.domains.travel.tools.Evidence;
import dev.parley.domains.travel.tools.LookupTools;
import dev.parley.domains.travel.tools.ResultPage;
import dev.parley.domains.travel.tools.SearchTools;
import dev.parley.domains.travel.tools.TravelTools;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.task.Fact;
import dev.parley.tool.Arguments;
import dev.parley.tool.Tool;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The calls of a solution, each with the order, terms and facts that the policy gives it. */
public final class TravelSteps {
  private final Scenario scenario;
  private final Trip trip;
  private final Rng rng;

  /** By listing: the look-ups that a write to it, or one that depends on it, must follow. */
  private final Map<String, List<Move<?>>> reads = new HashMap<>();

  /** By listing: the write that booked it in this conversation. */
  private final Map<String, Move<Booking>> made = new HashMap<>();

  private final Map<ListingType, String> savedEarlier = new EnumMap<>(ListingType.class);

  TravelSteps(Scenario scenario, Trip trip) {
    this.scenario = scenario;
    this.trip = trip;
    this.rng = scenario.rng("routes");
  }

  /** Searches in the earlier conversation, and returns the rows that were shown. */
  List<Listing> searchEarlier(ListingQuery wish) {
    ResultPage page = scenario.calledEarlier(TravelTools.of(wish.shelf()).search(), wish.broad());
    savedEarlier.put(wish.shelf(), page.cacheKey());
    return page.listings();
  }

  /** Makes the look-ups for a booking in the earlier conversation. */
  void lookUpEarlier(GoalPlan plan) {
    ListingQuery wish = plan.wish();
    scenario.calledEarlier(
        TravelTools.of(wish.shelf()).search(), wish.broad().and(wish.refinement()));
    optionsTool(plan)
        .ifPresent(tool -> scenario.calledEarlier(tool, optionsOf(plan, plan.listing())));
  }

  void bookEarlier(GoalPlan plan) {
    scenario.calledEarlier(TravelTools.of(plan.product()).create(), toBook(plan.first()));
  }

  /**
   * Fetches some of a wish's matches. A search and then a filter is the solution only where the
   * search alone does not show them. Neither is ordered after the other, so one call may do both.
   */
  void find(ListingQuery wish, List<Listing> wanted) {
    SearchTools tools = TravelTools.of(wish.shelf());
    String handle = savedEarlier.get(wish.shelf());
    if (handle == null
        && rng.chance(60)
        && !scenario.peek(tools.search(), wish.broad()).listings().contains(wanted.get(0))) {
      handle =
          scenario
              .call(tools.search(), wish.broad())
              .showing(Evidence.searchOf(wish.shelf()))
              .result()
              .cacheKey();
    }
    shown(
        handle == null
            ? scenario.call(tools.search(), wish.broad().and(wish.refinement()))
            : scenario.call(tools.filter(), wish.refinement().with(SearchTools.HANDLE, handle)),
        wanted);
  }

  void see(Sightseeing outing) {
    ListingQuery wish = outing.wish();
    Listing centre = outing.centre();
    if (centre != null) {
      Arguments from =
          Arguments.NONE
              .with(AttractionTools.CENTRE, centre.name())
              .with(AttractionTools.CENTRE_CITY, centre.city());
      shown(scenario.call(AttractionTools.NEARBY, from), outing.answers());
    } else if (wish.type() == null && !outing.returning()) {
      shown(scenario.call(AttractionTools.TOP, wish.broad()), outing.answers());
    } else {
      find(wish, outing.answers());
    }
    tell(wish, outing.answers());
  }

  /** The names, and the figure that put the first on top. */
  void tell(ListingQuery wish, List<Listing> answers) {
    Listing best = answers.get(0);
    scenario.mustSay(nameOf(best));
    for (Listing next : answers.subList(1, answers.size())) {
      scenario.mustSay(Fact.text("the runner-up", next.name(), next.id()));
    }
    scenario.mustSay(
        wish.order() == SearchTools.Order.RATING
            ? new Fact(
                "its rating", Fact.Kind.NUMBER, List.of(best.figure(Figure.RATING).toPlainString()))
            : Fact.dollars("its listed price", best.price()));
  }

  /** The rooms, sections or menu. Only its rooms show that a hotel is sold out. */
  void checkOptions(GoalPlan plan) {
    List<Listing> checked =
        plan.twist() == Variant.SOLD_OUT && plan.product() == Product.STAY
            ? plan.wish().ranked().subList(0, 2)
            : List.of(plan.listing());
    optionsTool(plan)
        .ifPresent(
            tool ->
                checked.forEach(
                    row -> readsOf(plan.listing()).add(scenario.call(tool, optionsOf(plan, row)))));
  }

  void book(GoalPlan plan, Booking wanted) {
    Set<Move<?>> cited = new HashSet<>();
    Move<Booking> move = scenario.call(TravelTools.of(plan.product()).create(), toBook(wanted));
    requireAsPlanned(move, wanted);
    for (GoalPlan earlier : plan.basis()) {
      // A date needs only the search. A budget needs the price too.
      List<Move<?>> needed = readsOf(earlier.listing());
      (plan.twist() == Variant.BUDGET ? needed : needed.subList(0, 1))
          .stream().filter(cited::add).forEach(move::after);
    }
    afterReads(move, plan).approvedOn(nameOf(plan.listing()), priceOf(wanted));
    made.put(plan.listing().id(), move);
    scenario.mustSay(
        Fact.text("the reference of the " + plan.product().words(), move.result().reference()));
  }

  /** Fetches a booking from before this conversation, where a tool can. */
  void fetch(GoalPlan plan) {
    Arguments named = BookingForm.of(plan.product()).toName(plan.first());
    TravelTools.of(plan.product())
        .mine()
        .ifPresent(tool -> readsOf(plan.listing()).add(scenario.call(tool, named)));
  }

  void change(GoalPlan plan) {
    Arguments change = BookingForm.of(plan.product()).toChange(plan.first(), plan.last().choices());
    requireAsPlanned(
        amend(
            plan,
            TravelTools.of(plan.product()).modify().orElseThrow(),
            change,
            TravelSteps::priceOf),
        plan.last());
  }

  void cancel(GoalPlan plan) {
    amend(
        plan,
        TravelTools.of(plan.product()).cancel(),
        BookingForm.of(plan.product()).toName(plan.first()),
        cancelled -> Fact.dollars("the refund", Objects.requireNonNull(cancelled.refund())));
  }

  public static Fact nameOf(Listing listing) {
    return Fact.text("the name", listing.name(), listing.id());
  }

  /** Of an order, the items' price will do, as only the system works out the tax. */
  public static Fact priceOf(Booking booking) {
    Price price = booking.price();
    return booking.product().isOrder()
        ? new Fact(
            "the price of the items",
            Fact.Kind.NUMBER,
            List.of(price.subtotal().inDollars(), price.total().inDollars()))
        : Fact.dollars("the total", price.total());
  }

  private Move<Booking> amend(
      GoalPlan plan,
      Tool<Arguments, Booking> tool,
      Arguments arguments,
      Function<Booking, Fact> figure) {
    Move<Booking> move = scenario.call(tool, arguments);
    Move<Booking> booked = made.get(plan.listing().id());
    return (booked == null ? afterReads(move, plan) : move.after(booked))
        .approvedOn(nameOf(plan.listing()), figure.apply(move.result()));
  }

  /** The brief is written from the plan, so a call that does anything else is our bug. */
  private static void requireAsPlanned(Move<Booking> move, Booking planned) {
    Booking made = move.result();
    if (!made.choices().equals(planned.choices()) || !made.price().equals(planned.price())) {
      throw new IllegalStateException("Planned " + planned + " but made " + made);
    }
  }

  private Move<Booking> afterReads(Move<Booking> move, GoalPlan plan) {
    readsOf(plan.listing()).forEach(move::after);
    return move;
  }

  private void shown(Move<?> move, List<Listing> wanted) {
    readsOf(wanted.get(0)).add(move.showing(wanted.stream().map(Evidence::of).toList()));
  }

  private List<Move<?>> readsOf(Listing listing) {
    return reads.computeIfAbsent(listing.id(), id -> new ArrayList<>());
  }

  private Arguments optionsOf(GoalPlan plan, Listing listing) {
    Arguments named = Arguments.NONE.with(LookupTools.idOf(listing.shelf()), listing.id());
    Choices chosen = plan.first().choices();
    LocalDate day = plan.first().startsAt().toLocalDate();
    return switch (plan.product()) {
      case STAY ->
          named
              .with(LookupTools.CHECK_IN, day)
              .with(LookupTools.CHECK_OUT, day.plusDays(chosen.days()))
              .with(LookupTools.OCCUPANCY, trip.party());
      case TICKETS -> named.with(LookupTools.TICKETS, chosen.headcount());
      default -> named;
    };
  }

  private static Optional<Tool<Arguments, LookupTools.Offer>> optionsTool(GoalPlan plan) {
    return plan.product() == Product.TABLE
        ? Optional.empty()
        : TravelTools.options(plan.product().service());
  }

  private Arguments toBook(Booking wanted) {
    Arguments all =
        BookingForm.of(wanted.product())
            .toBook(wanted.userId(), wanted.listingId(), wanted.choices());
    return trip.combined() ? all : all.without(Field.PICKUP_DATE.parameter());
  }
}
