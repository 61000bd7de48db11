package dev.parley.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.model.Models;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.RunFolder;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A back end outside the process: it answers later, keeps its own state, and cannot be replayed.
 */
class RealBackendTest {
  private static final Benchmark BANK = DataSource.generate("indian_banking", 42);
  private static final Task TASK =
      BANK.tasks().stream().filter(task -> task.solution().size() == 3).findFirst().orElseThrow();

  @TempDir Path folder;
  private final List<String> made = new CopyOnWriteArrayList<>();
  private final List<ToolResult> shownToScorer = new CopyOnWriteArrayList<>();
  private volatile Backend state = BANK.backend(TASK);
  private volatile int callsBeforeOutage = Integer.MAX_VALUE;

  private final class Remote implements Backend {
    @Override
    public CompletionStage<Answer> call(Party caller, ToolCall call) {
      return CompletableFuture.supplyAsync(() -> answer(caller, call));
    }

    private Answer answer(Party caller, ToolCall call) {
      if (made.size() >= callsBeforeOutage) {
        throw new Unavailable("The ledger is down.");
      }
      made.add(call.name());
      Answer local = state.call(caller, call).toCompletableFuture().join();
      state = local.next();
      ToolResult result = local.result();
      return new Answer(
          new ToolResult(result.message(), result.outcome(), List.of("did " + call.name())), this);
    }

    @Override
    public boolean isReplayable() {
      return false;
    }
  }

  private final class FromRecord implements Scoring {
    @Override
    public CompletionStage<Verdict> score(
        Task task, Transcript transcript, List<ToolResult> recorded) {
      shownToScorer.addAll(recorded);
      return CompletableFuture.supplyAsync(() -> rescore(task, task, transcript, null).verdict());
    }

    @Override
    public Rescored rescore(Task asRun, Task task, Transcript stored, Verdict earlier) {
      return BANK.scoring().rescore(asRun, task, stored, earlier);
    }
  }

  private Episode run(Benchmark data) throws InterruptedException {
    Players players =
        new Players("reference", false, null, null, null, null, PromptOverrides.ours());
    Plan plan =
        RunSpec.of(data, new Selection("base", List.of(TASK.id()), null), players).plan(note -> {});
    List<Episode> stored = new ArrayList<>();
    new Runner(plan, new Runner.Options(folder, true, Models.Options.defaults(), null))
        .run(progress -> {});
    RunFolder.at(folder).forEach(stored::add);
    return stored.get(0);
  }

  private Benchmark remote() {
    return (Benchmark)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Benchmark.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "backend" -> new Remote();
                  case "scoring" -> new FromRecord();
                  default -> method.invoke(BANK, arguments);
                });
  }

  private List<Move> journal() {
    List<Move> moves = new ArrayList<>();
    RunFolder.at(folder).forEachMove(moves::add);
    return moves;
  }

  @Test
  void anOutageLeavesTheConversationUnscoredAndResumingRepeatsNoCall() throws InterruptedException {
    callsBeforeOutage = 2;
    Episode cut = run(remote());
    assertThat(cut.ending()).isEqualTo(Ending.INFRASTRUCTURE_ERROR);
    assertThat(cut.cause()).isEqualTo("The ledger is down.");
    assertThat(cut.isScored()).isFalse();
    assertThat(journal()).hasSize(2);

    callsBeforeOutage = Integer.MAX_VALUE;
    assertThat(run(remote()).isPassed()).isTrue();
    List<String> solution = TASK.solution().stream().map(Action::name).toList();
    assertThat(made).isEqualTo(solution);
    assertThat(shownToScorer)
        .flatExtracting(ToolResult::evidence)
        .isEqualTo(solution.stream().map(name -> "did " + name).toList());
  }

  @Test
  void callsThatCanBeReplayedAreNotJournalled() throws InterruptedException {
    assertThat(run(BANK).isPassed()).isTrue();
    assertThat(journal()).isEmpty();
  }
}
