package dev.parley.engine.benchmark.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.remote.Connector;
import dev.parley.engine.benchmark.remote.OpenApi;
import dev.parley.engine.benchmark.remote.Peer;
import dev.parley.engine.model.config.NetworkSettings;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.http.HttpTarget;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.generator.text.LineNumberedTree;
import dev.parley.io.TextFiles;
import dev.parley.value.JsonInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads where a folder's back end is, with each {@code ${NAME}} taken from the environment. */
final class BackendAddress {
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)(?::-([^}]*))?}");
  private static final Pattern SECRET_NAME =
      Pattern.compile("(?i)key|token|secret|pass|pwd|auth|credential|cookie");
  private static final double USUAL_SECONDS = 60;
  private static final int MAX_ANSWER_BYTES = 4 << 20;

  private final ConfigFile file;
  private final FolderConfig.BackendConfig config;
  private final Variables variables;
  private final List<String> secrets = new ArrayList<>();

  private BackendAddress(ConfigFile file, Variables variables) {
    this.file = file;
    this.config = file.backend();
    this.variables = variables;
  }

  /** Empty for a folder that has only canned results. Blocks to fetch an OpenAPI description. */
  static Optional<Connector> connector(ConfigFile file, Variables variables) {
    return new BackendAddress(file, variables).connector();
  }

  private Optional<Connector> connector() {
    if (config.mcp() != null) {
      HttpTarget server = target("backend.mcp", config.mcp());
      return Optional.of(new Connector(new Connector.McpServer(server), peer(shown(config.mcp()))));
    }
    if (config.openapi() != null) {
      return Optional.of(service(config.openapi()));
    }
    return config.command().isEmpty() ? Optional.empty() : Optional.of(command());
  }

  private Connector command() {
    List<String> written =
        config.command().size() == 1
            ? List.of(config.command().get(0).strip().split("\\s+", -1))
            : config.command();
    List<String> words = new ArrayList<>();
    // The first is a program's path, which is no secret.
    written.forEach(word -> words.add(filled("backend.command", word, !words.isEmpty())));
    if (words.get(0).contains("/")) {
      words.set(0, file.folder().toAbsolutePath().resolve(words.get(0)).toString());
    }
    Map<String, String> environment = filled("backend.env", config.env());
    return new Connector(
        new Connector.Command(words, file.folder(), environment),
        peer("`" + String.join(" ", written) + "`"));
  }

  private Connector service(String written) {
    boolean fetched = isUrl(filled("backend.openapi", written, false));
    if (config.url() == null && !fetched) {
      // A description's own servers are most often the live ones.
      throw file.error("backend.openapi", "give the service's address as url");
    }
    String source = fetched ? shown(written) : file.folder().resolve(written).toString();
    String text =
        fetched
            ? Connector.fetch(target("backend.openapi", written), peer(source, TextFiles.MAX_BYTES))
            : TextFiles.read(file.folder().resolve(filled("backend.openapi", written, false)));
    OpenApi description =
        new OpenApi(
            source,
            text.stripLeading().startsWith("{")
                ? JsonInput.read(source, text, JsonNode.class)
                : new LineNumberedTree(source, text).document(),
            config.headers().keySet());
    String url =
        requireNonNullElse(config.url(), written.replaceFirst("(?<!/)/[^/?]+(\\?.*)?$", "$1"));
    HttpTarget server = target("backend.url", url);
    return new Connector(new Connector.Service(server, description), peer(shown(url)));
  }

  private HttpTarget target(String setting, String written) {
    HttpUrl url =
        HttpUrl.parse(filled(setting, written, true))
            .orElseThrow(
                () -> file.error(setting, "expected an address such as http://localhost:9000"));
    Map<String, String> headers = filled("backend.headers", config.headers());
    headers.forEach(
        (name, value) -> {
          if (!name.matches("[\\w-]+") || !value.matches("[ -~]*")) {
            throw file.error("backend.headers", name + " must be plain ASCII text on one line");
          }
        });
    String login = url.login();
    if (login != null) {
      String encoded = Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
      secrets.addAll(List.of(encoded, login.replaceFirst(".*?:", "")));
      headers.putIfAbsent("Authorization", "Basic " + encoded);
    }
    return NetworkSettings.target(url, variables, headers);
  }

  private Map<String, String> filled(String setting, Map<String, String> written) {
    Map<String, String> filled = new TreeMap<>();
    written.forEach((name, value) -> filled.put(name, filled(setting, value, true)));
    return filled;
  }

  private String filled(String setting, String written, boolean secret) {
    return VARIABLE
        .matcher(written)
        .replaceAll(
            found -> {
              Optional<String> set = variables.get(found.group(1));
              set.filter(value -> secret && !isPlainAddress(value) && !isSetting(found, value))
                  .ifPresent(secrets::add);
              return Matcher.quoteReplacement(
                  set.or(() -> Optional.ofNullable(found.group(2)))
                      .orElseThrow(
                          () ->
                              file.error(
                                  setting, "the variable " + found.group(1) + " is not set")));
            });
  }

  /** Results may hold a setting's value, such as a mail domain, and must keep it. */
  private static boolean isSetting(MatchResult variable, String value) {
    String fallback = variable.group(2);
    return fallback != null
        && !fallback.isEmpty()
        && !SECRET_NAME.matcher(variable.group(1)).find()
        && !value.matches("(?s).*(://.*[@?]|=).*");
  }

  private static boolean isUrl(String text) {
    return text.matches("(?is)https?://.*");
  }

  /** Results may link to it, and must not be masked for that. */
  private static boolean isPlainAddress(String value) {
    return value.matches("(?i)https?://[^/@?]+/?");
  }

  private static String shown(String written) {
    return HttpUrl.parse(written)
        .map(HttpUrl::toString)
        .orElse(written.replaceAll("//[^/]*@", "//").replaceFirst("\\?.*", ""));
  }

  private Peer peer(String name) {
    return peer(name, MAX_ANSWER_BYTES);
  }

  private Peer peer(String name, int maxBytes) {
    long millis = Math.round(1000 * requireNonNullElse(config.timeout(), USUAL_SECONDS));
    return new Peer(name, Duration.ofMillis(millis), maxBytes, new KeyRedactor(secrets));
  }
}
