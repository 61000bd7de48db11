package dev.parley.generator.cli;

import dev.parley.command.Cli;
import dev.parley.command.Plugins;
import dev.parley.command.Version;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.dataset.MemoryNeed;
import dev.parley.generator.dataset.OutputFolder;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.text.Tables;
import dev.parley.generator.text.Templates;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The entry point of generator.jar. */
@Command(
    name = "java -jar generator.jar",
    description =
        "Writes synthetic customers, a policy and proved tasks. A seed always gives the same bytes.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    sortOptions = false,
    abbreviateSynopsis = true)
public final class GeneratorCommand implements Callable<Integer> {
  private static final int MAX_SCALE = 100;
  private static final int PROBLEMS_SHOWN = 20;
  private static final int PROGRESS_EVERY = 500;

  private record Made(
      Dataset dataset, List<String> problems, NavigableMap<String, byte[]> files, Checksums sums) {}

  @Spec private CommandSpec spec;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides every customer, task and policy figure (default: 42).")
  private long seed = Checksums.PINNED_SEED;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: data).")
  private @Nullable Path out;

  @Option(
      names = "--domain",
      paramLabel = "NAME",
      description = "A domain to generate; may be repeated (default: all).")
  private List<String> domains = new ArrayList<>();

  @Option(
      names = "--scale",
      paramLabel = "N",
      description = "Multiplies the customers and tasks, up to " + MAX_SCALE + " (default: 1).")
  private int scale = 1;

  @Option(
      names = "--tables",
      paramLabel = "DIR",
      description = "CSV files that replace those with the same path in seeds/.")
  private @Nullable Path tables;

  @Option(
      names = "--templates",
      paramLabel = "DIR",
      description = "Files that replace those with the same path in templates/.")
  private @Nullable Path templates;

  @Option(names = "--force", description = "Replace files in the output that were edited by hand.")
  private boolean force;

  @Option(
      names = "--check",
      description =
          "Write nothing. Compare seed 42 with the checksums in the jar; with --out, or any other inputs, compare with the files there. Exit 1 if they differ.")
  private boolean check;

  @Option(names = Plugins.OPTION, paramLabel = "JAR", description = Plugins.DESCRIPTION)
  @SuppressWarnings("unused") // They are loaded before the command line is parsed.
  private List<Path> plugins = new ArrayList<>();

  public static void main(String[] args) {
    Plugins.launch(GeneratorCommand.class, GeneratorCommand::new, args);
  }

  @Override
  public Integer call() {
    if (scale < 1 || scale > MAX_SCALE) {
      throw new BadInputException(
          "--scale must be from 1 to " + MAX_SCALE + ", not " + scale + ".");
    }
    List<String> known = Datasets.domains();
    for (String domain : domains) {
      if (!known.contains(domain)) {
        throw new BadInputException(
            "--domain %s cannot be generated. Choose from %s."
                .formatted(domain, String.join(", ", known)));
      }
    }
    OutputFolder folder = new OutputFolder(outDir());
    Inputs inputs = new Inputs(seed, scale, new Tables(tables), new Templates(templates));
    List<String> wanted = domains.isEmpty() ? known : domains.stream().distinct().toList();
    if (scale > 1) {
      progress("Working out how much memory --scale " + scale + " needs.");
      MemoryNeed.of(wanted, inputs).requireWithin(Runtime.getRuntime().maxMemory());
    }
    // Side by side they keep every core busy. Large ones would not all fit in memory.
    Iterator<Made> made =
        scale == 1
            ? wanted.parallelStream().map(domain -> make(domain, inputs)).toList().iterator()
            : wanted.stream().map(domain -> make(domain, inputs)).iterator();
    boolean sound = true;
    List<String> written = new ArrayList<>();
    try (OutputFolder.Update update = folder.update(force)) {
      while (made.hasNext()) {
        sound &= check ? compare(made.next(), folder) : write(made.next(), update, written);
      }
      update.commit();
    }
    written.forEach(this::print);
    return sound ? Cli.DONE : Cli.CHECK_FAILED;
  }

  private Made make(String domain, Inputs inputs) {
    progress(domain + ": making the customers and tasks.");
    Dataset dataset = Datasets.generate(domain, inputs);
    int tasks = dataset.tasks().size();
    AtomicInteger begun = new AtomicInteger();
    Runnable onTask =
        () -> {
          int before = begun.getAndIncrement();
          if (before % PROGRESS_EVERY == 0) {
            progress(
                String.format(
                    Locale.ROOT, "%s: proving task %,d of %,d.", domain, before + 1, tasks));
          }
        };
    List<String> problems = check ? List.of() : dataset.problems(onTask);
    progress(domain + ": encoding the files.");
    NavigableMap<String, byte[]> files = dataset.filesWithCopies();
    return new Made(dataset, problems, files, Checksums.of(domain, files));
  }

  /** Adds to {@code written} what to say once the files are in place. */
  private boolean write(Made made, OutputFolder.Update update, List<String> written) {
    Dataset dataset = made.dataset();
    List<String> problems = made.problems();
    if (!problems.isEmpty()) {
      report(
          dataset.domain() + ": not written, as its tasks have " + problems.size() + " problems:",
          problems);
      return false;
    }
    update.add(dataset.domain(), made.files(), made.sums());
    long families = dataset.tasks().stream().map(Task::family).distinct().count();
    written.add(
        String.format(
            Locale.ROOT,
            "%s: seed %d gives %,d tasks in %d families, all proved, in %s",
            dataset.domain(),
            seed,
            dataset.tasks().size(),
            families,
            outDir().resolve("domains").resolve(dataset.domain())));
    return true;
  }

  /** At scale 1 only a person at a terminal is told. */
  private void progress(String line) {
    if (scale > 1 || Cli.isTerminal()) {
      spec.commandLine().getErr().println(line);
    }
  }

  private boolean compare(Made made, OutputFolder folder) {
    String domain = made.dataset().domain();
    Checksums fresh = made.sums();
    boolean standard =
        seed == Checksums.PINNED_SEED && scale == 1 && tables == null && templates == null;
    Optional<Checksums> pinned = standard ? Checksums.pinned(domain) : Optional.empty();
    boolean same =
        pinned.map(sums -> agree(domain, fresh, sums, "the checksums in the jar")).orElse(true);
    if (out == null && pinned.isPresent()) {
      return same;
    }
    if (!Datasets.holds(outDir(), domain)) {
      throw new BadInputException(
          "There is nothing to check %s against: %s does not hold it, and the jar has checksums only for seed 42 as it comes."
              .formatted(domain, outDir()));
    }
    return agree(
            domain, fresh, folder.measured(fresh.byPath().keySet()), "the files in " + outDir())
        && same;
  }

  private boolean agree(String domain, Checksums fresh, Checksums expected, String against) {
    List<String> differences = fresh.differencesFrom(expected);
    if (differences.isEmpty()) {
      print(
          "%s: all %s files of seed %s match %s"
              .formatted(domain, fresh.byPath().size(), seed, against));
    } else {
      report(domain + ": seed " + seed + " differs from " + against + ":", differences);
    }
    return differences.isEmpty();
  }

  private void report(String heading, List<String> lines) {
    print(heading);
    lines.stream().limit(PROBLEMS_SHOWN).forEach(line -> print("  " + line));
    if (lines.size() > PROBLEMS_SHOWN) {
      print("  and " + (lines.size() - PROBLEMS_SHOWN) + " more");
    }
  }

  private void print(String line) {
    spec.commandLine().getOut().println(line);
  }

  private Path outDir() {
    return out == null ? Path.of("data") : out;
  }
}
