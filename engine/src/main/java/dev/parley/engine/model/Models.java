package dev.parley.engine.model;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.model.config.ModelRoute;
import dev.parley.engine.model.dialect.ChatDialect;
import dev.parley.engine.model.http.HttpExchange;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.engine.model.http.ResponseMemoryLimit;
import dev.parley.engine.model.limit.ConcurrencyLimit;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.model.limit.RequestQueue;
import dev.parley.engine.model.limit.ServerStats;
import dev.parley.value.BadInputException;
import io.soabase.recordbuilder.core.RecordBuilder;
import io.vertx.core.Vertx;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The state that a run's clients share: request queues, learned quirks, statistics and keys to
 * hide.
 */
public final class Models {
  /** Where the limit starts when the user sets no ceiling. */
  private static final int CAUTIOUS_START = 8;

  /** How far the limit climbs when the user sets no ceiling. */
  public static final int DEFAULT_CEILING = 256;

  /**
   * Settings for all roles.
   *
   * @param ceiling the most conversations to open, where the limit also starts; if null, the limit
   *     starts low and climbs
   * @param requestsPerMinute for each server; a role's {@code rpm} argument can lower it
   * @param notices told once, on any thread, of each warning and each change made to suit a server
   * @param queues by server, for runs that share each server's limits; null for a run by itself
   */
  @RecordBuilder
  public record Options(
      @Nullable Integer ceiling,
      @Nullable Double requestsPerMinute,
      Prices prices,
      Delays delays,
      Consumer<String> notices,
      @Nullable Map<String, RequestQueue> queues)
      implements ModelsOptionsBuilder.With {

    public static Options defaults() {
      return new Options(null, null, Prices.none(), Delays.real(), notice -> {}, null);
    }

    /** For several runs at once, which then keep to each server's limits together. */
    public Options shared() {
      return withQueues(new HashMap<>());
    }
  }

  private final Options options;
  private final int ceiling;
  private final KeyRedactor secrets;
  private final ResponseMemoryLimit memory =
      new ResponseMemoryLimit(
          Math.max(HttpExchange.MAX_BODY_BYTES, Runtime.getRuntime().maxMemory() / 16));
  private final Map<String, RequestQueue> origins = new LinkedHashMap<>();
  private final Map<Endpoint, EndpointState> states = new HashMap<>();
  private final Set<String> notices = ConcurrentHashMap.newKeySet();

  public Models(List<Endpoint> endpoints, Options options) {
    this.options = options;
    this.ceiling = Objects.requireNonNullElse(options.ceiling(), DEFAULT_CEILING);
    double rate = Objects.requireNonNullElse(options.requestsPerMinute(), Double.POSITIVE_INFINITY);
    if (ceiling < 1 || !(rate > 0)) {
      throw new BadInputException("The concurrency and the requests a minute must be above zero.");
    }
    this.secrets =
        new KeyRedactor(
            endpoints.stream().flatMap(e -> e.credentials().secrets().keys().stream()).toList());
    int start = options.ceiling() == null ? CAUTIOUS_START : ceiling;
    Map<String, RequestQueue> queues =
        Objects.requireNonNullElseGet(options.queues(), HashMap::new);
    for (Endpoint endpoint : endpoints) {
      String name = endpoint.address().origin();
      double lowestRate =
          endpoints.stream()
              .filter(other -> other.address().origin().equals(name))
              .flatMap(other -> other.requestsPerMinute().stream())
              .reduce(rate, Math::min);
      RequestQueue origin =
          queues.computeIfAbsent(
              name,
              key ->
                  new RequestQueue(
                      name, new ConcurrencyLimit(start, ceiling), lowestRate, options.delays()));
      origins.put(name, origin);
      states.put(endpoint, new EndpointState(origin));
      ModelRoute routing = endpoint.routing();
      if (routing.isNamed("claude")
          && routing.dialect() instanceof ChatDialect
          && !endpoint.settings().parameters().has("cache_control")) {
        notice(
            endpoint,
            "Claude gets no cache marks this way, so it costs more. Behind a litellm proxy, name it anthropic/%s and give the proxy's address as api_base."
                .formatted(routing.model()));
      }
    }
  }

  /** Sends this role's requests as they were sent in the run that is being resumed. */
  public void resume(String role, ModelSettings stored) {
    states.forEach(
        (endpoint, state) -> {
          if (endpoint.role().equals(role)) {
            state.learn(none -> endpoint.quirksOf(stored));
          }
        });
  }

  /** What is being sent for this role, if it is one of these models. */
  public Optional<ModelSettings> sent(String role) {
    return states.entrySet().stream()
        .filter(model -> model.getKey().role().equals(role))
        .findFirst()
        .map(model -> model.getKey().settings(model.getValue().quirks()));
  }

  /** A client with its own connections, for one lane. */
  public ModelClient client(Vertx vertx) {
    return new ModelClient(vertx, this);
  }

  /** How many conversations the servers can keep busy now: from 1 to the ceiling. Cheap to ask. */
  public int conversations() {
    if (origins.isEmpty()) {
      return ceiling;
    }
    long lowest = ceiling;
    for (RequestQueue origin : origins.values()) {
      lowest = Math.min(lowest, origin.limit());
    }
    // A conversation waits on one server at a time.
    return (int) Math.min(ceiling, lowest * origins.size());
  }

  /** The text with every role's keys masked. Replies and failures already are. */
  public String redact(String text) {
    return secrets.redact(text);
  }

  public List<ServerStats> reports() {
    return origins.values().stream().map(RequestQueue::report).toList();
  }

  void notice(Endpoint endpoint, String text) {
    String notice = redact(endpoint.name() + " (" + endpoint.role() + "): " + text);
    if (notices.add(notice)) {
      options.notices().accept(notice);
    }
  }

  EndpointState state(Endpoint endpoint) {
    return requireNonNull(states.get(endpoint), "This endpoint was not given to Models");
  }

  Options options() {
    return options;
  }

  ResponseMemoryLimit memory() {
    return memory;
  }

  KeyRedactor secrets() {
    return secrets;
  }
}
