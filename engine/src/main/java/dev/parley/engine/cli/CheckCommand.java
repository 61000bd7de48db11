package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Cli;
import dev.parley.domain.Benchmark;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Tau2Check;
import dev.parley.engine.store.BenchmarkData;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.generator.verify.Prover;
import dev.parley.task.Task;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = "Prove a dataset's tasks: each solution passes, and wrong routes fail.")
final class CheckCommand extends Subcommand {
  @Option(
      names = {"--domain", "-d"},
      paramLabel = "NAME",
      description = "The domain to check. Default: all in the dataset.")
  private @Nullable String domain;

  @Mixin private DataOptions dataOptions;

  @Override
  int execute() {
    boolean sound = true;
    for (String name : domain == null ? dataOptions.domains(host()) : List.of(domain)) {
      BenchmarkData data = dataOptions.load(name, host());
      sound &= data.tau2().isPresent() ? checkTheirs(data) : prove(data);
    }
    return sound ? Cli.DONE : Cli.CHECK_FAILED;
  }

  private boolean prove(BenchmarkData data) {
    List<String> problems = data.problems();
    if (problems.isEmpty()) {
      noteUnshownFacts(data.benchmark());
    }
    return report(data, problems, "all proved");
  }

  /** Once for each family, and only of tasks that the user wrote. */
  private void noteUnshownFacts(Benchmark benchmark) {
    boolean ours = Checksums.pinned(benchmark.domain()).isPresent();
    boolean hasOwn = benchmark.splits().byName().containsKey(OwnTasks.SPLIT);
    Prover prover = new Prover(benchmark);
    Set<String> noted = new HashSet<>();
    for (Task task :
        !ours ? benchmark.tasks() : hasOwn ? benchmark.tasksOf(OwnTasks.SPLIT) : List.<Task>of()) {
      prover.unshownFacts(task).stream()
          .filter(
              fact -> noted.add(requireNonNullElse(task.family(), task.id()) + " " + fact.about()))
          .forEach(
              fact ->
                  out()
                      .println(
                          Formats.line(
                              "note: Task %s: no tool result, policy or brief shows %s. Make sure that an agent can work it out."
                                  .formatted(task.id(), fact.label()))));
    }
  }

  private boolean checkTheirs(BenchmarkData data) {
    Tau2Check check = Tau2Check.of(data);
    check.notes().forEach(note -> out().println("note: " + Formats.line(note)));
    boolean sound = report(data, check.problems(), "every solution passes");
    out()
        .println(
            "  An agent that does nothing passes "
                + Formats.number(check.idlePasses())
                + " of them.");
    if (check.judged() > 0) {
      out()
          .println(
              "  Only a judge can check the assertions of " + Formats.number(check.judged()) + ".");
    }
    return sound;
  }

  private boolean report(BenchmarkData data, List<String> problems, String ifSound) {
    problems.forEach(problem -> out().println(Formats.line(problem)));
    out()
        .println(
            "%s: %s, %s."
                .formatted(
                    data.name().describe(),
                    Formats.count(data.benchmark().tasks().size(), "task"),
                    problems.isEmpty() ? ifSound : Formats.count(problems.size(), "problem")));
    return problems.isEmpty();
  }
}
