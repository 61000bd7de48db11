package dev.parley.engine.learn;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Guidance;
import dev.parley.generator.text.Templates;
import dev.parley.io.TextFiles;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rules that are ready to be given to an agent, and the checks that come first. */
public final class Guidelines {
  /** About a quarter of a million tokens. */
  private static final int MAX_CHARACTERS = 1_000_000;

  private static final int LEFT_OUT_SHOWN = 20;

  /** {@code support} is null for a rule that a person wrote. */
  private record Entry(String line, @Nullable Integer support) {}

  private final Path file;
  private final List<Entry> entries;
  private final @Nullable LearnedGuidelines learned;

  private Guidelines(Path file, List<Entry> entries, @Nullable LearnedGuidelines learned) {
    if (entries.stream().mapToLong(entry -> entry.line().length()).sum() > MAX_CHARACTERS) {
      throw new BadInputException(file + " is over the limit of 1,000,000 characters of rules.");
    }
    this.file = file;
    this.entries = entries;
    this.learned = learned;
  }

  /**
   * From what {@code learn} wrote, in either form, or from any Markdown list.
   *
   * @param notes is told of text that is in no rule
   */
  public static Guidelines read(Path file, Consumer<String> notes) {
    String text = TextFiles.read(file);
    if (text.stripLeading().startsWith("{")) {
      LearnedGuidelines learned = LearnedGuidelines.read(file);
      return new Guidelines(file, entriesOf(learned), learned);
    }
    LearnedGuidelines origin =
        GuidelineMarkdown.origin(text)
            .map(name -> LearnedGuidelines.read(file.resolveSibling(name)))
            .orElse(null);
    Map<String, Entry> known = new HashMap<>();
    Stream.ofNullable(origin)
        .flatMap(set -> entriesOf(set).stream())
        .forEach(entry -> known.put(entry.line(), entry));
    GuidelineMarkdown.Parsed parsed = GuidelineMarkdown.parse(text);
    List<String> rules = parsed.rules();
    if (rules.isEmpty() && origin == null && !text.isBlank()) {
      throw new BadInputException(
          file
              + " holds no list. Start each rule on a line of its own, with a hyphen and a space.");
    }
    parsed.leftOut().stream()
        .limit(LEFT_OUT_SHOWN)
        .forEach(
            line ->
                notes.accept(
                    "%s: \"%s\" is left out, as only the items of a list are rules."
                        .formatted(file, Formats.shortened(line, 120))));
    if (parsed.leftOut().size() > LEFT_OUT_SHOWN) {
      notes.accept(file + ": in all, " + parsed.leftOut().size() + " lines are left out.");
    }
    return new Guidelines(
        file,
        rules.stream().map(rule -> known.getOrDefault(rule, new Entry(rule, null))).toList(),
        origin);
  }

  private static List<Entry> entriesOf(LearnedGuidelines learned) {
    return learned.rules().stream()
        .sorted(Learner.ORDER)
        .map(rule -> new Entry(rule.line(), rule.support()))
        .toList();
  }

  /**
   * What the agent is given on these tasks; null if that is nothing.
   *
   * @throws BadInputException if the rules could give the tasks away
   */
  public @Nullable Guidance guidance(
      int minSupport, Benchmark data, List<Task> tasks, boolean allowSeen, Templates templates) {
    List<String> seen = seenAmong(data.name(), tasks);
    if (!seen.isEmpty() && !allowSeen) {
      throw new BadInputException(
          "%s was learned from %s of these %s, such as %s, so the score would flatter it. Use --split test or another --data-seed, or give --allow-seen-tasks to have them reported apart."
              .formatted(
                  file,
                  Formats.number(seen.size()),
                  Formats.count(tasks.size(), "task"),
                  seen.get(0)));
    }
    List<String> lines =
        entries.stream().filter(entry -> isSupported(entry, minSupport)).map(Entry::line).toList();
    if (lines.isEmpty()) {
      return null;
    }
    LeakGuard guard = new LeakGuard(data, tasks, false);
    for (String line : lines) {
      guard
          .leakIn(line)
          .ifPresent(
              leak -> {
                throw new BadInputException(
                    "%s: the rule \"%s\" holds %s of these tasks. Reword it, or take it out."
                        .formatted(file, Formats.shortened(line, 120), leak));
              });
    }
    String text = templates.render("prompts/guidelines.ftl", Map.of("rules", lines)).strip();
    return new Guidance(Digests.sha256(text), lines.size(), minSupport, text, seen);
  }

  private List<String> seenAmong(DataLabel data, List<Task> tasks) {
    if (learned == null) {
      return List.of();
    }
    if (!learned
        .data()
        .domain()
        .replace("-workflow", "")
        .equals(data.domain().replace("-workflow", ""))) {
      throw new BadInputException(
          "%s was learned on %s, and this run is on %s."
              .formatted(file, learned.data().domain(), data.domain()));
    }
    return learned.seenAmong(tasks, data);
  }

  private boolean isSupported(Entry entry, int minSupport) {
    if (entry.support() == null && minSupport > 1) {
      throw new BadInputException(
          "%s: the rule \"%s\" was not learned, so it has no support. Leave out --min-support."
              .formatted(file, Formats.shortened(entry.line(), 120)));
    }
    return minSupport == 1 || requireNonNull(entry.support()) >= minSupport;
  }
}
