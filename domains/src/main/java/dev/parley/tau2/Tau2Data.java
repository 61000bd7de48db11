package dev.parley.tau2;

import dev.parley.domain.LoadedDomain;
import dev.parley.score.Environment;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import dev.parley.world.View;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;

/** One of τ²-bench's domains with its own data loaded. Immutable, and safe on any thread. */
public final class Tau2Data implements LoadedDomain {
  private static final String GUIDELINES = "tau2/user_simulator/simulation_guidelines";

  private final String name;
  private final boolean solo;
  private final String policy;
  private final String guidelines;
  private final String guidelinesWithTools;
  private final List<Task> tasks;
  private final Splits splits;
  private final Tau2Environment environment;
  private final Tau2Scorer scorer;
  private final SortedMap<String, byte[]> files;

  private Tau2Data(Tau2Domain domain, String name, boolean solo, DataFiles data) {
    this.name = name;
    this.solo = solo;
    String folder = domain.names().get(0);
    policy = domain.policy(data, name, solo);
    guidelines = data.text(GUIDELINES + ".md");
    guidelinesWithTools =
        domain.tools(Party.CUSTOMER).isEmpty() ? guidelines : data.text(GUIDELINES + "_tools.md");
    tasks = tasks(data, DataFiles.inDomain(folder, "tasks.json"));
    splits = data.json(DataFiles.inDomain(folder, "split_tasks.json"), Splits.class);
    environment = new Tau2Environment(domain, domain.world(data), solo);
    scorer = new Tau2Scorer(environment);
    files = data.used();
  }

  /** The domains that can be loaded, in alphabetical order. */
  public static List<String> domains() {
    return providers().flatMap(domain -> domain.names().stream()).sorted().toList();
  }

  /** Those of them that have tasks in this folder; none if it is not τ²-bench's. */
  public static List<String> domainsAt(Path folder) {
    return providers()
        .filter(
            domain ->
                DataFiles.areAt(folder)
                    && DataFiles.at(folder)
                        .has(DataFiles.inDomain(domain.names().get(0), "tasks.json")))
        .flatMap(domain -> domain.names().stream())
        .sorted()
        .toList();
  }

  /** A side's tools, which need no data; none if the domain is unknown. */
  public static List<Tool<?, ?>> tools(String name, Party side) {
    return providers()
        .filter(domain -> domain.names().contains(name))
        .flatMap(domain -> domain.tools(side).stream())
        .toList();
  }

  /**
   * Reads a domain's files.
   *
   * @param solo whether the agent works alone from a ticket; see {@link Solo}
   */
  public static Tau2Data load(DataFiles data, String name, boolean solo) {
    Tau2Domain domain =
        providers()
            .filter(candidate -> candidate.names().contains(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "τ²-bench's domain \"%s\" is not supported by Parley's port. Choose from %s, or run it in your own τ²-bench with --tau2-python PATH."
                            .formatted(name, String.join(", ", domains()))));
    if (solo && !domain.hasSoloMode()) {
      throw new BadInputException("The " + name + " domain has no solo mode.");
    }
    return new Tau2Data(domain, name, solo, data);
  }

  @Override
  public String domain() {
    return name;
  }

  public boolean solo() {
    return solo;
  }

  @Override
  public List<Task> tasks() {
    return tasks;
  }

  @Override
  public Splits splits() {
    return splits;
  }

  @Override
  public String policy(Task task) {
    return policy;
  }

  @Override
  public String customerContext(View start) {
    return "";
  }

  /** The text above the scenario in the customer's prompt, with its last newline. */
  public String customerGuidelines(Task task) {
    boolean hasTools = !environment.tools(task, Party.CUSTOMER).specs().isEmpty();
    return hasTools ? guidelinesWithTools : guidelines;
  }

  @Override
  public Environment environment() {
    return environment;
  }

  @Override
  public Tau2Scorer scorer() {
    return scorer;
  }

  /** Every file that was read, by its path in the data folder, for {@link DataFiles#of}. */
  public SortedMap<String, byte[]> files() {
    return files;
  }

  Tau2Environment world() {
    return environment;
  }

  private static Stream<Tau2Domain> providers() {
    return ServiceLoader.load(Tau2Domain.class, Tau2Domain.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::get);
  }

  private static List<Task> tasks(DataFiles data, String path) {
    List<Task> tasks = JsonInput.readList(data.placeOf(path), data.bytes(path), Task.class);
    Set<String> ids = new HashSet<>();
    for (Task task : tasks) {
      if (!ids.add(task.id())) {
        throw new BadInputException(
            data.placeOf(path) + ": two tasks have the id " + task.id() + ".");
      }
    }
    return tasks;
  }
}
