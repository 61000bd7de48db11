package dev.parley.domains.travel.tools;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Service;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Json;
import dev.parley.world.View;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tools that show a listing's menu, rooms or sections, or one listing in full. */
public final class LookupTools {
  public static final Parameter<LocalDate> CHECK_IN =
      Parameter.of("check_in_date", LocalDate.class, "").required();
  public static final Parameter<LocalDate> CHECK_OUT =
      Parameter.of("check_out_date", LocalDate.class, "").required();
  public static final Parameter<Integer> OCCUPANCY =
      Parameter.of("occupancy", Integer.class, "Only rooms that sleep this many.");
  public static final Parameter<Integer> TICKETS =
      Parameter.of("number_tickets", Integer.class, "Says whether each section has enough.");

  private static final Parameter<List<String>> SECTIONS =
      Parameter.listOf("seat_location", String.class, "Only these of front, middle and back.");

  /** A listing's options, with the listing itself if {@code inFull}. */
  public record Offer(
      ListingView shown, boolean inFull, List<Option> options, int days, Optional<Integer> wanted) {
    @JsonValue
    ObjectNode json() {
      Listing listing = shown.listing();
      ObjectNode all =
          inFull
              ? shown.json()
              : Json.object()
                  .put(listing.shelf().idColumn(), listing.id())
                  .put("name", listing.name());
      if (!listing.options().isEmpty()) {
        ArrayNode rows = all.putArray("options");
        for (Option option : options) {
          ObjectNode row = shown.json(option, days);
          wanted.ifPresent(count -> row.put("enough", row.path("left").asInt() >= count));
          rows.add(row);
        }
      }
      return all;
    }

    List<String> evidence() {
      String ofOptions = Evidence.optionsOf(shown.listing());
      return inFull ? List.of(Evidence.of(shown.listing()), ofOptions) : List.of(ofOptions);
    }
  }

  /** The tool that shows the options of a service's listings, where a search does not. */
  static final Map<Service, Tool<Arguments, Offer>> OPTIONS =
      Map.of(
          Service.CAFE, lookup("get_cafe_menu", "Shows a cafe's menu.", ListingType.CAFES, false),
          Service.DESSERT,
              lookup(
                  "get_shop_menu",
                  "Shows the menu of a dessert shop or a bakery.",
                  ListingType.DESSERT_SHOPS,
                  false),
          Service.FOOD,
              lookup(
                  "get_food_and_dining_menu",
                  "Shows a restaurant's menu.",
                  ListingType.RESTAURANTS,
                  false),
          Service.HOTEL,
              lookup(
                  "get_hotel_room_inventory",
                  "Shows a hotel's rooms, with what is left and the total for a stay.",
                  ListingType.HOTELS,
                  false,
                  CHECK_IN,
                  CHECK_OUT,
                  OCCUPANCY),
          Service.SHOW,
              lookup(
                  "check_live_show_seat_availability",
                  "Shows the price and the seats left in each section.",
                  ListingType.LIVE_SHOWS,
                  false,
                  TICKETS,
                  SECTIONS));

  /** The tool that shows one of a service's listings in full. */
  static final Map<Service, Tool<Arguments, Offer>> DETAILS =
      Map.of(
          Service.KAYAK,
              lookup(
                  "get_rental_details", "Shows one kayak rental.", ListingType.KAYAK_RENTALS, true),
          Service.SHOW,
              lookup(
                  "get_live_show_details",
                  "Shows one performance with its sections.",
                  ListingType.LIVE_SHOWS,
                  true));

  private LookupTools() {}

  /** The argument that names the listing. */
  public static Parameter<String> idOf(ListingType shelf) {
    return Parameter.of(shelf.idColumn(), String.class, "").required();
  }

  private static Tool<Arguments, Offer> lookup(
      String name, String description, ListingType shelf, boolean inFull, Parameter<?>... more) {
    Parameter<String> id = idOf(shelf);
    List<Parameter<?>> parameters = new ArrayList<>(List.of(id));
    parameters.addAll(List.of(more));
    return Tool.declared(
            Tool.Kind.READ,
            name,
            description,
            parameters,
            (db, given) ->
                offer(
                    db.commit(),
                    TravelChecks.listing(db, shelf.service(), given.get(id)),
                    inFull,
                    given))
        .proving((before, given, offer) -> offer.evidence());
  }

  private static Offer offer(View db, Listing listing, boolean inFull, Arguments given) {
    Optional<LocalDate> first = given.find(CHECK_IN);
    long days = first.map(day -> ChronoUnit.DAYS.between(day, given.get(CHECK_OUT))).orElse(1L);
    if (days < 1 || days > Quote.MOST_DAYS) {
      throw ToolError.refusal("BAD_DATES", "A stay lasts 1 to " + Quote.MOST_DAYS + " nights.");
    }
    int people = given.find(OCCUPANCY).orElse(1);
    Optional<List<String>> sections = given.find(SECTIONS);
    List<Option> options =
        listing.options().stream()
            .filter(option -> option.sleeps(people))
            .filter(
                option ->
                    sections
                        .map(names -> names.stream().anyMatch(option.id()::equalsIgnoreCase))
                        .orElse(true))
            .toList();
    return new Offer(
        new ListingView(listing, db, first.orElse(null)),
        inFull,
        options,
        (int) days,
        given.find(TICKETS));
  }
}
