package dev.parley.generator.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.task.Fact;
import dev.parley.value.Json;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in what a person may leave out of a task, and spells out what they may abbreviate. */
final class TaskShorthand {
  /** The first that fits a value gives its kind, and how a customer would ask for it. */
  private record ValueFormat(Pattern pattern, Fact.Kind kind, String about) {
    ValueFormat(String pattern, Fact.Kind kind, String about) {
      this(Pattern.compile("(?i)" + pattern), kind, about);
    }
  }

  private static final List<ValueFormat> FORMATS =
      List.of(
          new ValueFormat("[\\d.]+ ?%", Fact.Kind.PERCENT, "the rate"),
          new ValueFormat(
              "\\d{4}-\\d\\d-\\d\\d|\\d\\d? \\p{L}{3,9} \\d{4}|\\p{L}{3,9} \\d\\d?, \\d{4}",
              Fact.Kind.DATE, "the date"),
          new ValueFormat("\\d+ (day|week|month|year)s?", Fact.Kind.PERIOD, "the period"),
          new ValueFormat("ending \\d{4}", Fact.Kind.LAST_DIGITS, "the last digits"),
          new ValueFormat("([₹$]|Rs\\.? ?)?\\d[\\d,]*(\\.\\d+)?", Fact.Kind.NUMBER, "the figure"),
          new ValueFormat("(?s).*", Fact.Kind.TEXT, "the answer"));

  private TaskShorthand() {}

  /** Changes the task in place. What has the wrong shape is left for the reader to name. */
  static void expand(ObjectNode task, String domain) {
    task.remove("annotations"); // τ²-bench's bookkeeping.
    if (task.at("/user_scenario/instructions") instanceof ObjectNode instructions) {
      instructions.putIfAbsent("domain", TextNode.valueOf(domain));
      instructions.putIfAbsent("task_instructions", TextNode.valueOf(""));
    }
    JsonNode actions = task.at("/evaluation_criteria/actions");
    ArrayNode steps = Json.MAPPER.createArrayNode();
    for (JsonNode entry : actions) {
      if (entry instanceof ObjectNode action) {
        action.putIfAbsent("action_id", TextNode.valueOf(Integer.toString(steps.size() + 1)));
        action.set(
            "arguments", action.hasNonNull("arguments") ? action.get("arguments") : Json.object());
        listed(action, "after");
        facts(action, "terms");
        steps.add(action.get("action_id"));
      }
    }
    if (task.get("evaluation_criteria") instanceof ObjectNode criteria) {
      listed(criteria, "communicate_info");
      if (!criteria.has("facts")
          && !criteria.has("conclusions")
          && criteria.hasNonNull("communicate_info")
          && actions.valueStream().noneMatch(action -> action.has("terms"))) {
        criteria.set("facts", criteria.get("communicate_info").deepCopy());
      }
      facts(criteria, "facts");
      for (JsonNode entry : criteria.path("conclusions")) {
        if (entry instanceof ObjectNode conclusion) {
          List.of("about", "than", "yes", "no").forEach(field -> listed(conclusion, field));
        }
      }
    }
    if (task.get("customer_script") instanceof ObjectNode script) {
      script(script, steps, task.at("/evaluation_criteria/facts"));
    }
  }

  /** If there is only one request and it lists no steps, it covers every step and fact. */
  private static void script(ObjectNode script, ArrayNode steps, JsonNode facts) {
    script.putIfAbsent("agree", TextNode.valueOf("Yes, please go ahead."));
    script.putIfAbsent("goodbye", TextNode.valueOf("Thank you."));
    JsonNode requests = script.path("requests");
    for (JsonNode entry : requests) {
      if (entry instanceof ObjectNode request) {
        if (requests.size() == 1 && !request.has("steps")) {
          request.set("steps", steps);
          request.putIfAbsent(
              "hear", facts.isArray() ? facts.deepCopy() : Json.MAPPER.createArrayNode());
        }
        listed(request, "steps");
        facts(request, "hear");
      }
    }
  }

  private static void listed(ObjectNode owner, String field) {
    if (owner.hasNonNull(field) && owner.get(field).isValueNode()) {
      JsonNode only = owner.get(field);
      owner.putArray(field).add(only);
    }
  }

  /** A fact may be a bare value, or {@code the fee: 500}, with a list if several values count. */
  private static void facts(ObjectNode owner, String field) {
    if (!owner.hasNonNull(field)) {
      return;
    }
    JsonNode given = owner.get(field);
    ArrayNode full = owner.putArray(field);
    for (JsonNode entry : given.isArray() ? given : List.of(given)) {
      if (entry.isValueNode() || entry.isArray()) {
        full.add(fact(null, entry));
      } else if (entry.has("any_of") || entry.has("about") || entry.has("kind")) {
        full.add(entry);
      } else {
        entry.forEachEntry((about, values) -> full.add(fact(about, values)));
      }
    }
  }

  private static ObjectNode fact(@Nullable String about, JsonNode given) {
    ArrayNode values =
        given instanceof ArrayNode several ? several : Json.MAPPER.createArrayNode().add(given);
    ValueFormat format =
        FORMATS.stream()
            .filter(
                one ->
                    values
                        .valueStream()
                        .allMatch(value -> one.pattern().matcher(value.asText().strip()).matches()))
            .findFirst()
            .orElseThrow();
    return Json.object()
        .put("about", about == null ? format.about() : about)
        .put("kind", format.kind().name())
        .set("any_of", values);
  }
}
