package dev.parley.engine.benchmark.tau2;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.ModelSettings;
import dev.parley.engine.model.Usage;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.Spend;
import dev.parley.tau2.RunInfo;
import dev.parley.tau2.Simulation;
import dev.parley.tau2.StoredMessage;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The players of a τ²-bench results file, and what their models used. */
final class Tau2Roles {
  /** The file's arguments may hold a key under any name, so only known settings are taken. */
  private static final Set<String> SETTINGS =
      Set.of(
          "temperature",
          "top_p",
          "top_k",
          "min_p",
          "frequency_penalty",
          "presence_penalty",
          "repetition_penalty",
          "max_tokens",
          "max_completion_tokens",
          "max_output_tokens",
          "parallel_tool_calls",
          "verbosity",
          "service_tier",
          "reasoning_effort",
          "reasoning",
          "effort",
          "enabled",
          "thinking",
          "type",
          "budget_tokens",
          "output_config",
          "chat_template_kwargs",
          "enable_thinking",
          "provider",
          "order",
          "only",
          "ignore",
          "sort",
          "allow_fallbacks",
          "quantizations");

  private Tau2Roles() {}

  /** {@code ours} is whether Parley wrote the file, where a player with no model is built in. */
  static Role role(String implementation, RunInfo.Participant player, boolean ours) {
    if (implementation.equals(Role.NOBODY) || (ours && player.llm() == null)) {
      return Role.builtIn(implementation);
    }
    ObjectNode arguments = requireNonNullElse(player.llmArgs(), Json.object());
    ObjectNode parameters = settings(arguments).setAll(settings(arguments.path("extra_body")));
    String model = requireNonNullElse(player.llm(), implementation);
    return new Role(
        implementation,
        new ModelSettings(model, "chat", "", null, List.of(), false, parameters),
        null);
  }

  private static ObjectNode settings(JsonNode arguments) {
    ObjectNode kept = Json.object();
    for (Map.Entry<String, JsonNode> field : arguments.properties()) {
      JsonNode value = field.getValue();
      if (SETTINGS.contains(field.getKey()) && !value.isNull()) {
        if (value.isObject()) {
          kept.set(field.getKey(), settings(value));
        } else if (value.valueStream().allMatch(JsonNode::isValueNode)) {
          kept.set(field.getKey(), value);
        }
      }
    }
    return kept;
  }

  /** Null if the party's model never replied. A latency that the file lacks is 0. */
  static @Nullable Spend spend(Party party, Simulation simulation) {
    StoredMessage.Role role =
        party == Party.AGENT ? StoredMessage.Role.ASSISTANT : StoredMessage.Role.USER;
    List<StoredMessage> messages = simulation.messages();
    Usage tokens = null;
    List<Long> latencies = new ArrayList<>();
    for (int turn = 0; turn < messages.size(); turn++) {
      StoredMessage message = messages.get(turn);
      boolean greeting = turn == 0 && Transcript.GREETING.text().equals(message.content());
      if (message.role() == role && !greeting) {
        latencies.add(millis(message.generationTimeSeconds()));
        StoredMessage.Usage used = message.usage();
        if (used != null) {
          long prompt = requireNonNullElse(used.promptTokens(), 0L);
          long output = requireNonNullElse(used.completionTokens(), 0L);
          tokens = requireNonNullElse(tokens, Usage.NONE).plus(new Usage(prompt, 0, 0, output, 0));
        }
      }
    }
    Double dollars = party == Party.AGENT ? simulation.agentCost() : simulation.userCost();
    // τ²-bench writes 0 for a model whose price it does not know.
    BigDecimal cost =
        dollars != null && dollars > 0 && Double.isFinite(dollars)
            ? BigDecimal.valueOf(dollars).round(new MathContext(12)).stripTrailingZeros()
            : null;
    return latencies.isEmpty()
        ? null
        : new Spend(
            tokens,
            cost,
            cost == null ? latencies.size() : 0,
            0,
            List.copyOf(latencies),
            List.of());
  }

  static long millis(@Nullable Double seconds) {
    return seconds != null && seconds > 0 && seconds < 1e9 ? Math.round(seconds * 1000) : 0;
  }
}
