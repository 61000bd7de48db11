package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.report.Formats;
import dev.parley.engine.view.Viewer;
import dev.parley.value.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The viewer over HTTP, and the {@code view} and {@code report} commands. */
class ViewerTest {
  private static final String TASK = ViewedRuns.TASK.id();

  @TempDir static Path folder;
  private static Path runs;
  private static Shell shell;
  private static Viewer viewer;

  private record Reply(int status, String head, String body) {}

  @BeforeAll
  static void start() {
    shell = ViewedRuns.make(folder);
    shell.parley("run --data-dir data --save-to idle --agent idle --num-trials 30").exited(0);
    runs = folder.resolve("runs");
    viewer = Viewer.start(runs, "127.0.0.1", 0, List.of("Runs.Test"));
  }

  @AfterAll
  static void stop() {
    viewer.close();
  }

  @Test
  void aRunsPageHasTheFiguresOfScoreAndSaysThatABuiltInAgentIsNoModel() throws IOException {
    String high = Formats.percent(shell.score("idle").path("interval").get(1).asDouble());

    assertThat(page("/runs/idle")).contains("0.0% to " + high, "pass^30", "no model's score");
    assertThat(page("/runs/wrong"))
        .contains("conversations?cause=")
        .doesNotContain("no model's score");
  }

  @ParameterizedTest
  @CsvSource({
    "idle, '', 50",
    "idle, page=2, 10",
    "idle, page=99, 10",
    "idle, verdict=passed, 0",
    "idle, family=seq-park-bonus, 30",
    "idle, category=control&verdict=failed, 30",
    "idle, label=missing_write, 30",
    "idle, cause=missing_write&category=control, 0",
    "idle, label=no_such_label, 0",
    "good, verdict=passed, 4",
    "good, q=CREATE_FD, 2",
    "good, q=%E2%82%B93%2C23%2C000, 2",
    "good, q=park-bonus, 2",
    "good, q=call_id, 0",
    "wrong, q=onerror%3D%22window, 1",
    "wrong, q=was+not+asked+for, 1",
    "wrong, q=tenure_months:+12, 1",
    "wrong, q=%22tenure_months%22:+12, 1",
    "wrong, q=tenure_months:+24, 1",
    "wrong, q=tenure_months:+36, 0",
    "wrong, q=wrong+write, 1",
    "wrong, q=ended+differently, 1",
    "good, q=wrong+write, 0"
  })
  void filtersAndPagesTheConversations(String run, String query, int rows) throws IOException {
    assertThat(rows(page("/runs/" + run + "/conversations?" + query))).hasSize(rows);
  }

  @Test
  void nextAndPreviousKeepToTheFilter() throws IOException {
    String first = rows(page("/runs/idle/conversations?family=seq-park-bonus")).get(0);

    assertThat(page(first))
        .contains("href=\"/runs/idle/tasks/" + TASK + "/trials/1?family=seq-park-bonus\">Next")
        .doesNotContain("rel=\"prev\"");
  }

  @Test
  void besideKeepsTheFilterAndNeverLeadsToAMissingPage() throws IOException {
    String task = "/runs/good/tasks/" + TASK + "/trials/";
    assertThat(page(task + "0?verdict=passed"))
        .contains(task + "0?verdict=passed&amp;beside=wrong&amp;beside_trial=0\">wrong")
        .doesNotContain("beside_trial=0\">good");
    assertThat(page(task + "0?beside=good")).contains("Trial 0 of", "Trial 1 of");
    assertThat(page(task + "0?beside=wrong"))
        .contains("rel=\"next\"")
        .doesNotContain("rel=\"prev\"");
    assertThat(page("/runs/good/tasks/" + Shell.allTasks().get(0).id() + "/trials/0?beside=wrong"))
        .contains("wrong has no finished trial of this task");
  }

  @Test
  void aComparisonGivesTheVerdictOfCompareAndIsForcedOnlyOnRequest() throws IOException {
    String verdict = shell.parley("compare idle good").exited(0).out().lines().findFirst().get();
    assertThat(page("/compare?a=idle&b=good")).contains(verdict, "0 of 30", "flipped=all");
    assertThat(rows(page("/compare?a=idle&b=good&flipped=better"))).hasSize(2);
    assertThat(rows(page("/compare?a=idle&b=good&flipped=worse"))).isEmpty();

    assertThat(page("/compare?a=good&b=wrong"))
        .contains("differ in more than the agent", "force=1")
        .doesNotContain("Tasks that flipped");
    assertThat(page("/compare?a=good&b=wrong&force=1"))
        .contains("differ in more than the agent", "1 task that only A scored", "Wrong write");
  }

  @Test
  void aChoiceHasItsAnswerAndLeadsToItsRunsAndTheirComparison() throws IOException {
    String answer =
        Json.MAPPER
            .readTree(
                shell
                    .parley(
                        "choose --data-dir data --agent reference --agent idle --save-to pick --json")
                    .out())
            .path("outcome")
            .asText();
    assertThat(answer).isEqualTo("out_of_tasks");

    assertThat(page("/")).contains("href=\"/choices/pick\"", "No winner");
    assertThat(page("/choices/pick"))
        .contains("No winner", "100.0%", "href=\"/runs/pick%2Fidle\"")
        .contains("/compare?a=pick%2Freference&amp;b=pick%2Fidle");
    assertThat(rows(page("/compare?a=pick%2Freference&b=pick%2Fidle"))).hasSize(2);
    assertThat(get("/choices/good").status).isEqualTo(404);

    Files.writeString(runs.resolve("pick/choice.json"), "{oops");
    assertThat(page("/")).contains("<b>pick</b> is not shown", "href=\"/runs/pick%2Fidle\"");
  }

  @Test
  void aStepThatWasNotDoneIsSetAgainstTheNearestCall() throws IOException {
    assertThat(page("/runs/wrong/tasks/" + TASK + "/trials/0"))
        .containsPattern("(?s)The nearest call.{0,300}tenure_months.{0,40}24.{0,40}12")
        .contains("href=\"#rows\"", "id=\"rows\"");
  }

  @Test
  void aReportHoldsNoAddressFromAnError() throws IOException {
    Path broken = folder.resolve("broken");
    ViewedRuns.copy(runs.resolve("wrong"), broken, 0);
    String cause =
        "openai/agent (agent) at https://gpu.corp.test:8443: Connection refused:"
            + " proxy.corp.test:3128, /192.0.2.7:8443 and [2001:db8::7]:80. Try again.";
    ViewedRuns.append(
        broken, ViewedRuns.errored(ViewedRuns.lines(runs.resolve("wrong")).get(0), cause));

    shell.parley("report broken --out broken.html").exited(0);

    assertThat(Files.readString(folder.resolve("broken.html")))
        .contains("(agent) at [address]: Connection refused", "Try again.")
        .doesNotContain("corp.test", "192.0.2", "db8");
  }

  @Test
  void leaderboardLooksIntoAFolderOfRunsAsViewDoes() throws IOException {
    ViewedRuns.copy(runs.resolve("wrong"), folder.resolve("nested/older/first"), 1);
    Files.createDirectories(folder.resolve("nested/empty"));

    assertThat(shell.parley("leaderboard nested/older nested/empty --min-tasks 1").exited(0).out())
        .contains("1 openai/agent");
    assertThat(shell.parley("leaderboard nested/empty").exited(2).err()).contains("holds no run");
  }

  @Test
  void followsAGrowingRunAndWaitsForTheEndOfATornLine() throws IOException {
    Path growing = runs.resolve("growing");
    ViewedRuns.copy(runs.resolve("good"), growing, 1);
    String second = ViewedRuns.lines(runs.resolve("good")).get(1);
    String search = "/runs/growing/conversations?q=help";
    assertThat(rows(page(search))).hasSize(1);

    ViewedRuns.append(growing, second.substring(0, 40));
    assertThat(rows(page(search))).hasSize(1);

    ViewedRuns.append(growing, second.substring(40) + "\n");
    assertThat(rows(page(search))).hasSize(2);
    assertThat(page("/runs/growing")).contains("data-live", "No score yet for 2 conversations");
    assertThat(page("/runs/good")).doesNotContain("data-live");
  }

  @Test
  void anErroredConversationGivesWayToItsRetry() throws IOException {
    Path retried = runs.resolve("retried");
    ViewedRuns.copy(runs.resolve("good"), retried, 0);
    String line = ViewedRuns.lines(runs.resolve("good")).get(0);
    ViewedRuns.append(retried, ViewedRuns.errored(line, "HTTP 503."));
    List<String> listed = rows(page("/runs/retried/conversations?verdict=errored"));
    assertThat(page(listed.get(0))).contains("Why it has no score", "HTTP 503.");

    ViewedRuns.append(retried, line + "\n");

    assertThat(rows(page("/runs/retried/conversations?verdict=errored"))).isEmpty();
    assertThat(rows(page("/runs/retried/conversations"))).hasSize(1);
  }

  @Test
  void aRunThatIsReplacedIsIndexedAgain() throws IOException {
    Path replaced = runs.resolve("replaced");
    ViewedRuns.copy(runs.resolve("good"), replaced, 4);
    assertThat(rows(page("/runs/replaced/conversations"))).hasSize(4);

    Files.move(replaced, folder.resolve("set-aside"));
    ViewedRuns.copy(runs.resolve("idle"), replaced, 20);

    assertThat(rows(page("/runs/replaced/conversations?verdict=failed"))).hasSize(20);
  }

  @Test
  void linksToARunWithAnAwkwardNameInASubfolder() throws IOException {
    ViewedRuns.copy(runs.resolve("good"), runs.resolve("old/a b+c&d#e%"), 1);
    String href = "/runs/old%2Fa%20b%2Bc%26d%23e%25";

    assertThat(page("/")).contains("href=\"" + href + "\"");
    assertThat(page(rows(page(href + "/conversations")).get(0))).contains("Required steps");
  }

  @Test
  void showsATau2ResultsFileAndIgnoresOtherJson() throws IOException {
    shell.parley("export wrong --format tau2 --out runs/theirs.json").exited(0);
    Files.writeString(runs.resolve("notes.json"), "{\"note\": 1}");

    assertThat(page("/")).contains("href=\"/runs/theirs.json\"").doesNotContain("notes.json");
    assertThat(page("/runs/theirs.json")).contains("0 passed, 1 failed");
    assertThat(page(rows(page("/runs/theirs.json/conversations?q=create_fd")).get(0)))
        .contains("Why it failed", "Your annual bonus has come in", "&lt;script&gt;window.ran");
  }

  @Test
  void aReportCountsTheCausesOfARunThatIsLabelledInBatches() throws IOException {
    shell.parley("run --data-dir data --save-to ./large --agent idle --num-trials 501").exited(0);
    shell.parley("report large --out large.html --max-conversations 0").exited(0);

    assertThat(Files.readString(folder.resolve("large.html")))
        .contains("<td class=\"value number\">501</td>")
        .doesNotContain("so far");
  }

  @Test
  void aDamagedRunIsNamedAndTheOthersAreStillShown() throws IOException {
    ViewedRuns.copy(runs.resolve("good"), runs.resolve("damaged"), 1);
    ViewedRuns.append(runs.resolve("damaged"), "{oops\n{}\n");

    assertThat(page("/")).contains("is damaged at line 2", "href=\"/runs/good\"");
    assertThat(get("/runs/damaged").status).isEqualTo(422);
    assertThat(get("/runs/damaged/conversations").status).isEqualTo(422);
    assertThat(get("/leaderboard").status).isEqualTo(200);
  }

  @Test
  void aDamagedLastLineIsPassedOverAndARepeatedOneRefusedAsTheCommandsDo() throws IOException {
    ViewedRuns.copy(runs.resolve("good"), runs.resolve("torn"), 1);
    ViewedRuns.append(runs.resolve("torn"), "{oops\n");
    ViewedRuns.copy(runs.resolve("good"), runs.resolve("twice"), 1);
    ViewedRuns.append(runs.resolve("twice"), ViewedRuns.lines(runs.resolve("good")).get(0) + "\n");

    shell.parley("score torn").exited(0);
    assertThat(rows(page("/runs/torn/conversations"))).hasSize(1);
    assertThat(shell.parley("score twice").exited(2).err()).contains("line 2", "is there twice");
    assertThat(get("/runs/twice/conversations").status).isEqualTo(422);
  }

  @Test
  void servesNothingThatALinkReachesOutsideTheFolder() throws IOException {
    Path outside = folder.resolve("outside");
    ViewedRuns.copy(runs.resolve("good"), outside, 4);
    Files.createSymbolicLink(runs.resolve("linked"), outside);
    Files.createSymbolicLink(runs.resolve("parent"), folder);
    Files.createSymbolicLink(runs.resolve("alias"), runs.resolve("good"));
    ViewedRuns.copy(runs.resolve("good"), runs.resolve("inner"), 4);
    assertThat(rows(page("/runs/inner/conversations"))).hasSize(4);
    Path transcripts = runs.resolve("inner/transcripts.jsonl");
    Files.delete(transcripts);
    Files.createSymbolicLink(transcripts, outside.resolve("transcripts.jsonl"));

    for (String run : List.of("linked", "inner", "parent%2Foutside", "..%2Foutside")) {
      assertThat(get("/runs/" + run).status).as(run).isIn(404, 422);
      assertThat(get("/runs/" + run + "/tasks/" + TASK + "/trials/0").status).isIn(404, 422);
      assertThat(get("/runs/good/tasks/" + TASK + "/trials/0?beside=" + run).status).isIn(404, 422);
    }
    assertThat(page("/")).contains("linked is a link to somewhere outside");
    assertThat(get("/runs/alias").status).isEqualTo(200);
  }

  @ParameterizedTest
  @CsvSource({
    "/runs/../data/db.json, 404",
    "/runs/%2e%2e/data/db.json, 404",
    "/runs/%2e%2e%2fruns%2fgood, 404",
    "/runs/good/run.json, 404",
    "/assets/..%2fHtml.class, 404",
    "/assets/Html.class, 404",
    "/runs/good/tasks/none/trials/0, 404",
    "/runs/good/tasks/seq-park-bonus-001/trials/2, 404",
    "/runs/good/tasks/seq-park-bonus-001/trials/x, 400",
    "/runs/good/conversations?page=x, 400",
    "/runs/good/conversations?verdict=%3Cscript%3E, 400",
    "/runs/good/conversations?q=%zz, 400",
    "/runs/%zz, 400",
    "/compare?a=good&b=none, 404",
    "/compare?a=good&b=idle&flipped=x, 400",
    "/api/v1/benchmarks?max_results=0, 400"
  })
  void refusesABadAddress(String target, int status) throws IOException {
    Reply reply = get(target);

    assertThat(reply.status).isEqualTo(status);
    assertThat(reply.body).doesNotContain("<script>", "Exception");
  }

  @ParameterizedTest
  @CsvSource({
    "localhost, 200",
    "LOCALHOST:9000, 200",
    "[::1]:80, 200",
    "runs.test:8080, 200",
    "other.test, 403",
    "localhost.other.test, 403",
    "localhost:80@other.test, 403",
    "192.0.2.1, 403",
    "'', 403"
  })
  void answersOnlyToItsOwnNames(String host, int status) throws IOException {
    assertThat(request("GET /runs/good", host).status).isEqualTo(status);
  }

  @Test
  void everyReplyForbidsForeignScriptAndNoneWrites() throws IOException {
    for (String target : List.of("/", "/runs/good", "/leaderboard", "/assets/icon.svg", "/none")) {
      assertThat(get(target).head)
          .contains("Content-Security-Policy: default-src 'none'", "nosniff")
          .doesNotContainPattern("script-src[^;]*unsafe");
    }
    assertThat(request("DELETE /runs/good", "localhost").status).isEqualTo(405);
  }

  @Test
  void servesTheLeaderboardAndItsApi() throws IOException {
    assertThat(page("/leaderboard"))
        .contains("reference", "href=\"/runs/wrong\"", "viewer.js", "href=\"/leaderboard.csv\"");
    assertThat(page("/leaderboard.csv")).startsWith("benchmark,");
    assertThat(page("/leaderboard.json"))
        .contains("parley-leaderboard")
        .doesNotContain(folder.toString());
    assertThat(Json.MAPPER.readTree(page("/api/v1/benchmarks")).at("/meta/version").asText())
        .isEqualTo("v1");
  }

  @Test
  void viewSaysWhyItCannotStart() {
    assertThat(shell.parley("view nowhere").exited(2).err()).contains("no folder at", "nowhere");
    assertThat(shell.parley("view --port 70000").exited(2).err()).contains("from 0 to 65535");
    assertThat(shell.parley("view --port " + port()).exited(2).err())
        .contains("Cannot listen on 127.0.0.1:" + port());
  }

  @Test
  void aReportKeepsEveryCauseWhenItIsCutShortAndSaysSo() throws IOException {
    shell.parley("report idle --out short.html --max-conversations 2").exited(0);

    assertThat(Files.readString(folder.resolve("short.html")))
        .contains("2 of 60", "<h1>" + TASK, "<h1>" + Shell.allTasks().get(0).id())
        .doesNotContain("id=\"c2\"", "href=\"/");
  }

  @Test
  void aReportHoldsNoKeyOrAddressAndNeverReplacesPartOfARun() throws IOException {
    shell.parley("report wrong --out wrong.html").exited(0);

    assertThat(Files.readString(folder.resolve("wrong.html")))
        .contains("openai/agent")
        .doesNotContain(ScriptedServer.KEY, "127.0.0.1", folder.toString());
    assertThat(shell.parley("report good --out runs/good/run.json").exited(2).err())
        .contains("part of a run");
  }

  private static List<String> rows(String page) {
    return Pattern.compile("<td class=\"task\"><a data-item href=\"([^\"]*)\"")
        .matcher(page)
        .results()
        .map(match -> match.group(1).replace("&amp;", "&"))
        .toList();
  }

  private static String page(String target) throws IOException {
    Reply reply = get(target);
    assertThat(reply.status).as(reply.body).isEqualTo(200);
    return reply.body;
  }

  private static Reply get(String target) throws IOException {
    return request("GET " + target, "127.0.0.1");
  }

  private static int port() {
    return URI.create(viewer.address()).getPort();
  }

  /** On a bare socket, since a client would tidy the address and choose the Host header. */
  private static Reply request(String line, String host) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port())) {
      socket.setSoTimeout(60_000);
      String request = line + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(UTF_8));
      String[] reply =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Reply(Integer.parseInt(reply[0].substring(9, 12)), reply[0], reply[1]);
    }
  }
}
