package dev.parley.engine.model.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.model.http.KeyRedactor;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The headers that a role sends, and every value among its settings that must stay secret.
 *
 * @param keyFrom the argument or variable that the key came from
 */
public record Credentials(
    Map<String, String> headers,
    List<String> extraNames,
    @Nullable String keyFrom,
    KeyRedactor secrets) {
  private static final Pattern SECRET_HEADER =
      Pattern.compile("(?i)auth|key|token|secret|cookie|passw|credential|signature|^sig$|^code$");
  private static final Pattern SECRET_FIELD =
      Pattern.compile(
          "(?i)(api|access|secret|private)[-_]?key|secret|passw|credential|authorization"
              + "|(access|auth|api|bearer|session|ad)[-_]?token|^(key|token)$");
  private static final Pattern TOKEN = Pattern.compile("(?=.*\\d)(?=.*\\p{Alpha})[\\w+/=.-]{12,}");
  private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
  private static final Pattern HEADER_VALUE = Pattern.compile("[ -~]*");
  private static final Set<String> FRAMING = Set.of("content-length", "transfer-encoding");
  private static final String REFERENCE = "os.environ/";

  public static Credentials of(
      ModelRoute routing,
      Optional<HttpUrl> proxy,
      ModelArguments arguments,
      Variables variables,
      boolean online) {
    Provider provider = routing.provider();
    Optional<String> given = arguments.text("api_key");
    Optional<String> variable =
        arguments
            .text("api_key_env")
            .or(
                () ->
                    given
                        .filter(k -> k.startsWith(REFERENCE))
                        .map(k -> k.substring(REFERENCE.length())));
    if (online && variable.isPresent() && variable.flatMap(variables::get).isEmpty()) {
      throw arguments.error("the variable that it names for the key is not set");
    }
    if (variable.isEmpty() && given.isEmpty() && !isAnotherProvidersHost(routing)) {
      variable = variables.firstSet(provider.keyVariables());
    }
    Optional<String> key = variable.flatMap(variables::get).or(() -> given);
    String keyFrom = variable.orElse(given.isPresent() ? "api_key" : null);

    List<String> secrets = new ArrayList<>();
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    headers.put("content-type", "application/json");
    headers.put("user-agent", "parley");
    headers.putAll(routing.dialect().headers());
    if (key.isPresent()) {
      if (!HEADER_VALUE.matcher(key.get()).matches()) {
        throw arguments.error(
            "the key in " + keyFrom + " holds a line break or a character outside ASCII");
      }
      secrets.add(key.get());
      if (provider == Provider.AZURE) {
        headers.put("api-key", key.get());
      } else if (provider == Provider.ANTHROPIC && !"ANTHROPIC_AUTH_TOKEN".equals(keyFrom)) {
        headers.put("x-api-key", key.get());
      } else {
        headers.put("authorization", "Bearer " + key.get());
      }
    }
    String login = routing.address().login();
    if (login != null) {
      headers.put("authorization", "Basic " + basic(login));
    }
    List<String> extraNames = addExtraHeaders(arguments, headers, secrets);
    if (online
        && key.isEmpty()
        && extraNames.isEmpty()
        && routing.official()
        && !provider.isSelfHosted()) {
      throw arguments.error(
          "there is no key. Set %s in the environment or in .env, or give api_key"
              .formatted(provider.keyVariables().get(0)));
    }
    addSecretsOf(routing.address(), secrets);
    proxy.ifPresent(address -> addSecretsOf(address, secrets));
    addSecretFields(arguments.rest(), secrets);
    return new Credentials(headers, extraNames, keyFrom, new KeyRedactor(secrets));
  }

  /** A header's value as a person may see it. */
  public String shown(String name, String value) {
    boolean extra = extraNames.stream().anyMatch(name::equalsIgnoreCase);
    return extra || SECRET_HEADER.matcher(name).find() ? KeyRedactor.MASK : value;
  }

  /** A copy of the request's fields with every secret one masked, however short. */
  public ObjectNode masked(ObjectNode fields) {
    ObjectNode copy = secrets.redact(fields).deepCopy();
    maskSecretFields(copy);
    return copy;
  }

  private static void maskSecretFields(JsonNode node) {
    node.properties().stream()
        .filter(Credentials::isSecret)
        .forEach(field -> field.setValue(TextNode.valueOf(KeyRedactor.MASK)));
    node.forEach(Credentials::maskSecretFields);
  }

  private static boolean isSecret(Map.Entry<String, JsonNode> field) {
    return field.getValue().isTextual() && SECRET_FIELD.matcher(field.getKey()).find();
  }

  /** With {@code openai/x} aimed at OpenRouter, OPENAI_API_KEY is the wrong key to hand over. */
  private static boolean isAnotherProvidersHost(ModelRoute routing) {
    return Provider.hosting(routing.address())
        .filter(host -> host != routing.provider())
        .isPresent();
  }

  private static List<String> addExtraHeaders(
      ModelArguments arguments, Map<String, String> headers, List<String> secrets) {
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, JsonNode> header :
        arguments.object("extra_headers", "headers").properties()) {
      String name = header.getKey();
      String value = header.getValue().asText().strip();
      if (!HEADER_NAME.matcher(name).matches() || FRAMING.contains(name.toLowerCase(Locale.ROOT))) {
        throw arguments.error(
            "entry " + (names.size() + 1) + " of extra_headers has a name that cannot be sent");
      }
      if (!header.getValue().isValueNode()
          || header.getValue().isNull()
          || !HEADER_VALUE.matcher(value).matches()) {
        throw arguments.error("the header " + name + " must be one line of ASCII text");
      }
      names.add(name);
      headers.put(name, value);
      String bare = value.replaceFirst("(?i)^(bearer|basic|token|key|api-?key) +", "");
      if (SECRET_HEADER.matcher(name).find() || TOKEN.matcher(bare).matches()) {
        secrets.add(bare);
      }
    }
    return names;
  }

  public static void addSecretsOf(HttpUrl address, List<String> secrets) {
    String login = address.login();
    if (login != null) {
      secrets.add(login.substring(login.indexOf(':') + 1));
      secrets.add(basic(login));
    }
    for (String field : address.query()) {
      String name = field.substring(0, Math.max(0, field.indexOf('=')));
      String value = field.substring(field.indexOf('=') + 1);
      if (SECRET_HEADER.matcher(name).find()
          || (!name.equals("api-version") && TOKEN.matcher(value).matches())) {
        secrets.add(value);
        secrets.add(HttpUrl.decoded(value));
      }
    }
  }

  private static void addSecretFields(JsonNode node, List<String> secrets) {
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      if (isSecret(field)) {
        secrets.add(field.getValue().textValue());
      }
    }
    node.forEach(child -> addSecretFields(child, secrets));
  }

  public static String basic(String login) {
    return Base64.getEncoder()
        .encodeToString((login.contains(":") ? login : login + ":").getBytes(UTF_8));
  }

  @Override
  public String toString() {
    return "Credentials[" + keyFrom + "]";
  }
}
