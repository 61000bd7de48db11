package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.dollars;
import static dev.parley.engine.report.Formats.number;

import dev.parley.engine.choose.Choice;
import dev.parley.engine.choose.ChoiceText;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.Plot;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of a {@code choose}.
 *
 * @param conclusions the answer, and then what it rests on
 * @param scores null until two batches of tasks have been played
 * @param costs null unless two candidates have a cost
 */
record ChoicePage(
    String name,
    String href,
    String about,
    Choice.Outcome outcome,
    List<String> conclusions,
    List<Row> candidates,
    Plots.@Nullable Trails scores,
    @Nullable Plot costs) {

  /** {@code comparison} sets it against the leader, and is null for the leader itself. */
  record Row(
      String name,
      @Nullable String href,
      boolean builtIn,
      Choice.Verdict verdict,
      String verdictText,
      boolean cheapest,
      String tasks,
      @Nullable RateView score,
      @Nullable String cost,
      @Nullable String latency,
      @Nullable String comparison) {}

  /** A line of the list of runs. */
  record Listed(String name, String href, String answer, int candidates) {}

  static Listed listed(RunStorage storage, String name, Path folder) {
    Choice choice = read(storage, folder);
    return new Listed(
        name,
        Links.choice(name),
        ChoiceText.conclusions(choice).get(0),
        choice.candidates().size());
  }

  static ChoicePage of(RunStorage storage, String name) {
    Path folder = storage.choices().get(name);
    if (folder == null) {
      throw HttpError.notFound("There is no choice named " + name + ".");
    }
    Choice choice = read(storage, folder);
    Map<String, String> runs = new HashMap<>();
    for (WatchedRun run : storage.runs()) {
      choice.candidates().stream()
          .filter(one -> run.path().equals(folder.resolve(one.run())))
          .forEach(one -> runs.put(one.name(), run.name()));
    }
    return new ChoicePage(
        name,
        Links.choice(name),
        "%s on %s, split %s, with %s to play"
            .formatted(
                count(choice.candidates().size(), "candidate"),
                choice.data().describe(),
                choice.split(),
                count(choice.tasks(), "task")),
        choice.outcome(),
        ChoiceText.conclusions(choice),
        choice.candidates().stream().map(one -> row(choice, one, runs)).toList(),
        Plots.scores(choice),
        Plots.costs(choice));
  }

  private static Choice read(RunStorage storage, Path folder) {
    RunFileState.of(folder.resolve(Choice.FILE), storage.root()); // Refuses a link to elsewhere.
    return Choice.read(folder);
  }

  /** {@code runs} are the viewer's names for the candidates' runs. */
  private static Row row(Choice choice, Choice.Candidate one, Map<String, String> runs) {
    String run = runs.get(one.name());
    String leader = runs.get(choice.leader());
    return new Row(
        one.name(),
        run == null ? null : Links.run(run),
        one.builtIn(),
        one.verdict(),
        ChoiceText.verdict(one),
        one.name().equals(choice.cheapest()) && !one.builtIn(),
        number(one.tasks()),
        one.score() == null || one.interval() == null
            ? null
            : RateView.of(one.score(), one.interval()),
        one.costPerConversation() == null ? null : dollars(one.costPerConversation()),
        one.latencyMillis() == null ? null : Formats.millis(one.latencyMillis()),
        run == null || leader == null || run.equals(leader) ? null : Links.comparison(leader, run));
  }
}
