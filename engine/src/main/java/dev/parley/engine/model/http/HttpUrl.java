package dev.parley.engine.model.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where requests go.
 *
 * @param target the path and query
 * @param login the user and password that the URL held
 */
public record HttpUrl(boolean tls, String host, int port, String target, @Nullable String login) {
  private static final Pattern URL =
      Pattern.compile(
          "(?i)(https?)://(?:([^/?#]*)@)?(\\[[0-9a-f:.]+]|[\\w.-]+)(?::(\\d{1,5}))?"
              + "((?:[/?][!-~&&[^#]]*)?)(?:#.*)?");
  private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");

  /** Unlike {@code URI}, this accepts the underscores that container names have. */
  public static Optional<HttpUrl> parse(String url) {
    Matcher parts = URL.matcher(url);
    if (!parts.matches()) {
      return Optional.empty();
    }
    boolean tls = parts.group(1).length() == "https".length();
    int port = parts.group(4) == null ? defaultPort(tls) : Integer.parseInt(parts.group(4));
    String host = parts.group(3).toLowerCase(Locale.ROOT);
    String login = parts.group(2) == null ? null : decoded(parts.group(2));
    return port < 1 || port > 65_535
        ? Optional.empty()
        : Optional.of(new HttpUrl(tls, host, port, parts.group(5), login));
  }

  public String origin() {
    return (tls ? "https://" : "http://") + host + (port == defaultPort(tls) ? "" : ":" + port);
  }

  /** The host without the brackets of an IPv6 address. */
  public String bareHost() {
    return host.startsWith("[") ? host.substring(1, host.length() - 1) : host;
  }

  public boolean isLoopback() {
    return LOOPBACK.matcher(host).matches();
  }

  /** The path with no final slash. */
  public String path() {
    return target.replaceFirst("\\?.*", "").replaceFirst("/+$", "");
  }

  public List<String> query() {
    int mark = target.indexOf('?');
    return mark < 0 || mark == target.length() - 1
        ? List.of()
        : List.of(target.substring(mark + 1).split("&", -1));
  }

  public HttpUrl at(String path, List<String> query) {
    return new HttpUrl(
        tls, host, port, query.isEmpty() ? path : path + "?" + String.join("&", query), login);
  }

  /** The URL without its login, and without any value in its query that could be a key. */
  @Override
  public String toString() {
    return origin()
        + target.replaceAll("([?&](?!api-version=)[^=&]*=)[^&]*", "$1" + KeyRedactor.MASK);
  }

  public static String decoded(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return text; // A bare percent sign, as people type in passwords.
    }
  }

  private static int defaultPort(boolean tls) {
    return tls ? 443 : 80;
  }
}
