package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.generator.text.LineNumberedTree;
import dev.parley.io.TextFiles;
import dev.parley.task.Task;
import dev.parley.value.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Hand-written tasks, and a domain from a plugin. */
@Timeout(120)
class OwnDomainTest {
  private static final Path EXAMPLES = Programs.ROOT.resolve("examples");

  @TempDir Path folder;

  /** A task on the small bank, in the fewest words. */
  private static String task(String id) {
    Task first = Shell.allTasks().get(0);
    return """
        - id: %s
          user_scenario: {instructions: Ask for %<s.}
          initial_state: %s
          evaluation_criteria:
            actions:
              - name: get_account_balance
                arguments: %s
            facts: %s
        """
        .formatted(
            id,
            Json.text(first.initialState()),
            first.solution().get(0).arguments(),
            first.criteria().facts().get(0).spoken());
  }

  @Test
  void theExampleTasksAreProvedAndRunOnTheWorldOfASeed() {
    Shell shell = new Shell(folder);
    shell.write("mine/tasks.yaml", TextFiles.read(EXAMPLES.resolve("own-tasks/tasks.yaml")));
    assertThat(shell.parley("check --data-dir mine").exited(0).out())
        .contains("with 2 hand-written tasks: 2 tasks, all proved");
    assertThat(shell.parley("run --data-dir mine").exited(0).out()).contains("2 of 2 passed");
  }

  @Test
  void tasksInYamlAndJsonJoinADatasetAndAreStoredWithTheRun() {
    Shell shell = new Shell(folder);
    shell.write("data/Tasks.YML", "\uFEFF" + task("one").replace("\n", "\r\n"));
    shell.write(
        "data/tasks/two.json",
        new LineNumberedTree("two.yaml", task("two")).documents().get(0).get(0).toString());
    assertThat(shell.run("--split own").exited(0).out()).contains("2 of 2 passed");
    assertThat(shell.parley("run --data-dir data --agent idle").exited(0).out())
        .contains("0 of 4 passed");
    assertThat(shell.parley("rescore r --save-to again").exited(0).out())
        .contains("0 of 2 stored rewards changed");
    assertThat(shell.parley("run --data-dir data --agent-url http://127.0.0.1:1").exited(2).err())
        .contains("has no customer_script");
  }

  @Test
  void aDatasetsOwnFileOfTasksCanBeReplacedByHand() {
    Shell shell = new Shell(folder);
    shell.write(
        "data/tasks.json",
        new LineNumberedTree("t.yaml", task("one")).documents().get(0).toString());
    assertThat(shell.run("").exited(0).out()).contains("with 1 hand-written task", "1 of 1 passed");
  }

  @Test
  void checkNamesTheFileTheLineAndTheCause() {
    Shell shell = new Shell(folder);
    Map.of(
            task("a") + task("b").replace("    facts", "    fact"),
            "tasks.yaml, line 16, task b, at evaluation_criteria.fact: there is no such field",
            task("a") + task("a"),
            "line 9: the id a is already used in",
            task("a") + "  id: b\n",
            "line 9: id is already given on line 1",
            "- id: a\n  ticket: Note: this\n",
            "line 2: it is not valid YAML",
            "domain: travel\ntasks: []",
            "Give --domain travel",
            "a: &a [*a]",
            "nests deeper than the limit",
            "[".repeat(100_000),
            "nests deeper than the limit")
        .forEach(
            (text, message) -> {
              shell.write("data/tasks.yaml", text);
              assertThat(shell.parley("check --data-dir data").exited(2).err()).contains(message);
            });
    shell.write(
        "data/tasks.yaml",
        task("a").replace("get_account_balance", "get_balance")
            + task("b").replaceFirst("  initial_state.*\n", ""));
    assertThat(shell.parley("check --data-dir data").exited(1).out())
        .contains("Task a: step 1 (get_balance) fails", "Task b: the database has no row session");
    assertThat(shell.run("").exited(2).err()).contains("Task a: step 1");
    shell.write("data/tasks.yaml", task("a").replaceFirst("facts: .*", "facts: {the fee: 4321}"));
    assertThat(shell.parley("check --data-dir data").exited(0).out())
        .contains("note: Task a: no tool result, policy or brief shows the fee (4321)");
  }

  @Test
  void checkShowsHowItUnderstoodEachFactAndTerm() {
    Shell shell = new Shell(folder);
    String example = TextFiles.read(EXAMPLES.resolve("own-tasks/tasks.yaml"));
    shell.write(
        "mine/tasks.yaml",
        example.replaceFirst(
            "facts:\n", "$0        the cap: ₹1.5 lakh\n        the fee: ₹50 a page\n"));
    assertThat(shell.parley("check --data-dir mine").out())
        .contains(
            "Task balance, fact \"the cap\": the number 150000.",
            "term of toggle_card_freeze \"the card\": the last digits 2449.",
            "note: Task balance, fact \"the fee\": \"₹50 a page\" holds a figure but is compared as words")
        .containsOnlyOnce("holds a figure");
  }

  @Test
  void aPluginsDomainIsProvedRunAndScoredLikeOurs() throws Exception {
    Path project = EXAMPLES.resolve("gym-domain/src/main");
    Path classes = Files.createDirectory(folder.resolve("classes"));
    try (Stream<Path> sources = Files.list(project.resolve("java/com/example/gym"))) {
      String[] arguments =
          Stream.concat(
                  Stream.of(
                      "-proc:none",
                      "-cp",
                      System.getProperty("java.class.path"),
                      "-d",
                      classes.toString()),
                  sources.map(Path::toString))
              .toArray(String[]::new);
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    }
    String plugin = " --plugin classes --plugin=" + project.resolve("resources");
    try (Programs programs = new Programs(folder)) {
      assertThat(Programs.output(programs.engine("check --domain gym" + plugin)))
          .contains("40 tasks, all proved");
      assertThat(
              Programs.output(
                  programs.engine("run --domain gym --agent careless --save-to gym" + plugin)))
          .contains("Procedure gap", "Finished");
      assertThat(Programs.output(programs.engine("score gym" + plugin)))
          .contains("unapproved_write");
      assertThat(Programs.output(programs.engine("score gym --plugin classes")))
          .contains("classes has no domain");
    }
    assertThat(new Shell(folder).parley("score gym").exited(2).err()).contains("--plugin");
  }
}
