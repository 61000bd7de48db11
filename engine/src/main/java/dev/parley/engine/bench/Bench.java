package dev.parley.engine.bench;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.RunFolder;
import dev.parley.io.TextFiles;
import dev.parley.io.WholeFiles;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times the engine, and a bare client after it, against the scripted server. */
public final class Bench {
  /** What is measured. */
  public enum Kind {
    /** The CPU of a conversation, with a server that answers at once. */
    CPU(10_000, 200, 0),
    /** The time and memory of an everyday run. */
    STEADY(100, 100, 1_000),
    /** Very many of the shortest conversations, all at once, in a heap of 1 GiB. */
    CROWD(10_000, 10_000, 5_000);

    private final int conversations;
    private final int atOnce;
    private final long latencyMillis;

    Kind(int conversations, int atOnce, long latencyMillis) {
      this.conversations = conversations;
      this.atOnce = atOnce;
      this.latencyMillis = latencyMillis;
    }
  }

  /** One program's figures. {@code peakMegabytes} is null where the system does not say. */
  @JsonInclude(JsonInclude.Include.ALWAYS)
  public record Measured(
      double seconds,
      double cpuMillisEach,
      @Nullable Long peakMegabytes,
      long requests,
      int peakInFlight) {}

  /**
   * One measurement.
   *
   * @param floorSeconds the longest conversation's wait for the server, which nothing can beat
   * @param passed by the engine's own scoring of the scripts, which is no model's score
   */
  public record Row(
      Kind kind,
      int conversations,
      int atOnce,
      long latencyMillis,
      double floorSeconds,
      int passed,
      Measured parley,
      Measured bareClient) {}

  private final Class<?> engine;
  private final Benchmark data;
  private final List<String> dataArguments;
  private final double size;

  /**
   * Starts nothing yet.
   *
   * @param engine the class whose {@code main} has the command {@code run}
   * @param dataArguments the options that give {@code run} this data
   * @param size the share of the conversations, and of the latency, to measure with
   */
  public Bench(Class<?> engine, Benchmark data, List<String> dataArguments, double size) {
    this.engine = engine;
    this.data = data;
    this.dataArguments = dataArguments;
    this.size = size;
  }

  public Row measure(Kind kind) throws InterruptedException {
    int wanted = (int) Math.max(1, kind.conversations * size);
    List<Task> tasks = tasks(kind, wanted);
    List<TaskScript> scripts =
        IntStream.range(0, tasks.size())
            .mapToObj(number -> TaskScript.of(tasks.get(number), number))
            .toList();
    int trials = (wanted + tasks.size() - 1) / tasks.size();
    int total = trials * tasks.size();
    int atOnce = kind.atOnce < kind.conversations ? Math.min(kind.atOnce, total) : total;
    long latency = Math.round(kind.latencyMillis * size);
    List<String> heap = kind == Kind.CROWD ? List.of("-Xmx1g") : List.of();
    try (TempFolder scratch = new TempFolder()) {
      WholeFiles.replace(scratch.file("scripts.json"), Json.text(scripts));
      try (ChildProcess server =
          new ChildProcess(
              ScriptedModel.class,
              List.of("-XX:TieredStopAtLevel=1"),
              List.of(scratch.file("scripts.json").toString(), Long.toString(latency)),
              null)) {
        String address = server.firstLine();
        Measured parley =
            measured(
                engine,
                heap,
                runArguments(tasks, trials, atOnce, address, scratch.file("run")),
                address,
                total,
                scratch);
        Measured bare =
            measured(
                BareClient.class,
                heap,
                List.of(address, Integer.toString(total), Integer.toString(atOnce)),
                address,
                total,
                scratch);
        int longest =
            scripts.stream().mapToInt(script -> script.calls(data.protocol())).max().orElseThrow();
        return new Row(
            kind,
            total,
            atOnce,
            latency,
            longest * latency / 1e3,
            Score.of(RunFolder.at(scratch.file("run"))).passed(),
            parley,
            bare);
      }
    }
  }

  /** Those that the agent can solve alone and that need no judge. */
  private List<Task> tasks(Kind kind, int most) {
    List<Task> playable =
        data.tasksOf("base").stream()
            .filter(
                task ->
                    !data.scoring().needsJudge(task)
                        && data.history(task).isEmpty()
                        && task.solution().stream()
                            .allMatch(action -> action.caller() == Party.AGENT))
            .filter(task -> kind != Kind.CROWD || task.solution().size() == 1)
            .limit(Math.min(most, 50))
            .toList();
    if (playable.isEmpty()) {
      throw new BadInputException(
          "This data has no task that the measurement "
              + kind.name().toLowerCase(Locale.ROOT)
              + " can script. Try another --domain.");
    }
    return playable;
  }

  private List<String> runArguments(
      List<Task> tasks, int trials, int atOnce, String address, Path folder) {
    String model = Json.text(Map.of("api_base", address + "/v1", "api_key", "none"));
    return Stream.of(
            List.of("run"),
            dataArguments,
            List.of(
                "--agent-llm",
                "openai/agent",
                "--agent-llm-args",
                model,
                "--user-llm",
                "openai/" + ScriptedModel.CUSTOMER,
                "--user-llm-args",
                model),
            List.of(
                "--num-trials",
                Integer.toString(trials),
                "--max-concurrency",
                Integer.toString(atOnce),
                "--save-to",
                folder.toString(),
                "--task-ids"),
            tasks.stream().map(Task::id).toList())
        .flatMap(List::stream)
        .toList();
  }

  private static Measured measured(
      Class<?> main,
      List<String> heap,
      List<String> arguments,
      String address,
      int conversations,
      TempFolder scratch)
      throws InterruptedException {
    try (ChildProcess child = new ChildProcess(main, heap, arguments, scratch.file("log"))) {
      ChildProcess.Use use = child.await();
      if (!child.succeeded()) {
        List<String> log =
            TextFiles.read(scratch.file("log"))
                .lines()
                .filter(line -> !line.startsWith("\t"))
                .toList();
        throw new BadInputException(
            "The measurement failed. A low limit on open files is the usual cause: see ulimit -n.\n"
                + String.join("\n", log.subList(Math.max(0, log.size() - 6), log.size())));
      }
      try (InputStream in = URI.create(address + "/figures").toURL().openStream()) {
        ScriptedModel.Figures served =
            JsonInput.read("The figures", in.readAllBytes(), ScriptedModel.Figures.class);
        return new Measured(
            use.seconds(),
            1e3 * use.cpuSeconds() / conversations,
            use.peakMegabytes(),
            served.requests(),
            served.peakInFlight());
      } catch (IOException e) {
        throw JsonInput.explain("The scripted server", e);
      }
    }
  }
}
