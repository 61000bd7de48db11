package dev.parley.generator.domains.travel;

import static dev.parley.generator.domains.travel.Chat.TRAVEL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.value.Json;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The tools on generated data, as an agent calls them. */
class TravelToolsTest {
  private static final Task STAY =
      Chat.solvedBy("search_hotel", "get_hotel_room_inventory", "book_hotel_reservation");
  private static final Action BOOKING = STAY.solution().get(2);

  private final Chat chat = new Chat(STAY);

  @Test
  void aFilterSeesEveryMatchAndNotOnlyThePageShown() {
    JsonNode found = chat.call("search_hotel", Json.object().put("city", "new york city"));
    JsonNode second =
        chat.call(
            "get_results_from_cache",
            Json.object().put("page", 2).set("key", found.path("cache_key")));
    JsonNode unseen = second.at("/search_results/0/name");
    JsonNode filtered =
        chat.call(
            "filter_hotel",
            Json.object()
                .put("has_pool", false)
                .<ObjectNode>set("hotel_name", unseen)
                .set("cache_key", found.path("cache_key")));

    assertThat(found.path("total_matches").asInt()).isEqualTo(16);
    assertThat(found.path("search_results").findValues("name")).hasSize(10).doesNotContain(unseen);
    assertThat(filtered.path("search_results").findValues("name")).containsExactly(unseen);
    assertThat(chat.world.changesSince(TRAVEL.environment().start(STAY))).isEmpty();
  }

  @Test
  void anEmptySearchSaysWhatThereIs() {
    assertThat(
            chat.call("search_hotel", Json.object().put("city", "Atlantis"))
                .path("query_summary")
                .asText())
        .contains("Austin, Boston");
    assertThat(
            chat.call(
                    "search_hotel", Json.object().put("city", "Austin").put("hotel_type", "igloo"))
                .path("query_summary")
                .asText())
        .contains("resort");
  }

  @Test
  void stockFallsUntilARoomIsSoldOutAndComesBackOnCancelling() {
    int left = left();
    JsonNode last = null;
    for (int i = 0; i < left; i++) {
      last = chat.call(BOOKING);
    }
    assertThat(left()).isZero();
    assertThat(refusalOf(chat.call(BOOKING))).isEqualTo("SOLD_OUT");

    chat.call("cancel_hotel_reservation", naming(last));
    assertThat(left()).isEqualTo(1);
    assertThat(refusalOf(chat.call("cancel_hotel_reservation", naming(last))))
        .isEqualTo("TOO_LATE");
  }

  @Test
  void theBackEndRefusesWhatCannotBe() {
    assertThat(refusedWith("user_id", "U0000001")).isEqualTo("NOT_SIGNED_IN");
    assertThat(refusedWith("hotel_id", "BA10001")).isEqualTo("NOT_FOUND");
    assertThat(refusedWith("room_id", "RM999990")).isEqualTo("NOT_FOUND");
    assertThat(refusedWith("check_in_date", "2020-01-01")).isEqualTo("IN_THE_PAST");
    assertThat(refusedWith("check_out_date", BOOKING.arguments().path("check_in_date").asText()))
        .isEqualTo("BAD_DATES");
    assertThat(refusedWith("check_out_date", "9999-12-31")).isEqualTo("BAD_DATES");
    assertThat(refusedWith("payment_method", "points")).isEqualTo("NOT_ENOUGH_POINTS");
    Booking anothers =
        TRAVEL.world().all(Booking.TABLE).stream()
            .filter(one -> one.product() == Product.STAY && !one.userId().equals(user()))
            .findFirst()
            .orElseThrow();
    assertThat(refusalOf(chat.call("cancel_hotel_reservation", naming(Json.tree(anothers)))))
        .isEqualTo("NOT_FOUND");
  }

  @Test
  void aLateCancellationKeepsOneNightsRate() {
    TravelRules rules = TRAVEL.world().get(TravelRules.TABLE);
    Listing hotel =
        Listing.on(TRAVEL.world(), ListingType.HOTELS).stream()
            .filter(one -> one.options().get(1).stock() > 0)
            .findFirst()
            .orElseThrow();
    Option room = hotel.options().get(1);
    int windowDays = rules.lateFees().get(Product.STAY).hours() / 24;
    List<Money> kept = new ArrayList<>();
    for (int ahead : List.of(windowDays - 1, windowDays)) {
      LocalDate arrival = rules.today().plusDays(ahead);
      JsonNode booked =
          chat.call(
              BOOKING.name(),
              BOOKING
                  .arguments()
                  .deepCopy()
                  .put("hotel_id", hotel.id())
                  .put("room_id", room.id())
                  .put("check_in_date", arrival.toString())
                  .put("check_out_date", arrival.plusDays(3).toString()));
      JsonNode refund = chat.call("cancel_hotel_reservation", naming(booked)).path("refund");
      kept.add(room.price().plus(room.fee()).times(3).minus(Money.exactly(refund.decimalValue())));
    }
    assertThat(kept).containsExactly(room.price(), Money.ZERO);
  }

  @Test
  void anotherSpellingOfTheSameOrderGivesTheSameReference() {
    Predicate<Action> delivers =
        action -> action.name().equals("place_food_and_dining_delivery_order");
    Task task =
        TRAVEL.tasksOf("base").stream()
            .filter(one -> one.solution().stream().anyMatch(delivers))
            .findFirst()
            .orElseThrow();
    Action order = task.solution().stream().filter(delivers).findFirst().orElseThrow();
    String street =
        order
            .arguments()
            .path("delivery_address")
            .asText()
            .replaceFirst("^(\\d+ \\w+).*", "$1 St.");
    ObjectNode respelled =
        order
            .arguments()
            .deepCopy()
            .put("delivery_address", street.toUpperCase(Locale.ROOT))
            .put("special_instructions", "Ring twice");

    assertThat(new Chat(task).call(order.name(), respelled).path("reference").asText())
        .startsWith("DV")
        .isEqualTo(new Chat(task).call(order).path("reference").asText());
  }

  @Test
  void aListingHasVeganOptionsOnlyIfItsMenuDoes() {
    assertThat(Listing.on(TRAVEL.world(), ListingType.RESTAURANTS))
        .allMatch(
            row ->
                row.features().contains(SearchSpec.VEGAN)
                    == row.options().stream().anyMatch(dish -> dish.tags().contains("vegan")));
  }

  private int left() {
    return chat.call(STAY.solution().get(1))
        .path("options")
        .valueStream()
        .filter(room -> room.path("room_id").equals(BOOKING.arguments().path("room_id")))
        .findFirst()
        .orElseThrow()
        .path("left")
        .asInt();
  }

  private String refusedWith(String name, String value) {
    return refusalOf(chat.call(BOOKING.name(), BOOKING.arguments().deepCopy().put(name, value)));
  }

  private static String user() {
    return BOOKING.arguments().path("user_id").asText();
  }

  private static ObjectNode naming(JsonNode booking) {
    return Json.object().put("user_id", user()).set("reservation_id", booking.path("reference"));
  }

  private static String refusalOf(JsonNode answer) {
    return answer.path("error_code").asText();
  }
}
