package dev.parley.engine.learn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Version;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.label.Label;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.learn.Proposals.Proposal;
import dev.parley.engine.model.Reply;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TranscriptText;
import dev.parley.engine.run.QuestionBatch;
import dev.parley.engine.store.AnswerLog;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Slots;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.text.Templates;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has a model draw rules from a training run's conversations, and then merge them. Use it once. */
public final class Learner {
  /** The best supported first, and then by text. */
  static final Comparator<Guideline> ORDER =
      Comparator.comparingInt(Guideline::support).reversed().thenComparing(Guideline::text);

  private static final int MOST_DRAFTS = 5;
  private static final int TRIES = 3;
  private static final Set<Label> SPOILED =
      EnumSet.of(
          Label.SIMULATOR_ERROR,
          Label.SIMULATOR_SWAPPED_ROLES,
          Label.SIMULATOR_DID_NOT_STOP,
          Label.SIMULATOR_STOPPED_EARLY,
          Label.SIMULATOR_LEAKED);

  /** Receives progress updates. */
  public interface ProgressListener {
    void show(String what, int done, int total);
  }

  private final StoredRun run;
  private final Benchmark data;
  private final Templates templates;
  private final List<LeakGuard> guards;

  /** By the conversation's place in the plan, so that the order does not depend on timing. */
  private final SortedMap<Integer, List<Guideline>> drafts = new TreeMap<>();

  private @Nullable BigDecimal cost = BigDecimal.ZERO;
  private int conversations;
  private int skipped;
  private int unreadable;
  private int leaking;
  private int batches;
  private int unmerged;

  /**
   * Spends nothing yet.
   *
   * @param data what the run was made on
   * @param alsoFor other data that the rules will be tested on, and so must not give away
   * @throws BadInputException if the run has a task of the test split
   */
  public Learner(StoredRun run, Benchmark data, List<Benchmark> alsoFor, Templates templates) {
    Set<String> test = Set.copyOf(data.splits().byName().getOrDefault("test", List.of()));
    List<String> forbidden = run.manifest().taskIds().stream().filter(test::contains).toList();
    if (!forbidden.isEmpty()) {
      throw new BadInputException(
          "%s has %s of the test split, such as %s, and nothing is learned from those. Make a run with --split train."
              .formatted(run.path(), Formats.count(forbidden.size(), "task"), forbidden.get(0)));
    }
    this.run = run;
    this.data = data;
    this.templates = templates;
    this.guards =
        Stream.concat(Stream.of(data), alsoFor.stream())
            .map(one -> new LeakGuard(one, one.tasks(), true))
            .toList();
  }

  /**
   * Pays only for what the journal lacks.
   *
   * @throws QuestionBatch.Stopped if it has to be resumed
   */
  public LearnedGuidelines learn(QuestionBatch questions, Path journal, ProgressListener listener) {
    try (AnswerLog log = questions.journal(journal)) {
      extract(questions, log, listener);
      if (conversations == skipped + unreadable) {
        throw new BadInputException(
            unreadable == 0
                ? run.path() + " has no scored conversation to learn from."
                : "None of the model's replies held rules that could be read. They are in "
                    + journal
                    + ".");
      }
      List<Guideline> all = drafts.values().stream().flatMap(List::stream).toList();
      int most = (all.size() + Consolidation.BATCH - 1) / Consolidation.BATCH;
      List<Guideline> rules =
          Consolidation.of(
              all,
              shown -> {
                listener.show("Merging", batches++, most);
                return merges(questions, log, shown);
              },
              this::keepsSecrets);
      return new LearnedGuidelines(
          LearnedGuidelines.FORMAT.version(),
          Version.number(),
          run.manifest().data(),
          run.name(),
          questions.endpoint().name(),
          cost,
          new LearnedGuidelines.Counts(
              conversations, skipped, unreadable, all.size(), leaking, unmerged),
          run.tasks().stream().map(LearnedGuidelines.SeenTask::of).toList(),
          rules.stream().sorted(ORDER).toList());
    }
  }

  private void extract(QuestionBatch questions, AnswerLog log, ProgressListener listener) {
    Labeller labeller = Labeller.replaying(data, run.tasks());
    Map<String, Task> tasks =
        run.tasks().stream().collect(Collectors.toMap(Task::id, task -> task));
    Map<String, String> systems = new HashMap<>();
    Slots slots = new Slots(run.manifest());
    run.forEachTranscript(
        (episode, messages) -> {
          listener.show("Reading", conversations++, run.manifest().planned());
          Verdict verdict = episode.verdict();
          if (verdict == null
              || SPOILED.stream().anyMatch(labeller.label(episode, messages)::has)) {
            skipped++;
            return;
          }
          Task task = requireNonNull(tasks.get(episode.taskId()));
          String system =
              systems.computeIfAbsent(
                  run.policy(task),
                  policy ->
                      templates.render(
                          "prompts/learn/extract.ftl",
                          Map.of("policy", policy, "most", MOST_DRAFTS)));
          Map<String, ?> shown =
              Map.of(
                  "customer", data.customerContext(task),
                  "conversation", TranscriptText.agents(messages),
                  "passed", verdict.passed(),
                  "failedChecks", failedChecks(episode, verdict));
          int slot = slots.of(episode.taskId(), episode.trial());
          Guideline.Source source =
              new Guideline.Source(episode.taskId(), episode.trial(), verdict.passed());
          questions.ask(
              log,
              question(
                  source.toString(),
                  system,
                  templates.render("prompts/learn/conversation.ftl", shown)),
              answer -> drafted(slot, source, answer));
        });
    questions.finish();
  }

  /**
   * The names of the failed checks. Their reasons are left out, as they contain the expected
   * values.
   */
  private static List<String> failedChecks(Episode episode, Verdict verdict) {
    return episode.ending().isClean()
        ? verdict.parts().entrySet().stream()
            .filter(part -> !part.getValue())
            .map(Map.Entry::getKey)
            .sorted()
            .toList()
        : List.of("ending");
  }

  private void drafted(
      int slot, Guideline.Source source, QuestionBatch.Answer<List<Proposal>> answer) {
    charge(answer);
    unreadable += answer.value().isEmpty() ? 1 : 0;
    drafts.put(
        slot,
        answer.value().orElse(List.of()).stream()
            .limit(MOST_DRAFTS)
            .map(Proposal::rule)
            .filter(this::keepsSecrets)
            .map(rule -> rule.withConversations(List.of(source)))
            .toList());
  }

  private List<Proposal> merges(QuestionBatch questions, AnswerLog log, List<Guideline> shown) {
    List<Proposal> proposals = new ArrayList<>();
    String system = templates.render("prompts/learn/merge.ftl", Map.of());
    String text = templates.render("prompts/learn/rules.ftl", Map.of("rules", shown));
    questions.ask(
        log,
        question("merge", system, text),
        answer -> {
          charge(answer);
          answer.value().ifPresentOrElse(proposals::addAll, () -> unmerged++);
        });
    questions.finish();
    return proposals;
  }

  private QuestionBatch.Question<List<Proposal>> question(
      String subject, String system, String text) {
    return new QuestionBatch.Question<>(
        subject,
        system,
        text,
        text + "\n" + templates.render("prompts/learn/again.ftl", Map.of()),
        TRIES,
        Proposals::read);
  }

  /** The rationale is checked too, since people pass it on with the rule. */
  private boolean keepsSecrets(Guideline rule) {
    boolean clean =
        guards.stream()
            .allMatch(
                guard ->
                    guard
                        .leakIn(rule.text() + "\n" + rule.trigger() + "\n" + rule.rationale())
                        .isEmpty());
    leaking += clean ? 0 : 1;
    return clean;
  }

  private void charge(QuestionBatch.Answer<?> answer) {
    for (Reply reply : answer.replies()) {
      cost =
          cost == null || reply.isUnpriced()
              ? null
              : cost.add(requireNonNullElse(reply.cost(), BigDecimal.ZERO));
    }
  }
}
