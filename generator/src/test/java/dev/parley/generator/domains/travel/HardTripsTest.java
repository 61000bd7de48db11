package dev.parley.generator.domains.travel;

import static dev.parley.generator.domains.travel.Chat.TRAVEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Session;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.random.Rng;
import dev.parley.score.StrictVerdict;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.script.ScriptedCustomer;
import dev.parley.script.StyledCustomer;
import dev.parley.script.UserStyle;
import dev.parley.task.Action;
import dev.parley.task.Part;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.task.Trap;
import dev.parley.world.View;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HardTripsTest {
  private static final List<Task> HARD = TRAVEL.tasksOf("hard");

  /** The time that a booking takes, by the figures of the policy. */
  private record Engagement(
      Booking booking, Listing place, LocalDateTime from, LocalDateTime until) {
    static Engagement of(Booking booking, View db) {
      Listing place = db.get(Listing.TABLE, booking.listingId());
      LocalDateTime start = booking.startsAt();
      LocalDateTime end =
          switch (booking.product()) {
            case FLIGHT ->
                place
                    .arrivalDate(start.toLocalDate())
                    .atTime(LocalTime.parse(place.label(Label.ARRIVAL_TIME)));
            case TICKETS -> start.plusMinutes(150);
            case KAYAK -> start.plusHours(booking.choices().hours());
            default -> start.plusHours(2);
          };
      return new Engagement(booking, place, start, end);
    }

    boolean flies() {
      return booking.product() == Product.FLIGHT;
    }

    boolean leadsTo(Engagement next) {
      String city = flies() ? place.label(Label.ARRIVAL_CITY) : place.city();
      boolean near = place.label(Label.NEIGHBORHOOD).equals(next.place.label(Label.NEIGHBORHOOD));
      int gap = flies() ? (next.flies() ? 75 : 60) : next.flies() ? 120 : near ? 0 : 45;
      return city.equals(next.place.city()) && !until.plusMinutes(gap).isAfter(next.from);
    }
  }

  @Test
  void areManyLongAndVaried() {
    assertThat(HARD)
        .hasSizeGreaterThanOrEqualTo(200)
        .allMatch(task -> task.parts().size() == 4)
        .allMatch(task -> task.parts().stream().anyMatch(part -> part.trap() == Trap.BURIED_RULE));
    assertThat(HARD.stream().mapToInt(task -> task.solution().size()).average().orElseThrow())
        .isGreaterThan(8);
    assertThat(
            HARD.stream()
                .map(task -> task.solution().stream().map(Action::name).toList())
                .distinct())
        .hasSizeGreaterThan(HARD.size() * 3 / 4);
  }

  @Test
  void stopGrowingAtScaleTen() {
    Inputs usual = Inputs.standard(42);
    Splits splits =
        Datasets.generateLazily("travel", new Inputs(42, 11, usual.tables(), usual.templates()))
            .splits();
    assertThat(splits.byName().get("hard")).hasSize(10 * HARD.size());
    assertThat(splits.byName().get("base")).hasSize(11 * 525);
  }

  @Test
  void everyPartOccursWithItsTrapAndWithout() {
    Map<String, Set<Boolean>> forms =
        HARD.stream()
            .flatMap(task -> task.parts().stream())
            .collect(
                Collectors.groupingBy(
                    Part::name, Collectors.mapping(Part::twin, Collectors.toSet())));
    assertThat(forms.values()).isNotEmpty().allMatch(twins -> twins.size() == 2);
  }

  @Test
  void onlyTheyAreGivenTheRulesOfAnItinerary() {
    assertThat(TRAVEL.policy(HARD.get(0))).contains("whole itinerary").doesNotContain("## Cruises");
    assertThat(TRAVEL.policy(TRAVEL.tasksOf("base").get(0))).doesNotContain("whole itinerary");
  }

  /** The parts place their bookings by construction, so this works the rules out afresh. */
  @Test
  void everySolutionLeavesAnItineraryThatCanBeKept() {
    for (Task task : HARD) {
      if (task.parts().stream().anyMatch(part -> part.name().equals("called-off"))) {
        continue; // What the insurer deals with stays booked, though nobody goes.
      }
      Chat chat = new Chat(task);
      task.solution().stream().filter(action -> !action.terms().isEmpty()).forEach(chat::call);
      Customer customer = chat.world.get(Customer.TABLE, chat.world.get(Session.TABLE).userId());
      List<Engagement> diary =
          chat.world.where(Booking.BY_USER, customer.userId()).stream()
              .filter(one -> one.isLive() && one.choices().endDate() == null)
              .filter(
                  one ->
                      one.choices().names() == null
                          || one.choices().eachName().contains(customer.name()))
              .map(one -> Engagement.of(one, chat.world))
              .sorted(Comparator.comparing(Engagement::from))
              .toList();
      for (int i = 1; i < diary.size(); i++) {
        assertThat(diary.get(i - 1).leadsTo(diary.get(i)))
            .as("%s: %s", task.id(), diary.get(i).booking().reference())
            .isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void theReferencePassesAndAnIdleAgentFailsInEveryStyle(UserStyle style) {
    Player customer = new StyledCustomer(new ScriptedCustomer(TRAVEL.environment()), style);
    for (Task task : Rng.seeded(1).fork(style.word()).sample(HARD, 3)) {
      assertThat(play(task, BuiltInAgent.REFERENCE, customer).reasons()).as(task.id()).isEmpty();
      assertThat(play(task, BuiltInAgent.IDLE, customer).passed()).as(task.id()).isFalse();
    }
  }

  private static StrictVerdict play(Task task, BuiltInAgent agent, Player customer) {
    return new Chat(task).between(agent.player(TRAVEL.environment(), 0), customer).verdict();
  }
}
