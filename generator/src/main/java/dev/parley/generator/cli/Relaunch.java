package dev.parley.generator.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * On a small machine, hands a command to a second JVM that only compiles quickly. {@link Jit} can
 * turn off the optimising compiler, but not the profiling done for it, which is a quarter of the
 * generator's time. The engine stays in one process, as users signal and measure it by its id.
 */
final class Relaunch {
  private static final String MARK = "parley.relaunched";
  private static final List<String> TUNING =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC", "-D" + MARK + "=true");

  private Relaunch() {}

  /** The exit code of the second JVM, or empty if this one is to do the work. */
  static OptionalInt of(Class<?> main, String[] args) {
    if (Boolean.getBoolean(MARK)) {
      endWithTheParent();
      return OptionalInt.empty();
    }
    if (!Jit.isWanted()) {
      return OptionalInt.empty();
    }
    return command(ManagementFactory.getRuntimeMXBean().getInputArguments(), main, List.of(args))
        .map(Relaunch::run)
        .orElse(OptionalInt.empty());
  }

  /** Empty if the user tunes or watches this JVM, or if a word might not arrive as it was given. */
  static Optional<List<String>> command(List<String> jvmOptions, Class<?> main, List<String> args) {
    if (!jvmOptions.stream().allMatch(option -> option.matches("-(Xmx|Xms|Xss|D).+"))) {
      return Optional.empty();
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(TUNING);
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(args);
    return Optional.of(command)
        .filter(words -> US_ASCII.newEncoder().canEncode(String.join("", words)));
  }

  private static OptionalInt run(List<String> command) {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(Redirect.INHERIT)
            .redirectError(Redirect.INHERIT);
    // Their options are in the command, and Java would announce them a second time.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    try {
      return OptionalInt.of(builder.start().onExit().join().exitValue());
    } catch (IOException cannotStart) {
      return OptionalInt.empty();
    }
  }

  /** The parent holds the other end of standard input, which closes however it is ended. */
  private static void endWithTheParent() {
    Thread watch =
        new Thread(
            () -> {
              try {
                System.in.transferTo(OutputStream.nullOutputStream());
              } catch (IOException closed) {
                // That is the end too.
              }
              Runtime.getRuntime().halt(Cli.BUG);
            },
            "parley-parent");
    watch.setDaemon(true);
    watch.start();
  }
}
