package dev.parley.engine.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Runs for the viewer's tests to look at, made by the engine's own commands. */
final class ViewedRuns {
  static final Task TASK = Shell.allTasks().get(1);
  static final String MARKUP =
      "</script></pre><script>window.ran = true</script><img src=x onerror=\"window.ran = true\">"
          + "<b id=planted>${7*7}</b>";

  private ViewedRuns() {}

  /**
   * Makes {@code good}, by the reference agent, and {@code wrong}, by a scripted server that speaks
   * in markup and books a deposit for 12 months in place of 24.
   */
  static Shell make(Path folder) {
    Shell shell = new Shell(folder);
    shell.parley("run --data-dir data --save-to good --num-trials 2").exited(0);
    List<Message> script =
        shell.transcripts("good").get(TASK.id() + " 0").stream().map(ViewedRuns::spoiled).toList();
    try (ScriptedServer server = new ScriptedServer(script)) {
      shell
          .parley(
              "run --data-dir data --save-to wrong --task-ids " + TASK.id() + " " + server.flags())
          .exited(0);
    }
    return shell;
  }

  /** Copies a run with only its first few episodes, as it was while it ran. */
  static void copy(Path from, Path to, int episodes) throws IOException {
    Files.createDirectories(to);
    for (String name : List.of("run.json", "dataset.zip", "transcripts.jsonl")) {
      Files.copy(from.resolve(name), to.resolve(name));
    }
    Files.write(to.resolve("episodes.jsonl"), lines(from).stream().limit(episodes).toList());
  }

  static List<String> lines(Path run) throws IOException {
    return Files.readAllLines(run.resolve("episodes.jsonl"));
  }

  static void append(Path run, String text) {
    try {
      Files.writeString(run.resolve("episodes.jsonl"), text, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An episode's line as it would be had the provider failed, with its line end. */
  static String errored(String line, String cause) {
    try {
      ObjectNode episode = (ObjectNode) Json.MAPPER.readTree(line);
      episode.put("ending", "infrastructure_error").put("cause", cause).remove("verdict");
      return episode + "\n";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Message spoiled(Message message) {
    if (message instanceof Message.Text said && said.party() == Party.AGENT) {
      return Message.agent(said.text() + " " + MARKUP);
    }
    if (message instanceof Message.Calls made && made.calls().get(0).name().equals("create_fd")) {
      ToolCall call = made.calls().get(0);
      ObjectNode arguments = call.arguments().deepCopy().put("tenure_months", 12);
      return Message.agentCalls(
          List.of(
              ToolCall.of(call.id(), call.name(), arguments),
              ToolCall.of("extra", "get_fd_details", Json.object().put(MARKUP, MARKUP))));
    }
    return message;
  }
}
