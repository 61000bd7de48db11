package dev.parley.engine.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.JsonLines;
import dev.parley.engine.store.StoredRun;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One judge's ratings of one run. They are kept with the run, in a folder for each judge. */
public record StoredRatings(Path folder, JudgeSettings rater) {
  private static final String RATER = "judge.json";
  private static final String RATINGS = "ratings.jsonl";

  /** Gives ratings to the consumer that stores them. */
  interface Source {
    void rate(Consumer<Rating> store);
  }

  private static Path folderOf(StoredRun run) {
    Path path = run.path();
    return Files.isDirectory(path)
        ? path.resolve("judgements")
        : path.resolveSibling(path.getFileName() + ".judgements");
  }

  /** The judges that have rated this run, in alphabetical order. */
  public static List<String> names(StoredRun run) {
    if (!Files.isDirectory(folderOf(run))) {
      return List.of();
    }
    try (Stream<Path> folders = Files.list(folderOf(run))) {
      return folders
          .filter(folder -> Files.isRegularFile(folder.resolve(RATER)))
          .map(folder -> String.valueOf(folder.getFileName()))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw JsonInput.explain(folderOf(run).toString(), e);
    }
  }

  public static Optional<StoredRatings> find(StoredRun run, String name) {
    if (!names(run).contains(name)) {
      return Optional.empty();
    }
    Path folder = folderOf(run).resolve(name);
    return Optional.of(new StoredRatings(folder, JudgeSettings.FORMAT.read(folder.resolve(RATER))));
  }

  /**
   * The folder for this judge's ratings. Fails if a judge with other settings already uses the
   * name.
   */
  static StoredRatings claim(StoredRun run, JudgeSettings rater) {
    List<String> changes =
        find(run, rater.name()).map(earlier -> rater.changesFrom(earlier.rater)).orElse(List.of());
    if (!changes.isEmpty()) {
      throw new BadInputException(
          "%s has ratings by another judge named %s: %s. Restore that, or choose another --name."
              .formatted(run.path(), rater.name(), String.join("; ", changes)));
    }
    return new StoredRatings(folderOf(run).resolve(rater.name()), rater);
  }

  public void forEach(Consumer<Rating> action) {
    try (JsonLines<Rating> lines = new JsonLines<>(folder.resolve(RATINGS), Rating.class)) {
      lines.forEach(
          (rating, offset) -> {
            if (rating.score() != null && !rater.scale().holds(rating.score())) {
              throw new IllegalArgumentException("the score is not from " + rater.scale());
            }
            action.accept(rating);
          });
    }
  }

  /** Replaces all the ratings, or none if the source fails. */
  void write(Source source) {
    try (WholeFiles.Batch batch = new WholeFiles.Batch()) {
      batch.add(
          folder.resolve(RATINGS),
          out ->
              source.rate(
                  rating -> {
                    try {
                      out.write((Json.text(rating) + "\n").getBytes(UTF_8));
                    } catch (IOException e) {
                      throw WholeFiles.unwritable(folder.resolve(RATINGS), e);
                    }
                  }));
      batch.add(folder.resolve(RATER), Json.pretty(rater));
      batch.commit();
    }
  }

  /**
   * Whether a judge is asked about this conversation: not if it broke through no fault of the
   * agent.
   */
  static boolean isRated(Episode episode) {
    return episode.isScored() || episode.ending().isScored();
  }
}
