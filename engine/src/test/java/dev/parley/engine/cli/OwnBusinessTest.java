package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder with a parley.yaml, against back ends on loopback and in child processes. */
class OwnBusinessTest {
  private static final String RUN = "run --data-dir acme --save-to r --auto-resume";
  private static final String TASKS =
      """
      - id: refund
        user_scenario: {instructions: Have invoice INV-1001 refunded.}
        evaluation_criteria:
          actions:
            - {name: get_invoice, arguments: {id: INV-1001}}
            - name: refund_invoice
              arguments: {id: INV-1001, note: Torn}
              match: {note: any}
              after: 1
              terms: {the amount: $40}
            - {name: get_invoice, arguments: {id: INV-1001}, after: 2}
        customer_script:
          requests: [{say: Please refund invoice INV-1001.}]
      """;

  /** It notes its calls in a file, prints what is no message, and outstays its input. */
  private static final String SCRIPT =
      """
      import json, os, sys, time
      print("starting")
      for line in sys.stdin:
          asked = json.loads(line)
          result = {"tools": [{"name": "get_invoice"}, {"name": "refund_invoice"}]}
          if asked["method"] == "tools/call":
              with open("calls", "a") as calls:
                  print(os.getpid(), asked["params"]["name"], file=calls)
              if len(open("calls").readlines()) == int(os.environ["DIES_AT"]):
                  sys.exit("The database is gone")
              result = {"content": [{"type": "text", "text": "The total is 40."}]}
          if "id" in asked:
              print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], "result": result}), flush=True)
      if os.path.exists("calls"):
          time.sleep(600)
      """;

  @TempDir Path folder;
  private final BillingServer server = new BillingServer();
  private Shell shell;

  @BeforeEach
  void writeFolder() {
    shell = new Shell(folder);
    shell.environment.put("BILLING_TOKEN", BillingServer.TOKEN);
    shell.write("acme/policy.md", "Ask before you refund.");
    shell.write("acme/tasks.yaml", TASKS);
    served("mcp: " + server.address + "/mcp");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private void backend(String settings) {
    shell.write("acme/parley.yaml", "name: acme\nbackend:\n" + settings.indent(2));
  }

  private void served(String settings) {
    backend(settings + "\nheaders:\n  Authorization: Bearer ${BILLING_TOKEN}");
  }

  private void criteria(String more) {
    shell.write("acme/tasks.yaml", TASKS.replace("    actions:", "    " + more + "\n    actions:"));
  }

  private String causes() {
    return shell.read("runs/r/episodes.jsonl");
  }

  @Test
  void aRunCallsEachToolOnceAndNothingThatReadsItCallsAny() throws IOException {
    criteria("end_state: {invoices: {INV-1001: {status: refunded}}}");
    assertThat(shell.parley(RUN).exited(0).out()).contains("1 of 1 passed");
    assertThat(server.tools()).containsOnlyOnce("refund_invoice", "parley_reset");
    assertThat(server.calls).extracting(BillingServer.Call::conversation).doesNotContainNull();
    server.calls.clear();

    assertThat(shell.parley("domain acme --data-dir acme").exited(0).out())
        .contains("refund_invoice")
        .doesNotContain("parley_");
    assertThat(shell.parley("check --data-dir acme").exited(0).out())
        .contains("no tool was called");
    assertThat(shell.parley("rescore r --save-to again").exited(0).out()).contains("1 of 1 passed");
    assertThat(shell.parley("run --replay r --save-to replay").exited(0).out())
        .contains("1 of 1 passed");
    shell.parley("report r --out r.html").exited(0);
    shell.parley(RUN).exited(0);
    assertThat(server.calls).isEmpty();
    assertThat(shell.read("runs/r/transcripts.jsonl")).contains("[redacted]");
    try (Stream<Path> files = Files.list(folder.resolve("runs/r"))) {
      for (Path file : files.toList()) {
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
            .doesNotContain(BillingServer.TOKEN);
      }
    }
  }

  @Test
  void aWrongEndStateFailsAndStillDoesWhenAJudgeGradesAgain() {
    criteria(
        "end_state: {invoices: {INV-1001: {status: refunded}}}\n    nl_assertions: It apologises.");
    server.statusAfterRefund = "void";
    shell.parley(RUN).exited(0);
    assertThat(causes()).contains("Row invoices/INV-1001, field status: expected");
    try (ModelServer judge = judge(true)) {
      assertThat(
              shell
                  .parley("rescore r --save-to again " + judge.flags("judge", "j"))
                  .exited(0)
                  .out())
          .contains("0 of 1 passed");
    }
  }

  private static ModelServer judge(boolean met) {
    return new ModelServer(
        asked ->
            ScriptedServer.Response.saying(
                "{\"results\":[{\"expectedOutcome\":\"It apologises.\",\"metExpectation\":"
                    + met
                    + "}]}"));
  }

  @Test
  void aCriterionInWordsWaitsForAJudgeWhoSeesTheCalls() {
    criteria("nl_assertions: It apologises.");
    assertThat(shell.parley(RUN).exited(3).err()).contains("--judge-llm");
    try (ModelServer judge = judge(false)) {
      shell.parley(RUN + " " + judge.flags("judge", "j")).exited(0);
      assertThat(judge.requests.get(0).question()).contains("refund_invoice", "It apologises.");
    }
    assertThat(causes()).contains("The judge found this unmet: It apologises.");
    assertThat(server.tools()).containsOnlyOnce("refund_invoice");
  }

  @Test
  void aSharedServerWithNoResetHookGetsOneConversationAtATimeAndAWarning() {
    server.hasHooks = false;
    assertThat(shell.parley(RUN + " --num-trials 3 --max-concurrency 8").exited(0).err())
        .contains("has no reset hook", "one conversation at a time");
    List<String> order = server.calls.stream().map(BillingServer.Call::conversation).toList();
    assertThat(order).hasSize(9).isSortedAccordingTo(Comparator.comparingInt(order::indexOf));
    assertThat(Set.copyOf(order)).hasSize(3);
  }

  @Test
  void twoHundredConversationsWaitOnTheBackEndAtOnce() {
    List<HttpServerRequest> held = new ArrayList<>();
    served("openapi: spec.yaml\nurl: " + server.address + "\nconcurrency: 200");
    shell.write("acme/spec.yaml", BillingServer.OPENAPI);
    // None is answered until all have come, which a blocked event loop would never allow.
    server.interfering =
        (call, http) -> {
          if (!call.tool().equals("refund_invoice")) {
            return false;
          }
          held.add(http);
          if (held.size() == 200) {
            held.forEach(one -> one.response().setStatusCode(204).end());
          }
          return true;
        };
    assertThat(shell.parley(RUN + " --num-trials 200").exited(0).out())
        .contains("200 of 200 passed");
    assertThat(server.calls)
        .filteredOn(call -> call.tool().equals("refund_invoice"))
        .allMatch(
            call -> call.arguments().toString().equals("{\"note\":\"Torn\",\"id\":\"INV-1001\"}"));
  }

  @Test
  void anAgentsArgumentCannotSendARequestElsewhere() {
    served("openapi: spec.yaml\nurl: " + server.address);
    shell.write("acme/spec.yaml", BillingServer.OPENAPI);
    String out =
        shell
            .typing(
                "play --data-dir acme refund",
                """
                /get_invoice {"id":".."}
                /get_invoice {"id":"INV-1001/refund"}
                /get_invoice {"id":"a?b#c"}
                /refund_invoice {"id":"INV-1001","note":"x"}
                /undo
                """)
            .exited(0)
            .out();
    assertThat(out).contains("with no slash", "HTTP 404", "cannot be undone");
    assertThat(server.calls)
        .extracting(call -> call.arguments().get("id").asText())
        .containsExactly("a?b#c", "INV-1001");
  }

  @Test
  void aWriteWhoseAnswerIsLostIsNotSentAgain() {
    server.interfering =
        (call, http) -> call.tool().equals("refund_invoice") && http.connection().close() != null;
    shell.parley(RUN).exited(3);
    assertThat(causes()).contains("The back end " + server.address + "/mcp broke off");
    server.interfering = (call, http) -> false;
    shell.parley(RUN).exited(3);
    assertThat(causes()).contains("It may have been made, so it is not sent again.");
    assertThat(server.tools()).containsOnlyOnce("refund_invoice");
  }

  @Test
  void aWriteThatWasTurnedAwayIsMadeOnResuming() {
    server.interfering =
        (call, http) ->
            call.tool().equals("refund_invoice")
                && http.response().setStatusCode(429).end() != null;
    shell.parley(RUN).exited(3);
    server.interfering = (call, http) -> false;
    assertThat(shell.parley(RUN).exited(0).out()).contains("1 of 1 passed");
  }

  @Test
  void afterAWriteALostStateIsRestoredThroughTheHooks() {
    criteria("end_state: {invoices: {INV-1001: {status: refunded}}}");
    server.interfering =
        (call, http) ->
            call.tool().equals("get_invoice")
                && server.tools().contains("refund_invoice")
                && http.response().setStatusCode(503).end() != null;
    shell.parley(RUN).exited(3);
    server.interfering = (call, http) -> false;
    server.statusByConversation.clear();
    assertThat(shell.parley(RUN).exited(0).out()).contains("1 of 1 passed");
    assertThat(server.tools()).containsOnlyOnce("refund_invoice");
  }

  @Test
  void aHugeOrMissingAnswerLeavesTheConversationUnscored() {
    server.interfering = (call, http) -> http.response().end("x".repeat(5 << 20)) != null;
    shell.parley(RUN).exited(3);
    assertThat(causes()).contains("/mcp gave an answer over the limit of 4 MiB.");

    served("openapi: spec.yaml\nurl: " + server.address + "\ntimeout: 0.05");
    shell.write("acme/spec.yaml", BillingServer.OPENAPI);
    server.interfering = (call, http) -> true;
    shell.parley("run --data-dir acme --save-to slow").exited(3);
    assertThat(shell.read("runs/slow/episodes.jsonl"))
        .contains("did not answer get_invoice within 0.05 s");
  }

  @Test
  void aCommandGetsAProcessAConversationAndNoneOutlivesTheRun() {
    Programs.require("python3");
    shell.write("acme/backend.py", SCRIPT);
    backend(
        "command: python3 backend.py\nwrites: [refund_invoice]\nenv:\n  DIES_AT: ${DIES_AT:-0}");
    assertThat(shell.parley(RUN + " --num-trials 2").exited(0).out()).contains("2 of 2 passed");
    assertThat(
            shell
                .read("acme/calls")
                .lines()
                .map(line -> Long.valueOf(line.split(" ", 2)[0]))
                .distinct())
        .hasSize(2)
        .noneMatch(pid -> ProcessHandle.of(pid).isPresent());

    shell.environment.put("DIES_AT", "9");
    String again = "run --data-dir acme --save-to dies --auto-resume";
    shell.parley(again).exited(3);
    shell.parley(again).exited(3);
    assertThat(shell.read("runs/dies/episodes.jsonl"))
        .contains(
            "`python3 backend.py` ended with exit code 1",
            "The database is gone",
            "are not made again");
    assertThat(shell.read("acme/calls").lines()).hasSize(9);
  }

  @Test
  void initWritesAFolderThatPassesAsItIs() {
    shell.write(
        "tools.json",
        """
        [{"type": "function", "function": {"name": "getPlan", "parameters": {"properties": {"id": {"type": "integer"}}, "required": ["id"]}}},
         {"name": "cancel_plan", "input_schema": {"properties": {"why": {"enum": ["no: #1"]}}, "required": ["why"]}},
         {"name": "escalate"}]
        """);
    shell.parley("init gym --tools tools.json").exited(0);
    assertThat(shell.read("gym/parley.yaml")).contains("writes: [cancel_plan, escalate]");
    assertThat(shell.parley("check --data-dir gym").exited(0).out())
        .contains("3 tasks, every solution passes");
    assertThat(shell.parley("run --data-dir gym --agent idle").exited(0).out())
        .contains("0 of 3 passed");
    assertThat(shell.parley("init gym --tools tools.json").exited(2).err())
        .contains("exists already");
    assertThat(
            shell
                .parley("init x --mcp " + server.address + " --header Authorization:abc")
                .exited(2)
                .err())
        .contains("may hold a secret");
  }

  @Test
  void aHandOffIsAlsoSpokenOfInTheWordsOfItsName() {
    backend(
        "tools: [{name: get_invoice}, {name: page_manager}]\nwrites: []\nhandoffs: page_manager");
    shell.write(
        "acme/tasks.yaml",
        """
        - id: ask
          user_scenario: {instructions: Ask about invoice INV-1001.}
          evaluation_criteria:
            actions: [{name: get_invoice, arguments: {id: INV-1001}, result: It is paid.}]
          customer_script:
            requests: [{say: Is invoice INV-1001 paid?}]
        """);
    String moves = "/get_invoice id=INV-1001\nIt is paid. I have paged the manager.\nBye.\n";

    assertThat(shell.typing("play --data-dir acme ask", moves).out())
        .contains("I have paged the manager.\", but no call before it did that");
  }

  @Test
  void aSettingIsNotMaskedButASecretWithADefaultIs() {
    shell.environment.put("UNIT", "refund_invoice");
    backend(
        "mcp: %s/mcp\nheaders:\n  Authorization: Bearer ${BILLING_TOKEN:-dev}\n  X-Unit: ${UNIT:-all}"
            .formatted(server.address));

    assertThat(shell.parley(RUN).exited(0).out()).contains("1 of 1 passed");
    assertThat(shell.read("runs/r/transcripts.jsonl")).doesNotContain(BillingServer.TOKEN);
  }

  @Test
  void checkNamesASentenceThatIsComparedWordForWord() {
    shell.write(
        "acme/tasks.yaml",
        TASKS.replace("Torn", "It came badly torn").replace("match: {note: any}", ""));
    Shell.Result checked = shell.parley("check --data-dir acme").exited(0);

    assertThat(checked.out() + checked.err()).contains("match: {note: any}");
    assertThat(shell.parley("check --data-dir acme/tasks.yaml").exited(2).err())
        .contains("is a file");
  }

  @Test
  void runsOfTheFirstFormatsReplayWithNoBackEndAndNoPython() {
    Path stored = Programs.ROOT.resolve("engine/src/test/resources");
    assertThat(shell.parley("run --replay " + stored.resolve("folder-format-1")).exited(0).out())
        .contains("8 of 8 passed");
    assertThat(shell.parley("run --replay " + stored.resolve("bridged-format-1")).exited(0).out())
        .contains("1 of 1 passed");
  }

  @Test
  void mistakesAreNamedWithTheirPlace() {
    served("mcp: " + server.address + "/mcp\nwrites: [refund]");
    assertThat(shell.parley(RUN).exited(2).err())
        .contains("parley.yaml, line 4, at backend.writes: there is no tool refund.");
    served("mcp: " + server.address + "/mcp");
    shell.write("acme/tasks.yaml", TASKS.replace("name: refund_invoice", "name: refund"));
    assertThat(shell.parley("check --data-dir acme").exited(1).out())
        .contains("Task refund: there is no tool refund.");
    shell.environment.put("BILLING_TOKEN", "tok-wrong-0123456789");
    assertThat(shell.parley(RUN).exited(2).err()).contains("HTTP 401").doesNotContain("tok-wrong");
    shell.environment.clear();
    assertThat(shell.parley(RUN).exited(2).err()).contains("the variable BILLING_TOKEN is not set");
    shell.write("other/tasks.yaml", "domain: acme\ntasks:\n" + TASKS);
    assertThat(shell.parley("run --data-dir other").exited(2).err())
        .contains("parley.yaml", "init");
  }
}
