package dev.parley.tau2;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.transcript.Message;
import dev.parley.value.Canonical;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a judge model is asked about a task's assertions, and how its reply is read. */
public final class Judge {
  /** The system message. */
  public static final String INSTRUCTION =
      """
      You are given a conversation between a customer-service agent and a customer, and a list of \
      expected outcomes. Decide for each outcome, on its own, whether the conversation meets it.

      Answer with one JSON object and nothing else, with one entry for each outcome, in order:
      {"results": [{"expectedOutcome": "<the outcome, word for word>", \
      "reasoning": "<a short explanation>", "metExpectation": <true or false>}]}
      """;

  private Judge() {}

  /** The user message. As upstream, it shows tool results but not the calls behind them. */
  public static String question(List<Message> messages, List<String> assertions) {
    String conversation =
        messages.stream()
            .map(StoredMessage::of)
            .map(line -> Json.tree(line.role()).asText() + ": " + shown(line.content()))
            .collect(Collectors.joining("\n"));
    return "conversation:\n" + conversation + "\n\nexpectedOutcomes:\n" + Python.repr(assertions);
  }

  /**
   * A grade for each assertion, for {@code Tau2Verdict.judged}. It is empty unless the reply grades
   * them all: upstream counts such a reply as a pass, and we leave the conversation unscored.
   */
  public static Optional<List<Check>> grades(String reply, List<String> assertions) {
    List<Check> given = new ArrayList<>();
    for (JsonNode result : Json.objectIn(reply).path("results")) {
      String met = result.path("metExpectation").asText().toLowerCase(Locale.ROOT);
      if (!met.equals("true") && !met.equals("false")) {
        return Optional.empty();
      }
      given.add(
          new Check(
              result.path("expectedOutcome").asText(""),
              met.equals("true"),
              result.path("reasoning").asText("")));
    }
    List<Check> grades = matching(assertions, given);
    if (grades.isEmpty() && given.size() == assertions.size()) {
      grades = byPosition(assertions, given);
    }
    return grades.isEmpty() ? Optional.empty() : Optional.of(grades);
  }

  /** The grade that quotes each assertion, or none at all if any has no grade. */
  public static List<Check> matching(List<String> assertions, List<Check> given) {
    List<Check> grades = new ArrayList<>();
    for (String assertion : assertions) {
      Optional<Check> grade =
          given.stream()
              .filter(check -> quotes(check, assertion))
              .min(Comparator.comparing(Check::met));
      if (grade.isEmpty()) {
        return List.of();
      }
      grades.add(new Check(assertion, grade.get().met(), grade.get().justification()));
    }
    return grades;
  }

  /** For a judge that rewords the assertions, unless it is plain that it skipped one. */
  private static List<Check> byPosition(List<String> assertions, List<Check> given) {
    List<Check> grades = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      Check check = given.get(i);
      if (!quotes(check, assertions.get(i))
          && assertions.stream().anyMatch(other -> quotes(check, other))) {
        return List.of();
      }
      grades.add(new Check(assertions.get(i), check.met(), check.justification()));
    }
    return grades;
  }

  private static boolean quotes(Check check, String assertion) {
    return Canonical.loose(check.subject()).equals(Canonical.loose(assertion));
  }

  private static String shown(@Nullable String content) {
    return content == null ? "None" : content;
  }
}
