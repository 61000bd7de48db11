package dev.parley.engine.benchmark;

import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How a model is prompted as the agent.
 *
 * @param instruction the name of its text in {@code templates/prompts}
 * @param suffix what follows the policy for one task
 * @param toolsOnly whether every reply must be a tool call
 * @param eligibility null if it can be given any task
 */
public record AgentMode(
    String instruction,
    Function<Task, String> suffix,
    boolean toolsOnly,
    @Nullable Eligibility eligibility) {

  /** The instruction of an ordinary agent, unless its kind of benchmark has another. */
  public static final String INSTRUCTION = "agent";

  /** The tasks that a mode takes, with the words for "{@code mode} needs {@code needs}". */
  public record Eligibility(String mode, String needs, Predicate<Task> test) {}

  /** An agent that talks to a customer, and is shown who is signed in. */
  public static AgentMode ordinary(String instruction, Benchmark benchmark) {
    return new AgentMode(
        instruction,
        task -> {
          String context = benchmark.customerContext(task);
          return context.isEmpty() ? "" : "\n" + context;
        },
        false,
        null);
  }

  /** A part of a prompt, on lines of its own. */
  public static String tagged(String tag, String text) {
    return "\n<" + tag + ">\n" + text + "\n</" + tag + ">";
  }

  /** Those of the tasks that it can be given. */
  public List<Task> playable(List<Task> chosen, Consumer<String> notes) {
    if (eligibility == null) {
      return chosen;
    }
    List<Task> tasks = chosen.stream().filter(eligibility.test()).toList();
    String lack = eligibility.mode() + " needs " + eligibility.needs();
    if (tasks.isEmpty()) {
      throw new BadInputException(lack + ", which none of these tasks has.");
    }
    int left = chosen.size() - tasks.size();
    if (left > 0) {
      notes.accept(
          String.format(
              Locale.ROOT, "%s, so it leaves out %,d task%s.", lack, left, left == 1 ? "" : "s"));
    }
    return tasks;
  }
}
