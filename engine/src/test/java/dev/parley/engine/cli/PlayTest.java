package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
  @TempDir Path folder;

  @Test
  void aPersonWhoPlaysTheSolutionPassesEvenAfterAnUndoneSlip() {
    Shell shell = new Shell(folder);
    shell.run("").exited(0);
    Task task = Shell.allTasks().get(1);
    Function<ToolCall, String> typed =
        call ->
            "/"
                + call.name()
                + call.arguments()
                    .propertyStream()
                    .map(one -> " " + one.getKey() + "=" + one.getValue())
                    .collect(Collectors.joining());
    String lines =
        shell.transcripts("r").get(task.id() + " 0").stream()
            .skip(1)
            .filter(
                message -> message.party() == Party.AGENT && !(message instanceof Message.Result))
            .map(
                message ->
                    message instanceof Message.Calls made
                        ? typed.apply(made.calls().get(0))
                        : ((Message.Text) message).text())
            .collect(Collectors.joining("\n"));
    String slip = typed.apply(task.solution().get(task.solution().size() - 1).asCall("c")) + "\n";

    assertThat(
            shell
                .typing(
                    "play --data-dir data " + task.family(),
                    "/nonsense\n" + slip + "/undo\n" + lines)
                .exited(0)
                .out())
        .contains("no command or tool nonsense", "Passed.", "✓ approval");
    assertThat(
            shell
                .typing("play --data-dir data " + task.id(), slip + "Done.\n".repeat(20))
                .exited(0)
                .out())
        .contains("Failed.", "One solution:");
  }

  @Test
  void aPersonCanBeTheCustomerAndSeesTheAgentsCalls() {
    Shell shell = new Shell(folder);
    assertThat(
            shell
                .typing("play --data-dir data --as customer", "Hello\nYes\nYes\n/stop\n")
                .exited(0)
                .out())
        .contains("Reason for call", "(the agent calls ", "Passed.");
    assertThat(shell.typing("play --data-dir data", "").exited(0).out()).contains("no verdict");
  }
}
