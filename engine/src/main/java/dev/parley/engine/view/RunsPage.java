package dev.parley.engine.view;

import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Every stored run, and what is wrong with those that cannot be read. */
record RunsPage(
    String folder,
    List<RunSummary.Shown> runs,
    List<ChoicePage.Listed> choices,
    List<NamedValue> problems,
    List<AuditPage.Listed> audits) {
  static RunsPage of(RunStorage storage) {
    List<RunSummary> runs = new ArrayList<>();
    List<NamedValue> problems = new ArrayList<>();
    for (WatchedRun run : storage.runs()) {
      try {
        runs.add(run.summary());
      } catch (BadInputException e) {
        problems.add(new NamedValue(run.name(), String.valueOf(e.getMessage())));
      }
    }
    List<ChoicePage.Listed> choices = new ArrayList<>();
    for (Map.Entry<String, Path> choice : storage.choices().entrySet()) {
      try {
        choices.add(ChoicePage.listed(storage, choice.getKey(), choice.getValue()));
      } catch (BadInputException e) {
        problems.add(new NamedValue(choice.getKey(), String.valueOf(e.getMessage())));
      }
    }
    runs.sort(Comparator.comparing((RunSummary run) -> run.manifest().created()).reversed());
    return new RunsPage(
        storage.root().toString(),
        runs.stream().map(RunSummary::shown).toList(),
        choices,
        problems,
        AuditPage.listed(storage));
  }
}
