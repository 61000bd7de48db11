package dev.parley.generator.verify;

import dev.parley.score.Observer;
import dev.parley.score.Speech;
import dev.parley.task.Action;
import dev.parley.task.Script;
import dev.parley.task.Task;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Checks that a brief gives nothing away, and that the scripted customer keeps to it. */
final class BriefCheck {
  private BriefCheck() {}

  static List<String> problems(Task task, Toolbox tools, Observer observer) {
    String brief = task.userScenario().text();
    List<String> problems = new ArrayList<>();
    tools.specs().stream()
        .map(ToolSpec::name)
        .filter(name -> name.contains("_") && brief.contains(name))
        .forEach(name -> problems.add("its brief names the tool " + name + "."));
    Script script = task.customerScript();
    if (script == null) {
      return problems;
    }
    Speech known = observer.speech(brief);
    script.requests().stream()
        .flatMap(
            request ->
                Stream.concat(
                    Stream.of(request.say(), request.details(), request.insist(), request.agree()),
                    request.heldBack().stream().map(Script.Detail::say)))
        .filter(Objects::nonNull)
        .flatMap(line -> observer.speech(line).valuesNotIn(known).stream())
        .distinct()
        .forEach(
            value ->
                problems.add("its scripted customer says " + value + ", which the brief lacks."));
    List<String> awaited =
        script.requests().stream().flatMap(request -> request.steps().stream()).toList();
    if (!awaited.equals(task.solution().stream().map(Action::actionId).toList())) {
      problems.add(
          "the steps of its customer_script, " + awaited + ", are not its actions in their order.");
    }
    return problems;
  }
}
