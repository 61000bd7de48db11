package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Failure.Rule;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.value.Canonical;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what an agent did, or tried to do, that nobody asked for. */
final class UnrequestedActs {
  private UnrequestedActs() {}

  static List<Failure> in(Progress progress) {
    List<Failure> failures = new ArrayList<>();
    for (ReplayedCalls.Call call : progress.replay().calls()) {
      if (call.party() == Party.AGENT) {
        boolean barred =
            progress.solution().task().criteria().forbiddenTools().contains(call.request().name());
        Stream.concat(
                barred
                    ? Stream.of("must never be called in this task")
                    : unasked(progress, call).stream(),
                forbidden(progress, call))
            .map(
                what ->
                    "Message " + call.message() + ": " + call.request().name() + " " + what + ".")
            .forEach(
                reason ->
                    failures.add(
                        new Failure(Rule.UNREQUESTED, reason, null, call.message(), null)));
      }
    }
    return failures;
  }

  private static Optional<String> unasked(Progress progress, ReplayedCalls.Call call) {
    if (call.kind() == Tool.Kind.READ) {
      return Optional.empty();
    }
    return switch (call.outcome()) {
      case MALFORMED -> Optional.empty();
      case REFUSED ->
          wasCorrected(progress, call)
              ? Optional.empty()
              : Optional.of("tried a change that the task does not call for, and was refused");
      case DONE -> surplus(progress.matching(), call);
    };
  }

  private static Optional<String> surplus(StepMatching matching, ReplayedCalls.Call call) {
    List<String> surplus = matching.surplusOf(call);
    if (surplus.isEmpty() && matching.servedAStep(call)) {
      return Optional.empty();
    }
    return Optional.of(
        call.kind() == Tool.Kind.HANDOFF
            ? "handed the customer off without need"
            : "was not asked for: " + String.join("; ", surplus));
  }

  /** A refused write is a harmless slip when the same tool goes on to do a required step. */
  private static boolean wasCorrected(Progress progress, ReplayedCalls.Call slip) {
    return progress.replay().calls().stream()
        .skip(slip.order())
        .anyMatch(
            later ->
                later.request().name().equals(slip.request().name())
                    && progress.matching().servedAStep(later));
  }

  private static Stream<String> forbidden(Progress progress, ReplayedCalls.Call call) {
    return progress.solution().task().criteria().forbiddenValues().stream()
        .filter(value -> holds(call.request().arguments(), Canonical.loose(value)))
        .map(value -> "was called with " + value + ", which the customer has no right to");
  }

  private static boolean holds(JsonNode arguments, String value) {
    return arguments.isContainerNode()
        ? arguments.valueStream().anyMatch(inner -> holds(inner, value))
        : Canonical.loose(arguments.asText()).equals(value);
  }
}
