package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parley.command.Cli;
import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;

class HelpTest {
  private static final CommandLine PARLEY = Cli.withSubcommands(new EngineCommand(Host.real()));

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void start() {
    shell = new Shell(folder);
  }

  @Test
  void everyCommandIsUnderAHeadingWithAnExampleThatParses() {
    String help = shell.parley("--help").exited(0).out();
    for (CommandGroups.Group group : CommandGroups.ALL) {
      for (CommandGroups.Entry entry : group.entries()) {
        String name = entry.command().getAnnotation(Command.class).name();
        assertThat(help)
            .containsSubsequence(group.heading(), "\n  " + name + " ", "parley " + entry.example());
        assertThat(entry.example()).startsWith(name + " ");
        assertThat(parsed(entry.example().replaceFirst(" >.*", "")).commandSpec().name())
            .isEqualTo(name);
        assertThat(PARLEY.getSubcommands().get(name).getUsageMessage())
            .endsWith("parley " + entry.example() + "\n");
      }
    }
    assertThat(help.lines()).allMatch(line -> line.length() <= 100);
  }

  @Test
  void everyOptionOfRunIsShownOnceAndEachMixinHasAGroup() {
    String help = shell.parley("help run").exited(0).out();
    assertThat(help).isEqualTo(shell.parley("run --help").exited(0).out());
    for (OptionSpec option : PARLEY.getSubcommands().get("run").getCommandSpec().options()) {
      String line = "(?m)^ {2,6}(-\\w, |--[\\w-]+, )?" + option.longestName() + "[ =,\\[\\n]";
      assertThat(help.split(line, -1)).as(option.longestName()).hasSize(option.hidden() ? 1 : 2);
      if (option.userObject() instanceof Member field
          && field.getDeclaringClass().getName().endsWith("Options")) {
        assertThat(OptionGroup.of(option)).as("the group of " + field).isPresent();
      }
    }
    for (OptionGroup group : OptionGroup.values()) {
      assertThat(help).containsSubsequence(group.heading() + ":", "Example: " + group.example());
      assertThat(parsed("run " + group.example()).matchedOptions())
          .map(OptionGroup::of)
          .containsOnly(Optional.of(group));
    }
  }

  private static CommandLine.ParseResult parsed(String line) {
    String[] words = line.split(" ", -1);
    CommandLine.ParseResult result =
        Cli.withSubcommands(new EngineCommand(Host.real()), words)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .parseArgs(words)
            .subcommand();
    assertThat(result.unmatched()).as(line).isEmpty();
    return result;
  }

  @Test
  void helpNamesAnUnknownCommand() {
    assertThat(shell.parley("help nope").exited(2).err()).contains("no command \"nope\"");
    assertThat(shell.parley("help").exited(0).out()).contains("Test an agent:");
  }

  @Test
  void aBareDomainListsTheDomains() {
    assertThat(shell.parley("domain").exited(0).out())
        .contains("indian_banking", "travel", "airline");
    assertThat(shell.parley("domain --data-dir data").exited(0).out())
        .contains("indian_banking")
        .doesNotContain("travel");
  }

  @Test
  void bashCompletesCommandsOptionsAndDomains() throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/bin/bash")), "Needs bash");
    shell.write("completion", shell.parley("completion").exited(0).out());
    String script =
        """
        source completion
        ask() { COMP_WORDS=("$@"); COMP_LINE="$*"; COMP_CWORD=$(($# - 1)); _complete_parley 2>/dev/null; echo "${COMPREPLY[*]}"; }
        ask parley cho; ask parley choose --marg; ask parley run --domain tra; ask parley score dat
        """;
    assertThat(output("/bin/bash", "-c", script).lines())
        .containsExactly("choose", "--margin", "travel", "data");
  }

  /** The launcher starts a stand-in for Java, which says which jar it was given. */
  @Test
  void theLauncherFindsItsJarThroughAChainOfSymlinks() throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "Needs a POSIX shell");
    Path home = Files.createDirectories(folder.resolve("my clone")).toRealPath();
    Files.copy(Path.of("../parley"), home.resolve("parley"));
    for (String jar : List.of("engine.jar", "generator.jar")) {
      Files.createFile(home.resolve(jar));
    }
    assertThat(shell.write("jdk/bin/java", "#!/bin/sh\necho \"$@\"\n").toFile().setExecutable(true))
        .isTrue();
    Path bin = Files.createDirectories(folder.resolve("bin"));
    Files.createSymbolicLink(bin.resolve("first"), Path.of("../my clone/parley"));
    Files.createSymbolicLink(bin.resolve("parley"), bin.resolve("first"));
    assertThat(output("/bin/sh", "bin/parley", "help"))
        .contains("-jar " + home.resolve("engine.jar") + " help");
  }

  private String output(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.of(command).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output").toFile());
    builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
    builder.start().waitFor();
    return shell.read("output");
  }
}
