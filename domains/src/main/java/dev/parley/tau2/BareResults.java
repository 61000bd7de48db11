package dev.parley.tau2;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.task.Task;
import dev.parley.task.UserScenario;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A list of conversations with no settings and no tasks: the first τ-bench's results, or the
 * simulations of a τ²-bench file on their own.
 */
final class BareResults {
  private BareResults() {}

  static boolean isAt(Path file) {
    try (InputStream bytes = Files.newInputStream(file);
        JsonParser in = ResultsFile.READER.createParser(bytes)) {
      return in.nextToken() == JsonToken.START_ARRAY;
    } catch (IOException e) {
      throw JsonInput.explain(file.toString(), e);
    }
  }

  /** The agent goes by the file's name. */
  static RunInfo info(Path file) {
    String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.json$", "");
    return RunInfoBuilder.builder()
        .gitCommit("")
        .numTrials(1)
        .userInfo(new RunInfo.Participant("user_simulator", RunInfo.UNSTATED, null))
        .agentInfo(new RunInfo.Participant("llm_agent", name, null))
        .environmentInfo(new RunInfo.EnvironmentInfo(RunInfo.UNSTATED, ""))
        .build();
  }

  /** Each has only its id and, if the file has it, the customer's brief. */
  static List<Task> tasks(Path file) {
    Map<String, Task> tasks = new LinkedHashMap<>();
    forEach(
        file,
        (simulation, entry) ->
            tasks.computeIfAbsent(
                simulation.taskId(), id -> task(id, entry.at("/info/task/instruction").asText())));
    if (tasks.isEmpty()) {
      throw new BadInputException(file + " holds no conversation.");
    }
    return List.copyOf(tasks.values());
  }

  private static Task task(String id, String brief) {
    UserScenario scenario = new UserScenario(null, new UserScenario.Plain(brief));
    return new Task(id, null, null, null, scenario, null, null, null, null, null, null, null);
  }

  /** Gives each conversation, with the entry that it was read from. */
  static void forEach(Path file, BiConsumer<Simulation, JsonNode> action) {
    try (InputStream bytes = Files.newInputStream(file);
        JsonParser in = ResultsFile.READER.createParser(bytes)) {
      in.nextToken();
      while (in.nextToken() != JsonToken.END_ARRAY) {
        String place = file + ", the entry at line " + in.currentTokenLocation().getLineNr();
        JsonNode entry = ResultsFile.READER.readTree(in);
        if (!(entry instanceof ObjectNode) || !entry.has("task_id")) {
          throw new BadInputException(
              place + ": expected a conversation of τ-bench or τ²-bench, with a task_id.");
        }
        action.accept(
            entry.has("traj")
                ? JsonInput.convert(place, entry, Trajectory.class).simulation()
                : JsonInput.convert(place, entry, Simulation.class),
            entry);
      }
      ResultsFile.requireEnd(in);
    } catch (IOException e) {
      throw JsonInput.explain(file.toString(), e);
    }
  }
}
