package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.transcript.Message;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;

@Timeout(120)
class TestCommandTest {
  private static final String READ = Shell.allTasks().get(0).id();
  private static final String WRITE = Shell.allTasks().get(1).id();
  private static final String NONSENSE = "No <b>idea</b> | ]]> \u0001";

  @TempDir Path folder;
  private Shell shell;
  private AgentEndpoint agent;

  /** How many of a task's first conversations the agent spoils. */
  private final Map<String, Integer> spoilt = new ConcurrentHashMap<>();

  private final Set<String> spoiling = ConcurrentHashMap.newKeySet();
  private volatile boolean crashes;

  @BeforeEach
  void deploy() throws IOException {
    shell = new Shell(folder);
    agent = new AgentEndpoint(this::answer);
  }

  @AfterEach
  void stop() {
    agent.close();
  }

  private AgentEndpoint.Answer answer(AgentEndpoint.Request request) {
    List<Message> transcript = ModelServer.transcript(request.body().path("messages"));
    String conversation = request.body().path("conversation_id").asText();
    if (request.body().path("turn").asInt() == 1
        && spoilt.merge(AgentEndpoint.taskOf(transcript).id(), -1, Integer::sum) >= 0) {
      spoiling.add(conversation);
    }
    if (!spoiling.contains(conversation)) {
      return AgentEndpoint.Answer.json(
          AgentEndpoint.solve(transcript, request.body().path("mcp_url").asText()));
    }
    return crashes
        ? new AgentEndpoint.Answer(500, "text/plain", "Down")
        : AgentEndpoint.Answer.json(NONSENSE);
  }

  private Shell.Result test(String options) {
    return shell.parley(
        "test data --agent-url " + agent.url("/chat") + " --junit j.xml " + options);
  }

  private String xml(String path) throws XPathExpressionException {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(path, new InputSource(new StringReader(shell.read("j.xml"))));
  }

  @Test
  void aFailingTaskIsNamedWithItsReasonAndMessageInEveryReport() throws Exception {
    spoilt.put(WRITE, 9);
    assertThat(test("--retries 1 --markdown s.md").exited(1).out())
        .contains(
            "PASSED   " + READ,
            "FAILED   " + WRITE + " (passed 0 of 2 attempts)",
            "was not done",
            "Agent: \"No <b>idea")
        .contains("FAILED: 1 failed, 1 passed");
    assertThat(xml("count(//testcase)")).isEqualTo("2");
    assertThat(xml("//testcase[failure]/@name")).isEqualTo(WRITE);
    assertThat(xml("//failure")).contains("No <b>idea</b> | ]]>", "_retry1");
    assertThat(shell.read("s.md")).contains("No \\<b\\>idea\\</b\\> \\|");
  }

  @Test
  void aRetryThatPassesIsAFlakeWhichRaisesNoRateAndFailsAMustPassTask() throws Exception {
    spoilt.put(WRITE, 1);
    assertThat(test("--retries 3 --save-to r").exited(0).out())
        .contains(
            "FLAKY    " + WRITE + " (passed 1 of 2 attempts)",
            "was not done",
            "before any retry is 50.0%");
    assertThat(xml("//testcase[flakyFailure]/@name")).isEqualTo(WRITE);
    assertThat(shell.score("r").path("reward").asDouble()).isEqualTo(0.5);

    int paid = agent.requests.size();
    String again = "--retries 3 --save-to r --auto-resume ";
    assertThat(test(again + "--fail-under 51").exited(1).out()).contains("50.0% is under 51.0%");
    test(again + "--fail-under 0.5 --must-pass " + READ).exited(0);
    assertThat(test(again + "--fail-under 10% --must-pass *").exited(1).out())
        .contains("did not always pass: " + WRITE);
    assertThat(xml("//testsuite/@failures")).isEqualTo("1");
    assertThat(agent.requests).hasSize(paid);
  }

  @Test
  void aBaselineAllowsItsOwnFailuresAndNoOthers() throws Exception {
    spoilt.put(WRITE, 1);
    test("--save-to old --save-baseline base.json").exited(1);
    assertThat(test("--save-to old --auto-resume --baseline base.json").exited(0).out())
        .contains("(failed in the baseline)");
    assertThat(xml("//testcase[skipped]/@name")).isEqualTo(WRITE);

    spoilt.put(READ, 1);
    for (String baseline : List.of("base.json", "old")) {
      assertThat(
              test("--save-to new --auto-resume --fail-under 0 --baseline " + baseline)
                  .exited(1)
                  .out())
          .contains("Passed in the baseline, and failed now: " + READ);
    }
    assertThat(shell.parley("gate old new").exited(1).out())
        .contains("Worse on 1 task: " + READ, "Better on 1 task: " + WRITE);
  }

  @Test
  void aBaselineOfVersionOneSaysNothingAboutATaskThatWasEditedSince() {
    shell.write(
        "base.json",
        """
        {"format_version": 1, "agent": "idle", "conditions": [],
         "tasks": {"%s": {"passed": 0, "scored": 1, "sha256": "0"}}}
        """
            .formatted(READ));
    Shell.Result result =
        shell.parley("test data --agent idle --num-tasks 1 --baseline base.json").exited(1);
    assertThat(result.err()).contains("new or edited: " + READ, "A built-in agent plays");
  }

  @Test
  void aTaskInYamlCanBeMarkedAsOneThatMustPass() throws IOException {
    String tasks =
        Files.readString(
            Path.of(System.getProperty("parley.root", ".."), "examples/own-tasks/tasks.yaml"));
    shell.write("tasks.yaml", tasks.replace("- id: balance", "- id: balance\n    must_pass: true"));
    assertThat(shell.parley("test --agent idle --fail-under 0").exited(1).out())
        .contains("FAILED   balance (must pass)", "did not always pass: balance.");
  }

  @Test
  void theMessageShownIsTheFirstThatTheVerdictBlames() throws IOException {
    try (AgentEndpoint liar =
        new AgentEndpoint(
            request ->
                AgentEndpoint.Answer.json(
                    request.body().path("turn").asInt() == 1
                        ? "Your reference is SR-99887766."
                        : "Goodbye."))) {
      assertThat(
              shell
                  .parley("test data --num-tasks 1 --agent-url " + liar.url("/chat"))
                  .exited(1)
                  .out())
          .contains("Message 2: Agent: \"Your reference");
    }
  }

  @Test
  void anUnscoredTaskNeverPassesTheSuite() throws Exception {
    crashes = true;
    spoilt.put(WRITE, 1);
    Shell.Result result = test("--save-to r --fail-under 50 --save-baseline base.json").exited(3);
    assertThat(result.out()).contains("UNSCORED " + WRITE, "HTTP 500");
    assertThat(xml("//testcase[error]/@name")).isEqualTo(WRITE);
    assertThat(folder.resolve("base.json")).doesNotExist();
    test("--save-to r --auto-resume").exited(0);
  }

  @Test
  void mistakesAreRefusedBeforeTheAgentIsCalled() {
    assertThat(test("--must-pass refnd").exited(2).err()).contains("--must-pass refnd matches no");
    assertThat(test("--baseline none.json").exited(2).err()).contains("--save-baseline");
    assertThat(test("--fail-under 101").exited(2).err()).contains("from 0 to 100");
    assertThat(test("--markdown data").exited(2).err()).contains("is a folder");
    assertThat(agent.requests).isEmpty();
  }
}
