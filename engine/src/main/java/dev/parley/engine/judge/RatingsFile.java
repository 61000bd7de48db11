package dev.parley.engine.judge;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.CsvTable;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Ratings that were made elsewhere, read from CSV. Several of one conversation are averaged. */
public final class RatingsFile {
  private static final String TASK = "task_id";
  private static final String SCORE = "score";
  private static final String TRIAL = "trial";
  private static final String RUN = "run";
  private static final String REASON = "reason";

  private record Key(String taskId, int trial) {}

  /** One run's conversations, and the rows that rate each. */
  private static final class Target {
    final StoredRatings ratings;
    final Manifest manifest;
    final Map<String, String> ids = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    final Map<Key, Instant> started = new HashMap<>();
    final Map<Key, List<CsvRow>> rows = new LinkedHashMap<>();

    Target(StoredRun run, JudgeSettings rater) {
      ratings = StoredRatings.claim(run, rater);
      manifest = run.manifest();
      manifest.taskIds().forEach(id -> ids.put(id, id));
      run.forEach(
          episode -> started.put(new Key(episode.taskId(), episode.trial()), episode.started()));
    }

    void add(CsvRow row) {
      String given = row.text(TASK);
      String id =
          manifest.taskIds().contains(given) ? given : ids.get(given.replaceFirst("^'", ""));
      if (id == null) {
        throw row.error(TASK, "the run has no task " + given);
      }
      if (row.optional(TRIAL).isEmpty() && manifest.trials() > 1) {
        throw row.error(TRIAL, "the run has several trials, so say which, counting from 0");
      }
      Key key =
          new Key(
              id, row.optional(TRIAL).isEmpty() ? 0 : row.whole(TRIAL, 0, manifest.trials() - 1));
      if (!started.containsKey(key)) {
        throw row.error(TRIAL, "trial " + key.trial() + " of " + id + " has not been run");
      }
      RatingScale scale = ratings.rater().scale();
      if (!scale.holds(row.decimal(SCORE).doubleValue())) {
        throw row.error(
            SCORE, row.text(SCORE) + " is not from " + scale + ". For another scale, give --scale");
      }
      rows.computeIfAbsent(key, unused -> new ArrayList<>()).add(row);
    }

    Rating rating(Key key, List<CsvRow> given) {
      return new Rating(
          key.taskId(),
          key.trial(),
          requireNonNull(started.get(key)),
          given.stream()
              .mapToDouble(row -> row.decimal(SCORE).doubleValue())
              .average()
              .orElseThrow(),
          given.stream()
              .flatMap(row -> row.optional(REASON).stream())
              .collect(Collectors.joining("\n")),
          null,
          null);
    }
  }

  private RatingsFile() {}

  /** Stores the file's ratings with each run, or nothing if any row is wrong. */
  public static List<StoredRatings> importInto(
      List<StoredRun> runs, Path file, JudgeSettings rater) {
    Map<String, Target> targets = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (StoredRun run : runs) {
      if (targets.put(run.name(), new Target(run, rater)) != null) {
        throw new BadInputException(
            "Two of the runs are named " + run.name() + ". Import into one at a time.");
      }
    }
    for (CsvRow row :
        CsvTable.parse(
            file.toString(),
            TextFiles.read(file),
            List.of(TASK, SCORE),
            List.of(TRIAL, RUN, REASON))) {
      if (row.optional(SCORE).isPresent()) {
        Optional<String> named = row.optional(RUN);
        if (named.isEmpty() && runs.size() > 1) {
          throw row.error(RUN, "there are several runs, so say which");
        }
        // A sheet may rate more runs than are being imported.
        Optional.ofNullable(targets.get(named.orElse(runs.get(0).name())))
            .ifPresent(target -> target.add(row));
      }
    }
    targets.forEach(
        (name, target) -> {
          if (target.rows.isEmpty()) {
            throw new BadInputException(file + " has no score for the run " + name + ".");
          }
        });
    return runs.stream()
        .map(run -> requireNonNull(targets.get(run.name())))
        .map(
            target -> {
              target.ratings.write(
                  store ->
                      target.rows.forEach((key, rows) -> store.accept(target.rating(key, rows))));
              return target.ratings;
            })
        .toList();
  }
}
