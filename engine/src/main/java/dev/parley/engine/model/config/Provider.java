package dev.parley.engine.model.config;

import dev.parley.engine.model.http.HttpUrl;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where a model name's prefix leads, and the variables that go with it. */
public enum Provider {
  OPENAI(
      "openai", "https://api.openai.com/v1", "OPENAI_API_KEY", "OPENAI_BASE_URL OPENAI_API_BASE"),
  ANTHROPIC(
      "anthropic",
      "https://api.anthropic.com/v1",
      "ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN",
      "ANTHROPIC_BASE_URL ANTHROPIC_API_BASE"),
  GEMINI(
      "gemini",
      "https://generativelanguage.googleapis.com/v1beta/openai",
      "GEMINI_API_KEY GOOGLE_API_KEY",
      "GEMINI_API_BASE"),
  OPENROUTER(
      "openrouter",
      "https://openrouter.ai/api/v1",
      "OPENROUTER_API_KEY OR_API_KEY",
      "OPENROUTER_API_BASE"),
  DEEPSEEK("deepseek", "https://api.deepseek.com", "DEEPSEEK_API_KEY", "DEEPSEEK_API_BASE"),
  GROQ("groq", "https://api.groq.com/openai/v1", "GROQ_API_KEY", "GROQ_API_BASE"),
  XAI("xai", "https://api.x.ai/v1", "XAI_API_KEY", "XAI_API_BASE"),
  TOGETHER(
      "together_ai",
      "https://api.together.ai/v1",
      "TOGETHER_API_KEY TOGETHER_AI_API_KEY TOGETHERAI_API_KEY TOGETHER_AI_TOKEN",
      "TOGETHER_AI_API_BASE"),
  FIREWORKS(
      "fireworks_ai",
      "https://api.fireworks.ai/inference/v1",
      "FIREWORKS_API_KEY FIREWORKS_AI_API_KEY FIREWORKSAI_API_KEY FIREWORKS_AI_TOKEN",
      "FIREWORKS_API_BASE"),
  MISTRAL("mistral", "https://api.mistral.ai/v1", "MISTRAL_API_KEY", "MISTRAL_API_BASE"),
  AZURE(
      "azure", null, "AZURE_API_KEY AZURE_OPENAI_API_KEY", "AZURE_API_BASE AZURE_OPENAI_ENDPOINT"),
  VLLM("hosted_vllm vllm", null, "HOSTED_VLLM_API_KEY", "HOSTED_VLLM_API_BASE"),
  SGLANG("sglang", null, "SGLANG_API_KEY", "SGLANG_API_BASE"),
  LLAMA_CPP("llama_cpp llamafile", null, "LLAMA_CPP_API_KEY", "LLAMA_CPP_API_BASE"),
  LITELLM("litellm_proxy", null, "LITELLM_PROXY_API_KEY", "LITELLM_PROXY_API_BASE"),
  LM_STUDIO("lm_studio", "http://localhost:1234/v1", "LM_STUDIO_API_KEY", "LM_STUDIO_API_BASE"),
  OLLAMA("ollama_chat ollama", "http://localhost:11434/v1", "OLLAMA_API_KEY", "OLLAMA_API_BASE");

  private static final Pattern BARE_OPENAI = Pattern.compile("(gpt-|chatgpt-|ft:gpt-|o\\d).*");

  private final String prefixes;
  private final @Nullable String defaultBase;
  private final String keyVariables;
  private final String baseVariables;

  Provider(
      String prefixes, @Nullable String defaultBase, String keyVariables, String baseVariables) {
    this.prefixes = prefixes;
    this.defaultBase = defaultBase;
    this.keyVariables = keyVariables;
    this.baseVariables = baseVariables;
  }

  static Optional<Provider> withPrefix(String prefix) {
    String lower = prefix.toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(p -> words(p.prefixes).contains(lower)).findFirst();
  }

  /** The provider whose models are known by name alone. */
  static Optional<Provider> ofBareName(String name) {
    if (BARE_OPENAI.matcher(name).matches()) {
      return Optional.of(OPENAI);
    }
    if (name.startsWith("gemini-")) {
      return Optional.of(GEMINI);
    }
    return name.startsWith("claude-") ? Optional.of(ANTHROPIC) : Optional.empty();
  }

  /** The hosted provider that this address belongs to, whichever prefix led there. */
  static Optional<Provider> hosting(HttpUrl address) {
    return Arrays.stream(values())
        .filter(provider -> !provider.isSelfHosted())
        .filter(
            provider ->
                provider
                    .defaultBase()
                    .flatMap(HttpUrl::parse)
                    .filter(own -> own.host().equals(address.host()))
                    .isPresent())
        .findFirst();
  }

  static String allPrefixes() {
    return Arrays.stream(values())
        .map(provider -> words(provider.prefixes).get(0) + "/")
        .collect(Collectors.joining(", "));
  }

  Optional<String> defaultBase() {
    return Optional.ofNullable(defaultBase);
  }

  List<String> keyVariables() {
    return words(keyVariables);
  }

  List<String> baseVariables() {
    return words(baseVariables);
  }

  boolean isSelfHosted() {
    return this == VLLM
        || this == SGLANG
        || this == LLAMA_CPP
        || this == LITELLM
        || this == LM_STUDIO
        || this == OLLAMA;
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
