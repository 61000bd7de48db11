package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.label.ToolCallErrors;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.Manifest;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Rows that can be compared with one another.
 *
 * @param id its {@code benchmark_type} in the API
 * @param aliases other names by which the API finds it
 * @param facts what it holds fixed, as labels and values
 * @param selfChecks built-in agents, which are never ranked
 */
record Board(
    String id,
    List<String> aliases,
    Source source,
    String title,
    Map<String, String> facts,
    List<Ranking.Standing> standings,
    List<BoardRow> selfChecks,
    List<LeftOut> leftOut,
    List<String> notes) {

  /** Who measured the rows. */
  enum Source {
    PARLEY,
    PUBLISHED
  }

  /** A run or a model that does not count, and why. */
  record LeftOut(String name, String reason, List<Path> sources) {}

  /** Whether any model stands out: there are several, and one of them passes a task. */
  boolean hasPicks() {
    return standings.size() > 1 && standings.get(0).row().passesAny();
  }

  /** The row's badges, such as Pareto. */
  List<String> marks(Ranking.Standing standing) {
    if (!hasPicks()) {
      return List.of();
    }
    List<String> marks = new ArrayList<>();
    if (standing.pareto()) {
      marks.add("Pareto");
    }
    if (standing.bestValue()) {
      marks.add("best value");
    }
    if (standing.fastest()) {
      marks.add("fastest");
    }
    return marks;
  }

  static String slug(String text) {
    return text.toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]+", "_")
        .replaceAll("^_|_$", "");
  }

  static Board of(String id, RunGroup setup, RankingOptions method, Instant asOf) {
    List<LeftOut> leftOut = new ArrayList<>();
    List<RunResult> counted = new ArrayList<>();
    for (RunResult run : setup.runs()) {
      objection(run, counted, method, asOf)
          .ifPresentOrElse(
              reason -> leftOut.add(new LeftOut(run.name(), reason, List.of(run.run().path()))),
              () -> counted.add(run));
    }
    int tasks = setup.tasks();
    int needed = method.minTasks() == null ? (tasks * 9 + 9) / 10 : method.minTasks();
    Map<ModelVariant, List<RunResult>> groups =
        counted.stream()
            .collect(
                Collectors.groupingBy(RunResult::variant, LinkedHashMap::new, Collectors.toList()));
    List<BoardRow> ranked = new ArrayList<>();
    List<BoardRow> selfChecks = new ArrayList<>();
    groups.forEach(
        (variant, runs) -> {
          BoardRow row =
              PooledRuns.of(
                  variant.nameAmong(groups.keySet()),
                  runs,
                  variant.isBuiltIn() ? ToolCallErrors.NONE : setup.toolCallErrors(runs));
          int scored = requireNonNull(row.basis()).distinctTasks();
          if (variant.isBuiltIn()) {
            selfChecks.add(row);
          } else if (scored >= needed) {
            ranked.add(row);
          } else {
            leftOut.add(
                new LeftOut(
                    row.name() + " at " + row.provider(),
                    "scored on %s, and a row needs %s"
                        .formatted(Formats.count(scored, "distinct task"), needed),
                    requireNonNull(row.basis()).sources()));
          }
        });
    Manifest manifest = setup.manifest();
    String domain = manifest.data().domain();
    Map<String, String> facts = setup.facts();
    facts.put(
        "Split",
        "%s, %s; a row needs %s".formatted(manifest.split(), Formats.count(tasks, "task"), needed));
    return new Board(
        id,
        setup.publishedNames(),
        Source.PARLEY,
        manifest.split().equals("unstated") ? domain : domain + ", " + manifest.split(),
        facts,
        Ranking.of(ranked, method.valuePoints()),
        selfChecks.stream().sorted(BoardRow.ORDER).toList(),
        List.copyOf(leftOut),
        notes(counted));
  }

  private static Optional<String> objection(
      RunResult run, List<RunResult> counted, RankingOptions method, Instant asOf) {
    if (run.unfinished() > 0) {
      return Optional.of(
          "unfinished, with %s of %s to go"
              .formatted(
                  Formats.number(run.unfinished()),
                  Formats.count(run.manifest().planned(), "conversation")));
    }
    if (run.tasks().isEmpty()) {
      return Optional.of("no conversation was scored");
    }
    Optional<String> repeated =
        counted.stream()
            .filter(run::repeats)
            .findFirst()
            .map(first -> "the same conversations as " + first.name());
    if (repeated.isPresent() || run.variant().isBuiltIn()) {
      return repeated; // Built-in agents do not change over time, so the date window does not
      // apply.
    }
    String finished = "finished on " + LocalDate.ofInstant(run.finished(), ZoneOffset.UTC);
    if (run.finished().isAfter(asOf)) {
      return Optional.of(finished + ", after the window");
    }
    if (run.finished().isBefore(asOf.minus(Duration.ofDays(method.windowDays())))) {
      return Optional.of(
          finished + ", before the window of " + Formats.count(method.windowDays(), "day"));
    }
    return Optional.empty();
  }

  private static List<String> notes(List<RunResult> runs) {
    List<String> notes = new ArrayList<>();
    List<String> versions =
        runs.stream().map(run -> run.manifest().parleyVersion()).distinct().sorted().toList();
    if (versions.size() > 1) {
      notes.add(
          "Different versions of Parley made these runs: " + String.join(", ", versions) + ".");
    }
    int unscored = runs.stream().mapToInt(RunResult::unscored).sum();
    if (unscored > 0) {
      notes.add(
          Formats.count(unscored, "conversation")
              + " ended unscored, through no fault of the agent, and no figure includes them.");
    }
    return List.copyOf(notes);
  }
}
