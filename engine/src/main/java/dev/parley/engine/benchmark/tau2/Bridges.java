package dev.parley.engine.benchmark.tau2;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.benchmark.remote.Connection;
import dev.parley.engine.benchmark.remote.Connector;
import dev.parley.engine.benchmark.remote.Peer;
import dev.parley.engine.benchmark.remote.RemoteBackend;
import dev.parley.engine.benchmark.remote.Turnstile;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.tau2.Simulation;
import dev.parley.tau2.StoredMessage;
import dev.parley.tool.Execution;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A few processes of the bridge, in the user's own interpreter, for one domain. Each holds the
 * environments of many conversations. They are only in its memory, so a process that dies is
 * started again, and a conversation's environment is rebuilt from its recorded calls.
 */
final class Bridges {
  /** Each imports τ²-bench, which takes some seconds and over 200 MB. */
  private static final int MOST_PROCESSES = 4;

  /** In one process. The one that was used longest ago makes room, and is rebuilt if it must be. */
  private static final int MOST_ENVIRONMENTS = 64;

  private static final int ATTEMPTS = 3;
  private static final Duration TIMEOUT = Duration.ofMinutes(10);
  private static final int MAX_ANSWER_BYTES = 256 << 20;
  private static final String SOURCE = "parley/bridge/tau2_bridge.py";

  private final Connector connector;
  private final Peer peer;
  private final List<Worker> processes;
  private final Map<String, CompletableFuture<Boolean>> idlePasses = new ConcurrentHashMap<>();
  private final AtomicReference<Benchmark.@Nullable Lease> loading = new AtomicReference<>();

  Bridges(Hosting.Tau2Python python, Path dataFolder, String domain) {
    ObjectNode settings = Json.object().put("domain", domain);
    settings.put("retrieval_config", python.retrievalConfig());
    settings.set("retrieval_config_kwargs", python.retrievalKwargs());
    Map<String, String> environment =
        Map.of(
            "PARLEY_BRIDGE",
            source(),
            "PARLEY_BRIDGE_SETTINGS",
            Json.text(settings),
            "TAU2_DATA_DIR",
            dataFolder.toAbsolutePath().toString(),
            "LITELLM_LOCAL_MODEL_COST_MAP",
            "True",
            "LOGURU_LEVEL",
            "ERROR",
            "PYTHONIOENCODING",
            "utf-8");
    // The source goes in a variable, so that no file is left behind.
    String start = "import base64, os; exec(base64.b64decode(os.environ.pop('PARLEY_BRIDGE')))";
    this.peer =
        new Peer(
            "τ²-bench in " + python.interpreter(),
            TIMEOUT,
            MAX_ANSWER_BYTES,
            new KeyRedactor(List.of()));
    this.connector =
        new Connector(
            new Connector.Command(
                List.of(python.interpreter(), "-c", start), python.workingFolder(), environment),
            peer);
    int count = Math.min(MOST_PROCESSES, Runtime.getRuntime().availableProcessors());
    this.processes = Stream.generate(Worker::new).limit(count).toList();
  }

  private static String source() {
    try {
      return Base64.getEncoder()
          .encodeToString(IOUtils.resourceToByteArray(SOURCE, Bridges.class.getClassLoader()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Blocks. The process stays for the run that follows, whose lease then ends it. */
  BridgedDomain describe() {
    Benchmark.Lease lease = connector.lease();
    try {
      Worker first = processes.get(0);
      String text = Futures.await(first.inTurn(line -> hook(line, "parley_tasks", Json.object())));
      BridgedDomain domain = BridgedDomain.FORMAT.read(peer.name(), text);
      loading.set(lease);
      return domain;
    } catch (RuntimeException e) {
      lease.close();
      throw e;
    }
  }

  Benchmark.Lease lease() {
    return requireNonNullElseGet(loading.getAndSet(null), connector::lease);
  }

  int processes() {
    return processes.size();
  }

  /** How many conversations fit without an environment being rebuilt. */
  int room() {
    return processes.size() * MOST_ENVIRONMENTS;
  }

  /** {@code policy} is what the agent was given, which the bridge checks. */
  RemoteBackend.Session session(ObjectNode task, String policy) {
    Worker process = idlest();
    process.load.incrementAndGet();
    String conversation = UUID.randomUUID().toString();
    AtomicBoolean open = new AtomicBoolean(true);
    return new RemoteBackend.Session() {
      @Override
      public CompletableFuture<ToolResult> call(
          Party caller, ToolCall call, List<RemoteBackend.Made> earlier) {
        return process.inTurn(
            line ->
                process
                    .holding(line, conversation, () -> opening(conversation, task, policy, earlier))
                    .thenCompose(held -> answer(line, conversation, caller, call)));
      }

      @Override
      public void close() {
        if (open.getAndSet(false)) {
          process.load.decrementAndGet();
          process.ended.add(conversation);
        }
      }
    };
  }

  private static ObjectNode opening(
      String conversation, ObjectNode task, String policy, List<RemoteBackend.Made> earlier) {
    List<Message> calls = new ArrayList<>();
    for (RemoteBackend.Made made : earlier) {
      Message.Result result = made.result().message();
      calls.addAll(List.of(new Message.Calls(result.party(), List.of(made.call()), null), result));
    }
    ObjectNode arguments =
        Json.object()
            .put("conversation", conversation)
            .put("policy_sha256", Digests.sha256(policy));
    arguments.set("task", task);
    return arguments.set("calls", Json.tree(StoredMessage.of(calls)));
  }

  private CompletableFuture<ToolResult> answer(
      Connection line, String conversation, Party caller, ToolCall call) {
    ObjectNode meta = Connection.meta(conversation).put("parley/call", call.id());
    meta.set("parley/caller", Json.tree(caller));
    return line.call(call.name(), StoredMessage.Call.of(caller, call).arguments(), meta)
        .thenApply(
            output ->
                new ToolResult(
                    new Message.Result(
                        caller, call.id(), content(call.name(), output), output.error()),
                    output.error() ? Execution.Outcome.REFUSED : Execution.Outcome.DONE,
                    List.of()));
  }

  /** τ²-bench's {@code reward_info}. */
  CompletableFuture<JsonNode> score(ObjectNode task, Transcript transcript) {
    ObjectNode arguments = Json.object().set("task", task);
    arguments.set("messages", Json.tree(StoredMessage.of(transcript.messages())));
    arguments.set("ending", Json.tree(Simulation.upstreamEnding(transcript.ending())));
    return ask("parley_score", arguments);
  }

  /** It costs half as much as scoring, so a task's trials share the answer. */
  CompletableFuture<Boolean> idlePasses(ObjectNode task) {
    return idlePasses.compute(
        task.path("id").asText(),
        (id, asked) ->
            asked != null && !asked.isCompletedExceptionally()
                ? asked
                : ask("parley_idle_passes", Json.object().set("task", task))
                    .thenApply(JsonNode::asBoolean));
  }

  private CompletableFuture<JsonNode> ask(String name, ObjectNode arguments) {
    Worker process = idlest();
    process.load.incrementAndGet();
    return process
        .inTurn(line -> hook(line, name, arguments))
        .whenComplete((answer, failure) -> process.load.decrementAndGet())
        .thenApply(Json::treeOrMissing);
  }

  private Worker idlest() {
    return Collections.min(processes, Comparator.comparingInt(process -> process.load.get()));
  }

  private CompletableFuture<String> hook(Connection line, String name, ObjectNode arguments) {
    return line.call(name, arguments, Connection.meta(""))
        .thenApply(output -> content(name, output));
  }

  /** An error that τ²-bench raised would come again, so it is marked as not worth another try. */
  private String content(String request, Connection.Output output) {
    if (output.ofTheProtocol()) {
      String why = peer.quoted(output.content().replaceFirst("^Error: ", ""));
      throw peer.failure("failed in " + request + ": " + why, false);
    }
    return output.content();
  }

  /** One process. It gets one request at a time, so that a death is laid to the request in hand. */
  private final class Worker {
    final AtomicInteger load = new AtomicInteger();
    final Queue<String> ended = new ConcurrentLinkedDeque<>();
    private final Turnstile turnstile = new Turnstile(1);

    // Only the holder of the turn touches these.
    private final Set<String> held = new LinkedHashSet<>();
    private @Nullable Connection connection;

    <T> CompletableFuture<T> inTurn(Function<Connection, CompletableFuture<T>> work) {
      return turnstile
          .enter()
          // On another thread, so that a long queue of failures is no deep stack.
          .thenComposeAsync(turn -> attempt(work, 1))
          .whenComplete((result, failure) -> turnstile.leave());
    }

    private <T> CompletableFuture<T> attempt(
        Function<Connection, CompletableFuture<T>> work, int number) {
      return connected()
          .thenCompose(
              line ->
                  work.apply(line)
                      .exceptionallyCompose(
                          failure -> {
                            boolean raised =
                                line.isOpen()
                                    && !(Futures.cause(failure) instanceof Backend.Unavailable down
                                        && down.mayHaveBeenMade());
                            if (!raised) {
                              line.close();
                            }
                            return raised || number == ATTEMPTS
                                ? failedFuture(failure)
                                : attempt(work, number + 1);
                          }));
    }

    private CompletableFuture<Connection> connected() {
      if (connection != null && connection.isOpen()) {
        return completedFuture(connection);
      }
      held.clear();
      return connector.connect("").thenApply(line -> connection = line);
    }

    /** Makes sure that the process has the conversation's environment. */
    CompletableFuture<?> holding(
        Connection line, String conversation, Supplier<ObjectNode> opening) {
      if (held.remove(conversation)) {
        held.add(conversation);
        return completedFuture(null);
      }
      Stream.generate(ended::poll).takeWhile(Objects::nonNull).forEach(held::remove);
      if (held.size() >= MOST_ENVIRONMENTS) {
        held.remove(held.iterator().next());
      }
      ObjectNode arguments = opening.get().set("keep", Json.tree(held));
      return hook(line, "parley_reset", arguments).thenRun(() -> held.add(conversation));
    }
  }
}
