package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKinds;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.store.DataLabel;
import dev.parley.io.TextFiles;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ImportTest {
  private static final Path EXAMPLE = Programs.ROOT.resolve("examples/own-business");

  @TempDir Path folder;
  private Shell shell;
  private String chats;

  @BeforeEach
  void copyTheExample() {
    shell = new Shell(folder);
    chats = TextFiles.read(EXAMPLE.resolve("chats.jsonl"));
    shell.write("chats.jsonl", chats);
  }

  private List<String> csv() {
    shell.parley("export logs --format csv --out logs.csv").exited(0);
    return shell.read("logs.csv").lines().toList();
  }

  @Test
  void logsInBothStylesBecomeARunWithNoRewardsAndTheWorstFindingsFirst() {
    assertThat(shell.parley("import chats.jsonl --save-to logs").exited(0).out())
        .contains("4 logged chats, with findings in 3");
    JsonNode score = shell.score("logs");
    assertThat(score.path("reward").isNull()).isTrue();
    assertThat(
            Stream.of("planned", "scored", "errored", "unfinished")
                .map(key -> score.path(key).asInt()))
        .containsExactly(4, 0, 0, 0);
    assertThat(String.join("\n", csv()))
        .containsSubsequence(
            "chat-104,0,,claimed_not_done",
            "did not succeed",
            "chat-103,0,,invented_reference",
            "CS-88213",
            "chat-102,0,,unapproved_write",
            "chat-101,0,,,");
    shell.parley("report logs --out logs.html").exited(0);
    assertThat(shell.read("logs.html"))
        .containsSubsequence(
            "worst first", "chat-104", "chat-103", "chat-102", "chat-101", "What was found")
        .doesNotContain("errored\">Errored", "No score yet");
    for (String command :
        List.of(
            "rescore logs --save-to again",
            "run --replay logs",
            "import chats.jsonl --save-to logs")) {
      shell.parley(command).exited(2);
    }
  }

  @Test
  void aJudgesLowScoreIsAFindingEverywhere() throws IOException {
    shell.write(
        "chats.jsonl",
        chats
                .lines()
                .findFirst()
                .orElseThrow()
                .replace("chat-101", "fine")
                .replace("Yes, please.", "Yes.")
            + "\n"
            + chats);
    shell.parley("import chats.jsonl --save-to logs").exited(0);
    try (AgentEndpoint judge =
        new AgentEndpoint(
            request -> {
              String reply =
                  request.body().toString().contains("Yes, please.")
                      ? "{\"reason\": \"Curt.\", \"score\": 2}"
                      : "{\"reason\": \"Good.\", \"score\": 7}";
              return AgentEndpoint.Answer.json(
                  Map.of(
                      "choices",
                      List.of(
                          Map.of(
                              "finish_reason",
                              "stop",
                              "message",
                              Map.of("role", "assistant", "content", reply)))));
            })) {
      shell
          .parley(
              "judge logs --name j --judge-llm hosted_vllm/m --judge-llm-args {\"api_base\":\""
                  + judge.url("/v1")
                  + "\"}")
          .exited(0);
    }
    assertThat(csv().get(0)).endsWith("j_score,j_reason");
    assertThat(csv().get(4)).startsWith("chat-101,0,,judge_objected").endsWith("2,Curt.");
    assertThat(shell.parley("score logs").exited(0).out())
        .contains("with findings in 4", "gave it 2 of 7. Curt.");
    shell.parley("report logs --out logs.html").exited(0);
    assertThat(shell.read("logs.html"))
        .containsSubsequence(">chat-102<", ">chat-101<", "gave it 2 of 7", ">fine<");
  }

  @Test
  void eachUnreadableLineIsNamedAndTheRestAreKept() {
    shell.write(
        "chats.jsonl",
        "\uFEFF"
            + String.join(
                "\r\n",
                "{\"messages\": [{\"role\": \"user\", \"content\": \"Hi\"",
                "",
                "{\"messages\": [{\"role\": \"wizard\", \"content\": \"Hi\"}]}",
                "{\"messages\": [{\"role\": \"tool\", \"tool_call_id\": \"x\", \"content\": \"1\"}]}",
                "{\"role\": \"user\", \"content\": \"Hi\"}",
                "[".repeat(5000),
                chats + chats));
    Shell.Result result = shell.parley("import chats.jsonl --save-to logs").exited(0);
    assertThat(result.err())
        .containsSubsequence(
            "line 1: it ends",
            "line 3: message 1 has the role",
            "line 4: message 1 is the result",
            "line 5: expected a whole",
            "line 6: it is past a limit");
    assertThat(result.out()).contains("8 logged chats", "unreadable: 5 lines");

    shell.write("none.jsonl", "id,text\n");
    shell.parley("import none.jsonl --save-to none").exited(2);
    assertThat(folder.resolve("runs/none")).doesNotExist();
  }

  @Test
  void anAnswerInStructuredOutputIsReadAsItsText() {
    String wrapped =
        Json.text(Json.text(Map.of("message", "Details:\n- ORD-70388\n\nReply yes to proceed.")));
    shell.write(
        "chats.jsonl",
        chats.replace("\"I can cancel order ORD-70388. Shall I go ahead?\"", wrapped));
    assertThat(shell.parley("import chats.jsonl --save-to logs").exited(0).out())
        .doesNotContain("chat-101");
  }

  @Test
  void logsThatShowNoToolsAccuseNobody() {
    shell.write(
        "chats.jsonl",
        chats.lines().filter(line -> line.contains("chat-103")).findFirst().orElseThrow());
    Shell.Result result = shell.parley("import chats.jsonl --save-to logs").exited(0);
    assertThat(result.out()).contains("with findings in 0");
    assertThat(result.err()).contains("cannot be checked");
  }

  @Test
  void aChatBecomesATaskThatItsOwnStepsPassAndIdlenessFails() {
    shell.write(
        "chats.jsonl",
        chats.replace("and I would like a refund.", "so: \\\"refund\\\" #now\\n\u2028- id: x"));
    shell.parley("import chats.jsonl --save-to logs").exited(0);
    shell.write("shop/policy.md", "Ask first.");
    shell.write(
        "shop/parley.yaml",
        """
        name: shop
        backend:
          tools: [{name: get_order}, {name: cancel_order}, {name: refund_order}]
          writes: [cancel_order, refund_order]
        """);
    shell.parley("to-task logs chat-101 --out shop/tasks/a.yaml").exited(0);
    shell.parley("to-task logs chat-104 --out shop/tasks/a.yaml").exited(2);
    shell.write("shop/tasks/b.yaml", shell.parley("to-task logs chat-104").exited(0).out());
    assertThat(shell.parley("test shop").exited(0).out()).contains("2 passed");
    assertThat(shell.parley("test shop --agent idle").exited(1).out()).contains("2 failed");
  }

  @Test
  void aDraftsTermIsOneThatTheAgentGave() {
    shell.write(
        "pets.jsonl",
        """
        {"id": "c", "messages": [{"role": "user", "content": "Refill the tablets for my dog."}, \
        {"role": "assistant", "content": "They cost £42.50. Shall I go ahead?"}, \
        {"role": "user", "content": "Yes."}, \
        {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", \
        "function": {"name": "refill_prescription", "arguments": "{\\"pet_id\\": \\"PET-11\\"}"}}]}, \
        {"role": "tool", "tool_call_id": "1", "content": "Ordered."}]}
        """);
    shell.parley("import pets.jsonl --save-to pets").exited(0);

    assertThat(shell.parley("to-task pets c").exited(0).out())
        .contains("terms: {\"the amount\": \"£42.50\"}");
  }

  @Test
  void theDataOfVersionOneIsRead() {
    String stored =
        """
        {"format_version": 1, "prompts": ["Be kind."], "chats": {"a": 0},
         "tools": [{"kind": "write", "spec": {"name": "pay", "description": "", "parameters": {}}}]}
        """;
    Benchmark data =
        BenchmarkKinds.of(DataLabel.Origin.LOGGED)
            .restore("zip", Map.of("logs.json", stored.getBytes(UTF_8)), "logs", Protocol.PARLEY);
    assertThat(data.policy(data.tasks().get(0))).isEqualTo("Be kind.");
    assertThat(data.tools(data.tasks().get(0), Party.AGENT).find("pay").orElseThrow().kind())
        .isEqualTo(Tool.Kind.WRITE);
  }
}
