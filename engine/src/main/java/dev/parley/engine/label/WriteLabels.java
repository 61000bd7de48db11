package dev.parley.engine.label;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.label.IndexedTranscript.Call;
import dev.parley.task.Action;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets a trial's writes against the solution's call by call, where records cannot be compared. */
final class WriteLabels {
  private static final Set<Label> SURPLUS =
      Set.of(Label.FORBIDDEN_WRITE, Label.WRONG_WRITE, Label.UNREQUESTED_ACT);

  private WriteLabels() {}

  /** For a database that is known to differ. A write's record is taken to be its main id. */
  static List<Finding> guessed(IndexedTranscript conversation) {
    List<Action> solution = conversation.setting().solutionSteps(Tool.Kind.WRITE);
    List<Call> made = conversation.calls().stream().filter(Call::wrote).toList();
    List<Finding> found = new ArrayList<>();
    for (Call call : made) {
      JsonNode arguments = call.request().arguments();
      List<Action> due = solution.stream().filter(action -> isOnSameRecord(action, call)).toList();
      String what = call.name() + on(arguments);
      if (due.isEmpty()) {
        found.add(
            Finding.suspected(
                Label.FORBIDDEN_WRITE, List.of(call.message()), what + " is not in the solution."));
      } else if (isOneTooMany(call, made, due)) {
        found.add(
            Finding.suspected(
                Label.FORBIDDEN_WRITE,
                List.of(call.message()),
                what + " is done more often than in the solution."));
      } else if (due.stream().noneMatch(call::is)) {
        String detail =
            due.stream()
                .filter(action -> action.name().equals(call.name()))
                .findFirst()
                .map(
                    action ->
                        " differs from the solution's in "
                            + String.join(", ", Json.differing(action.arguments(), arguments)))
                .orElse(" was called where the solution has " + due.get(0).name());
        found.add(
            Finding.suspected(Label.WRONG_WRITE, List.of(call.message()), what + detail + "."));
      }
    }
    for (Action action : solution) {
      if (made.stream()
          .noneMatch(call -> call.name().equals(action.name()) && isOnSameRecord(action, call))) {
        boolean touched = made.stream().anyMatch(call -> isOnSameRecord(action, call));
        found.add(
            Finding.suspected(
                touched ? Label.WRONG_WRITE : Label.MISSING_WRITE,
                conversation.attemptsAt(List.of(action.name())),
                action.name() + on(action.arguments()) + " was never done."));
      }
    }
    return found;
  }

  /** The solution's writes whose tool neither side ever used with success. */
  static List<Finding> neverMade(IndexedTranscript conversation) {
    Set<String> used =
        conversation.calls().stream()
            .filter(Call::wrote)
            .map(Call::name)
            .collect(Collectors.toSet());
    return conversation.setting().solutionSteps(Tool.Kind.WRITE).stream()
        .map(Action::name)
        .filter(tool -> !used.contains(tool))
        .map(
            tool ->
                Finding.of(
                    Label.MISSING_WRITE,
                    conversation.attemptsAt(List.of(tool)),
                    tool + " was never done."))
        .toList();
  }

  /** Of the calls that {@code found} blames, those that repeat a write which had already worked. */
  static List<Finding> doubled(IndexedTranscript conversation, List<Finding> found) {
    List<Finding> doubled = new ArrayList<>();
    Map<List<Object>, List<Integer>> made = new HashMap<>();
    for (Call call : conversation.agentCalls()) {
      List<Integer> earlier = made.computeIfAbsent(call.identity(), unused -> new ArrayList<>());
      if (!earlier.isEmpty()
          && earlier.size() >= conversation.task().solution().stream().filter(call::is).count()) {
        String detail =
            earlier.get(0) == call.message()
                ? call.name() + " is sent twice in one message."
                : "%s repeats message %s with the same arguments."
                    .formatted(call.name(), earlier.get(0));
        found.stream()
            .filter(one -> SURPLUS.contains(one.label()) && one.messages().contains(call.message()))
            .findFirst()
            .map(
                blame ->
                    new Finding(
                        Label.DOUBLED_CALL, blame.suspected(), List.of(call.message()), detail))
            .ifPresent(doubled::add);
      }
      if (call.wrote()) {
        earlier.add(call.message());
      }
    }
    return doubled;
  }

  private static boolean isOnSameRecord(Action action, Call call) {
    return on(action.arguments()).equals(on(call.request().arguments()));
  }

  private static boolean isOneTooMany(Call call, List<Call> made, List<Action> solution) {
    long due = solution.stream().filter(call::is).count();
    long earlier =
        made.subList(0, made.indexOf(call)).stream()
            .filter(other -> other.identity().equals(call.identity()))
            .count();
    return call.party() == Party.AGENT && due > 0 && earlier >= due;
  }

  private static String on(JsonNode arguments) {
    return Stream.of("reservation_id", "order_id", "line_id", "user_id", "customer_id")
        .filter(arguments::hasNonNull)
        .findFirst()
        .map(name -> " on " + LooseText.shortened(arguments.path(name).asText()))
        .orElse("");
  }
}
