package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Turns the bodies that one call receives into its reply. */
final class Replies {
  private static final int BLANKS_THAT_ARE_MEANT = 3;
  private static final BigDecimal MAX_COST = BigDecimal.valueOf(1_000_000);

  private final Models models;
  private final History history;
  private final Endpoint endpoint;
  private final boolean blankWillDo;
  private int blanks;

  Replies(Models models, History history, boolean blankWillDo) {
    this.models = models;
    this.history = history;
    this.endpoint = history.endpoint();
    this.blankWillDo = blankWillDo;
  }

  /** The reply in this body, or a thrown {@link Fault} if it holds none. */
  Reply read(JsonNode received, long millis, int retries) {
    JsonNode body = models.secrets().redact(received);
    Draft draft = endpoint.dialect().read(body, new Calls(history.size(), models.secrets()));
    Usage usage = draft.usage();
    // Without a count of tokens, only repetition shows that the silence is the model's own.
    if (draft.isBlank() && !blankWillDo && (usage != null || ++blanks < BLANKS_THAT_ARE_MEANT)) {
      throw Fault.passing("the server generated nothing");
    }
    if (usage != null
        && endpoint.routing().provider() == Provider.OLLAMA
        && history.stoppedGrowing(usage.prompt())) {
      models.notice(
          endpoint,
          "Prompts have stopped growing with the conversation, so Ollama is probably dropping messages. Raise OLLAMA_CONTEXT_LENGTH.");
    }
    Outcome outcome = draft.outcome(history.party());
    return new Reply(
        outcome,
        outcome instanceof Outcome.Answer ? draft.original() : null,
        usage,
        cost(body.path("usage"), usage),
        servedBy(body),
        millis,
        retries);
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
