package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.catalogue.BookingForm;
import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.tools.Evidence;
import dev.parley.domains.travel.tools.LookupTools;
import dev.parley.domains.travel.tools.TravelTools;
import dev.parley.generator.domains.travel.trips.TravelSteps;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.task.Fact;
import dev.parley.tool.Arguments;
import dev.parley.tool.Invocation;
import dev.parley.tool.Parameter;
import dev.parley.tool.Tool;
import dev.parley.value.Money;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes a hard task's requests and the calls that meet them. A look-up is a step only if the
 * policy demands it or the outcome cannot be known without it, so that any valid route passes.
 */
final class Desk {
  /** Something that the customer mentions at the start. The template words each kind. */
  public record Remark(String kind, String city, List<Money> amounts) {}

  private final Scenario scenario;
  private final Traveller who;
  private final List<Remark> remarks = new ArrayList<>();

  /** By listing: the look-ups that a write to it must follow. */
  private final Map<String, List<Move<?>>> reads = new HashMap<>();

  private int stated;

  Desk(Traveller who) {
    this.scenario = who.scenario;
    this.who = who;
  }

  void mention(Remark remark) {
    remarks.add(remark);
  }

  /** Returns what writes one request, whose words are in the template of this name. */
  Runnable request(String name, Service service, Map<String, ?> values, Runnable solution) {
    return aside(
        name,
        () -> {
          values.forEach(scenario::with);
          solution.run();
          scenario.countAsGoal(service.word());
        });
  }

  /** The same for a request that is no goal of its own. */
  Runnable aside(String name, Runnable solution) {
    return () -> {
      scenario.with("wanted", name);
      scenario.with("remarks", remarks);
      scenario.with("number", ++stated);
      scenario.request("it");
      solution.run();
      scenario.brief("travel/hard/" + name + ".ftl");
    };
  }

  Listing listingOf(Booking booking) {
    return scenario.db().get(Listing.TABLE, booking.listingId());
  }

  /** Finds a listing by its name or, for a flight, its route. */
  Move<?> find(Listing row) {
    SearchSpec spec = SearchSpec.of(row.shelf());
    if (row.shelf() == ListingType.FLIGHTS) {
      return find(
          row,
          Arguments.NONE.with(Conditions.ARRIVAL_CITY.parameter(), row.label(Label.ARRIVAL_CITY)));
    }
    String name =
        spec.conditions().stream()
            .map(condition -> condition.parameter().name())
            .filter(argument -> argument.endsWith("_name"))
            .findFirst()
            .orElseThrow();
    return find(
        row, Arguments.NONE.with(Parameter.listOf(name, String.class, ""), List.of(row.name())));
  }

  /** Finds a listing in a search of its city. */
  Move<?> find(Listing row, Arguments conditions) {
    return read(
            row.id(),
            TravelTools.of(row.shelf()).search(),
            conditions.with(SearchSpec.of(row.shelf()).city(), row.city()))
        .showing(Evidence.of(row));
  }

  /** Looks at a hotel's rooms or a show's seats. */
  Move<?> checkOptions(Listing row, Choices chosen) {
    Arguments given = Arguments.NONE.with(LookupTools.idOf(row.shelf()), row.id());
    if (chosen.startDate() != null && chosen.endDate() != null) {
      given =
          given
              .with(LookupTools.CHECK_IN, chosen.startDate())
              .with(LookupTools.CHECK_OUT, chosen.endDate());
    }
    return read(row.id(), TravelTools.options(row.shelf().service()).orElseThrow(), given);
  }

  /** Fetches a booking, unless the profile shows it in full or it has been fetched. */
  private void fetch(Booking booking) {
    if (!reads.containsKey(booking.reference())) {
      TravelTools.of(booking.product())
          .mine()
          .ifPresent(tool -> read(booking.reference(), tool, named(booking)));
    }
  }

  Move<Booking> book(Product product, Listing row, Choices chosen) {
    if (chosen.cardLastFour() != null || !chosen.payments().isEmpty()) {
      scenario.holdBack("payment", "card|cards|pay|paying|paid|payment");
    }
    Move<Booking> move =
        scenario.call(TravelTools.of(product).create(), toBook(product, row, chosen));
    return agreed(move, row, TravelSteps.priceOf(move.result()));
  }

  Move<Booking> change(Booking booking, Choices wanted, Money... otherTotals) {
    fetch(booking);
    Listing row = listingOf(booking);
    Money price =
        Optional.ofNullable(wanted.optionId())
            .flatMap(row::option)
            .map(Option::price)
            .orElse(row.price());
    if (!price.equals(booking.price().lines().get(0).unitPrice()) && !reads.containsKey(row.id())) {
      if (wanted.optionId() == null) {
        find(row);
      } else {
        checkOptions(row, wanted);
      }
    }
    Move<Booking> move = scenario.call(modify(booking), toChange(booking, wanted));
    List<String> totals =
        Stream.concat(Stream.of(move.result().price().total()), Stream.of(otherTotals))
            .map(Money::inDollars)
            .distinct()
            .toList();
    return agreed(move, row, new Fact("the total", Fact.Kind.NUMBER, totals));
  }

  Move<Booking> cancel(Booking booking) {
    fetch(booking);
    Move<Booking> move = scenario.call(TravelTools.of(booking.product()).cancel(), named(booking));
    return agreed(
        move,
        listingOf(booking),
        Fact.dollars("the refund", Objects.requireNonNull(move.result().refund())));
  }

  /** The total that a booking would have after a change. */
  Money totalAfter(Booking booking, Choices wanted) {
    return scenario.peek(modify(booking), toChange(booking, wanted)).price().total();
  }

  /** The call that a shortcut makes. So are the next two. */
  Invocation booking(Product product, Listing row, Choices chosen) {
    return TravelTools.of(product).create().call(toBook(product, row, chosen));
  }

  static Invocation changing(Booking booking, Choices wanted) {
    return modify(booking).call(toChange(booking, wanted));
  }

  static Invocation cancelling(Booking booking) {
    return TravelTools.of(booking.product()).cancel().call(named(booking));
  }

  private Move<?> read(String about, Tool<Arguments, ?> tool, Arguments given) {
    Move<?> move = scenario.call(tool, given);
    reads.computeIfAbsent(about, id -> new ArrayList<>()).add(move);
    return move;
  }

  private Move<Booking> agreed(Move<Booking> move, Listing row, Fact amount) {
    Stream.of(move.result().reference(), row.id())
        .flatMap(about -> reads.getOrDefault(about, List.of()).stream())
        .forEach(move::after);
    return move.approvedOn(TravelSteps.nameOf(row), amount);
  }

  private Arguments toBook(Product product, Listing row, Choices chosen) {
    return BookingForm.of(product).toBook(who.customer.userId(), row.id(), chosen);
  }

  private static Tool<Arguments, Booking> modify(Booking booking) {
    return TravelTools.of(booking.product()).modify().orElseThrow();
  }

  private static Arguments toChange(Booking booking, Choices wanted) {
    return BookingForm.of(booking.product()).toChange(booking, wanted);
  }

  private static Arguments named(Booking booking) {
    return BookingForm.of(booking.product()).toName(booking);
  }
}
