package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.cli.ScriptedServer.Request;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwoStageTest {
  private static final String TASK = Shell.allTasks().get(1).id();
  private static final Pattern NOTES = Pattern.compile("(?s)<notes>\n(.*)\n</notes>");

  @TempDir Path folder;

  @Test
  void theCustomerHearsTheWriterAndAStopBetweenTheStagesCostsNoSecondPlan() {
    Shell shell = new Shell(folder);
    shell.parley("run --data-dir data --save-to script --task-ids " + TASK).exited(0);
    List<Message> script = shell.transcripts("script").get(TASK + " 0");
    List<String> planned = agentWords(script);
    AtomicBoolean funded = new AtomicBoolean();
    try (ScriptedServer server = new ScriptedServer(script)) {
      server.instead =
          request -> {
            if (!isWriter(request)) {
              return null;
            }
            String notes =
                NOTES
                    .matcher(request.body().at("/messages/1/content").asText())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            return funded.getAndSet(true)
                ? Response.saying("Dear customer: " + notes)
                : Response.error(429, "insufficient_quota", "No credit");
          };
      String options = "--agent two_stage --auto-resume --task-ids " + TASK + " " + server.flags();
      shell.run(options).exited(3);
      shell.run(options).exited(0);

      assertThat(server.requests.stream().filter(TwoStageTest::isWriter))
          .hasSize(planned.size() + 1);
      assertThat(
              server.requests.stream()
                  .filter(request -> request.body().has("tools"))
                  .map(Request::spoken))
          .doesNotHaveDuplicates();
      assertThat(server.requests.get(server.requests.size() - 1).body().toString())
          .contains("Tool result: ");
    }
    shell.parley("run --replay r --save-to again").exited(0);

    assertThat(agentWords(shell.transcripts("r").get(TASK + " 0")))
        .isEqualTo(planned.stream().map(words -> "Dear customer: " + words).toList());
    assertThat(shell.score("r").path("reward").asDouble()).isEqualTo(1);
    assertThat(shell.transcripts("again")).isEqualTo(shell.transcripts("r"));
  }

  private static boolean isWriter(Request request) {
    return request.party() == Party.AGENT && !request.body().has("tools");
  }

  private static List<String> agentWords(List<Message> messages) {
    return messages.stream()
        .skip(1)
        .filter(message -> message instanceof Message.Text && message.party() == Party.AGENT)
        .map(message -> ((Message.Text) message).text())
        .toList();
  }
}
