package dev.parley.generator.dataset;

import static java.util.Objects.requireNonNullElse;

import dev.parley.domain.Domain;
import dev.parley.generator.family.Business;
import dev.parley.generator.family.DomainGenerator;
import dev.parley.generator.family.HardSplit;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.family.Scenario;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.world.Document;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes datasets from seeds and reads them from files. */
public final class Datasets {
  /** The largest file of a dataset that is read: the bank at a scale of about 100. */
  static final int MAX_FILE_BYTES = 1536 << 20;

  private Datasets() {}

  /** The domains that can be generated. */
  public static List<String> domains() {
    return generators().map(DomainGenerator::name).sorted().toList();
  }

  /**
   * The standard dataset of a seed. Its tasks are not proved again: see {@link Dataset#problems}.
   */
  public static Dataset generate(String domain, long seed) {
    return generate(domain, Inputs.standard(seed));
  }

  /** With every task drawn, so that a fault in a table or a template shows here. */
  public static Dataset generate(String name, Inputs inputs) {
    Dataset dataset = generateLazily(name, inputs);
    dataset.drawAll();
    return dataset;
  }

  /** With each task drawn when it is first asked for. */
  public static Dataset generateLazily(String name, Inputs inputs) {
    DomainGenerator generator = generator(name);
    Domain domain = generator.domain();
    if (!domain.name().equals(name)) {
      throw new BadInputException(
          "The generator of %s gives a domain named %s. The two names must agree."
              .formatted(name, domain.name()));
    }
    Business business = generator.build(inputs);
    if (business.families().isEmpty()
        || business.families().stream().anyMatch(family -> family.tasks() < 1)) {
      throw new BadInputException(
          "The domain " + name + " needs a family, and each family a task.");
    }
    // A table that the schema lacks would be lost from db.json without a word.
    business.world().tableNames().stream()
        .filter(table -> !table.equals(Document.TABLE.name()))
        .forEach(table -> domain.schema().table("The Schema of " + name, table));
    HardSplit hard = requireNonNullElse(business.hard(), new HardSplit("", List.of()));
    TaskSplitter splitter =
        new TaskSplitter(
            business.families(),
            hard.families(),
            family ->
                IntStream.range(
                        0,
                        family.tasks()
                            * (hard.families().contains(family)
                                ? Math.min(inputs.scale(), HardSplit.LARGEST_SCALE)
                                : inputs.scale()))
                    .mapToObj(
                        index ->
                            new LazyTask(
                                family.idOf(index),
                                () ->
                                    Scenario.draw(family, index, domain, business.world(), inputs)))
                    .toList());
    DatasetInfo info =
        new DatasetInfo(
            DatasetInfo.FORMAT.version(),
            name,
            generator.datasetVersion(),
            inputs.seed(),
            inputs.scale(),
            DatasetInfo.SYNTHETIC);
    return new Dataset(
        domain,
        new Dataset.Content(
            info,
            business.world(),
            business.policy(),
            hard.policy(),
            splitter.tasks(),
            splitter.splits()));
  }

  /** Whether the generator's output for this domain is in {@code dataDir}. */
  public static boolean holds(Path dataDir, String domain) {
    return folderOf(dataDir, domain).isPresent();
  }

  /** Reads a domain from the generator's output folder, or from the domain's own folder in it. */
  public static Dataset load(Path dataDir, String domain) {
    Path folder =
        folderOf(dataDir, domain)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "%s holds no %s dataset: there is no domains/%s/%s. Make one with: java -jar generator.jar --out %s"
                            .formatted(dataDir, domain, domain, DatasetFiles.INFO, dataDir)));
    OutputFolder.requireFinished(folder);
    Map<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder.resolve("."), 2)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        String name = folder.resolve(".").relativize(path).toString().replace('\\', '/');
        if (DatasetFiles.isRead(name)) {
          files.put(name, TextFiles.bytes(path.normalize(), MAX_FILE_BYTES));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(folder + " cannot be listed: " + e.getMessage(), e);
    }
    Dataset dataset = read(folder.toString(), files);
    if (dataset.tasks().isEmpty() && OwnTasks.filesIn(dataDir, domain).isEmpty()) {
      throw new BadInputException(
          folder.resolve(DatasetFiles.TASKS) + " is missing, or holds no task.");
    }
    if (!dataset.domain().equals(domain)) {
      throw new BadInputException(
          folder + " holds the domain " + dataset.domain() + ", not " + domain + ".");
    }
    return dataset;
  }

  /** Reads what {@link Dataset#files} wrote. Errors call the folder {@code source}. */
  public static Dataset read(String source, Map<String, byte[]> files) {
    return read(source, files, false);
  }

  /** The same for files that nobody can have edited. Each task is read when it is first needed. */
  public static Dataset readLazily(String source, Map<String, byte[]> files) {
    return read(source, files, true);
  }

  private static Dataset read(String source, Map<String, byte[]> files, boolean unedited) {
    DatasetFiles stored = new DatasetFiles(source, files);
    DatasetInfo info = stored.info();
    Domain domain = generator(info.domain()).domain();
    return new Dataset(domain, stored.content(info, domain.schema(), unedited));
  }

  private static Optional<Path> folderOf(Path dataDir, String domain) {
    return Stream.of(dataDir.resolve("domains").resolve(domain), dataDir.resolve(domain), dataDir)
        .filter(folder -> Files.isRegularFile(folder.resolve(DatasetFiles.INFO)))
        .findFirst();
  }

  private static DomainGenerator generator(String name) {
    return generators()
        .filter(generator -> generator.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no generated domain \"%s\". Choose from %s, or give its jar with --plugin."
                        .formatted(name, String.join(", ", domains()))));
  }

  private static Stream<DomainGenerator> generators() {
    Map<String, DomainGenerator> byName = new TreeMap<>();
    try {
      for (DomainGenerator generator :
          ServiceLoader.load(DomainGenerator.class, Datasets.class.getClassLoader())) {
        String name = generator.name();
        if (!name.matches("[a-z][a-z0-9_-]*") || byName.put(name, generator) != null) {
          throw new BadInputException(
              "%s calls its domain \"%s\". That must be a name in lower case which no other domain has."
                  .formatted(generator.getClass().getName(), name));
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new BadInputException(
          "A plugin's domain cannot be loaded: "
              + e.getMessage()
              + (e.getCause() == null ? "" : " (" + e.getCause() + ")")
              + ".",
          e);
    }
    return byName.values().stream();
  }
}
