package dev.parley.engine.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.io.TextFiles;
import dev.parley.tool.ToolSpec;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One role's model: where it is, how to sign in and what to ask for. Immutable. */
public final class Endpoint {
  private static final double DEFAULT_TIMEOUT_SECONDS = 600;

  /** Time to write all of the default {@code max_tokens}. */
  private static final double THINKING_TIMEOUT_SECONDS = 1800;

  private static final List<String> OURS_TO_SET =
      List.of("model", "messages", "input", "system", "tools");

  private final String role;
  private final String name;
  private final Routing routing;
  private final Optional<Address> proxy;
  private final Optional<String> authorities;
  private final Credentials credentials;
  private final boolean stream;
  private final long timeoutMillis;
  private final Optional<Integer> maxRetries;
  private final Optional<Double> requestsPerMinute;
  private final ObjectNode chosen;
  private final boolean dropsParams;
  private final Temperature temperature;
  private final Supplier<Endpoint> asInLitellm;

  /** Where the temperature comes from when the user gives none. */
  private enum Temperature {
    OF_THE_DIALECT,
    ZERO,
    OF_THE_SERVER
  }

  /**
   * {@code litellm} is the temperature for {@link #asInLitellm}, and {@code applied} whether this
   * is that.
   */
  private Endpoint(
      String role,
      String name,
      @Nullable String json,
      Variables variables,
      boolean online,
      Temperature litellm,
      boolean applied) {
    this.role = role;
    this.name = name;
    Arguments arguments = new Arguments(flag() + "-args", json);
    temperature = applied ? litellm : Temperature.OF_THE_DIALECT;
    dropsParams = arguments.flag("drop_params").orElse(applied);
    asInLitellm = () -> new Endpoint(role, name, json, variables, online, litellm, true);
    routing = Routing.of(flag(), name, arguments, variables);
    proxy = online ? Proxies.forAddress(routing.address(), variables) : Optional.empty();
    authorities = online && routing.address().tls() ? authorities(variables) : Optional.empty();
    credentials = Credentials.of(routing, proxy, arguments, variables, online);
    stream = arguments.flag("stream").orElse(false);
    Optional<Double> timeout = arguments.number(0.001, 86_400, "timeout", "request_timeout");
    maxRetries = arguments.number(0, 1000, "num_retries", "max_retries").map(Double::intValue);
    requestsPerMinute = arguments.number(0.01, 1e9, "rpm");
    ObjectNode extraBody = arguments.object("extra_body");
    arguments.rest().remove(List.of("allowed_openai_params", "custom_llm_provider"));
    chosen = (ObjectNode) Json.merged(routing.dialect().translate(arguments.rest()), extraBody);
    timeoutMillis =
        Math.round(
            1000
                * timeout.orElse(
                    chosen.has("thinking") ? THINKING_TIMEOUT_SECONDS : DEFAULT_TIMEOUT_SECONDS));
    if (routing.provider() == Provider.OLLAMA && chosen.findValue("num_ctx") != null) {
      throw arguments.error(
          "Ollama's /v1 route ignores num_ctx, so leave it out. "
              + Advice.OLLAMA_CONTEXT.replaceFirst("\\.$", ""));
    }
    for (String field : OURS_TO_SET) {
      if (chosen.has(field)) {
        throw arguments.error(field + " is filled in by the engine, so leave it out");
      }
    }
    if (chosen.has("stream")) {
      throw arguments.error("put stream beside extra_body, not inside it");
    }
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
    return new Endpoint(
        role, model.strip(), arguments, variables, true, litellmTemperature(arguments), false);
  }

  /**
   * Like {@link #resolve}, but a missing key is no error. For a dry run or a replay, which send
   * nothing.
   */
  public static Endpoint offline(
      String role, String model, @Nullable String arguments, Variables variables) {
    return new Endpoint(
        role, model.strip(), arguments, variables, false, litellmTemperature(arguments), false);
  }

  private static Temperature litellmTemperature(@Nullable String arguments) {
    return arguments == null || arguments.isBlank() ? Temperature.ZERO : Temperature.OF_THE_SERVER;
  }

  /**
   * This model as a benchmark built on litellm calls it: at temperature 0 unless any arguments were
   * given, and with {@code drop_params} on.
   */
  public Endpoint asInLitellm() {
    return asInLitellm.get();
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
    Arguments given = new Arguments("--" + role + "-llm-args", arguments);
    ObjectNode merged = given.rest().deepCopy();
    if (!stored.url().isEmpty()
        && given.text("api_base", "base_url").isEmpty()
        && !leadsSomewhereChosen(role, stored, arguments, variables)) {
      if (Address.parse(stored.url()).filter(Address::isLoopback).isEmpty()) {
        throw given.error(
            "the run reached %s at %s. Give that address, or your own, as api_base"
                .formatted(stored.model(), Wire.excerpt(stored.url(), 200)));
      }
      merged.put("api_base", stored.url());
    }
    if (!merged.has("dialect") && !stored.url().isEmpty()) {
      merged.put("dialect", stored.dialect());
    }
    Endpoint plain = offline(role, stored.model(), Json.text(merged), variables);
    ObjectNode effective = plain.settings().parameters();
    ObjectNode extra = Json.object();
    ObjectNode requested = stored.requested().without("num_ctx");
    requested.forEachEntry(
        (field, value) -> {
          if (!Json.same(value, effective.path(field))) {
            extra.set(field, value);
          }
        });
    effective
        .fieldNames()
        .forEachRemaining(
            field -> {
              if (!requested.has(field)) {
                extra.putNull(field);
              }
            });
    plain.chosen.fieldNames().forEachRemaining(extra::remove);
    merged.withObjectProperty("extra_body").setAll(extra);
    return new Endpoint(
        role,
        stored.model(),
        Json.text(merged),
        variables,
        true,
        Temperature.OF_THE_DIALECT,
        false);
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

  /** The certificates that {@code SSL_CERT_FILE} names, in PEM form. */
  public static Optional<String> authorities(Variables variables) {
    return variables.get("SSL_CERT_FILE").map(Endpoint::certificates);
  }

  private static String certificates(String file) {
    String pem;
    try {
      pem = TextFiles.read(Path.of(file));
    } catch (BadInputException e) {
      throw new BadInputException("SSL_CERT_FILE: " + e.getMessage(), e);
    }
    if (!pem.contains("-----BEGIN CERTIFICATE-----")) {
      throw new BadInputException("SSL_CERT_FILE: " + file + " holds no certificate in PEM form.");
    }
    return pem;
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
    return settings(Quirks.NONE);
  }

  /** The settings as they are sent to a server with these quirks. */
  ModelSettings settings(Quirks quirks) {
    ObjectNode sent = parameters(Json.object(), quirks);
    ObjectNode refused =
        parameters(
            Json.object(),
            quirks.usualTemperature() ? Quirks.NONE.withUsualTemperature() : Quirks.NONE);
    refused.properties().removeIf(field -> field.getValue().equals(sent.get(field.getKey())));
    Secrets secrets = credentials.secrets();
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
  Quirks quirksOf(ModelSettings stored) {
    Quirks usual = Quirks.NONE.withUsualTemperature();
    Quirks quirks = settings(usual).changesFrom(stored).isEmpty() ? usual : Quirks.NONE;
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
    ObjectNode fields = settings().parameters();
    if (fields.has("max_tokens") && !userChose("max_tokens")) {
      fields.put(
          "max_tokens",
          MessagesDialect.ANSWER_TOKENS + fields.at("/thinking/budget_tokens").asLong());
    }
    boolean renamed =
        routing.provider() == Provider.OPENAI
            && dialect() instanceof ChatDialect
            && !chosen.has("max_completion_tokens");
    if (renamed) {
      Wire.rename(fields, "max_tokens", "max_completion_tokens");
    }
    return name + Json.text(fields);
  }

  /** Encodes, once, what many conversations share. */
  public Prompt prompt(String system, List<ToolSpec> tools, ToolChoice choice) {
    return new Prompt(this, system, tools, choice);
  }

  /** A prompt with no tools. */
  public Prompt prompt(String system) {
    return prompt(system, List.of(), ToolChoice.AUTO);
  }

  /**
   * Our defaults, less those the server refused, under the user's choices. Null removes a field.
   */
  ObjectNode parameters(ObjectNode moreDefaults, Quirks quirks) {
    ObjectNode fields = dialect().defaults(chosen).setAll(moreDefaults);
    if (temperature != Temperature.OF_THE_DIALECT && !quirks.usualTemperature()) {
      fields.put("temperature", temperature == Temperature.ZERO ? Integer.valueOf(0) : null);
    }
    if (fields.path("max_tokens").asLong() > quirks.maxTokens()) {
      fields.put("max_tokens", quirks.maxTokens());
    }
    fields.remove(quirks.refused());
    fields.setAll(chosen);
    if (dropsParams) {
      fields.remove(quirks.refused());
    }
    fields.removeNulls();
    return fields;
  }

  boolean dropsParams() {
    return dropsParams;
  }

  boolean userChose(String field) {
    return chosen.has(field);
  }

  String flag() {
    return "--" + role + "-llm";
  }

  Routing routing() {
    return routing;
  }

  Dialect dialect() {
    return routing.dialect();
  }

  Address address() {
    return routing.address();
  }

  Optional<Address> proxy() {
    return proxy;
  }

  Optional<String> authorities() {
    return authorities;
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
