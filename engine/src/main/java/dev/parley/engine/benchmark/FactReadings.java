package dev.parley.engine.benchmark;

import dev.parley.score.FactValue;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** How the scorer understands the facts and terms of hand-written tasks, a sentence each. */
final class FactReadings {
  final List<String> readings = new ArrayList<>();
  final List<String> doubts = new ArrayList<>();

  FactReadings(List<Task> tasks) {
    for (Task task : tasks) {
      task.criteria().facts().forEach(fact -> add("Task " + task.id() + ", fact", fact));
      for (Action step : task.solution()) {
        step.terms().forEach(term -> add("Task " + task.id() + ", term of " + step.name(), term));
      }
    }
  }

  private void add(String place, Fact fact) {
    String subject = "%s \"%s\"".formatted(place, fact.about());
    readings.add(
        fact.anyOf().stream()
            .map(value -> new FactValue(value).meaning(fact.kind()))
            .distinct()
            .collect(Collectors.joining(", or ", subject + ": ", ".")));
    if (fact.kind() == Fact.Kind.TEXT) {
      fact.anyOf().stream()
          .filter(value -> new FactValue(value).holdsFigure())
          .findFirst()
          .ifPresent(
              value ->
                  doubts.add(
                      "%s: \"%s\" holds a figure but is compared as words, so an agent that writes the figure another way fails. Give the figure alone, or set the fact's kind."
                          .formatted(subject, value)));
    }
  }
}
