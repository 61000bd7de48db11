package dev.parley.generator.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.generator.text.LineNumberedTree;
import dev.parley.score.FactValue;
import dev.parley.task.Fact;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills in what a person may leave out of a task, and spells out what they may abbreviate. */
final class TaskShorthand {
  private final LineNumberedTree file;

  TaskShorthand(LineNumberedTree file) {
    this.file = file;
  }

  /** Changes the task in place. What has the wrong shape is left for the reader to name. */
  void expand(ObjectNode task, String domain) {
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
      List.of("communicate_info", "forbidden_values", "conclusions")
          .forEach(field -> file.requireWholeFigures(criteria.path(field)));
      List.of("communicate_info", "forbidden_tools", "nl_assertions")
          .forEach(field -> listed(criteria, field));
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
  private void script(ObjectNode script, ArrayNode steps, JsonNode facts) {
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
  private void facts(ObjectNode owner, String field) {
    if (!owner.hasNonNull(field)) {
      return;
    }
    JsonNode given = owner.get(field);
    file.requireWholeFigures(given);
    String place = file.placeOf(owner, List.of(field));
    ArrayNode full = owner.putArray(field);
    for (JsonNode entry : given.isArray() ? given : List.of(given)) {
      if (entry.isValueNode() || entry.isArray()) {
        full.add(fact(null, entry, place));
      } else if (entry.has("any_of") || entry.has("about") || entry.has("kind")) {
        full.add(entry);
      } else {
        entry.forEachEntry((about, values) -> full.add(fact(about, values, place)));
      }
    }
  }

  private static ObjectNode fact(@Nullable String about, JsonNode given, String place) {
    ArrayNode values =
        given instanceof ArrayNode several ? several : Json.MAPPER.createArrayNode().add(given);
    List<Fact.Kind> kinds =
        values.valueStream().map(value -> kindOf(value.asText(), place)).distinct().toList();
    Fact.Kind kind = kinds.size() == 1 ? kinds.get(0) : Fact.Kind.TEXT;
    return Json.object()
        .put("about", about == null ? usualName(kind) : about)
        .put("kind", kind.name())
        .set("any_of", values);
  }

  private static Fact.Kind kindOf(String text, String place) {
    FactValue value = new FactValue(text);
    Fact.Kind kind = value.kind();
    if (kind == Fact.Kind.DATE && value.dates().size() > 1) {
      throw new BadInputException(
          "%s: %s could be %s. Write the month as a word."
              .formatted(place, text, String.join(" or ", value.dates())));
    }
    return kind;
  }

  /** How a customer would ask for it. */
  private static String usualName(Fact.Kind kind) {
    return switch (kind) {
      case NUMBER -> "the figure";
      case PERCENT -> "the rate";
      case DATE -> "the date";
      case PERIOD -> "the period";
      case LAST_DIGITS -> "the last digits";
      case TEXT -> "the answer";
    };
  }
}
