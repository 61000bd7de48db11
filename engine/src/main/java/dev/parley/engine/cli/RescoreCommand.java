package dev.parley.engine.cli;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.ScoreText;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Rescoring;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.TriedReader;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.ImportedRun;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.engine.store.StoredRun;
import dev.parley.transcript.ChangedOutput;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rescore",
    aliases = "evaluate-trajs",
    description = "Run a stored run's tool calls again on a fresh world, and score it again.")
final class RescoreCommand extends Subcommand {
  /** How much of a changed output is shown before its first difference, and in all. */
  private static final int LEAD = 30;

  private static final int EXCERPT = 160;

  @Parameters(
      paramLabel = "RUN",
      description = "A run's folder or name, or a results file or folder.")
  private String run;

  @Option(
      names = {"--save-to", "--output-dir", "-o"},
      paramLabel = "NEW",
      description = "Keep the new run in runs/NEW, or at the path NEW if it has a slash.")
  private @Nullable String saveTo;

  @Mixin private DataOptions dataOptions;

  @Option(
      names = "--fresh-tasks",
      description = "Score against the dataset's tasks, not those stored with the run.")
  private boolean freshTasks;

  @Option(
      names = "--scoring-version",
      paramLabel = "N",
      description = "Score by this version of the rules. Default: the newest.")
  private int scoringVersion = Manifest.NEWEST_SCORING_VERSION;

  @Mixin private JudgeOptions judgeOptions;

  @Option(
      names = "--auto-resume",
      description = "Continue the rescoring that --save-to names, if it is there.")
  private boolean resume;

  @Override
  int execute() throws InterruptedException {
    if (!Manifest.knowsScoring(scoringVersion)) {
      throw new BadInputException(
          "There is no --scoring-version %s. Versions begin at 1, and this Parley's newest is %s."
              .formatted(scoringVersion, Manifest.NEWEST_SCORING_VERSION));
    }
    Endpoint judge = judgeOptions.resolve(null, null, host(), true);
    StoredRun source = open(run);
    String domain = source.manifest().data().domain();
    Path folder = OutputPath.of(saveTo, domain + "_rescored", host());
    Benchmark data =
        Rescoring.dataFor(source, dataOptions.source(domain, host()), freshTasks)
            .scoredBy(scoringVersion);
    if (source instanceof ImportedRun imported) {
      imported.otherRules().ifPresent(this::note);
    }
    Models.Options models = Models.Options.defaults().withDelays(host().delays());
    TriedReader reader = null;
    if (judge != null && data.reader().isPresent()) {
      if (!resume) {
        RunWriter.requireUnused(folder);
      }
      reader = tryReader(data, judge, folder, models, null);
    } else if (source.manifest().hasReader()) {
      note("The run had a reader. Here the rules alone decide.");
    }
    Rescoring rescoring = new Rescoring(source, data, judge, reader);
    rescoring.writeTo(folder, resume, this::list);
    RunFolder rescored = RunFolder.at(folder);
    if (judge == null || Rescoring.awaitingJudge(rescored) == 0) {
      return report(rescoring, rescored);
    }
    ProgressView view = new ProgressView(err(), host().terminal(), rescored.manifest(), folder);

    Runner runner =
        new Runner(
            Plan.judging(rescored, data, judge),
            new Runner.Options(folder, true, models.withNotices(view::notice), null));
    maskWith(runner::redact);
    return Interrupts.guard(
        runner::stop,
        () -> {
          try (view) {
            Optional.ofNullable(runner.run(view::show).stop())
                .ifPresent(stop -> tell(stop.reason()));
          }
          return report(rescoring, rescored);
        });
  }

  private void list(Episode episode, ChangedOutput change) {
    int differsAt =
        Arrays.mismatch(
            change.recorded().codePoints().toArray(), change.replayed().codePoints().toArray());
    int from = Math.max(0, differsAt - LEAD);
    out()
        .println(
            Formats.line(
                "Output changed: %s, %s (%s)"
                    .formatted(named(episode), change.call().name(), change.call().id())));
    out()
        .println(
            "  was: "
                + (change.recorded().isEmpty() ? "an error" : excerpt(change.recorded(), from)));
    out().println("  now: " + excerpt(change.replayed(), from));
  }

  private static String excerpt(String text, int from) {
    int[] points = text.codePoints().toArray();
    int length = Math.min(EXCERPT, points.length - from);
    return (from > 0 ? "…" : "")
        + Formats.line(new String(points, from, length))
        + (from + length < points.length ? "…" : "");
  }

  private static String named(Episode episode) {
    return "task " + episode.taskId() + ", trial " + episode.trial();
  }

  private int report(Rescoring rescoring, RunFolder rescored) {
    List<Rescoring.ChangedReward> rewards = rescoring.changedRewards(rescored);
    for (Rescoring.ChangedReward change : rewards) {
      out()
          .println(
              Formats.line(
                  "Reward changed: "
                      + named(change.now())
                      + (change.passedBefore() ? ", from 1 to 0" : ", from 0 to 1")));
      requireNonNull(change.now().verdict())
          .reasons()
          .forEach(reason -> out().println("  " + Formats.line(reason)));
    }
    out()
        .println(
            "Replayed %s in %s. %s of %s changed, and %s."
                .formatted(
                    Formats.count(rescoring.calls(), "tool call"),
                    Formats.count(rescoring.conversations(), "conversation"),
                    Formats.number(rewards.size()),
                    Formats.count(rescoring.storedRewards(), "stored reward"),
                    Formats.count(rescoring.changedOutputs(), "output")));
    out().println();
    print(ScoreText.of(Score.of(rescored)));
    err().println();
    tell("The new run is in " + rescored.path() + ".");
    int waiting = Rescoring.awaitingJudge(rescored);
    if (waiting == 0) {
      return Cli.DONE;
    }

    tell(
        "A judge has yet to grade %s. To go on from there, with --judge-llm:"
            .formatted(Formats.count(waiting, "conversation")));
    tell(resumeHint(saveTo == null ? rescored.path() : null, resume));
    return INCOMPLETE;
  }
}
