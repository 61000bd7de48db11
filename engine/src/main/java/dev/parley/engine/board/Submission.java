package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.report.Formats;
import dev.parley.engine.stats.Trials;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The {@code submission.json} of τ²-bench's leaderboard.
 *
 * @param warnings why it may not be accepted as verified, a sentence each
 */
public record Submission(String json, List<String> warnings) {
  private static final int MOST_TRIALS = 4;

  /** Who submits it, and who made the model. */
  public record Sender(String organization, String email, String modelOrganization) {}

  private record Contact(String email) {}

  @JsonInclude(JsonInclude.Include.ALWAYS)
  private record Result(
      @JsonProperty("pass_1") @Nullable BigDecimal pass1,
      @JsonProperty("pass_2") @Nullable BigDecimal pass2,
      @JsonProperty("pass_3") @Nullable BigDecimal pass3,
      @JsonProperty("pass_4") @Nullable BigDecimal pass4,
      @Nullable BigDecimal cost,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String retrievalConfig) {}

  private record Verification(
      boolean modifiedPrompts, boolean omittedQuestions, @Nullable String details) {}

  private record Methodology(
      LocalDate evaluationDate, String userSimulator, Verification verification) {}

  private record Document(
      String modelName,
      String modelOrganization,
      String submittingOrganization,
      LocalDate submissionDate,
      String submissionType,
      Contact contactInfo,
      Map<String, Result> results,
      boolean trajectoriesAvailable,
      Methodology methodology) {}

  /** From at least one run. Those of one domain are pooled as further trials. */
  public static Submission of(List<? extends StoredRun> stored, Sender sender, LocalDate today) {
    List<RunResult> runs = stored.stream().map(RunResult::of).toList();
    for (int place = 0; place < runs.size(); place++) {
      require(runs.get(place), runs.subList(0, place));
    }
    List<String> warnings = new ArrayList<>();
    Map<String, Result> results = new TreeMap<>();
    boolean omitted = false;
    for (RunGroup setup : RunGroup.of(runs)) {
      String domain = setup.manifest().data().domain();
      Map<String, Trials> tasks = PooledRuns.trials(setup.runs());
      Map<Integer, Double> passes = Trials.passHats(List.copyOf(tasks.values()));
      if (results.put(domain, result(passes, setup.runs())) != null) {
        throw new BadInputException(
            "The runs of "
                + domain
                + " differ in their setup, so they cannot be pooled. leaderboard shows how.");
      }
      int base = requireNonNull(RunGroup.TAU2_BASE_TASKS.get(domain));
      if (tasks.size() < base) {
        omitted = true;
        warnings.add(
            "%s: %s of the base split's %s tasks were scored."
                .formatted(domain, tasks.size(), base));
      } else if (tasks.size() > base) {
        throw new BadInputException(
            "The runs of %s have %s tasks. A submission takes the base split's %s."
                .formatted(domain, tasks.size(), base));
      }
      if (passes.size() < MOST_TRIALS) {
        warnings.add(
            "%s: a task has only %s, and four are preferred."
                .formatted(domain, Formats.count(passes.size(), "scored trial")));
      }
    }
    boolean ownPrompts = runs.stream().anyMatch(Submission::hasParleysPrompts);
    if (ownPrompts) {
      warnings.add(
          "Parley ran the conversations, with prompts that are not τ²-bench's, so the submission is custom.");
    }
    RunResult first = runs.get(0);
    String agent = first.manifest().agent().implementation();
    boolean ownAgent = !agent.equals("llm_agent");
    if (ownAgent) {
      warnings.add("The agent is " + agent + " and not llm_agent, so the submission is custom.");
    }
    Instant last =
        runs.stream().map(RunResult::finished).max(Comparator.naturalOrder()).orElseThrow();
    Verification verification =
        new Verification(
            ownPrompts || ownAgent,
            omitted,
            warnings.isEmpty() ? null : String.join(" ", warnings));
    Document document =
        new Document(
            withoutMaker(first.variant()),
            sender.modelOrganization(),
            sender.organization(),
            today,
            verification.modifiedPrompts() ? "custom" : "standard",
            new Contact(sender.email()),
            results,
            false,
            new Methodology(
                LocalDate.ofInstant(last, ZoneOffset.UTC),
                withoutMaker(ModelVariant.of(first.manifest().customer())),
                verification));
    return new Submission(Json.pretty(document), List.copyOf(warnings));
  }

  /** An export loses its prompt's digest, but still names the Parley that wrote it. */
  private static boolean hasParleysPrompts(RunResult run) {
    Manifest manifest = run.manifest();
    Role agent = manifest.agent();
    if (manifest.data().bridged() != null && run.run() instanceof RunFolder) {
      return agent.instructionSha256() != null
          || agent.toolDescriptionsSha256() != null
          || agent.guidelines() != null;
    }
    return agent.promptSha256() != null
        || (!(run.run() instanceof RunFolder) && !manifest.parleyVersion().equals("none"));
  }

  private static void require(RunResult run, List<RunResult> earlier) {
    Manifest manifest = run.manifest();
    DataLabel data = manifest.data();
    if (data.origin() != DataLabel.Origin.TAU2
        || !RunGroup.TAU2_BASE_TASKS.containsKey(data.domain())) {
      throw refused(
          run,
          "it is on "
              + data.describe()
              + ", and a submission takes τ²-bench's own airline, retail, telecom and banking_knowledge");
    }
    if (run.variant().isBuiltIn()) {
      throw refused(run, "its agent, " + run.variant().model() + ", is built in and not a model");
    }
    if (manifest.rules().protocol() == Protocol.TAU2_SOLO || manifest.customer().model() == null) {
      throw refused(run, "no model played its customer");
    }
    if (run.unfinished() > 0 || run.tasks().isEmpty()) {
      throw refused(run, "it is unfinished");
    }
    for (RunResult other : earlier) {
      if (run.repeats(other)) {
        throw refused(run, "it holds the same conversations as " + other.name());
      }
      if (!alike(run, other, Manifest::agent)) {
        throw refused(run, "its agent's model or settings are not those of " + other.name());
      }
      if (!alike(run, other, Manifest::customer)) {
        throw refused(run, "its customer's model or settings are not those of " + other.name());
      }
    }
  }

  /** A prompt holds its domain's policy and tools, so prompts can match only within a domain. */
  private static boolean alike(RunResult a, RunResult b, Function<Manifest, Role> side) {
    ModelVariant one = ModelVariant.of(side.apply(a.manifest()));
    ModelVariant other = ModelVariant.of(side.apply(b.manifest()));
    return a.manifest().data().domain().equals(b.manifest().data().domain())
        ? one.equals(other)
        : one.withoutPrompt().equals(other.withoutPrompt());
  }

  private static BadInputException refused(RunResult run, String cause) {
    return new BadInputException(run.run().path() + " cannot be submitted: " + cause + ".");
  }

  private static Result result(Map<Integer, Double> passes, List<RunResult> runs) {
    DataLabel.Bridged bridged = runs.get(0).manifest().data().bridged();
    WeightedMean cost = new WeightedMean();
    runs.forEach(run -> cost.add(run.cost(), run.scored()));
    return new Result(
        percent(passes.get(1)),
        percent(passes.get(2)),
        percent(passes.get(3)),
        percent(passes.get(4)),
        BoardSet.rounded(cost.value()),
        bridged == null ? null : bridged.retrievalConfig());
  }

  private static @Nullable BigDecimal percent(@Nullable Double share) {
    return share == null
        ? null
        : BigDecimal.valueOf(share).movePointRight(2).setScale(2, RoundingMode.HALF_UP);
  }

  private static String withoutMaker(ModelVariant variant) {
    return variant.model().substring(variant.model().lastIndexOf('/') + 1);
  }
}
