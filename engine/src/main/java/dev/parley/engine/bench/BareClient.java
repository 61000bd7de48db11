package dev.parley.engine.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.command.Jit;
import dev.parley.engine.net.EventLoops;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A baseline client. It sends the same requests, already encoded, and parses the replies, with no
 * tools, scoring or storage. It is a program of its own.
 */
public final class BareClient {
  private final HttpClient client;
  private final RequestOptions options;
  private final List<List<Buffer>> conversations;
  private final AtomicInteger started;
  private final int total;

  private BareClient(
      String server,
      List<List<Buffer>> conversations,
      AtomicInteger started,
      int total,
      int atOnce) {
    this.client = EventLoops.single().createHttpClient(new PoolOptions().setHttp1MaxSize(atOnce));
    this.options =
        new RequestOptions()
            .setMethod(HttpMethod.POST)
            .setAbsoluteURI(server + "/v1/chat/completions");
    this.conversations = conversations;
    this.started = started;
    this.total = total;
  }

  /** Takes the server's address, how many conversations to hold, and how many at once. */
  public static void main(String[] args) throws IOException {
    Jit.suitTheMachine();
    List<List<Buffer>> conversations;
    try (InputStream in = URI.create(args[0] + "/recorded").toURL().openStream()) {
      conversations =
          Json.MAPPER
              .readTree(in)
              .valueStream()
              .map(
                  bodies -> bodies.valueStream().map(body -> Buffer.buffer(body.asText())).toList())
              .toList();
    }
    int atOnce = Integer.parseInt(args[2]);
    AtomicInteger started = new AtomicInteger();
    List<BareClient> lanes =
        Stream.generate(
                () ->
                    new BareClient(
                        args[0], conversations, started, Integer.parseInt(args[1]), atOnce))
            .limit(Runtime.getRuntime().availableProcessors())
            .toList();
    Future.all(
            IntStream.range(0, atOnce)
                .mapToObj(place -> lanes.get(place % lanes.size()).keepGoing())
                .toList())
        .await();
  }

  private Future<Void> keepGoing() {
    Promise<Void> done = Promise.promise();
    next(List.of(), done);
    return done.future();
  }

  private void next(List<Buffer> left, Promise<Void> done) {
    if (left.isEmpty()) {
      int number = started.getAndIncrement();
      if (number < total) {
        next(conversations.get(number % conversations.size()), done);
      } else {
        done.complete();
      }
      return;
    }
    client
        .request(options)
        .compose(request -> request.send(left.get(0)).compose(HttpClientResponse::body))
        .map(reply -> JsonInput.read("The reply", reply.getBytes(), JsonNode.class))
        .onComplete(reply -> next(left.subList(1, left.size()), done), done::fail);
  }
}
