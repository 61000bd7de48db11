package dev.parley.generator.family;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.score.Environment;
import dev.parley.score.Speech;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.task.Script;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgentWordsTest {
  /** Arguments that are the agent's own words, or that it works out from what it was shown. */
  private static final Set<String> WORKED_OUT =
      Set.of(
          // Its own words.
          "raise_request.description",
          "search_knowledge_base.query",
          "transfer_to_human_agents.summary",
          // Arithmetic on amounts.
          "book_reservation.payment_methods",
          "send_certificate.amount",
          "calculate_emi.principal",
          "create_fd.principal_amount",
          "get_deposit_loan_rates.amount",
          "filter_vehicle_rentals.price_max",
          "search_vehicle_rentals.price_max",
          // The ends of an entry's month, and a time such as "7 PM".
          "request_duplicate_statement.from_date",
          "request_duplicate_statement.to_date",
          "book_bar_reservation.event_datetime",
          "book_food_and_dining_reservation.reservation_time",
          "search_flight.time_after");

  @ParameterizedTest
  @ValueSource(strings = {"airline", "indian_banking", "retail", "travel"})
  void everyChangeHasAProposalThatAsksAndEveryTaskASummaryInPlainWords(String domain) {
    for (Task task : generated(domain).tasksOf("lite")) {
      assertThat(task.criteria().summary())
          .as(task.id())
          .isNotBlank()
          .doesNotContain("_", "[[", "?");
      assertThat(task.solution())
          .filteredOn(action -> !action.terms().isEmpty())
          .allSatisfy(
              action ->
                  assertThat(action.proposal())
                      .as(task.id())
                      .endsWith("?")
                      .doesNotContain("_", "[["));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"airline", "indian_banking", "retail", "travel"})
  void aSolutionUsesOnlyWhatTheAgentHasBeenShown(String domain) {
    Dataset dataset = generated(domain);
    Environment environment = dataset.environment();
    Set<String> unshown = new TreeSet<>();
    for (Task task : dataset.tasksOf("lite")) {
      Overlay world = environment.start(task);
      StringBuilder shown =
          new StringBuilder(dataset.policy(task) + dataset.customerContext(world));
      shown.append(Json.tree(task).at("/initial_state/message_history"));
      for (Script.Request request : Objects.requireNonNull(task.customerScript()).requests()) {
        shown.append(" ; ").append(request.say()).append(" ; ").append(request.details());
        for (Action action : task.solution()) {
          if (request.steps().contains(action.actionId())) {
            String known =
                shown
                    + " ; "
                    + environment
                        .tools(task, Party.AGENT)
                        .find(action.name())
                        .orElseThrow()
                        .spec()
                        .parameters();
            action
                .arguments()
                .forEachEntry(
                    (name, value) -> {
                      if (!leaves(value).allMatch(leaf -> isIn(leaf, known))) {
                        unshown.add(action.name() + "." + name);
                      }
                    });
            Execution done = environment.execute(task, world, Party.AGENT, action.asCall("call"));
            shown.append(" ; ").append(done.content());
            world = done.world();
          }
        }
      }
    }
    assertThat(unshown).isSubsetOf(WORKED_OUT);
  }

  private static Dataset generated(String domain) {
    return Datasets.generateLazily(domain, Inputs.standard(5));
  }

  private static Stream<JsonNode> leaves(JsonNode value) {
    return value.isContainerNode()
        ? value.valueStream().flatMap(AgentWordsTest::leaves)
        : Stream.of(value);
  }

  private static boolean isIn(JsonNode leaf, String known) {
    String text = leaf.asText();
    if (leaf.isBoolean()
        || known.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT))) {
      return true;
    }
    Fact.Kind kind =
        leaf.isNumber()
            ? Fact.Kind.NUMBER
            : text.matches("\\d{4}-\\d\\d-\\d\\d") ? Fact.Kind.DATE : Fact.Kind.TEXT;
    return new Speech(known).states(new Fact("it", kind, List.of(text)));
  }
}
