package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Starts other programs for a test, and ends them when it is over. */
final class Programs implements AutoCloseable {
  static final Path ROOT = Path.of(System.getProperty("parley.root")).toAbsolutePath();

  private final Path folder;
  private final List<Process> started = new ArrayList<>();

  Programs(Path folder) {
    this.folder = folder;
  }

  /** Skips the test if the program is not installed. Its two streams come as one. */
  Process start(List<String> program, String arguments) {
    List<String> command = new ArrayList<>(program);
    command.addAll(List.of(arguments.split(" ", -1)));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("LC_ALL", "C");
    try {
      started.add(builder.start());
    } catch (IOException e) {
      assumeTrue(false, program.get(0) + " is not installed.");
    }
    return started.get(started.size() - 1);
  }

  /** Skips the test if the program is not on the PATH. */
  static void require(String program) {
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
        program + " is not installed.");
  }

  Process example(String script, String arguments) {
    return start(
        List.of("python3", ROOT.resolve("examples").resolve(script).toString()), arguments);
  }

  Process engine(String arguments) {
    return java(EngineCommand.class, arguments);
  }

  Process java(Class<?> main, String arguments) {
    return start(command(main), arguments);
  }

  static List<String> command(Class<?> main) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            // With SLF4J there, Netty would warn that nothing is bound to it.
            .filter(entry -> !entry.contains("slf4j"))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator));
    return List.of(
        java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath, main.getName());
  }

  /** All that it writes from now to its end. */
  static String output(Process process) {
    return process.inputReader(UTF_8).lines().collect(Collectors.joining("\n"));
  }

  @Override
  public void close() {
    started.forEach(process -> process.destroyForcibly().onExit().join());
  }
}
