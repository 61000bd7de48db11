package dev.parley.engine.model;

import dev.parley.engine.model.config.Credentials;
import dev.parley.engine.model.config.NetworkSettings;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.http.HttpTarget;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.net.EventLoops;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Fetches a text file, through the same proxies and certificates as a model's requests. */
public final class Download {
  private static final int TIMEOUT_SECONDS = 60;

  private Download() {}

  /** Blocks. */
  public static String text(HttpUrl address, Variables variables) {
    String login = address.login();
    HttpTarget target =
        NetworkSettings.target(
            address,
            variables,
            login == null
                ? Map.of()
                : Map.of("Authorization", "Basic " + Credentials.basic(login)));
    Vertx vertx = EventLoops.single();
    HttpClient client = vertx.createHttpClient(target.clientOptions());
    try {
      Promise<Buffer> body = Promise.promise();
      // On the event loop, so that no part of the body arrives before its handler is set.
      vertx.runOnContext(
          nothing ->
              client
                  .request(
                      target.requestOptions().setMethod(HttpMethod.GET).setFollowRedirects(true))
                  .compose(HttpClientRequest::send)
                  .compose(Download::body)
                  .onComplete(body));
      Buffer bytes =
          body.future()
              .toCompletionStage()
              .toCompletableFuture()
              .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
              .join();
      return TextFiles.decode(address.toString(), bytes.getBytes());
    } catch (CompletionException e) {
      String reason =
          e.getCause() == null || e.getCause() instanceof TimeoutException
              ? "it took over " + TIMEOUT_SECONDS + " seconds"
              : e.getCause().getMessage();
      throw new BadInputException(address + " cannot be fetched: " + reason + ".", e);
    } finally {
      client.close().eventually(vertx::close);
    }
  }

  private static Future<Buffer> body(HttpClientResponse response) {
    if (response.statusCode() != 200) {
      return Future.failedFuture("the server answered with status " + response.statusCode());
    }
    Promise<Buffer> whole = Promise.promise();
    Buffer body = Buffer.buffer();
    response.handler(
        part -> {
          if (body.length() + part.length() > TextFiles.MAX_BYTES) {
            whole.tryFail("it is over the limit of " + (TextFiles.MAX_BYTES >> 20) + " MiB");
          } else {
            body.appendBuffer(part);
          }
        });
    response.end().onComplete(nothing -> whole.tryComplete(body), whole::tryFail);
    return whole.future();
  }
}
