package dev.parley.engine.review;

import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Version;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKinds;
import dev.parley.engine.benchmark.LoggedData;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.label.Labels;
import dev.parley.engine.run.Stop;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunWriter;
import dev.parley.io.WholeFiles;
import dev.parley.speech.NamedActs;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stores logged chats as a run with no rewards, with the worst findings first. */
public final class ChatImport {
  private static final String LOGGED = "logged";

  /** Names that {@link NamedActs} would take for acts, though such tools change nothing. */
  private static final Pattern ONLY_LOOKS =
      Pattern.compile(
          "(?i)(verify|validate|authenticate|identify).*|(?!update|set|change|edit).*(status|details?|info|history|balance)");

  private final List<LoggedChat> chats;
  private final LoggedData data;

  /**
   * @param policy stands before each chat's own system prompt; may be empty
   * @param writes the tools that change something; null to go by their names
   */
  public ChatImport(ChatLog log, String policy, @Nullable List<String> writes) {
    this.chats = log.chats();
    Map<String, Integer> prompts = new LinkedHashMap<>();
    Map<String, Integer> promptOf = new LinkedHashMap<>();
    for (LoggedChat chat : chats) {
      String prompt = (policy + "\n\n" + chat.prompt()).strip();
      promptOf.put(chat.id(), prompts.computeIfAbsent(prompt, first -> prompts.size()));
    }
    this.data = new LoggedData(tools(chats, writes), List.copyOf(prompts.keySet()), promptOf);
  }

  private static List<LoggedData.LoggedTool> tools(
      List<LoggedChat> chats, @Nullable List<String> writes) {
    Map<String, ToolSpec> specs = new TreeMap<>();
    chats.forEach(chat -> chat.tools().forEach(spec -> specs.putIfAbsent(spec.name(), spec)));
    chats.stream()
        .flatMap(LoggedChat::calls)
        .forEach(
            call -> specs.putIfAbsent(call.name(), new ToolSpec(call.name(), "", Json.object())));
    for (String name : requireNonNullElse(writes, List.<String>of())) {
      if (!specs.containsKey(name)) {
        throw new BadInputException(
            "--writes names %s, and the logs' tools are: %s."
                .formatted(name, String.join(", ", specs.keySet())));
      }
    }
    boolean shown =
        chats.stream()
            .anyMatch(
                chat ->
                    !chat.tools().isEmpty()
                        || chat.messages().stream().anyMatch(Message.Result.class::isInstance));
    return shown
        ? specs.values().stream()
            .map(spec -> new LoggedData.LoggedTool(spec, kindOf(spec.name(), writes)))
            .toList()
        : List.of();
  }

  private static Tool.Kind kindOf(String name, @Nullable List<String> writes) {
    if (NamedActs.isHandoff(name)) {
      return Tool.Kind.HANDOFF;
    }
    boolean write =
        writes == null
            ? NamedActs.of(name).isPresent() && !ONLY_LOOKS.matcher(name).matches()
            : writes.contains(name);
    return write ? Tool.Kind.WRITE : Tool.Kind.READ;
  }

  /** False if the logs show no tools, so that nothing the agent says can be checked. */
  public boolean canCheck() {
    return !data.tools().isEmpty();
  }

  public List<String> writes() {
    return data.tools().stream()
        .filter(tool -> tool.kind() == Tool.Kind.WRITE)
        .map(tool -> tool.spec().name())
        .toList();
  }

  /**
   * The folder appears whole or not at all. {@code agent} is null for the model that the logs name.
   */
  public void saveTo(Path folder, String name, @Nullable String agent) {
    RunWriter.requireUnused(folder);
    Benchmark benchmark =
        BenchmarkKinds.of(DataLabel.Origin.LOGGED)
            .restore(name, data.files(), name, Protocol.PARLEY);
    Labeller labeller = Labeller.replaying(benchmark, benchmark.tasks());
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    record Checked(LoggedChat chat, Labels labels) {}
    List<Checked> worstFirst =
        chats.parallelStream()
            .map(
                chat ->
                    new Checked(
                        chat,
                        labeller.label(
                            chat.id(), new Transcript(chat.messages(), Ending.LOGGED), null)))
            .sorted(
                Comparator.comparingInt(
                        (Checked one) -> Review.severityOf(Review.categoryOf(one.labels())))
                    .thenComparingInt(
                        one ->
                            -one.labels().findings().stream()
                                .mapToInt(finding -> finding.messages().size())
                                .sum()))
            .toList();
    Manifest manifest =
        new Manifest(
            Manifest.FORMAT_VERSION,
            Version.number(),
            Manifest.NEWEST_SCORING_VERSION,
            now,
            benchmark.label(),
            "unstated",
            1,
            0,
            Rules.usual(Protocol.PARLEY),
            Role.outside(LOGGED, agent == null ? loggedModel() : agent, ""),
            Role.outside(LOGGED, "as logged", ""),
            null,
            null,
            null,
            null,
            null,
            null,
            worstFirst.stream().map(one -> one.chat().id()).toList());
    WholeFiles.createFolder(
        folder,
        hidden -> {
          try (RunWriter writer = RunWriter.open(hidden, manifest, benchmark, false)) {
            worstFirst.stream()
                .map(
                    one ->
                        writer
                            .append(episode(one.chat(), one.labels(), now), one.chat().messages())
                            .handle((done, failure) -> Optional.ofNullable(failure)))
                .toList()
                .forEach(
                    written ->
                        written
                            .join()
                            .ifPresent(
                                failure -> {
                                  throw new BadInputException(Stop.failure(failure).reason());
                                }));
          }
        });
  }

  private String loggedModel() {
    List<String> models =
        chats.stream().map(LoggedChat::model).filter(Objects::nonNull).distinct().toList();
    return models.size() == 1 ? models.get(0) : "the logged agent";
  }

  private static Episode episode(LoggedChat chat, Labels labels, Instant now) {
    String found = labels.findings().stream().map(Finding::detail).collect(Collectors.joining(" "));
    return new Episode(
        chat.id(),
        0,
        0,
        null,
        Review.categoryOf(labels),
        Ending.LOGGED,
        found.isEmpty() ? null : found,
        null,
        requireNonNullElse(chat.started(), now),
        0,
        Episode.Counts.of(chat.messages()),
        null,
        null,
        0);
  }
}
