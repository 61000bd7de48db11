package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the bodies that one call receives into its reply. */
final class Replies {
  static final String CALL_AS_TEXT = "the probe asked for a tool call, and it came back as text: ";

  private static final int BLANKS_THAT_ARE_MEANT = 3;
  private static final BigDecimal MAX_COST = BigDecimal.valueOf(1_000_000);

  private final Models models;
  private final History history;
  private final Endpoint endpoint;
  private final Call.Purpose purpose;
  private int blanks;

  Replies(Models models, History history, Call.Purpose purpose) {
    this.models = models;
    this.history = history;
    this.endpoint = history.endpoint();
    this.purpose = purpose;
  }

  /** The reply in this body, or a thrown {@link Fault} if it holds none. */
  Reply read(JsonNode received, Quirks quirks, long millis, int retries) {
    JsonNode body = models.secrets().redact(received);
    Draft draft = endpoint.dialect().read(body, new Calls(history.size(), models.secrets()));
    Usage usage = draft.usage();
    // Without a count of tokens, only repetition shows that the silence is the model's own.
    if (draft.isBlank()
        && purpose == Call.Purpose.TURN
        && (usage != null || ++blanks < BLANKS_THAT_ARE_MEANT)) {
      throw Fault.passing("the server generated nothing");
    }
    if (usage != null
        && isOllama(body)
        && history.wasCut(usage.prompt(), purpose == Call.Purpose.PROBE)) {
      throw new Fault(
          Fault.Kind.PROMPT_CUT,
          "Ollama read only " + usage.prompt() + " tokens of a longer prompt");
    }
    Outcome outcome = (usedAllOutput(usage, quirks) ? draft.cut() : draft).outcome(history.party());
    if (purpose != Call.Purpose.TURN) {
      checkProbe(draft, outcome);
    } else if (outcome instanceof Outcome.Truncated) {
      outcome = cappedByUs(usage, quirks).orElse(outcome);
    }
    return new Reply(
        outcome,
        outcome instanceof Outcome.Answer ? draft.original() : null,
        usage,
        cost(body.path("usage"), usage),
        servedBy(body),
        millis,
        retries);
  }

  /** The reply of a model whose tool call the server reported as an error. */
  Reply malformed(String error, long millis, int retries) {
    if (purpose == Call.Purpose.PROBE) {
      models.notice(
          endpoint,
          "The server could not read the model's tool call in the probe. Each such call fails its conversation.");
    }
    return Reply.unbilled(
        new Outcome.Empty(Outcome.Empty.MALFORMED_CALL + " " + error), millis, retries);
  }

  private void checkProbe(Draft draft, Outcome outcome) {
    if (outcome instanceof Outcome.Filtered) {
      throw new Fault(Fault.Kind.FILTERED, "the probe's reply was filtered");
    }
    if (outcome instanceof Outcome.Overflow) {
      throw new Fault(Fault.Kind.OVERFLOW, "the probe's reply ran past the context window");
    }
    if (purpose == Call.Purpose.PROBE
        && history.prompt().choice() != null
        && draft.calls().isEmpty()
        && UnparsedCalls.isIn(draft.text())) {
      throw new Fault(Fault.Kind.SETUP, CALL_AS_TEXT + Wire.excerpt(draft.text(), 200));
    }
  }

  /** In the responses dialect, llama.cpp calls a reply completed even when it cut it short. */
  private boolean usedAllOutput(@Nullable Usage usage, Quirks quirks) {
    if (usage == null || !(endpoint.dialect() instanceof ResponsesDialect)) {
      return false;
    }
    long cap = history.parameters(quirks).path("max_output_tokens").asLong();
    return cap > 0 && usage.output() >= cap;
  }

  /** A server other than Claude's may give the same reason when its context is full. */
  private Optional<Outcome> cappedByUs(@Nullable Usage usage, Quirks quirks) {
    long cap = history.parameters(quirks).path("max_tokens").asLong();
    boolean reached =
        usage == null || usage.output() >= cap || endpoint.routing().isNamed("claude");
    return cap == 0 || endpoint.userChose("max_tokens") || !reached
        ? Optional.empty()
        : Optional.of(
            new Outcome.Capped(
                "The reply reached Parley's default max_tokens of %s. A max_tokens given in %s-args counts against the model."
                    .formatted(cap, endpoint.flag())));
  }

  private boolean isOllama(JsonNode body) {
    return endpoint.routing().provider() == Provider.OLLAMA
        || Wire.text(body.path("system_fingerprint")).equals("fp_ollama");
  }

  private static @Nullable String servedBy(JsonNode body) {
    String name = Wire.text(body.path("provider"));
    for (JsonNode offer : body.path("openrouter_metadata").path("endpoints").path("available")) {
      if (offer.path("selected").asBoolean()) {
        name = Wire.text(offer.path("provider"));
      }
    }
    return name.isBlank() ? null : Wire.excerpt(name, 80);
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
