package dev.parley.engine.benchmark.tau2;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.benchmark.Grader;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.tau2.Judge;
import dev.parley.tau2.RewardInfo;
import dev.parley.tau2.Tau2Scorer;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.value.JsonInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Has the user's τ²-bench score a conversation, on every count but a judge's. */
record BridgedScoring(BridgedBenchmark data) implements Scoring {
  @Override
  public CompletionStage<Verdict> score(
      Task task, Transcript transcript, List<ToolResult> recorded) {
    ObjectNode upstream = data.entry(task).task();
    return data.bridges()
        .score(upstream, transcript)
        .thenCompose(
            info ->
                data.bridges().idlePasses(upstream).thenApply(idle -> verdict(task, info, idle)));
  }

  private static Tau2Verdict verdict(Task task, JsonNode rewardInfo, boolean idlePasses) {
    ObjectNode info = rewardInfo.deepCopy();
    if (info.get("reward_basis") instanceof ArrayNode basis) {
      basis.removeIf(part -> !BridgedDomain.isKnownBasis(part.asText()));
    }
    if (info.get("reward_breakdown") instanceof ObjectNode parts) {
      parts.properties().removeIf(part -> !BridgedDomain.isKnownBasis(part.getKey()));
    }
    Tau2Verdict given = JsonInput.convert("τ²-bench's reward", info, RewardInfo.class).verdict();
    boolean awaits = given.passed() && Tau2Scorer.needsJudge(task);
    return new Tau2Verdict(
        awaits ? null : given.reward(),
        given.note(),
        given.basis(),
        given.failed(),
        given.checks(),
        awaits ? requireNonNull(task.criteria().nlAssertions()) : List.of(),
        idlePasses,
        List.of());
  }

  /** Only calls that change something are made again. A search's results hold its timing. */
  @Override
  public Rescored rescore(Task asRun, Task task, Transcript stored, @Nullable Verdict earlier) {
    List<Message> messages = new ArrayList<>(stored.messages());
    List<ChangedOutput> changes = new ArrayList<>();
    Backend backend = data.backend(task);
    try {
      for (int index = data.history(task).size(); index < messages.size(); index++) {
        for (CallWithResult pair : CallWithResult.at(stored.messages(), index)) {
          Message.Result was = pair.result();
          if (was != null && data.mutates(task, was.party(), pair.call().name())) {
            Backend.Answer answer = Futures.join(backend.call(was.party(), pair.call()));
            backend = answer.next();
            Message.Result now = answer.result().message();
            int at = requireNonNull(pair.resultIndex());
            messages.set(at, now);
            if (!now.content().equals(was.content())) {
              changes.add(new ChangedOutput(at, pair.call(), was.content(), now.content(), true));
            }
          }
        }
      }
    } finally {
      backend.close();
    }
    Tau2Verdict verdict =
        (Tau2Verdict)
            Futures.join(score(task, new Transcript(messages, stored.ending()), List.of()));
    if (verdict.awaitsJudge() && earlier instanceof Tau2Verdict before && before.checks() != null) {
      verdict = verdict.judged(Judge.matching(verdict.unjudged(), before.checks().judged()));
    }
    return new Rescored(verdict, messages, changes);
  }

  @Override
  public boolean needsBackend() {
    return true;
  }

  @Override
  public Optional<Grader> grader() {
    return Optional.of(new AssertionGrader());
  }
}
