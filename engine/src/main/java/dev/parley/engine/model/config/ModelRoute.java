package dev.parley.engine.model.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.engine.model.dialect.ApiDialect;
import dev.parley.engine.model.dialect.ChatDialect;
import dev.parley.engine.model.dialect.MessagesDialect;
import dev.parley.engine.model.dialect.ResponsesDialect;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.model.http.WireJson;
import dev.parley.value.BadInputException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a model's name and arguments say about where to send requests, and in which dialect.
 *
 * @param model the name that the server knows
 * @param official whether the address is the provider's own
 */
public record ModelRoute(
    Provider provider, String model, ApiDialect dialect, HttpUrl address, boolean official) {
  /** From gpt-5.4 on, tools and reasoning go together only in Responses. */
  private static final Pattern NEEDS_RESPONSES =
      Pattern.compile("gpt-(5\\.([4-9]|\\d\\d)|[6-9]).*|(gpt-5|o\\d).*-(pro|codex).*");

  private static final Pattern OPENAI_HOST =
      Pattern.compile(
          "(.+\\.)?api\\.openai\\.com|.+\\.(openai|cognitiveservices|services\\.ai)\\.azure\\.com");

  private static final String RESPONSES_PREFIX = "responses/";

  public static ModelRoute of(
      String flag, String name, ModelArguments arguments, Variables variables) {
    Optional<String> givenBase = arguments.text("api_base", "base_url");
    int slash = name.indexOf('/');
    Optional<Provider> prefixed =
        slash < 0 ? Optional.empty() : Provider.withPrefix(name.substring(0, slash));
    String model = prefixed.isPresent() ? name.substring(slash + 1) : name;
    Provider provider =
        prefixed
            .or(() -> arguments.text("custom_llm_provider").flatMap(Provider::withPrefix))
            .or(() -> Provider.ofBareName(name))
            .or(() -> givenBase.map(base -> Provider.VLLM))
            .orElseThrow(() -> unknownProvider(flag, name));
    boolean askedForResponses = model.startsWith(RESPONSES_PREFIX);
    model = askedForResponses ? model.substring(RESPONSES_PREFIX.length()) : model;
    if (model.isBlank()) {
      throw new BadInputException(flag + ": the model's name is missing, as in openai/gpt-4.1.");
    }
    if (provider == Provider.FIREWORKS && !model.contains("/")) {
      model = "accounts/fireworks/models/" + model;
    }
    HttpUrl base = base(provider, givenBase, arguments, variables);
    boolean official =
        provider
            .defaultBase()
            .flatMap(HttpUrl::parse)
            .filter(own -> own.origin().equals(base.origin()))
            .isPresent();
    String usual = "chat";
    if (provider == Provider.ANTHROPIC) {
      usual = "messages";
    } else if (askedForResponses
        || base.path().endsWith("/responses")
        || ((provider == Provider.OPENAI || provider == Provider.AZURE)
            && NEEDS_RESPONSES.matcher(model).matches())) {
      usual = "responses";
    }
    ApiDialect dialect =
        switch (arguments.text("dialect").orElse(usual)) {
          case "chat" -> new ChatDialect(chatServer(provider, base), model);
          case "messages" -> new MessagesDialect(model);
          case "responses" -> new ResponsesDialect(model);
          default -> throw arguments.error("dialect must be chat, messages or responses");
        };
    Optional<String> version =
        arguments
            .text("api_version")
            .or(() -> variables.first(List.of("AZURE_API_VERSION", "OPENAI_API_VERSION")));
    HttpUrl address =
        provider == Provider.AZURE
            ? azure(base, model, dialect, version)
            : base.at(root(provider, base) + dialect.path(), base.query());
    return new ModelRoute(provider, model, dialect, address, official);
  }

  /** Whether the model's name says that it is of this family, on whichever server. */
  public boolean isNamed(String family) {
    return model.toLowerCase(Locale.ROOT).contains(family);
  }

  private static ChatDialect.Server chatServer(Provider provider, HttpUrl base) {
    if (OPENAI_HOST.matcher(base.host()).matches()) {
      return ChatDialect.Server.OPENAI;
    }
    return switch (Provider.hosting(base).orElse(provider)) {
      case AZURE -> ChatDialect.Server.OPENAI;
      case OPENAI -> ChatDialect.Server.GATEWAY;
      case OPENROUTER -> ChatDialect.Server.OPENROUTER;
      case DEEPSEEK -> ChatDialect.Server.DEEPSEEK;
      case GEMINI -> ChatDialect.Server.GEMINI;
      case MISTRAL -> ChatDialect.Server.MISTRAL;
      default -> ChatDialect.Server.OTHER;
    };
  }

  private static BadInputException unknownProvider(String flag, String name) {
    String gateway =
        "put a litellm proxy in front of it, set LITELLM_PROXY_API_BASE and LITELLM_PROXY_API_KEY, and name the model litellm_proxy/ALIAS.";
    String problem =
        switch (name.split("/", -1)[0].toLowerCase(Locale.ROOT)) {
          case "vertex_ai", "vertex_ai_beta" ->
              "needs Google's sign-in, which Parley does not have. Use gemini/NAME with GEMINI_API_KEY, or "
                  + gateway;
          case "bedrock", "bedrock_converse" ->
              "needs AWS's signed requests, which Parley does not make. To reach it, " + gateway;
          case "azure_ai" ->
              "is reached as azure/DEPLOYMENT, with the resource's address in AZURE_API_BASE and its key in AZURE_API_KEY. Or "
                  + gateway;
          default ->
              "names no provider. Start it with one of %s or give api_base in %s-args."
                  .formatted(Provider.allPrefixes(), flag);
        };
    return new BadInputException(
        "%s: \"%s\" %s".formatted(flag, WireJson.excerpt(name, 80), problem));
  }

  private static HttpUrl base(
      Provider provider, Optional<String> given, ModelArguments arguments, Variables variables) {
    List<String> names = provider.baseVariables();
    String url =
        given
            .or(() -> variables.first(names))
            .or(provider::defaultBase)
            .orElseThrow(
                () ->
                    arguments.error(
                        "give the server's address as api_base, or set " + names.get(0)));
    String source = given.isPresent() ? "api_base" : variables.firstSet(names).orElse("api_base");
    return HttpUrl.parse(url)
        .orElseThrow(
            () -> arguments.error(source + " must be a URL such as http://localhost:8000/v1"));
  }

  /** People paste whole URLs, and some providers' variables leave the version out. */
  private static String root(Provider provider, HttpUrl base) {
    String path = base.path().replaceFirst("/(chat/completions|messages|responses)$", "");
    boolean wholeUrl = !path.equals(base.path());
    boolean needsVersion =
        provider == Provider.ANTHROPIC
            || provider == Provider.OLLAMA
            || (provider.isSelfHosted() && path.isEmpty());
    return needsVersion && !wholeUrl && !path.endsWith("/v1") ? path + "/v1" : path;
  }

  private static HttpUrl azure(
      HttpUrl base, String deployment, ApiDialect dialect, Optional<String> version) {
    String root = base.path().replaceFirst("/openai(/.*)?$", "") + "/openai";
    List<String> query = new ArrayList<>(base.query());
    if (query.stream().noneMatch(field -> field.startsWith("api-version="))) {
      version.ifPresent(v -> query.add("api-version=" + URLEncoder.encode(v, UTF_8)));
    }
    if (base.path().contains("/openai/v1")
        || query.stream().noneMatch(field -> field.matches("api-version=\\d.*"))) {
      query.removeIf(field -> field.matches("api-version=\\d.*"));
      return base.at(root + "/v1" + dialect.path(), query);
    }
    String scope =
        dialect instanceof ChatDialect
            ? "/deployments/" + URLEncoder.encode(deployment, UTF_8)
            : "";
    return base.at(root + scope + dialect.path(), query);
  }
}
