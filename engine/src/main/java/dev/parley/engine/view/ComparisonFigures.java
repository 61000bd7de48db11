package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.report.ComparisonText;
import dev.parley.engine.report.Formats;
import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.Estimate;
import dev.parley.engine.stats.Trials;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The verdict of a comparison, and what it rests on.
 *
 * @param groups all the shared tasks, and then each category of them
 */
record ComparisonFigures(
    Comparison.Decision decision,
    String verdict,
    String about,
    List<String> warnings,
    GapView gap,
    List<Side> sides,
    List<Group> groups,
    List<NamedValue> evidence) {

  record Side(Link run, String agent, boolean builtIn, RateView rate, String note) {}

  record Group(String name, String size, RateView a, RateView b, String gap) {}

  static ComparisonFigures of(
      Comparisons.Compared compared, WatchedRun a, WatchedRun b, EpisodeIndex tasks) {
    Comparison figures = compared.figures();
    return new ComparisonFigures(
        figures.verdict(),
        ComparisonText.verdict(figures),
        figures.data().describe() + ", paired on " + count(figures.tasks(), "task"),
        compared.warnings(),
        GapView.of(figures.difference(), figures.interval()),
        List.of(side(a, figures.baseline()), side(b, figures.candidate())),
        groups(compared, tasks),
        ComparisonText.evidence(figures).entrySet().stream()
            .map(fact -> new NamedValue(fact.getKey(), fact.getValue()))
            .toList());
  }

  private static Side side(WatchedRun run, Comparison.Side side) {
    List<String> notes = new ArrayList<>(List.of(count(side.trials(), "trial") + " of each task"));
    if (side.cost() != null) {
      notes.add(Formats.dollars(side.cost()) + " a conversation");
    }
    if (side.completionRate() < 1) {
      notes.add(percent(side.completionRate()) + " completed");
    }
    if (side.errored() + side.unfinished() > 0) {
      notes.add(number((long) side.errored() + side.unfinished()) + " unscored");
    }
    return new Side(
        new Link(run.name(), Links.run(run.name())),
        side.agent(),
        run.stored().manifest().agent().model() == null,
        RateView.of(side.score(), side.interval()),
        String.join(", ", notes));
  }

  private static List<Group> groups(Comparisons.Compared compared, EpisodeIndex index) {
    List<String> shared =
        compared.baseline().keySet().stream().filter(compared.candidate()::containsKey).toList();
    Map<String, List<String>> categories = new TreeMap<>();
    for (String task : shared) {
      index.trialsOf(task).stream()
          .map(entry -> entry.category)
          .filter(name -> !name.isEmpty())
          .findFirst()
          .ifPresent(name -> categories.computeIfAbsent(name, none -> new ArrayList<>()).add(task));
    }
    return Stream.concat(Stream.of(Map.entry("All tasks", shared)), categories.entrySet().stream())
        .map(group -> group(group.getKey(), group.getValue(), compared))
        .toList();
  }

  private static Group group(String name, List<String> tasks, Comparisons.Compared compared) {
    Estimate a = estimate(tasks, compared.baseline());
    Estimate b = estimate(tasks, compared.candidate());
    return new Group(
        name,
        count(tasks.size(), "task"),
        RateView.of(a.mean(), a.interval()),
        RateView.of(b.mean(), b.interval()),
        Formats.points(b.mean() - a.mean()));
  }

  private static Estimate estimate(List<String> tasks, Map<String, Trials> run) {
    return Estimate.reward(tasks.stream().map(task -> requireNonNull(run.get(task))).toList());
  }
}
