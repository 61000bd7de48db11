package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.board.Leaderboard;
import dev.parley.engine.board.RankingOptions;
import dev.parley.engine.board.SnapshotCheck;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.ImportedRun;
import dev.parley.engine.store.RunFinder;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "leaderboard",
    description = "Rank models over many runs, and write a page and a snapshot.")
final class LeaderboardCommand extends Subcommand {
  /** A date stands for the whole of that day, in UTC. */
  static final class Moment implements ITypeConverter<Instant> {
    @Override
    public Instant convert(String text) {
      try {
        if (text.matches("\\d{4}-.*")) {
          return OffsetDateTime.parse(text.contains("T") ? text : text + "T23:59:59.999Z")
              .toInstant();
        }
      } catch (DateTimeException e) {
        throw unreadable(text);
      }
      throw unreadable(text);
    }

    private static TypeConversionException unreadable(String text) {
      return new TypeConversionException(
          "'" + text + "' is not like 2026-10-12 or 2026-10-12T09:30:00Z");
    }
  }

  @Parameters(
      paramLabel = "RUN",
      arity = "0..*",
      description = "A run, a folder of runs, a results file, or a .csv file of published rows.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to write the page and the snapshot. Without it, nothing is written.")
  private @Nullable Path out;

  @Option(
      names = "--force",
      description = "Replace an index.html in --out that Parley did not write.")
  private boolean force;

  @Option(
      names = "--as-of",
      paramLabel = "DATE",
      converter = Moment.class,
      description = "The end of the window. Default: when the newest run finished.")
  private @Nullable Instant asOf;

  @Option(
      names = "--window-days",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Count the runs of this many days. Default: 90.")
  private int windowDays = RankingOptions.STANDARD.windowDays();

  @Option(
      names = "--min-tasks",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "The distinct tasks that a row needs. Default: nine tenths of the split.")
  private @Nullable Integer minTasks;

  @Option(
      names = "--value-points",
      paramLabel = "X",
      converter = Positive.Decimal.class,
      description = "How far below the top the best value and the fastest may lie. Default: 5.")
  private BigDecimal valuePoints = RankingOptions.STANDARD.valuePoints();

  @Option(
      names = "--attribution",
      paramLabel = "TEXT",
      description = "Whom to credit for the figures.")
  private @Nullable String attribution;

  @Option(
      names = "--license",
      paramLabel = "NAME",
      description = "The licence that the figures are under.")
  private @Nullable String license;

  @Option(
      names = "--verify",
      paramLabel = "DIR",
      description = "Only check the snapshots in DIR against their manifests.")
  private @Nullable Path verify;

  @Override
  int execute() {
    if (verify != null) {
      if (!inputs.isEmpty() || out != null) {
        throw new BadInputException("--verify takes no runs and no --out.");
      }
      return verify(host().resolve(verify));
    }
    if (inputs.isEmpty()) {
      throw new BadInputException("Name the runs to rank, as in: leaderboard runs/* --out board");
    }
    if (out != null && !force) {
      Leaderboard.foreignFileIn(host().resolve(out))
          .ifPresent(
              file -> {
                throw new BadInputException(
                    file
                        + " is not a leaderboard's, and would be lost. Choose another --out, or give --force.");
              });
    }
    List<StoredRun> runs = new ArrayList<>();
    List<Path> tables = new ArrayList<>();
    for (String input : new LinkedHashSet<>(inputs)) {
      Path path = host().resolve(Path.of(input));
      if (input.toLowerCase(Locale.ROOT).matches(".*\\.(csv|tsv|txt)")
          && !Files.isDirectory(path)) {
        tables.add(path);
      } else if (Files.isDirectory(path) && ImportedRun.formatOf(path).isEmpty()) {
        runs.addAll(runsIn(path));
      } else {
        runs.add(open(input));
      }
    }
    if (runs.isEmpty() && tables.isEmpty()) {
      throw new BadInputException("There is no run to rank.");
    }
    Leaderboard board =
        Leaderboard.of(
            runs,
            tables,
            new RankingOptions(asOf, windowDays, minTasks, valuePoints),
            new Leaderboard.Credit(license, attribution));
    List<Path> written = out == null ? List.of() : board.publish(host().resolve(out));
    print(board.text());
    written.forEach(file -> tell("Wrote " + file + "."));
    return Cli.DONE;
  }

  /** A run's folder gives that run. Any other is searched as {@code view} searches it. */
  private List<StoredRun> runsIn(Path folder) {
    if (RunFolder.isAt(folder)) {
      return List.of(RunFolder.at(folder));
    }
    Collection<Path> found = RunFinder.under(folder).values();
    if (found.isEmpty()) {
      tell(folder + " holds no run.");
    }
    return found.stream().map(run -> StoredRun.open(run.toString(), folder)).toList();
  }

  private int verify(Path folder) {
    SnapshotCheck check = SnapshotCheck.of(folder);
    check.problems().forEach(problem -> out().println(Formats.line(problem)));
    if (!check.problems().isEmpty()) {
      return Cli.CHECK_FAILED;
    }
    out().println("Every file matches, in " + Formats.count(check.manifests(), "manifest") + ".");
    return Cli.DONE;
  }
}
