package dev.parley.engine.board;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.ModelSettings;
import dev.parley.engine.store.NormalJson;
import dev.parley.engine.store.Role;
import dev.parley.value.Digests;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A model with its provider and settings. Runs of the same variant are pooled into one row.
 *
 * @param model the model's name, less the prefix of a router or host; or a built-in agent's
 * @param provider null for a built-in agent
 * @param settings what else shapes the agent's replies, as text that is safe to publish
 */
record ModelVariant(String model, @Nullable String provider, Map<String, String> settings) {
  private static final String OPENROUTER = "openrouter";
  private static final String PROMPT = "prompt";

  /** Prefixes that say where a model runs, and the provider that each stands for. */
  private static final Map<String, String> HOSTS =
      Map.ofEntries(
          Map.entry("azure", "azure"),
          Map.entry("bedrock", "bedrock"),
          Map.entry("fireworks_ai", "fireworks"),
          Map.entry("groq", "groq"),
          Map.entry("hosted_vllm", "vllm"),
          Map.entry("llama_cpp", "llama.cpp"),
          Map.entry("llamafile", "llama.cpp"),
          Map.entry("ollama", "ollama"),
          Map.entry("ollama_chat", "ollama"),
          Map.entry("sglang", "sglang"),
          Map.entry("together_ai", "together"),
          Map.entry("vertex_ai", "vertex"),
          Map.entry("vllm", "vllm"));

  /** Makers that serve their own models, and the address at which they do. */
  private static final Map<String, String> MAKERS =
      Map.of(
          "openai", "https://api.openai.com/",
          "anthropic", "https://api.anthropic.com/",
          "google", "https://generativelanguage.googleapis.com/",
          "deepseek", "https://api.deepseek.com/");

  /** Transport arguments, which do not affect replies and so do not distinguish variants. */
  private static final Set<String> TRANSPORT =
      Set.of(
          "api_base",
          "api_key",
          "api_version",
          "base_url",
          "cache_control",
          "custom_llm_provider",
          "extra_headers",
          "headers",
          "max_retries",
          "metadata",
          "num_retries",
          "provider",
          "seed",
          "stream",
          "stream_options",
          "timeout",
          "usage",
          "user");

  /** Any other argument could hold a key or an address, so only its digest is shown. */
  private static final Set<String> PUBLIC =
      Set.of(
          "frequency_penalty",
          "max_tokens",
          "min_p",
          "output_config",
          "parallel_tool_calls",
          "presence_penalty",
          "reasoning",
          "reasoning_effort",
          "temperature",
          "thinking",
          "top_k",
          "top_p",
          "verbosity");

  static ModelVariant of(Role role) {
    ModelSettings model = role.model();
    if (model == null) {
      return new ModelVariant(role.implementation(), null, Map.of());
    }
    ObjectNode arguments = model.parameters().deepCopy();
    if (arguments.remove("extra_body") instanceof ObjectNode extra) {
      arguments.setAll(extra);
    }
    Map<String, String> settings = settings(role, arguments);
    String name = withMaker(model.model());
    int slash = name.indexOf('/');
    String prefix = name.substring(0, Math.max(0, slash)).toLowerCase(Locale.ROOT);
    String rest = name.substring(slash + 1);
    if (prefix.equals(OPENROUTER)) {
      return new ModelVariant(rest, routing(arguments.path("provider")), settings);
    }
    if (HOSTS.containsKey(prefix)) {
      return new ModelVariant(rest, HOSTS.get(prefix), settings);
    }
    String address = address(model, arguments);
    if (address.isEmpty()) {
      return new ModelVariant(name, prefix.isEmpty() ? "unknown" : prefix, settings);
    }
    boolean own = MAKERS.containsKey(prefix) && (address + "/").startsWith(MAKERS.get(prefix));
    return new ModelVariant(name, own ? prefix : "custom endpoint", settings);
  }

  ModelVariant withoutPrompt() {
    Map<String, String> others = new TreeMap<>(settings);
    others.remove(PROMPT);
    return new ModelVariant(model, provider, others);
  }

  boolean isBuiltIn() {
    return provider == null;
  }

  /** The model's name, with the settings that set it apart from other entrants of that model. */
  String nameAmong(Collection<ModelVariant> others) {
    List<ModelVariant> namesakes =
        others.stream()
            .filter(other -> other.model.equals(model) && other.isBuiltIn() == isBuiltIn())
            .toList();
    String differences =
        settings.entrySet().stream()
            .filter(
                setting ->
                    setting.getKey().equals("agent")
                        || namesakes.stream()
                            .anyMatch(
                                other ->
                                    !setting
                                        .getValue()
                                        .equals(other.settings.get(setting.getKey()))))
            .map(setting -> setting.getKey() + " " + setting.getValue())
            .collect(Collectors.joining(", "));
    return differences.isEmpty() ? model : model + " (" + differences + ")";
  }

  /** Adds the maker's prefix as a router writes it, so that direct and routed runs share a name. */
  private static String withMaker(String name) {
    if (name.matches("(gpt-|chatgpt-|o\\d)[^/]*")) {
      return "openai/" + name;
    }
    if (name.matches("claude-[^/]*")) {
      return "anthropic/" + name;
    }
    return name.replaceFirst("^gemini/", "google/");
  }

  private static String address(ModelSettings model, ObjectNode arguments) {
    return model.url().startsWith("http")
        ? model.url()
        : arguments.path("api_base").asText(arguments.path("base_url").asText(""));
  }

  /** OpenRouter's {@code provider} argument pins providers, or leaves the choice to it. */
  private static String routing(JsonNode preferences) {
    if (preferences.isEmpty()) {
      return BoardRow.DEFAULT_ROUTING;
    }
    boolean only = !preferences.path("only").isEmpty();
    String named =
        preferences
            .path(only ? "only" : "order")
            .valueStream()
            .map(name -> name.asText().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", "));
    if (named.isEmpty()) {
      return "custom routing " + brief(NormalJson.of(preferences));
    }
    return only || !preferences.path("allow_fallbacks").asBoolean(true)
        ? named
        : named + " with fallbacks";
  }

  private static Map<String, String> settings(Role role, ObjectNode arguments) {
    Map<String, String> settings = new TreeMap<>();
    for (Map.Entry<String, JsonNode> argument : arguments.properties()) {
      String name =
          argument.getKey().replaceFirst("^max_(completion|output)_tokens$", "max_tokens");
      if (!TRANSPORT.contains(name)) {
        String value = NormalJson.of(argument.getValue());
        settings.put(name, PUBLIC.contains(name) ? value.replace("\"", "") : brief(value));
      }
    }
    if (role.promptSha256() != null) {
      settings.put(PROMPT, brief(role.promptSha256()));
    }
    if (!Set.of("llm_agent", "user_simulator", "dummy_user", "judge")
        .contains(role.implementation())) {
      settings.put("agent", role.implementation());
    }
    return settings;
  }

  private static String brief(String text) {
    return "#" + Digests.sha256(text).substring(0, 6);
  }
}
