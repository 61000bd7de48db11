package dev.parley.generator.domains.travel;

import static dev.parley.generator.domains.travel.Chat.TRAVEL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.domains.travel.ServiceSet;
import dev.parley.domains.travel.Travel;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.SavedResult;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.verify.Prover;
import dev.parley.score.Breakdown;
import dev.parley.score.Failure;
import dev.parley.score.Observer;
import dev.parley.score.Progress;
import dev.parley.score.StrictVerdict;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.script.ScriptedCustomer;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.tau2.StoredMessage;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TravelDatasetTest {
  private static final List<Task> LITE = TRAVEL.tasksOf("lite");
  private static final List<Task> BASE = TRAVEL.tasksOf("base");
  private static final Player CUSTOMER = new ScriptedCustomer(TRAVEL.environment());

  @Test
  void seed42GivesTheCommittedBytes() {
    assertThat(
            Checksums.of(Travel.NAME, TRAVEL.filesWithCopies())
                .differencesFrom(Checksums.pinned(Travel.NAME).orElseThrow()))
        .as(
            "Changing these bytes needs a new dataset version and new sums in seeds/travel/SHA256SUMS")
        .isEmpty();
  }

  @Test
  void shorterTasksAreProvedAfterBeingWrittenAndReadBack() {
    Dataset read = Datasets.read("files", TRAVEL.files());
    Prover prover = new Prover(read);
    assertThat(read.world().all(Listing.TABLE)).isEqualTo(TRAVEL.world().all(Listing.TABLE));
    assertThat(
            read.tasks().subList(0, 50).stream()
                .filter(task -> task.solution().size() < 15)
                .flatMap(task -> prover.problemsOf(task).stream()))
        .isEmpty();
  }

  @Test
  void hasTwentyOneTasksInEachOfTwentyFiveSettings() {
    Map<String, Long> counts =
        BASE.stream().collect(Collectors.groupingBy(Task::family, Collectors.counting()));
    assertThat(counts).hasSize(25).allSatisfy((family, count) -> assertThat(count).isEqualTo(21));
    assertThat(TRAVEL.splits().byName().values())
        .extracting(List::size)
        .containsExactly(525, 105, 79, 26, 208);
  }

  @Test
  void eachSettingIsOfferedItsOwnToolsAndPolicies() {
    List<Task> firsts =
        ServiceSet.ALL.stream().map(setting -> task(setting.name() + "-001")).toList();
    assertThat(firsts)
        .extracting(task -> TRAVEL.environment().tools(task, Party.AGENT).specs().size() - 2)
        .containsExactly(
            5, 5, 6, 5, 8, 5, 15, 7, 6, 7, 5, 11, 13, 22, 12, 22, 10, 26, 17, 27, 17, 22, 32, 55,
            74);
    Task one = task("hotel-vehicle-001");
    Task other = task("hotel-vehicle-002");
    assertThat(TRAVEL.policy(one))
        .contains("## Hotels", "## Vehicle rentals")
        .doesNotContain("## Flights", "<!--")
        .isSameAs(TRAVEL.policy(other));
    assertThat(TRAVEL.environment().tools(one, Party.AGENT))
        .isSameAs(TRAVEL.environment().tools(other, Party.AGENT));
  }

  @Test
  void theReferenceAgentPassesByBothRulesWithStepsToSpare() {
    Player agent = BuiltInAgent.REFERENCE.player(TRAVEL.environment(), 0);
    for (Task task : LITE) {
      Chat chat = new Chat(task).between(agent, CUSTOMER);
      StrictVerdict verdict = chat.verdict();
      assertThat(verdict.reasons()).as(task.id()).isEmpty();
      assertThat(verdict.referenceRule()).as(task.id()).isTrue();
      assertThat(verdict.breakdown().figures())
          .as(task.id())
          .allMatch(figure -> figure.value() == 1);
      assertThat(chat.steps).as(task.id()).isLessThan(150);
    }
    assertThat(BASE).allMatch(task -> 4 * task.solution().size() + 3 < 150);
  }

  @Test
  void anIdleAgentPassesNothingAndMeetsNoGoal() {
    Player agent = BuiltInAgent.IDLE.player(TRAVEL.environment(), 0);
    for (Task task : LITE) {
      StrictVerdict verdict = new Chat(task).between(agent, CUSTOMER).verdict();
      assertThat(verdict.passed()).as(task.id()).isFalse();
      assertThat(verdict.breakdown().goals())
          .as(task.id())
          .isNotEmpty()
          .allMatch(tally -> tally.met() == 0);
    }
  }

  @Test
  void anAgentThatNeverFiltersAndReadsEverythingFirstPasses() {
    for (Task task : BASE) {
      Chat chat = new Chat(task);
      Toolbox tools = TRAVEL.environment().tools(task, Party.AGENT);
      Map<Boolean, List<Action>> reads =
          task.solution().stream()
              .collect(
                  Collectors.partitioningBy(
                      action -> tools.find(action.name()).orElseThrow().kind() == Tool.Kind.READ));
      List<Action> backwards = new ArrayList<>(reads.get(true));
      Collections.reverse(backwards);
      Set<String> merged = new HashSet<>();
      for (Action read : backwards) {
        if (read.name().startsWith("filter_")) {
          String search = read.name().replace("filter_", "search_");
          merged.add(search);
          chat.call(
              search,
              earlierSearch(task, search)
                  .deepCopy()
                  .<ObjectNode>setAll(read.arguments())
                  .without("cache_key"));
        } else if (!merged.contains(read.name())) {
          chat.call(read);
        }
      }
      chat.agree();
      reads.get(false).forEach(chat::call);
      assertThat(chat.agree().verdict().reasons()).as(task.id()).isEmpty();
    }
  }

  @Test
  void pagingThroughTheCacheUnderANameOfOnesOwnPasses() {
    Task task = Chat.solvedBy("search_bars", "filter_bars", "book_bar_reservation");
    Chat chat = new Chat(task);
    String handle = chat.call(task.solution().get(0)).path("cache_key").asText();
    chat.call("save_to_cache", Json.object().put("key", "mine").put("value", handle));
    chat.call("get_results_from_cache", Json.object().put("key", "mine").put("page", 2));
    chat.agree().call(task.solution().get(2));

    StrictVerdict verdict = chat.agree().verdict();
    assertThat(verdict.reasons()).isEmpty();
    assertThat(verdict.endState()).isTrue();
  }

  @Test
  void anExtraBookingFailsHereAndPassesByT1Bench() {
    Task task = Chat.solvedBy("search_hotel", "get_hotel_room_inventory", "book_hotel_reservation");
    Chat chat = new Chat(task);
    Action booking = task.solution().get(2);
    chat.call(task.solution().get(0));
    String wrongRoom =
        chat.call(task.solution().get(1))
            .path("options")
            .valueStream()
            .filter(
                room ->
                    room.path("left").asInt() > 0
                        && !room.path("room_id").equals(booking.arguments().path("room_id")))
            .findFirst()
            .orElseThrow()
            .path("room_id")
            .asText();
    chat.agree().call(booking.name(), booking.arguments().deepCopy().put("room_id", wrongRoom));
    chat.call(booking);

    StrictVerdict verdict = chat.agree().verdict();
    assertThat(verdict.passed()).isFalse();
    assertThat(verdict.breakdown().rules())
        .containsExactly(new Breakdown.PassRule("T1-Bench", true));
    assertThat(verdict.breakdown().goals()).allMatch(tally -> tally.met() == 0);
  }

  @Test
  void aMergedSearchPassesHereAndFailsByT1Bench() {
    Task task =
        Chat.solvedBy(
            "search_food_and_dining", "filter_food_and_dining", "book_food_and_dining_reservation");
    List<Action> gold = task.solution();
    Chat chat = new Chat(task);
    chat.call(
        gold.get(0).name(),
        gold.get(0)
            .arguments()
            .deepCopy()
            .<ObjectNode>setAll(gold.get(1).arguments())
            .without("cache_key"));
    chat.agree()
        .call(
            gold.get(2).name(),
            gold.get(2).arguments().deepCopy().put("has_private_dining", false));

    StrictVerdict verdict = chat.agree().verdict();
    assertThat(verdict.reasons()).isEmpty();
    assertThat(verdict.referenceRule()).isFalse();
  }

  @Test
  void oneServiceLeftUndoneLowersOnlyItsOwnShare() {
    Task task = task("eleven-services-001");
    Chat chat = new Chat(task);
    task.solution().stream()
        .filter(action -> !action.name().contains("attractions"))
        .forEach(action -> chat.agree().call(action));

    Breakdown breakdown = chat.agree().verdict().breakdown();
    assertThat(breakdown.goals())
        .hasSize(11)
        .filteredOn(tally -> tally.met() < tally.total())
        .containsExactly(new Breakdown.Tally("attraction", 0, 1));
    assertThat(breakdown.groups())
        .extracting(Breakdown.Group::value)
        .containsExactly("eleven-services", "11");
  }

  @Test
  void aHistoryEarnsNeitherCreditNorBlame() {
    List<Task> returning =
        BASE.stream().filter(task -> !StoredMessage.historyOf(task).isEmpty()).toList();
    assertThat(returning).hasSizeGreaterThan(60);
    for (Task task : returning) {
      Chat chat = new Chat(task);
      StrictVerdict verdict = chat.verdict();
      assertThat(verdict.steps()).as(task.id()).allMatch(step -> step.message() == null);
      assertThat(verdict.extraCalls()).as(task.id()).isZero();
      assertThat(verdict.failures())
          .as(task.id())
          .noneMatch(failure -> failure.rule() == Failure.Rule.UNREQUESTED);
      assertThat(chat.world.all(SavedResult.TABLE)).as(task.id()).isNotEmpty();
      // The scripted players hear the whole transcript, so it must hold nothing that they wait for.
      Progress heard = new Observer(TRAVEL.environment()).progress(task, chat.messages);
      assertThat(
              task.customerScript().requests().stream().flatMap(request -> request.hear().stream()))
          .as(task.id())
          .noneMatch(heard::wasSaid);
    }
  }

  @Test
  void termsStatedInAnEarlierConversationApproveNothing() {
    Task task =
        BASE.stream()
            .filter(
                one ->
                    !StoredMessage.historyOf(one).isEmpty()
                        && one.solution().get(0).name().startsWith("modify_"))
            .findFirst()
            .orElseThrow();
    Chat chat = new Chat(task);
    Fact newTotal = task.solution().get(0).terms().get(1);
    chat.messages.add(Message.customer("Please change it."));
    chat.messages.add(Message.agent("That makes " + newTotal.spoken() + ". Shall I?"));
    chat.messages.add(Message.customer("Yes."));
    chat.call(task.solution().get(0));

    assertThat(chat.verdict().reasons())
        .singleElement()
        .asString()
        .contains("not approved", "the name");
  }

  @Test
  void theHotelFollowsAFlightThatLandsTheNextDay() {
    assertThat(BASE)
        .anyMatch(
            task ->
                argument(task, "book_flight", "departure_date")
                            .compareTo(argument(task, "book_hotel_reservation", "check_in_date"))
                        < 0
                    && !argument(task, "book_flight", "departure_date").isEmpty());
  }

  private static String argument(Task task, String tool, String name) {
    return task.solution().stream()
        .filter(action -> action.name().equals(tool))
        .map(action -> action.arguments().path(name).asText())
        .findFirst()
        .orElse("");
  }

  /** The arguments of the search that a filter follows, in the solution or the history. */
  private static ObjectNode earlierSearch(Task task, String name) {
    Stream<ToolCall> before =
        StoredMessage.historyOf(task).stream()
            .flatMap(
                message ->
                    message instanceof Message.Calls made ? made.calls().stream() : Stream.empty());
    return Stream.concat(before, task.solution().stream().map(action -> action.asCall("")))
        .filter(call -> call.name().equals(name))
        .findFirst()
        .orElseThrow()
        .arguments();
  }

  private static Task task(String id) {
    return BASE.stream().filter(task -> task.id().equals(id)).findFirst().orElseThrow();
  }
}
