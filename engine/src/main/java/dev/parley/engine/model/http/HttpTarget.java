package dev.parley.engine.model.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.PemTrustOptions;
import io.vertx.core.net.ProxyOptions;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where requests are posted, through which proxy, and with which headers. */
public final class HttpTarget {
  private final HttpUrl address;
  private final @Nullable HttpUrl proxy;
  private final @Nullable String authorities;
  private final Map<String, String> headers;

  /** {@code authorities} are certificates in PEM form, or null for the JDK's own. */
  public HttpTarget(
      HttpUrl address,
      @Nullable HttpUrl proxy,
      @Nullable String authorities,
      Map<String, String> headers) {
    this.address = address;
    this.proxy = proxy;
    this.authorities = authorities;
    this.headers = headers;
  }

  HttpUrl address() {
    return address;
  }

  boolean isProxied() {
    return proxy != null;
  }

  public HttpClientOptions clientOptions() {
    HttpClientOptions options =
        new HttpClientOptions().setSsl(address.tls()).setForceSni(address.tls());
    if (authorities != null) {
      options.setTrustOptions(new PemTrustOptions().addCertValue(Buffer.buffer(authorities)));
    }
    if (proxy != null) {
      ProxyOptions through = new ProxyOptions().setHost(proxy.bareHost()).setPort(proxy.port());
      String login = proxy.login();
      if (login != null) {
        String[] parts = login.split(":", 2);
        through.setUsername(parts[0]).setPassword(parts.length > 1 ? parts[1] : "");
      }
      options.setProxyOptions(through);
    }
    return options;
  }

  public RequestOptions requestOptions() {
    return new RequestOptions()
        .setMethod(HttpMethod.POST)
        .setHost(address.host())
        .setPort(address.port())
        .setURI(address.target().startsWith("/") ? address.target() : "/" + address.target())
        .setFollowRedirects(false)
        .setHeaders(HttpHeaders.headers().addAll(headers));
  }
}
