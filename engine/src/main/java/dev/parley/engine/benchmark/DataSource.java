package dev.parley.engine.benchmark;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.episode.Protocol;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.task.CannedResult;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a user says that data is to come from. Every command, the library and a fleet's workers
 * find a benchmark through this.
 *
 * @param folder of {@code --data-dir}
 * @param seed of {@code --data-seed}
 * @param variables the folder that an environment variable names
 */
public record DataSource(
    @Nullable Path folder,
    @Nullable Long seed,
    Function<String, Optional<Path>> variables,
    Hosting hosting) {
  public static final long USUAL_SEED = 42;
  public static final String USUAL_DOMAIN = "indian_banking";

  /** One whose folder no variable changes. */
  public DataSource(@Nullable Path folder, @Nullable Long seed) {
    this(folder, seed, name -> Optional.empty(), Hosting.usual());
  }

  public static Benchmark generate(String domain, long seed) {
    return new DataSource(null, seed).load(domain, false);
  }

  /** Whether the user named a dataset. */
  public boolean isGiven() {
    return folder != null || seed != null || hosting.python() != null;
  }

  /** With any hand-written tasks in the folder. In {@code solo} mode the agent has no customer. */
  public Benchmark load(String domain, boolean solo) {
    if (folder != null && Files.isRegularFile(folder)) {
      throw new BadInputException(
          folder + " is a file. Give the folder that holds it as --data-dir.");
    }
    if (hosting.python() != null) {
      BenchmarkKind kind = BenchmarkKinds.of(DataLabel.Origin.TAU2);
      Path checkout =
          Optional.ofNullable(folder)
              .or(() -> kind.usualFolder(variables))
              .orElseThrow(() -> kind.missing(domain));
      return kind.read(checkout, domain, solo, hosting);
    }
    Benchmark data =
        Optional.ofNullable(folder)
            .or(() -> usualFolder(domain))
            .map(from -> read(from, domain, solo))
            .orElseGet(() -> seeded(domain));
    if (solo && !data.protocol().isSolo()) {
      throw new BadInputException(
          "Solo mode works on τ²-bench's own data: give its folder as --data-dir.");
    }
    return data;
  }

  /** Data of the kind that a run used: what the user named, or else what the run's seed gives. */
  public Benchmark dataLike(DataLabel wanted, Protocol protocol) {
    String domain = wanted.domain();
    Long made = wanted.seed();
    BenchmarkKind kind = BenchmarkKinds.of(wanted.origin());
    if (!isGiven() && wanted.origin() == DataLabel.Origin.GENERATED) {
      // A seed gives the dataset back unless it was scaled or edited.
      return made == null ? missing(kind, domain) : same(generate(domain, made), wanted);
    }
    DataSource like = new DataSource(folder, seed, variables, hosting.like(wanted));
    if (!isGiven() && wanted.origin() == DataLabel.Origin.FOLDER) {
      return missing(kind, domain);
    }
    Benchmark data = like.load(domain, protocol.isSolo());
    return data.name().origin() != kind.origin() && kind.domains().contains(domain)
        ? missing(kind, domain)
        : data;
  }

  /** The very data that a run used, as far as its label can tell. */
  public Benchmark dataOf(DataLabel wanted, Protocol protocol) {
    return same(dataLike(wanted, protocol), wanted);
  }

  private static Benchmark missing(BenchmarkKind kind, String domain) {
    throw kind.missing(domain);
  }

  private static Benchmark same(Benchmark data, DataLabel wanted) {
    if (wanted.precedes(data.name())) {
      throw new BadInputException(
          "The run used version %s of the dataset (%s), and this is version %s. Unzip dataset.zip from the run's folder, and give that as --data-dir. To rescore, --data-seed %s will also do, as the records are the same."
              .formatted(
                  wanted.datasetVersion(),
                  wanted.describe(),
                  data.name().datasetVersion(),
                  wanted.seed()));
    }
    if (wanted.sha256() != null && !data.label().equals(wanted)) {
      throw new BadInputException(
          "The run's dataset (%s) is not the one here (%s). Give that dataset as --data-dir or --data-seed."
              .formatted(withDigest(wanted), withDigest(data.label())));
    }
    return data;
  }

  private static String withDigest(DataLabel label) {
    return "%s, digest %.8s".formatted(label.describe(), label.sha256());
  }

  /** Whether the folder has tasks for a generated domain, and leaves the world to the seed. */
  public boolean holdsOnlyTasks(String domain) {
    return folder != null && holdsOnlyTasks(folder, domain);
  }

  private static boolean holdsOnlyTasks(Path folder, String domain) {
    return BenchmarkKinds.all().noneMatch(kind -> kind.holds(folder, domain))
        && !OwnTasks.filesIn(folder, domain).isEmpty()
        && generator().domains().contains(domain);
  }

  /** Whether another kind than the data's has a domain of its name, which may have been meant. */
  public static boolean hasNamesake(Benchmark data) {
    DataLabel label = data.name();
    return knowing(label.domain()).anyMatch(kind -> kind.origin() != label.origin());
  }

  /** The domain that the folder or its hand-written tasks name, or else the usual one. */
  public String usualDomain() {
    if (hosting.python() != null) {
      throw new BadInputException("--tau2-python needs --domain, such as banking_knowledge.");
    }
    return Optional.ofNullable(folder)
        .filter(dir -> !Files.exists(dir.resolve("dataset.json")))
        .flatMap(
            dir ->
                BenchmarkKinds.of(DataLabel.Origin.FOLDER).domainsAt(dir).stream()
                    .findFirst()
                    .or(() -> OwnTasks.statedDomain(OwnTasks.filesIn(dir, "."))))
        .orElse(USUAL_DOMAIN);
  }

  /** The domains in the folder or, without one, all that can be had. Never empty. */
  public List<String> domains() {
    Path given = folder;
    if (hosting.python() != null) {
      return List.of(usualDomain());
    }
    if (given != null
        && generator().domainsAt(given).isEmpty()
        && !OwnTasks.filesIn(given, ".").isEmpty()) {
      return List.of(usualDomain());
    }
    List<String> found =
        Stream.concat(
                generator().domains().stream()
                    .filter(domain -> given == null || holdsOnlyTasks(domain)),
                BenchmarkKinds.all()
                    .flatMap(
                        kind -> folderFor(kind).map(kind::domainsAt).orElse(List.of()).stream()))
            .distinct()
            .toList();
    return found.isEmpty() ? List.of(USUAL_DOMAIN) : found;
  }

  private Optional<Path> folderFor(BenchmarkKind kind) {
    return isGiven() ? Optional.ofNullable(folder) : kind.usualFolder(variables);
  }

  private Optional<Path> usualFolder(String domain) {
    return knowing(domain).flatMap(kind -> folderFor(kind).stream()).findFirst();
  }

  private Benchmark seeded(String domain) {
    return knowing(domain)
        .findFirst()
        .orElseThrow(() -> unknown(domain))
        .generate(domain, requireNonNullElse(seed, USUAL_SEED));
  }

  private Benchmark read(Path from, String domain, boolean solo) {
    List<Path> own = OwnTasks.filesIn(from, domain);
    if (holdsOnlyTasks(from, domain)) {
      List<Task> tasks = OwnTasks.read(own, domain, List.of());
      return with(seeded(domain), from, tasks, true);
    }
    if (!own.isEmpty()
        && knowing(domain).findAny().isEmpty()
        && BenchmarkKinds.all().noneMatch(kind -> kind.holds(from, domain))) {
      throw new BadInputException(
          "%s has tasks for %s, which is not one of Parley's domains. To test a business of your own, add a parley.yaml that names its policy and back end. The command init writes one; see docs/your-own-business.md."
              .formatted(from, domain));
    }
    // If no kind holds it, the last that knows the domain says what the folder lacks.
    Benchmark data =
        BenchmarkKinds.all()
            .filter(kind -> kind.holds(from, domain))
            .findFirst()
            .orElseGet(() -> knowing(domain).reduce(generator(), (earlier, later) -> later))
            .read(from, domain, solo, hosting);
    return own.isEmpty() ? data : with(data, from, OwnTasks.read(own, domain, data.tasks()), false);
  }

  /** A domain that compares the effects of calls would pass over these fields in silence. */
  private static Benchmark with(Benchmark data, Path from, List<Task> own, boolean alone) {
    for (Task task : data.name().origin() == DataLabel.Origin.FOLDER ? List.<Task>of() : own) {
      if (task.criteria().endState() != null
          || CannedResult.of(task).findAny().isPresent()
          || task.solution().stream().anyMatch(step -> step.match() != null || step.refused())) {
        throw new BadInputException(
            "%s, task %s: match, result, refused, tool_results and end_state work only in a folder with a parley.yaml."
                .formatted(from, task.id()));
      }
    }
    return data.withOwnTasks(from.toString(), own, alone);
  }

  private static Stream<BenchmarkKind> knowing(String domain) {
    return BenchmarkKinds.all().filter(kind -> kind.domains().contains(domain));
  }

  private static BenchmarkKind generator() {
    return BenchmarkKinds.of(DataLabel.Origin.GENERATED);
  }

  private static BadInputException unknown(String domain) {
    return new BadInputException(
        "There is no generated domain \"%s\". Choose from %s or, with τ²-bench's data as --data-dir, from %s. For a business of your own, give a folder with a parley.yaml as --data-dir; the command init writes one. Another of τ²-bench's needs --tau2-python, and one in Java --plugin."
            .formatted(
                domain,
                String.join(", ", generator().domains()),
                String.join(", ", BenchmarkKinds.of(DataLabel.Origin.TAU2).domains())));
  }
}
