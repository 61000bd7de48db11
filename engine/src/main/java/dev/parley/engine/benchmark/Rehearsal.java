package dev.parley.engine.benchmark;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Next;
import dev.parley.engine.episode.Rules;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Plays a built-in agent against the built-in customer on the caller's thread, with no lane. */
public final class Rehearsal {
  private Rehearsal() {}

  /** {@code tools} answers each call. */
  public static Conversation play(
      Benchmark data,
      Task task,
      Rules rules,
      Player agent,
      BiFunction<Party, ToolCall, Message.Result> tools) {
    Player customer = data.customer();
    Conversation conversation = Conversation.open(rules, data.history(task));
    while (!(conversation.next() instanceof Next.End)) {
      if (conversation.next() instanceof Next.Execute execute) {
        List<Message.Result> results = new ArrayList<>();
        for (ToolCall call : execute.calls().calls()) {
          results.add(tools.apply(execute.calls().party(), call));
        }
        conversation = conversation.executed(results);
      } else if (conversation.next() instanceof Next.Speak speak) {
        Player player = speak.party() == Party.AGENT ? agent : customer;
        conversation =
            conversation.replied(player.next(task, conversation.messages()), Duration.ZERO);
      }
    }
    return conversation;
  }

  /** Does some work for each task, a few at a time, with the back end kept for it. */
  public static <T> List<T> each(
      Benchmark data, List<Task> tasks, int atOnce, Function<Task, T> work) {
    ExecutorService threads = Executors.newFixedThreadPool(atOnce);
    Benchmark.Lease lease = data.lease();
    try (lease) {
      List<CompletableFuture<T>> started =
          tasks.stream()
              .map(task -> CompletableFuture.supplyAsync(() -> work.apply(task), threads))
              .toList();
      return started.stream().map(Futures::await).toList();
    } finally {
      threads.shutdownNow();
    }
  }

  /** Really makes the calls, and blocks for each. */
  public static Conversation onItsBackend(
      Benchmark data, Task task, Rules rules, Player agent, Consumer<ToolResult> results) {
    AtomicReference<Backend> backend = new AtomicReference<>(data.backend(task));
    try {
      return play(
          data,
          task,
          rules,
          agent,
          (caller, call) -> {
            Backend.Answer answer = Futures.await(requireNonNull(backend.get()).call(caller, call));
            backend.set(answer.next());
            results.accept(answer.result());
            return answer.result().message();
          });
    } finally {
      requireNonNull(backend.get()).close();
    }
  }
}
