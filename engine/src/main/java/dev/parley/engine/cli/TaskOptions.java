package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Selection;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which domain, which data and which of its tasks. */
final class TaskOptions {
  @Option(
      names = {"--domain", "-d"},
      paramLabel = "NAME",
      description = "Default: indian_banking, or the one that your tasks in --data-dir name.")
  private @Nullable String domain;

  @Option(
      names = {"--split", "--task-split-name"},
      paramLabel = "NAME",
      description = "base (the default), lite, train or test.")
  private @Nullable String split;

  @Option(names = "--task-set-name", hidden = true)
  private @Nullable String taskSet;

  @Option(
      names = "--task-ids",
      arity = "1..*",
      paramLabel = "ID",
      description = "Only these tasks of the split.")
  private List<String> taskIds = new ArrayList<>();

  @Option(
      names = "--num-tasks",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Only the first N tasks.")
  private @Nullable Integer taskLimit;

  @Mixin private DataOptions dataOptions;

  /** Loads the data. */
  RunSpec spec(Players players, Host host, Consumer<String> notes) {
    return spec(players, null, host, notes);
  }

  /** The same, for a command that continues any run in the folder {@code resumed}. */
  RunSpec spec(Players players, @Nullable Path resumed, Host host, Consumer<String> notes) {
    Selection selection = new Selection(splitName(), taskIds, taskLimit);
    String name = domain == null ? dataOptions.source(host).usualDomain() : domain;
    Benchmark data = dataOptions.loadToRun(name, players.solo(), host, notes);
    return RunSpec.of(
        resumed == null ? data : dataOptions.toResume(resumed, data, host, notes),
        selection,
        players);
  }

  /** Whether the user chose among the tasks. */
  boolean isNarrowed() {
    return split != null || taskSet != null || !taskIds.isEmpty() || taskLimit != null;
  }

  boolean hasDataFolder() {
    return dataOptions.hasFolder();
  }

  /** A task set is a domain's tasks, or one of two splits by another name. */
  private String splitName() {
    String named = requireNonNullElse(domain, DataSource.USUAL_DOMAIN);
    String tasksOf = named.replace("-workflow", "");
    if (taskSet == null || taskSet.equals(named) || taskSet.equals(tasksOf)) {
      return requireNonNullElse(split, "base");
    }
    if (taskSet.equals(tasksOf + "_full") || taskSet.equals(tasksOf + "_small")) {
      return requireNonNullElse(split, taskSet.substring(tasksOf.length() + 1));
    }
    throw new BadInputException(
        "--task-set-name %s does not hold tasks of --domain %s.".formatted(taskSet, named));
  }
}
