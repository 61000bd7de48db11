package dev.parley.generator.people;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.score.Verdict;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.script.ScriptedCustomer;
import dev.parley.task.Task;
import dev.parley.tool.Invocation;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.world.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What the generated airline and shop both promise. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class GeneratedDomainContract {
  protected final Dataset dataset;
  private final Dataset other;

  protected GeneratedDomainContract(String domain) {
    dataset = Datasets.generate(domain, 42);
    other = Datasets.generate(domain, 7);
  }

  /** The families that make a change only if a condition holds. */
  protected abstract List<String> conditionalFamilies();

  /** Other calls that do the same as this one. */
  protected abstract List<Invocation> detour(Invocation call, View world);

  @Test
  void seed42GivesTheCommittedBytes() {
    Checksums pinned = Checksums.pinned(dataset.domain()).orElseThrow();
    assertThat(Checksums.of(dataset.domain(), dataset.filesWithCopies()).differencesFrom(pinned))
        .isEmpty();
  }

  @Test
  void everyTaskOfAnotherSeedIsProved() {
    assertThat(other.problems()).isEmpty();
    assertThat(other.tasks()).hasSize(270);
    assertThat(other.tasks().stream().map(Task::family).distinct()).hasSize(27);
  }

  @Test
  void anotherSeedHasOtherFiguresAndBriefs() {
    assertThat(other.policy(other.tasks().get(0)))
        .isNotEqualTo(dataset.policy(dataset.tasks().get(0)));
    assertThat(
            Stream.of(dataset, other)
                .flatMap(one -> one.tasks().stream())
                .map(task -> task.userScenario().instructions().text()))
        .doesNotHaveDuplicates();
  }

  @Test
  void noCustomerAppearsTwiceInAFamily() {
    assertThat(
            dataset.tasks().stream()
                .map(task -> task.family() + task.solution().get(0).arguments()))
        .doesNotHaveDuplicates();
  }

  @Test
  void liteHasBothOutcomesOfEachCondition() {
    List<String> lite = dataset.splits().byName().get("lite");
    for (String family : conditionalFamilies()) {
      assertThat(
              tasksOf(family)
                  .filter(task -> lite.contains(task.id()))
                  .map(GeneratedDomainContract::lastTool)
                  .distinct())
          .as(family)
          .hasSize(2);
    }
  }

  @Test
  void theScriptedCustomerPassesTheSolutionByAnotherRoute() {
    Player reference = BuiltInAgent.REFERENCE.player(dataset.environment(), 0);
    for (Task task : dataset.tasks()) {
      View world = dataset.environment().start(task);
      Verdict verdict =
          play(
              task,
              reference,
              calls -> calls.stream().flatMap(call -> detour(call, world).stream()).toList());
      assertThat(verdict.reasons()).as(task.id()).isEmpty();
    }
  }

  @Test
  void anIdleAgentPassesNothing() {
    Player idle = BuiltInAgent.IDLE.player(dataset.environment(), 0);
    assertThat(dataset.tasks()).noneMatch(task -> play(task, idle, calls -> calls).passed());
  }

  protected final Stream<Task> tasksOf(String family) {
    return dataset.tasks().stream().filter(task -> family.equals(task.family()));
  }

  /** The base world, and each task's own. */
  protected final Stream<View> worlds() {
    return Stream.concat(
        Stream.of(dataset.world()), dataset.tasks().stream().map(dataset.environment()::start));
  }

  protected static String lastTool(Task task) {
    return task.solution().get(task.solution().size() - 1).name();
  }

  /** The call with these lists of arguments in the opposite order. */
  protected static Invocation reversing(Invocation call, String... lists) {
    Invocation copy = new Invocation(call.name(), call.arguments().deepCopy());
    for (String name : lists) {
      if (call.arguments().has(name)) {
        copy.arguments().putArray(name);
        for (JsonNode element : call.arguments().get(name)) {
          copy.arguments().withArrayProperty(name).insert(0, element);
        }
      }
    }
    return copy;
  }

  private Verdict play(Task task, Player agent, UnaryOperator<List<Invocation>> route) {
    Player customer = new ScriptedCustomer(dataset.environment());
    List<Message> messages = new ArrayList<>(List.of(Transcript.GREETING));
    while (messages.size() < 100) {
      Message.Text said = (Message.Text) customer.next(task, messages);
      messages.add(said);
      if (said.text().contains("###")) {
        return dataset.scorer().score(task, new Transcript(messages, Ending.USER_STOP));
      }
      Message reply = agent.next(task, messages);
      while (reply instanceof Message.Calls made && messages.size() < 100) {
        for (Invocation call :
            route.apply(
                made.calls().stream()
                    .map(one -> new Invocation(one.name(), one.arguments()))
                    .toList())) {
          messages.add(
              Message.agentCalls(List.of(ToolCall.of("call", call.name(), call.arguments()))));
          messages.add(new Message.Result(Party.AGENT, "call", "", false));
        }
        reply = agent.next(task, messages);
      }
      messages.add(reply);
    }
    throw new AssertionError(task.id() + " never ends");
  }
}
