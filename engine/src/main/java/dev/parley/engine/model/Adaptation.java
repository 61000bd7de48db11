package dev.parley.engine.model;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.config.ServerQuirks;
import dev.parley.engine.model.http.ErrorWording;
import dev.parley.engine.model.http.RequestError;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A change to a model's requests that answers its server's objection.
 *
 * @param notice tells the user of the change
 */
record Adaptation(UnaryOperator<ServerQuirks> change, String notice) {
  /** Defaults that a request means the same without. */
  private static final List<String> DISPENSABLE =
      List.of("temperature", "seed", "stream_options", "cache_control", "include");

  /** The user's arguments that {@code drop_params} lets us leave out. */
  private static final List<String> DROPPABLE =
      List.of(
          "temperature seed top_p top_k frequency_penalty presence_penalty logit_bias logprobs top_logprobs stop parallel_tool_calls reasoning_effort verbosity"
              .split(" ", -1));

  /** The field is supported, but not with this value or in this dialect. */
  private static final Pattern MISUSED =
      Pattern.compile("(?i)between|(less|greater) than|range|minimum|maximum|/v1/responses");

  private static final Pattern ABOUT_OUTPUT =
      Pattern.compile(
          "(?i)max_(new_|completion_)?tokens|(output|completion) tokens|the completion");
  private static final Pattern STATED_LIMIT = Pattern.compile("max_tokens: \\d+ > (\\d{1,9})");
  private static final long LEAST_MAX_TOKENS = 2_000;

  /** Empty if the objection is to nothing that we may change. */
  static Optional<Adaptation> to(RequestError error, History history, ServerQuirks sentWith) {
    ObjectNode sent = history.parameters(sentWith);
    Optional<Adaptation> shorter = lowerMaxTokens(error.detail(), history.endpoint(), sent);
    if (shorter.isPresent() || error.kind() == RequestError.Kind.OVERFLOW) {
      return shorter;
    }
    if (!sentWith.userFirst() && ErrorWording.NEEDS_USER_TURN.isIn(error.detail())) {
      return Optional.of(
          new Adaptation(
              ServerQuirks::withUserFirst,
              "The server needs turns that alternate from the user's, so a short fixed one is sent first."));
    }
    return sent.propertyStream()
        .flatMap(field -> leaveOut(field.getKey(), error.detail(), history.endpoint()).stream())
        .findFirst();
  }

  private static Optional<Adaptation> leaveOut(String field, String objection, Endpoint endpoint) {
    boolean chosen = endpoint.fields().userChose(field);
    boolean allowed =
        chosen
            ? endpoint.fields().dropsParams()
                && DROPPABLE.contains(field)
                && !MISUSED.matcher(objection).find()
            : DISPENSABLE.contains(field);
    String name =
        field.equals("include")
            ? "['\"`(]include|encrypted.content.{0,20}not supported"
            : "(?<![a-z])" + field + "(?![a-z])";
    if (!allowed || !Pattern.compile(name, Pattern.CASE_INSENSITIVE).matcher(objection).find()) {
      return Optional.empty();
    }
    return Optional.of(
        new Adaptation(
            quirks -> quirks.without(field),
            "The server refuses %s%s, so it is left out."
                .formatted(chosen ? "" : "our default ", field)));
  }

  /** Our default may be more than an older model writes, or than a small context has room for. */
  private static Optional<Adaptation> lowerMaxTokens(
      String objection, Endpoint endpoint, ObjectNode sent) {
    long asked = sent.path("max_tokens").asLong();
    Matcher stated = STATED_LIMIT.matcher(objection);
    long lower = stated.find() ? Long.parseLong(stated.group(1)) : asked / 2;
    if (endpoint.fields().userChose("max_tokens")
        || lower < LEAST_MAX_TOKENS
        || lower >= asked
        || !ABOUT_OUTPUT.matcher(objection).find()) {
      return Optional.empty();
    }
    return Optional.of(
        new Adaptation(
            quirks -> quirks.withMaxTokens(lower),
            "The server refuses our default max_tokens, so a lower one is sent."));
  }
}
