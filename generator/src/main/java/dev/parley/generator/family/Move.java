package dev.parley.generator.family;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.tool.Invocation;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.value.Api;
import dev.parley.value.Canonical;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A step of a scenario's solution while it is being written. */
@Api
public final class Move<R> {
  /** The step as the agent's template sees it, with its terms as they are said. */
  public record Shown(
      String id, String tool, Record arguments, Object result, List<String> terms) {}

  private final String id;
  private final Invocation call;
  private final List<String> compared;
  private final Tool.Kind kind;
  private final Record arguments;
  private final R result;
  private final List<String> after = new ArrayList<>();
  private final List<String> evidence = new ArrayList<>();
  private final List<Fact> terms = new ArrayList<>();

  <A extends Record> Move(String id, Tool<A, R> tool, A arguments, R result) {
    this.id = id;
    this.call = tool.call(arguments);
    this.compared = comparedArguments(tool, arguments);
    this.kind = tool.kind();
    this.arguments = arguments;
    this.result = result;
  }

  /** What the tool answered. */
  public R result() {
    return result;
  }

  /** Orders this step. Name only what it needs, or what the policy puts first. */
  public Move<R> after(Move<?>... earlier) {
    Arrays.stream(earlier).forEach(move -> after.add(move.id));
    return this;
  }

  /** Requires only this part of the call's evidence. */
  public Move<R> showing(List<String> required) {
    evidence.addAll(required);
    return this;
  }

  public Move<R> showing(String required) {
    return showing(List.of(required));
  }

  /** What the agent must state, and the customer answer, first. */
  public Move<R> approvedOn(Fact... stated) {
    terms.addAll(List.of(stated));
    return this;
  }

  String id() {
    return id;
  }

  boolean isRead() {
    return kind == Tool.Kind.READ;
  }

  Shown shown() {
    return new Shown(id, call.name(), arguments, result, terms.stream().map(Fact::spoken).toList());
  }

  Action action(@Nullable String proposal, @Nullable String report) {
    return new Action(
        id,
        Party.AGENT,
        call.name(),
        call.arguments(),
        null,
        compared,
        List.copyOf(after),
        List.copyOf(evidence),
        List.copyOf(terms),
        proposal,
        report);
  }

  /** For the reference rule: never free text or a default, nor the optional filters of a read. */
  private static <A extends Record> List<String> comparedArguments(Tool<A, ?> tool, A arguments) {
    JsonNode schema = tool.spec().parameters();
    List<String> required = schema.path("required").valueStream().map(JsonNode::asText).toList();
    return Canonical.tree(arguments)
        .propertyStream()
        .filter(given -> tool.kind() != Tool.Kind.READ || required.contains(given.getKey()))
        .filter(
            given ->
                !Json.same(
                    given.getValue(),
                    schema.path("properties").path(given.getKey()).path("default")))
        .map(Map.Entry::getKey)
        .toList();
  }
}
