package dev.parley.engine.fleet;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.model.config.NetworkSettings;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.net.EventLoops;
import dev.parley.value.BadInputException;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.net.PemTrustOptions;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.ProtocolVersion;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.RedisOptions;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A connection to Redis or Valkey for one thread that may wait, which is never an event loop. */
public final class RedisLink implements AutoCloseable {
  public static final String PASSWORD_VARIABLE = "REDIS_PASSWORD";

  private static final Pattern URL =
      Pattern.compile(
          "(?i)(redis|valkey)(s?)://(?:(?:([^:/]*):)?(.*)@)?((?:\\[[0-9a-f:.]+]|[\\w.-]+)(?::\\d{1,5})?)(/\\d*)?");
  private static final Pattern LOGIN_REFUSED =
      Pattern.compile("WRONGPASS|NOAUTH|NOPERM|invalid password|without any password");
  private static final int PATIENCE_SECONDS = 20;

  /** A Redis command failed. The failure may be temporary, and Redis may have lost its data. */
  static final class Unavailable extends RuntimeException {
    Unavailable(String message) {
      super(message, null, false, false);
    }
  }

  /**
   * The client logs a stack trace for each lost connection. A logger is dropped unless it is held.
   */
  private final Logger clientLog = Logger.getLogger("io.vertx.redis");

  private final String shown;
  private final List<String> secrets = new ArrayList<>();
  private final RedisOptions options =
      new RedisOptions()
          .setPreferredProtocolVersion(ProtocolVersion.RESP2)
          .setMaxPoolSize(1)
          .setMaxWaitingHandlers(4_096);
  private final Vertx vertx;
  private @Nullable Redis client;

  /** Touches no network. */
  public RedisLink(String url, Variables variables) {
    Matcher parts = URL.matcher(url.strip());
    if (!parts.matches()) {
      throw new BadInputException(
          "--fleet must be like redis://host:6379, or rediss://user:password@host:6380/0 with TLS.");
    }
    boolean tls = !parts.group(2).isEmpty();
    shown =
        (tls ? "rediss://" : "redis://")
            + parts.group(5)
            + requireNonNullElse(parts.group(6), "").replaceFirst("/$", "");
    options.setConnectionString(shown);
    Optional<String> written = Optional.ofNullable(parts.group(4)).filter(text -> !text.isEmpty());
    written.ifPresent(secrets::add);
    written
        .map(HttpUrl::decoded)
        .or(() -> variables.get(PASSWORD_VARIABLE))
        .ifPresent(
            password -> {
              secrets.add(password);
              options.setPassword(password);
            });
    Optional.ofNullable(parts.group(3))
        .filter(user -> !user.isEmpty())
        .ifPresent(user -> options.setUser(HttpUrl.decoded(user)));
    options.getNetClientOptions().setConnectTimeout(PATIENCE_SECONDS * 1000 / 2);
    if (tls) {
      options.getNetClientOptions().setSsl(true).setHostnameVerificationAlgorithm("HTTPS");
      NetworkSettings.authorities(variables)
          .ifPresent(
              pem ->
                  options
                      .getNetClientOptions()
                      .setTrustOptions(new PemTrustOptions().addCertValue(Buffer.buffer(pem))));
    }
    clientLog.setLevel(Level.OFF);
    vertx = EventLoops.single();
  }

  /** Finds a wrong address, password or certificate, or a server that is too old, at once. */
  void check() {
    try {
      if (requireNonNull(send(Command.COMMAND, "INFO", "XAUTOCLAIM")).get(0) == null) {
        throw new BadInputException(
            shown + " is too old. A fleet needs Redis 6.2 or later, or Valkey.");
      }
    } catch (Unavailable e) {
      throw new BadInputException(e.getMessage() + " Check --fleet.", e);
    }
  }

  static Request request(Command command, Object... arguments) {
    Request request = Request.cmd(command);
    Arrays.stream(arguments).forEach(argument -> request.arg(argument.toString()));
    return request;
  }

  @Nullable Response send(Command command, Object... arguments) {
    return await(redis -> redis.send(request(command, arguments)));
  }

  /** In order, and in one round trip. */
  List<@Nullable Response> send(List<Request> requests) {
    return requests.isEmpty() ? List.of() : await(redis -> redis.batch(requests));
  }

  private <T> T await(Function<Redis, Future<T>> call) {
    Redis redis = client == null ? Redis.createClient(vertx, options) : client;
    client = redis;
    try {
      return call.apply(redis)
          .toCompletionStage()
          .toCompletableFuture()
          .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
          .join();
    } catch (CompletionException e) {
      // A connection that timed out may still deliver the late answer to the next command.
      client = null;
      redis.close();
      Throwable cause = requireNonNullElse(e.getCause(), e);
      String said =
          redact(
                  cause instanceof TimeoutException
                      ? "no answer came"
                      : requireNonNullElse(cause.getMessage(), cause.toString()))
              .replaceFirst("\\.?\\s*$", "");
      if (LOGIN_REFUSED.matcher(said).find()) {
        throw new BadInputException(
            "%s refuses the login: %s. Give the password in the address, or in %s."
                .formatted(shown, said, PASSWORD_VARIABLE),
            e);
      }
      throw new Unavailable(shown + ": " + said + ".");
    }
  }

  String redact(String text) {
    // Very short passwords are not masked: they would match ordinary words, and no message quotes
    // them.
    return secrets.stream()
        .filter(secret -> secret.length() >= 8)
        .reduce(text, (rest, secret) -> rest.replace(secret, "[redacted]"));
  }

  /** The address, without its login. */
  @Override
  public String toString() {
    return shown;
  }

  @Override
  public void close() {
    vertx.close().await();
  }
}
