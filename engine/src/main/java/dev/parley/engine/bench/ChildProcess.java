package dev.parley.engine.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.value.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A Java program in a process of its own, and what it uses. */
final class ChildProcess implements AutoCloseable {
  private static final long SAMPLE_MILLIS = 20;

  /** {@code peakMegabytes} is of resident memory, and null where the system does not say. */
  record Use(double seconds, double cpuSeconds, @Nullable Long peakMegabytes) {}

  private final Process process;
  private final long startedNanos = System.nanoTime();
  private final Thread reaper;

  /** {@code log} takes all that it prints; without one, its first line can be read. */
  ChildProcess(
      Class<?> main, List<String> javaOptions, List<String> arguments, @Nullable Path log) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
    command.addAll(javaOptions);
    command.add(main.getName());
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command);
    try {
      process =
          (log == null
                  ? builder.redirectError(ProcessBuilder.Redirect.DISCARD)
                  : builder.redirectErrorStream(true).redirectOutput(log.toFile()))
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException("Java cannot be started: " + e.getMessage(), e);
    }
    reaper = new Thread(process::destroyForcibly);
    Runtime.getRuntime().addShutdownHook(reaper);
  }

  String firstLine() {
    return process
        .inputReader(UTF_8)
        .lines()
        .findFirst()
        .orElseThrow(() -> new BadInputException("The scripted server did not start."));
  }

  /**
   * Waits for the process to exit. Its usage cannot be read afterwards, so it is sampled meanwhile.
   */
  Use await() throws InterruptedException {
    Duration cpu = Duration.ZERO;
    Long peak = null;
    do {
      cpu = process.info().totalCpuDuration().orElse(cpu);
      peak = peakMegabytes().orElse(peak);
    } while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS));
    return new Use((System.nanoTime() - startedNanos) / 1e9, cpu.toMillis() / 1e3, peak);
  }

  boolean succeeded() {
    return process.exitValue() == 0;
  }

  private Optional<Long> peakMegabytes() {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status"), UTF_8)
          .stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .findFirst()
          .map(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1_000_000);
    } catch (IOException notLinuxOrGone) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    Runtime.getRuntime().removeShutdownHook(reaper);
  }
}
