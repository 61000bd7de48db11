package dev.parley.engine.model.config;

import dev.parley.engine.model.http.HttpTarget;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads the variables for proxies and trusted certificates, which Vert.x ignores. */
public final class NetworkSettings {
  private NetworkSettings() {}

  /** The address with its proxy and, only if it uses TLS, the authorities to trust. */
  public static HttpTarget target(
      HttpUrl address, Variables variables, Map<String, String> headers) {
    return new HttpTarget(
        address,
        forAddress(address, variables).orElse(null),
        address.tls() ? authorities(variables).orElse(null) : null,
        headers);
  }

  /** The proxy through which this address is reached. */
  public static Optional<HttpUrl> forAddress(HttpUrl address, Variables variables) {
    List<String> names =
        address.tls() ? List.of("https_proxy", "HTTPS_PROXY") : List.of("http_proxy", "HTTP_PROXY");
    Optional<String> name = variables.firstSet(names);
    String exempt = variables.first(List.of("no_proxy", "NO_PROXY")).orElse("");
    if (name.isEmpty()
        || (!address.tls() && address.isLoopback())
        || Arrays.stream(exempt.split("[,\\s]+")).anyMatch(entry -> covers(entry, address))) {
      return Optional.empty();
    }
    String url = variables.get(name.get()).orElseThrow();
    Optional<HttpUrl> proxy = HttpUrl.parse(url.contains("://") ? url : "http://" + url);
    if (proxy.isEmpty() || proxy.get().tls()) {
      throw new BadInputException(
          "%s must look like http://host:port. To go without a proxy, add %s to NO_PROXY."
              .formatted(name.get(), address.host()));
    }
    return proxy;
  }

  /** The certificates that {@code SSL_CERT_FILE} names, in PEM form. */
  public static Optional<String> authorities(Variables variables) {
    return variables.get("SSL_CERT_FILE").map(NetworkSettings::certificates);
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

  private static boolean covers(String entry, HttpUrl address) {
    if (entry.equals("*")) {
      return true;
    }
    if (entry.contains("/")) {
      return inRange(entry, address.host());
    }
    String name =
        entry
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^\\*?\\.", "")
            .replaceFirst("(?<!:):" + address.port() + "$", "");
    return name.equals(address.host())
        || name.equals(address.bareHost())
        || (!name.isEmpty() && address.host().endsWith("." + name));
  }

  private static boolean inRange(String range, String host) {
    String quad = "\\d{1,3}(\\.\\d{1,3}){3}";
    if (!host.matches(quad) || !range.matches(quad + "/([12]?\\d|3[0-2])")) {
      return false;
    }
    int slash = range.indexOf('/');
    int hostBits = 32 - Integer.parseInt(range.substring(slash + 1));
    return number(range.substring(0, slash)) >> hostBits == number(host) >> hostBits;
  }

  private static long number(String quad) {
    return Arrays.stream(quad.split("\\."))
        .mapToLong(Long::parseLong)
        .reduce(0, (high, low) -> high * 256 + low);
  }
}
