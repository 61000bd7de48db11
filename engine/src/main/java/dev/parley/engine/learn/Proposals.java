package dev.parley.engine.learn;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.run.EmbeddedJson;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads the rules in a model's reply. */
final class Proposals {
  /** A rule is short. Longer text describes one conversation and does not generalise. */
  private static final int MAX_LENGTH = 600;

  /** A rule with no conversations yet, and the numbers of those that it claims to stand for. */
  record Proposal(Guideline rule, List<Integer> absorbs) {}

  private Proposals() {}

  /** Empty if the reply holds no list of rules. A list of none is an answer. */
  static Optional<List<Proposal>> read(String reply) {
    String bare = reply.replaceAll("```\\w*", "").strip();
    return EmbeddedJson.objects(bare.startsWith("[") ? "{\"rules\":" + bare + "}" : reply).stream()
        .map(object -> EmbeddedJson.field(object, "rules", "guidelines"))
        .filter(
            list -> list.isArray() && list.valueStream().allMatch(entry -> !text(entry).isEmpty()))
        .findFirst()
        .map(
            list ->
                list.valueStream()
                    .map(Proposals::proposal)
                    .filter(one -> one.rule().line().length() <= MAX_LENGTH)
                    .toList());
  }

  private static String text(JsonNode entry) {
    JsonNode text =
        entry.isTextual() ? entry : EmbeddedJson.field(entry, "text", "rule", "content");
    return text.isTextual() ? Guideline.oneLine(text.textValue()) : "";
  }

  private static Proposal proposal(JsonNode entry) {
    String named =
        EmbeddedJson.field(entry, "category").asText("").strip().replace("isation", "ization");
    Guideline.Category category =
        Arrays.stream(Guideline.Category.values())
            .filter(one -> one.name().equalsIgnoreCase(named))
            .findFirst()
            .orElse(Guideline.Category.STRATEGY);
    return new Proposal(
        new Guideline(
            text(entry),
            EmbeddedJson.field(entry, "trigger").asText(""),
            EmbeddedJson.field(entry, "rationale").asText(""),
            category,
            0,
            List.of()),
        EmbeddedJson.field(entry, "absorbs", "indices")
            .valueStream()
            .map(JsonNode::asInt)
            .toList());
  }
}
