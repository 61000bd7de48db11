package dev.parley.command;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Leaves the JVM's optimising compiler out on a small machine. There it takes a whole core for the
 * first minute, which is more than most commands need for all their work.
 *
 * <p>{@code java -jar} takes no flag from the jar, so this asks the running JVM, through the door
 * that the jar's manifest opens. Where that fails, the JVM simply keeps its usual ways.
 */
public final class Jit {
  /** What has to be open to us, as module/package. */
  public static final String PACKAGE = "jdk.management/com.sun.management.internal";

  private static final int SMALL_MACHINE = 4;

  /** Only the optimising compiler uses the processor's own instructions for SHA-256. */
  private static final String DIRECTIVES =
      "[{match: \"sun/security/provider/*.*\", c2: {Exclude: false}}, {match: \"*.*\", c2: {Exclude: true}}]";

  private Jit() {}

  /**
   * {@code PARLEY_JIT=full} keeps the compiler, which pays in a run of many minutes at full load.
   */
  public static void suitTheMachine() {
    if (costsMoreThanItSaves()) {
      new Thread(Jit::direct, "parley-jit").start();
    }
  }

  /** A JVM that was started without the optimising compiler calls itself an emulated client. */
  static boolean costsMoreThanItSaves() {
    return Runtime.getRuntime().availableProcessors() <= SMALL_MACHINE
        && !"full".equals(System.getenv("PARLEY_JIT"))
        && !System.getProperty("java.vm.info", "").contains("emulated-client");
  }

  private static void direct() {
    try {
      Class.forName(
          "com.sun.management.internal.PlatformMBeanProviderImpl"); // Loads its native code.
      Class<?> commands = Class.forName("com.sun.management.internal.DiagnosticCommandImpl");
      Method instance = commands.getDeclaredMethod("getDiagnosticCommandMBean");
      Method execute = commands.getDeclaredMethod("executeDiagnosticCommand", String.class);
      if (instance.trySetAccessible()
          && execute.trySetAccessible()
          && instance.invoke(null) != null) {
        Path file = Files.writeString(Files.createTempFile("parley-jit", ".json"), DIRECTIVES);
        try {
          execute.invoke(instance.invoke(null), "Compiler.directives_add \"" + file + "\"");
        } finally {
          Files.delete(file);
        }
      }
    } catch (ReflectiveOperationException | IOException | LinkageError anotherJvm) {
      // It is only slower.
    }
  }
}
