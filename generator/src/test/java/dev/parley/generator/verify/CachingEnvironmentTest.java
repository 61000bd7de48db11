package dev.parley.generator.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.family.Inputs;
import dev.parley.score.Environment;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.world.Overlay;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CachingEnvironmentTest {
  private static final class Counting implements Environment {
    private final Environment real;
    private int executed;

    Counting(Environment real) {
      this.real = real;
    }

    @Override
    public Overlay start(Task task) {
      return real.start(task);
    }

    @Override
    public Toolbox tools(Task task, Party party) {
      return real.tools(task, party);
    }

    @Override
    public Execution execute(Task task, Overlay world, Party caller, ToolCall call) {
      executed++;
      return real.execute(task, world, caller, call);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"airline", "indian_banking", "retail", "travel"})
  void mutantsGetTheSameResultsWithFarFewerCallsRun(String domain) {
    Dataset dataset = Datasets.generateLazily(domain, Inputs.standard(11));
    Environment real = dataset.environment();
    Counting counting = new Counting(real);
    int calls = 0;
    for (Task task : dataset.tasksOf("test")) {
      Environment quick = new CachingEnvironment(counting);
      calls += compare(task, SyntheticConversation.ideal(task), quick, real);
      String context = dataset.customerContext(real.start(task));
      for (TaskMutations.Mutant mutant :
          new TaskMutations(task, action -> false, context, real.observer()).all()) {
        calls += compare(task, mutant.conversation(), quick, real);
      }
    }
    assertThat(counting.executed).isBetween(1, calls / 2);
  }

  private static int compare(
      Task task, SyntheticConversation played, Environment quick, Environment real) {
    Overlay quickWorld = real.start(task);
    Overlay realWorld = quickWorld;
    for (Action action : played.actions()) {
      ToolCall call = action.asCall("call");
      Execution found = quick.execute(task, quickWorld, action.caller(), call);
      Execution expected = real.execute(task, realWorld, action.caller(), call);
      assertThat(found.outcome()).isEqualTo(expected.outcome());
      assertThat(found.content()).isEqualTo(expected.content());
      assertThat(found.evidence()).isEqualTo(expected.evidence());
      assertThat(found.world().differencesFrom(expected.world())).isEmpty();
      quickWorld = found.world();
      realWorld = expected.world();
    }
    return played.actions().size();
  }
}
