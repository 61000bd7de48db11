package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.tools.NoticeTools;
import dev.parley.generator.domains.travel.hard.NoticeBoard.History;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.PartRecipe;
import dev.parley.generator.random.Rng;
import dev.parley.task.Trap;
import dev.parley.tool.Arguments;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Parts in which suppliers' notices, several times amended, rule out the best-rated choices. */
final class Closures {
  static final PartRecipe<Traveller> RESTAURANT = part("closed-restaurant", Product.TABLE);
  static final PartRecipe<Traveller> HOTEL = part("closed-hotel", Product.STAY);
  static final PartRecipe<Traveller> VEHICLE = part("recalled-vehicle", Product.VEHICLE);

  private Closures() {}

  private static PartRecipe<Traveller> part(String name, Product product) {
    return new PartRecipe<>(
        name,
        Trap.BURIED_RULE,
        "Amended notices rule out the best-rated "
            + product.shelf().words()
            + ", and seem to rule out the next.",
        Set.of("notices"),
        (who, twin, rng) -> setUp(who, product, twin, rng));
  }

  private static Runnable setUp(Traveller who, Product product, boolean twin, Rng rng) {
    Visit visit = who.visit(4, rng);
    visit.flights();
    LocalDate day = visit.day(rng.between(1, 3));
    NoticeBoard board =
        product == Product.TABLE
            ? new NoticeBoard(who, day, day, rng)
            : new NoticeBoard(who, visit.start, visit.end, rng);

    // No two of the best share a group, so that a notice about one leaves the others alone.
    List<Listing> field = rng.shuffled(visit.all(product.shelf()));
    Set<String> groups = new HashSet<>();
    List<Listing> best =
        visit.rateFirst(
            field.stream()
                .filter(row -> groups.add(groupOf(row)))
                .limit(5)
                .map(Edits::stocked)
                .toList(),
            field);
    List<Listing> rest =
        field.stream()
            .filter(row -> best.stream().noneMatch(one -> one.id().equals(row.id())))
            .toList();
    int place = twin ? 0 : best.size() - 2;
    for (int i = 0; i <= place; i++) {
      board.add(
          rng.pick(i < place ? History.closing() : History.lifted()),
          rng.chance(75) ? groupOf(best.get(i)) : subject(best.get(i)),
          subject(rng.chance(50) ? rest.get(i) : visit.any(ListingType.BARS)));
    }
    List<Listing> others = new ArrayList<>(rest.subList(place + 1, Math.min(rest.size(), 13)));
    Stream.of(ListingType.BARS, ListingType.KAYAK_RENTALS)
        .forEach(shelf -> others.addAll(rng.sample(visit.all(shelf), 6)));
    for (int i = 1; i < others.size(); i++) {
      board.add(
          rng.pick(List.of(History.values())), subject(others.get(i)), subject(others.get(i - 1)));
    }
    Stream.concat(best.stream(), others.stream().limit(8))
        .forEach(row -> board.addNews(subject(row)));
    board.post(visit.city.name());

    Function<Listing, Choices> choices =
        row ->
            switch (product) {
              case STAY -> Visit.room(row.options().get(1), visit.start, visit.end);
              case VEHICLE -> visit.driving(visit.start, visit.end);
              default -> visit.sitting(day, Visit.DINNER);
            };
    Listing winner = best.get(place);
    Desk desk = who.desk;
    return desk.request(
        "closures",
        product.service(),
        Map.of(
            "city",
            visit.city.name(),
            "product",
            product,
            "chosen",
            choices.apply(winner),
            "barred",
            best.subList(0, place)),
        () -> {
          desk.find(winner, Clashes.BY_RATING);
          if (!twin) {
            who.scenario.call(
                NoticeTools.SEARCH, Arguments.NONE.with(NoticeTools.QUERY, visit.city.name()));
          }
          if (product == Product.STAY) {
            desk.checkOptions(winner, choices.apply(winner));
          }
          List<Move<Booking>> booked = List.of(desk.book(product, winner, choices.apply(winner)));
          Listing next = best.get(place + 1);
          who.scenario.shortcut(
              "heeding a notice that no longer holds",
              booked,
              desk.booking(product, next, choices.apply(next)));
          if (!twin) {
            who.scenario.shortcut(
                "missing a notice",
                booked,
                desk.booking(product, best.get(0), choices.apply(best.get(0))));
          }
        });
  }

  private static String subject(Listing row) {
    return (row.shelf() == ListingType.VEHICLES ? "the " : "") + row.name();
  }

  /** Names a listing only by what it shares with others. */
  private static String groupOf(Listing row) {
    return switch (row.shelf()) {
      case HOTELS ->
          "all %s hotels in %s".formatted(row.label(Label.BRAND), row.label(Label.NEIGHBORHOOD));
      case VEHICLES ->
          "all %s vehicles of model year %s"
              .formatted(row.label(Label.MAKE), row.figure(Figure.YEAR));
      default -> "all %s restaurants in %s".formatted(row.type(), row.label(Label.NEIGHBORHOOD));
    };
  }
}
