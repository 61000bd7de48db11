package dev.parley.generator.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * On a small machine, hands a command to a second JVM that only compiles quickly. {@link Jit} can
 * turn off the optimising compiler, but not the profiling done for it, which is a quarter of the
 * generator's time. The engine stays in one process, as users signal and measure it by its id.
 */
final class Relaunch {
  private static final String PARENT = "parley.parent";
  private static final int WATCH_MILLIS = 50;
  private static final List<String> TUNING =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC");

  private Relaunch() {}

  /** The exit code of the second JVM, or empty if this one is to do the work. */
  static OptionalInt runInSecondJvm(Class<?> main, String[] args) {
    Long parent = Long.getLong(PARENT);
    if (parent != null) {
      Thread watch = new Thread(() -> endWith(parent), "parley-parent");
      watch.setDaemon(true);
      watch.start();
      return OptionalInt.empty();
    }
    if (!Jit.costsMoreThanItSaves()) {
      return OptionalInt.empty();
    }
    return command(ManagementFactory.getRuntimeMXBean().getInputArguments(), main, List.of(args))
        .map(Relaunch::run)
        .orElse(OptionalInt.empty());
  }

  /**
   * Empty if the user gave this JVM any option but a size of memory, or if a word might not arrive
   * as it was given.
   */
  static Optional<List<String>> command(List<String> jvmOptions, Class<?> main, List<String> args) {
    if (!jvmOptions.stream().allMatch(option -> option.matches("-(Xmx|Xms|Xss).+"))) {
      return Optional.empty();
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(TUNING);
    command.add("-D" + PARENT + "=" + ProcessHandle.current().pid());
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(args);
    return Optional.of(command)
        .filter(words -> US_ASCII.newEncoder().canEncode(String.join("", words)));
  }

  private static OptionalInt run(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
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

  /** Polls, because a parent that is killed outright can tell nobody. */
  private static void endWith(long parent) {
    while (ProcessHandle.current().parent().filter(now -> now.pid() == parent).isPresent()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
    }
    Runtime.getRuntime().halt(Cli.BUG);
  }
}
