package dev.parley.command;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Leaves the JVM's optimising compiler out on a small machine. There it takes a whole core for the
 * first minute, which is more than most commands need for all their work.
 *
 * <p>A jar cannot set flags for its own JVM, so this gives the running JVM a compiler directive, as
 * {@code jcmd Compiler.directives_add} does.
 */
public final class Jit {
  private static final int SMALL_MACHINE = 4;

  /** Only the optimising compiler uses the processor's own instructions for SHA-256. */
  private static final String DIRECTIVES =
      "[{match: \"sun/security/provider/*.*\", c2: {Exclude: false}}, {match: \"*.*\", c2: {Exclude: true}}]";

  private Jit() {}

  /**
   * {@code PARLEY_JIT=full} keeps the compiler, which pays in a run of many minutes at full load.
   */
  public static void suitTheMachine() {
    // A JVM that was started without the optimising compiler calls itself an emulated client.
    if (Runtime.getRuntime().availableProcessors() <= SMALL_MACHINE
        && !"full".equals(System.getenv("PARLEY_JIT"))
        && !System.getProperty("java.vm.info", "").contains("emulated-client")) {
      new Thread(Jit::addDirectives, "parley-jit").start();
    }
  }

  private static void addDirectives() {
    try {
      MBeanServer server = ManagementFactory.getPlatformMBeanServer();
      Path file = Files.createTempFile("parley-jit", ".json");
      file.toFile().deleteOnExit();
      Files.writeString(file, DIRECTIVES);
      server.invoke(
          new ObjectName("com.sun.management:type=DiagnosticCommand"),
          "compilerDirectivesAdd",
          new Object[] {new String[] {"\"" + file + "\""}},
          new String[] {String[].class.getName()});
    } catch (JMException | IOException | IllegalStateException unsupportedOrExiting) {
      // The program runs as well without it, only more slowly.
    }
  }
}
