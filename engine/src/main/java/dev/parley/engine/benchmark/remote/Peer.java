package dev.parley.engine.benchmark.remote;

import static java.util.concurrent.CompletableFuture.failedFuture;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.model.http.KeyRedactor;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * What every transport knows of the back end that it reaches.
 *
 * @param name for messages, with no secret in it
 * @param timeout for one request
 * @param maxBytes of one answer
 * @param secrets masked in all that the back end says
 */
public record Peer(String name, Duration timeout, int maxBytes, KeyRedactor secrets) {
  /** {@code what} follows the name, and has no full stop. */
  public Backend.Unavailable failure(String what, boolean sent) {
    return new Backend.Unavailable(secrets.redact("The back end " + name + " " + what + "."), sent);
  }

  Backend.Unavailable tooLarge() {
    return failure("gave an answer over the limit of " + (maxBytes >> 20) + " MiB", true);
  }

  <T> CompletableFuture<T> within(Duration limit, String request, CompletableFuture<T> answer) {
    return answer
        .orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS)
        .exceptionallyCompose(
            thrown ->
                failedFuture(
                    Futures.cause(thrown) instanceof TimeoutException
                        ? failure(
                            "did not answer %s within %s s"
                                .formatted(
                                    request,
                                    BigDecimal.valueOf(limit.toMillis(), 3)
                                        .stripTrailingZeros()
                                        .toPlainString()),
                            true)
                        : thrown));
  }

  String masked(String text) {
    return secrets.redact(TextNode.valueOf(text)).asText();
  }

  /** The start of something that the back end said, on one line. */
  public String quoted(String text) {
    String line = masked(text).strip().replaceAll("\\s+", " ");
    return line.length() > 300 ? line.substring(0, 300) + "…" : line;
  }
}
