package dev.parley.engine.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.config.Provider;
import dev.parley.engine.model.config.ServerQuirks;
import dev.parley.engine.model.dialect.ParsedReply;
import dev.parley.engine.model.dialect.ResponsesDialect;
import dev.parley.engine.model.dialect.TokenCounts;
import dev.parley.engine.model.dialect.ToolCallCollector;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.WireJson;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the bodies that one call receives into its reply. */
final class ReplyReader {
  static final String CALL_AS_TEXT = "the probe asked for a tool call, and it came back as text: ";

  private static final int MAX_BLANK_REPLIES = 3;
  private static final BigDecimal MAX_COST = BigDecimal.valueOf(1_000_000);

  private final Models models;
  private final History history;
  private final Endpoint endpoint;
  private final ModelCall.Purpose purpose;
  private int blanks;

  ReplyReader(Models models, History history, ModelCall.Purpose purpose) {
    this.models = models;
    this.history = history;
    this.endpoint = history.endpoint();
    this.purpose = purpose;
  }

  /** The reply in this body, or a thrown {@link RequestError} if it holds none. */
  Reply read(JsonNode received, ServerQuirks quirks, long millis, int retries) {
    JsonNode body = models.secrets().redact(received);
    ParsedReply parsed =
        endpoint.dialect().read(body, new ToolCallCollector(history.size(), models.secrets()));
    TokenCounts tokens = parsed.usage();
    Usage usage =
        tokens == null
            ? null
            : new Usage(
                tokens.prompt(),
                tokens.cached(),
                tokens.cacheWrite(),
                tokens.output(),
                tokens.reasoning());
    // A blank reply with no usage is retried, and is charged to the model if it keeps coming.
    if (parsed.isBlank()
        && purpose == ModelCall.Purpose.TURN
        && (usage != null || ++blanks < MAX_BLANK_REPLIES)) {
      throw RequestError.retryable("the server generated nothing");
    }
    if (usage != null
        && isOllama(body)
        && history.wasCut(usage.prompt(), purpose == ModelCall.Purpose.PROBE)) {
      throw new RequestError(
          RequestError.Kind.PROMPT_CUT,
          "Ollama read only " + usage.prompt() + " tokens of a longer prompt");
    }
    Outcome outcome =
        outcome(usedAllOutput(usage, quirks) ? parsed.cut() : parsed, history.party());
    if (purpose != ModelCall.Purpose.TURN) {
      checkProbe(parsed, outcome);
    } else if (outcome instanceof Outcome.Truncated) {
      outcome = cappedByUs(usage, quirks).orElse(outcome);
    }
    return new Reply(
        outcome,
        outcome instanceof Outcome.Answer ? parsed.original() : null,
        usage,
        cost(body.path("usage"), usage),
        servedBy(body),
        millis,
        retries);
  }

  static Outcome outcome(ParsedReply reply, Party party) {
    String text = reply.text();
    return switch (reply.stop()) {
      case LENGTH -> new Outcome.Truncated("The reply reached its token limit" + whereCut(reply));
      case FILTER -> new Outcome.Filtered("The provider's content filter stopped the reply.");
      case OVERFLOW -> new Outcome.Overflow("The reply ran past the model's context window.");
      case MALFORMED_CALL -> new Outcome.Empty(Outcome.Empty.MALFORMED_CALL);
      case FINISHED -> {
        if (!reply.calls().isEmpty()) {
          yield new Outcome.Answer(
              new Message.Calls(party, reply.calls(), text.isBlank() ? null : text));
        }
        if (!text.isBlank()) {
          yield new Outcome.Answer(new Message.Text(party, text));
        }
        yield new Outcome.Empty(
            UnparsedCalls.isIn(reply.reasoning().get())
                ? UnparsedCalls.IN_REASONING
                : "The reply had neither text nor tool calls.");
      }
    };
  }

  private static String whereCut(ParsedReply reply) {
    if (reply.calls().isEmpty()) {
      return reply.text().isBlank() ? "." : " after: " + WireJson.excerpt(reply.text(), 200);
    }
    ToolCall last = reply.calls().get(reply.calls().size() - 1);
    String arguments = requireNonNullElse(last.unparsed(), last.arguments().toString());
    return " in a tool call: " + WireJson.excerpt(last.name() + " " + arguments, 200);
  }

  /** The reply of a model whose tool call the server reported as an error. */
  Reply malformed(String error, long millis, int retries) {
    if (purpose == ModelCall.Purpose.PROBE) {
      models.notice(
          endpoint,
          "The server could not read the model's tool call in the probe. Each such call fails its conversation.");
    }
    return Reply.unbilled(
        new Outcome.Empty(Outcome.Empty.MALFORMED_CALL + " " + error), millis, retries);
  }

  private void checkProbe(ParsedReply parsed, Outcome outcome) {
    if (outcome instanceof Outcome.Filtered) {
      throw new RequestError(RequestError.Kind.FILTERED, "the probe's reply was filtered");
    }
    if (outcome instanceof Outcome.Overflow) {
      throw new RequestError(
          RequestError.Kind.OVERFLOW, "the probe's reply ran past the context window");
    }
    if (purpose == ModelCall.Purpose.PROBE
        && history.prompt().choice() != null
        && parsed.calls().isEmpty()
        && UnparsedCalls.isIn(parsed.text())) {
      throw new RequestError(
          RequestError.Kind.SETUP, CALL_AS_TEXT + WireJson.excerpt(parsed.text(), 200));
    }
  }

  /** In the responses dialect, llama.cpp calls a reply completed even when it cut it short. */
  private boolean usedAllOutput(@Nullable Usage usage, ServerQuirks quirks) {
    if (usage == null || !(endpoint.dialect() instanceof ResponsesDialect)) {
      return false;
    }
    long cap = history.parameters(quirks).path("max_output_tokens").asLong();
    return cap > 0 && usage.output() >= cap;
  }

  /** A server other than Claude's may give the same reason when its context is full. */
  private Optional<Outcome> cappedByUs(@Nullable Usage usage, ServerQuirks quirks) {
    long cap = history.parameters(quirks).path("max_tokens").asLong();
    boolean reached =
        usage == null || usage.output() >= cap || endpoint.routing().isNamed("claude");
    return cap == 0 || endpoint.fields().userChose("max_tokens") || !reached
        ? Optional.empty()
        : Optional.of(
            new Outcome.Capped(
                "The reply reached Parley's default max_tokens of %s. A max_tokens given in %s-args counts against the model."
                    .formatted(cap, endpoint.flag())));
  }

  private boolean isOllama(JsonNode body) {
    return endpoint.routing().provider() == Provider.OLLAMA
        || WireJson.text(body.path("system_fingerprint")).equals("fp_ollama");
  }

  private static @Nullable String servedBy(JsonNode body) {
    String name = WireJson.text(body.path("provider"));
    for (JsonNode offer : body.path("openrouter_metadata").path("endpoints").path("available")) {
      if (offer.path("selected").asBoolean()) {
        name = WireJson.text(offer.path("provider"));
      }
    }
    return name.isBlank() ? null : WireJson.excerpt(name, 80);
  }

  private @Nullable BigDecimal cost(JsonNode reported, @Nullable Usage usage) {
    BigDecimal cost = dollars(reported.path("cost"));
    if (cost == null) {
      return usage == null
          ? null
          : models.options().prices().cost(endpoint.name(), usage).orElse(null);
    }
    // With the user's own provider key, a router's cost is only its fee.
    BigDecimal upstream = dollars(reported.path("cost_details").path("upstream_inference_cost"));
    return upstream != null && reported.path("is_byok").asBoolean() ? cost.add(upstream) : cost;
  }

  private static @Nullable BigDecimal dollars(JsonNode node) {
    return node.isNumber() && Prices.isAmount(node.decimalValue(), MAX_COST)
        ? node.decimalValue()
        : null;
  }
}
