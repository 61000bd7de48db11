package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.SavedResult;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Digests;
import dev.parley.world.Transaction;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The search and filter tools of one collection. Both save all their matches under a handle. */
public record SearchTools(Tool<Arguments, ResultPage> search, Tool<Arguments, ResultPage> filter) {
  public static final Parameter<String> HANDLE =
      Parameter.of("cache_key", String.class, "From an earlier search or filter.").required();
  public static final Parameter<Order> ORDER =
      Parameter.of("sort_by", Order.class, "Lowest price, highest rating or earliest first.");

  /** A way to sort matches. */
  public enum Order {
    PRICE,
    RATING,
    TIME;

    public Comparator<Listing> comparator() {
      return switch (this) {
        case PRICE -> Comparator.comparing(Listing::price);
        case RATING -> Comparator.comparing(row -> row.figure(Figure.RATING).negate());
        case TIME ->
            Comparator.comparing(
                row ->
                    Objects.requireNonNullElse(row.date(), LocalDate.EPOCH)
                        .atTime(row.fixedTime().orElse(LocalTime.MIN)));
      };
    }
  }

  static SearchTools of(SearchSpec catalogue) {
    String rows = catalogue.shelf().words();
    String flags = catalogue.features().isEmpty() ? "" : " A has_ flag counts only when true.";
    return new SearchTools(
        Tool.declared(
                Tool.Kind.READ,
                "search_" + catalogue.stem(),
                "Finds the "
                    + rows
                    + " that meet every condition. Shows one page, and saves all matches under a cache_key."
                    + flags,
                parameters(catalogue.city(), catalogue),
                (db, given) -> search(db, catalogue, given))
            .proving((before, given, page) -> page.evidence()),
        Tool.declared(
                Tool.Kind.READ,
                "filter_" + catalogue.stem(),
                "Narrows or sorts all the "
                    + rows
                    + " saved under a cache_key, and saves the result under a new one."
                    + flags,
                parameters(HANDLE, catalogue),
                (db, given) -> filter(db, catalogue, given))
            .proving((before, given, page) -> page.evidence()));
  }

  private static ResultPage search(Transaction db, SearchSpec catalogue, Arguments given) {
    List<Listing> matches = catalogue.search(db, given);
    String hint = "";
    if (matches.isEmpty()) {
      ListingType shelf = catalogue.shelf();
      List<Listing> there =
          given.find(catalogue.city()).map(city -> Listing.in(db, shelf, city)).orElse(List.of());
      hint =
          there.isEmpty()
              ? hint(shelf.cityColumn(), Listing.on(db, shelf), Listing::city)
              : hint(shelf.typeColumn(), there, Listing::type);
    }
    return saved(db, catalogue.shelf(), matches, given, null, hint);
  }

  private static ResultPage filter(Transaction db, SearchSpec catalogue, Arguments given) {
    SavedResult earlier = MemoryTools.saved(db, given.get(HANDLE));
    if (earlier.shelf() != catalogue.shelf()) {
      throw ToolError.refusal(
          "WRONG_COLLECTION", "That cache_key holds " + earlier.shelf().words() + ".");
    }
    List<Listing> rows = earlier.ids().stream().map(id -> db.get(Listing.TABLE, id)).toList();
    List<Listing> matches = catalogue.matching(rows, given);
    String hint =
        matches.isEmpty() && !rows.isEmpty()
            ? hint(catalogue.shelf().typeColumn(), rows, Listing::type)
            : "";
    return saved(db, catalogue.shelf(), matches, given, earlier.day(), hint);
  }

  /** The handle follows from the question alone, so it is the same whatever else was asked. */
  private static ResultPage saved(
      Transaction db,
      ListingType shelf,
      List<Listing> matches,
      Arguments given,
      @Nullable LocalDate day,
      String hint) {
    String question = given.without(ResultPage.NUMBER).byName().toString();
    String key =
        shelf.name().toLowerCase(Locale.ROOT) + "_" + Digests.sha256(question).substring(0, 8);
    Optional<Order> order =
        given
            .find(ORDER)
            .or(() -> Optional.of(Order.RATING).filter(usual -> shelf == ListingType.ATTRACTIONS));
    List<Listing> sorted =
        order.map(by -> matches.stream().sorted(by.comparator()).toList()).orElse(matches);
    SavedResult saved =
        new SavedResult(
            key,
            shelf,
            sorted.stream().map(Listing::id).toList(),
            "Matching " + shelf.words() + ": " + sorted.size() + ", for " + question + "." + hint,
            given.find(Conditions.DEPARTURE_DATE.parameter()).orElse(day));
    db.put(SavedResult.TABLE, saved);
    return ResultPage.of(db.commit(), saved, given);
  }

  private static String hint(String column, List<Listing> rows, Function<Listing, String> value) {
    return rows.stream()
        .map(value)
        .distinct()
        .sorted()
        .collect(Collectors.joining(", ", " Known values of " + column + ": ", "."));
  }

  private static List<Parameter<?>> parameters(Parameter<String> first, SearchSpec catalogue) {
    List<Parameter<?>> all = new ArrayList<>(List.of(first));
    catalogue.conditions().forEach(condition -> all.add(condition.parameter()));
    all.addAll(List.of(ORDER, ResultPage.NUMBER));
    return all;
  }
}
