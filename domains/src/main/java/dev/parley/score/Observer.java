package dev.parley.score;

import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Follows conversations against their tasks' solutions, each of which it works out only once. */
public final class Observer {
  private final Environment environment;
  private final Map<String, Solution> solutions = new ConcurrentHashMap<>();

  public Observer(Environment environment) {
    this.environment = environment;
  }

  /** How far a conversation, finished or not, has come. */
  public Progress progress(Task task, List<Message> messages) {
    Solution solution = solution(task);
    return new Progress(
        solution, Replay.of(environment, task, solution.start(), messages), messages);
  }

  @SuppressWarnings("ReferenceEquality") // Two tasks may share an id, and deep equality is slow.
  private Solution solution(Task task) {
    Solution known = solutions.get(task.id());
    if (known == null || known.task() != task) {
      known = Solution.of(environment, task);
      solutions.put(task.id(), known);
    }
    return known;
  }
}
