package dev.parley.engine.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.config.Credentials;
import dev.parley.engine.model.config.ModelArguments;
import dev.parley.engine.model.config.ModelRoute;
import dev.parley.engine.model.config.NetworkSettings;
import dev.parley.engine.model.config.Provider;
import dev.parley.engine.model.config.RequestFields;
import dev.parley.engine.model.config.RequestFields.Temperature;
import dev.parley.engine.model.config.ServerQuirks;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.dialect.ApiDialect;
import dev.parley.engine.model.dialect.ChatDialect;
import dev.parley.engine.model.dialect.MessagesDialect;
import dev.parley.engine.model.dialect.ToolChoice;
import dev.parley.engine.model.http.HttpTarget;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.engine.model.http.WireJson;
import dev.parley.tool.ToolSpec;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One role's model: where it is, how to sign in and what to ask for. Immutable. */
public final class Endpoint {
  private static final double DEFAULT_TIMEOUT_SECONDS = 600;

  /** Time to write all of the default {@code max_tokens}. */
  private static final double THINKING_TIMEOUT_SECONDS = 1800;

  private final String role;
  private final String name;
  private final ModelRoute routing;
  private final Credentials credentials;
  private final HttpTarget target;
  private final boolean stream;
  private final long timeoutMillis;
  private final Optional<Integer> maxRetries;
  private final Optional<Double> requestsPerMinute;
  private final RequestFields fields;

  /** The default temperature of {@link #asInLitellm}. */
  private final Temperature litellmTemperature;

  private Endpoint(
      String role, String name, @Nullable String json, Variables variables, boolean online) {
    this.role = role;
    this.name = name;
    ModelArguments arguments = new ModelArguments(flag() + "-args", json);
    routing = ModelRoute.of(flag(), name, arguments, variables);
    Optional<HttpUrl> proxy =
        online ? NetworkSettings.forAddress(address(), variables) : Optional.empty();
    String authorities =
        online && address().tls() ? NetworkSettings.authorities(variables).orElse(null) : null;
    credentials = Credentials.of(routing, proxy, arguments, variables, online);
    target = new HttpTarget(address(), proxy.orElse(null), authorities, credentials.headers());
    stream = arguments.flag("stream").orElse(false);
    Optional<Double> timeout = arguments.number(0.001, 86_400, "timeout", "request_timeout");
    maxRetries = arguments.number(0, 1000, "num_retries", "max_retries").map(Double::intValue);
    requestsPerMinute = arguments.number(0.01, 1e9, "rpm");
    if (routing.provider() == Provider.OLLAMA && arguments.rest().findValue("num_ctx") != null) {
      throw arguments.error(
          "Ollama's /v1 route ignores num_ctx, so leave it out. " + ErrorAdvice.OLLAMA_CONTEXT);
    }
    fields = RequestFields.of(dialect(), arguments);
    double usual =
        fields.userChose("thinking") ? THINKING_TIMEOUT_SECONDS : DEFAULT_TIMEOUT_SECONDS;
    timeoutMillis = Math.round(1000 * timeout.orElse(usual));
    litellmTemperature =
        json == null || json.isBlank() ? Temperature.ZERO : Temperature.OF_THE_SERVER;
  }

  private Endpoint(Endpoint other, RequestFields fields, Temperature litellmTemperature) {
    this.role = other.role;
    this.name = other.name;
    this.routing = other.routing;
    this.credentials = other.credentials;
    this.target = other.target;
    this.stream = other.stream;
    this.timeoutMillis = other.timeoutMillis;
    this.maxRetries = other.maxRetries;
    this.requestsPerMinute = other.requestsPerMinute;
    this.fields = fields;
    this.litellmTemperature = litellmTemperature;
  }

  /**
   * Works out a role's settings without touching the network.
   *
   * @param role as in the flags: {@code agent}, {@code user} or {@code judge}
   * @param model a litellm-style name such as {@code openai/gpt-4.1}
   * @param arguments the JSON of the role's {@code --*-llm-args}
   * @throws BadInputException if they cannot work, saying how to mend them
   */
  public static Endpoint resolve(
      String role, String model, @Nullable String arguments, Variables variables) {
    return new Endpoint(role, model.strip(), arguments, variables, true);
  }

  /**
   * Like {@link #resolve}, but a missing key is no error. For a dry run or a replay, which send
   * nothing.
   */
  public static Endpoint offline(
      String role, String model, @Nullable String arguments, Variables variables) {
    return new Endpoint(role, model.strip(), arguments, variables, false);
  }

  /**
   * This model as a benchmark built on litellm calls it: at temperature 0 unless any arguments were
   * given, and with {@code drop_params} on.
   */
  public Endpoint asInLitellm() {
    return new Endpoint(this, fields.asInLitellm(litellmTemperature), litellmTemperature);
  }

  /**
   * The model that a stored run names, with the same request fields, at an address and with a key
   * of this machine's. A run may come from anyone, so no key is sent where only the run says to,
   * unless that is loopback.
   *
   * @param arguments laid over the stored fields
   */
  public static Endpoint like(
      String role, ModelSettings stored, @Nullable String arguments, Variables variables) {
    ModelArguments given = new ModelArguments("--" + role + "-llm-args", arguments);
    ObjectNode merged = given.rest().deepCopy();
    if (!stored.url().isEmpty()
        && given.text("api_base", "base_url").isEmpty()
        && !leadsSomewhereChosen(role, stored, arguments, variables)) {
      if (HttpUrl.parse(stored.url()).filter(HttpUrl::isLoopback).isEmpty()) {
        throw given.error(
            "the run reached %s at %s. Give that address, or your own, as api_base"
                .formatted(stored.model(), WireJson.excerpt(stored.url(), 200)));
      }
      merged.put("api_base", stored.url());
    }
    if (!merged.has("dialect") && !stored.url().isEmpty()) {
      merged.put("dialect", stored.dialect());
    }
    Endpoint plain = offline(role, stored.model(), Json.text(merged), variables);
    ObjectNode requested = stored.requested().without("num_ctx");
    ObjectNode extra = merged.withObjectProperty("extra_body");
    // A field that the run did not send is set to null, which removes our default.
    Json.differing(requested, plain.settings().parameters()).stream()
        .filter(field -> !plain.fields.userChose(field))
        .forEach(field -> extra.set(field, requested.get(field)));
    Endpoint same = resolve(role, stored.model(), Json.text(merged), variables);
    // The stored fields already reflect the benchmark's default temperature.
    return new Endpoint(same, same.fields, Temperature.OF_THE_DIALECT);
  }

  /** Whether the model's name alone leads to the stored address, or to one that a variable sets. */
  private static boolean leadsSomewhereChosen(
      String role, ModelSettings stored, @Nullable String arguments, Variables variables) {
    try {
      Endpoint own = offline(role, stored.model(), arguments, variables);
      return !own.routing.official() || own.settings().url().equals(stored.url());
    } catch (BadInputException hasNoAddress) {
      return false;
    }
  }

  public String role() {
    return role;
  }

  /** The model's name as the user gave it. */
  public String name() {
    return name;
  }

  /** Its server's scheme, host and port. */
  public String origin() {
    return address().origin();
  }

  public ModelSettings settings() {
    return settings(ServerQuirks.NONE);
  }

  /** The settings as they are sent to a server with these quirks. */
  ModelSettings settings(ServerQuirks quirks) {
    ObjectNode sent = fields.toSend(Json.object(), quirks);
    ObjectNode refused =
        fields.toSend(
            Json.object(),
            quirks.usualTemperature()
                ? ServerQuirks.NONE.withUsualTemperature()
                : ServerQuirks.NONE);
    refused.properties().removeIf(field -> field.getValue().equals(sent.get(field.getKey())));
    KeyRedactor secrets = credentials.secrets();
    return new ModelSettings(
        name,
        dialect().name(),
        secrets.redact(address().toString()),
        credentials.keyFrom(),
        credentials.extraNames(),
        stream,
        credentials.masked(sent),
        refused.isEmpty() ? null : credentials.masked(refused));
  }

  /** The quirks with which a stored run was made, so that its remainder is sent the same way. */
  ServerQuirks quirksOf(ModelSettings stored) {
    ServerQuirks usual = ServerQuirks.NONE.withUsualTemperature();
    ServerQuirks quirks = settings(usual).changesFrom(stored).isEmpty() ? usual : ServerQuirks.NONE;
    for (Map.Entry<String, JsonNode> field :
        requireNonNullElse(stored.refused(), Json.object()).properties()) {
      JsonNode lowered = stored.parameters().path(field.getKey());
      quirks =
          lowered.isNumber()
              ? quirks.withMaxTokens(lowered.asLong())
              : quirks.without(field.getKey());
    }
    return quirks;
  }

  /** Names the model and its fields in a journal of answers. It is the same in every release. */
  public String journalKey() {
    ObjectNode sent = settings().parameters();
    if (sent.has("max_tokens") && !fields.userChose("max_tokens")) {
      sent.put(
          "max_tokens",
          MessagesDialect.ANSWER_TOKENS + sent.at("/thinking/budget_tokens").asLong());
    }
    boolean renamed =
        routing.provider() == Provider.OPENAI
            && dialect() instanceof ChatDialect
            && !fields.userChose("max_completion_tokens");
    if (renamed) {
      WireJson.rename(sent, "max_tokens", "max_completion_tokens");
    }
    return name + Json.text(sent);
  }

  /** Encodes, once, what many conversations share. */
  public Prompt prompt(String system, List<ToolSpec> tools, ToolChoice choice) {
    return new Prompt(this, system, tools, choice);
  }

  /** A prompt with no tools. */
  public Prompt prompt(String system) {
    return prompt(system, List.of(), ToolChoice.AUTO);
  }

  RequestFields fields() {
    return fields;
  }

  String flag() {
    return "--" + role + "-llm";
  }

  ModelRoute routing() {
    return routing;
  }

  ApiDialect dialect() {
    return routing.dialect();
  }

  HttpUrl address() {
    return routing.address();
  }

  HttpTarget target() {
    return target;
  }

  Credentials credentials() {
    return credentials;
  }

  boolean streams() {
    return stream;
  }

  long timeoutMillis() {
    return timeoutMillis;
  }

  Optional<Integer> maxRetries() {
    return maxRetries;
  }

  Optional<Double> requestsPerMinute() {
    return requestsPerMinute;
  }

  @Override
  public String toString() {
    return "%s (%s) at %s".formatted(name, role, address().origin());
  }
}
