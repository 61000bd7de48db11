package dev.parley.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.value.BadInputException;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command with UTF-8 output in any locale, and with bad input as a message and exit 2. */
public final class Cli {
  public static final int DONE = 0;
  public static final int CHECK_FAILED = 1;
  public static final int BAD_INPUT = 2;

  /**
   * Parley or a plugin has a bug. It is {@code EX_SOFTWARE}, so no script takes it for a verdict.
   */
  public static final int BUG = 70;

  private static final Pattern KNOWN_CODE =
      Pattern.compile(
          "(java|jdk|sun|dev\\.parley|com\\.fasterxml|io\\.(vertx|netty)|freemarker|picocli|org\\.(apache|snakeyaml|HdrHistogram))\\..*");

  /** A command that has others under it. */
  public interface Parent {
    /** Classes that are annotated as commands, in the order of the help. */
    List<Class<?>> subcommands();

    /** Lays out the help, once the subcommands are added. */
    void arrange(CommandLine line);
  }

  private Cli() {}

  public static int run(Object command, String... args) {
    return run(command, writer(FileDescriptor.out), writer(FileDescriptor.err), args);
  }

  public static int run(Object command, PrintWriter out, PrintWriter err, String... args) {
    try {
      return withSubcommands(command, args)
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setParameterExceptionHandler((e, unused) -> badUsage(e))
          .setExecutionExceptionHandler((e, line, unused) -> failed(e, line))
          .execute(args);
    } catch (OutOfMemoryError e) {
      return outOfMemory(err);
    } catch (LinkageError e) {
      return bug(e, err, System.getenv().containsKey("PARLEY_DEBUG"));
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Java decodes these by the locale before it starts us, and what it cannot decode is lost. */
  static Optional<String> garbled(String workingFolder, String... args) {
    String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
    boolean unicode = encoding.equals("UTF-8");
    return Stream.concat(Stream.of(workingFolder), unicode ? Stream.empty() : Arrays.stream(args))
        .filter(text -> text.contains("\uFFFD"))
        .findFirst()
        .map(
            text ->
                "%s has characters that Java cannot read in this locale, whose encoding is %s. %s"
                    .formatted(
                        // An argument is not shown, as it may hold a key.
                        text.equals(workingFolder)
                            ? "The name of the working folder"
                            : "Argument " + (List.of(args).indexOf(text) + 1),
                        encoding,
                        unicode ? "Rename the folder." : "Set LC_ALL=C.UTF-8, as ./parley does."));
  }

  /** Reading every command's options takes a tenth of a second, so only the one named is read. */
  public static CommandLine withSubcommands(Object command, String... args) {
    CommandLine line = new CommandLine(command);
    List<Class<?>> all = command instanceof Parent parent ? parent.subcommands() : List.of();
    all.stream()
        .filter(one -> args.length > 0 && one.getAnnotation(Command.class).name().equals(args[0]))
        .findFirst()
        .<List<Class<?>>>map(List::of)
        .orElse(all)
        .forEach(one -> line.addSubcommand(new CommandLine(one)));
    if (command instanceof Parent parent) {
      parent.arrange(line);
    }
    return line;
  }

  private static int badUsage(ParameterException e) {
    PrintWriter err = e.getCommandLine().getErr();
    err.println("error: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See --help.");
    return BAD_INPUT;
  }

  private static int failed(Exception e, CommandLine line) {
    return e instanceof BadInputException bad
        ? refuse(bad, line.getErr())
        : bug(e, line.getErr(), System.getenv().containsKey("PARLEY_DEBUG"));
  }

  static int refuse(BadInputException e) {
    return refuse(e, writer(FileDescriptor.err));
  }

  private static int refuse(BadInputException e, PrintWriter err) {
    err.println("error: " + printable(String.valueOf(e.getMessage())));
    return BAD_INPUT;
  }

  /** Reports an exception that no input should cause, and says whose code it came through. */
  public static int bug(Throwable bug, PrintWriter err, boolean withTrace) {
    // From another thread it arrives as a cause.
    if (Stream.iterate(bug, Objects::nonNull, Throwable::getCause)
        .limit(5)
        .anyMatch(OutOfMemoryError.class::isInstance)) {
      return outOfMemory(err);
    }
    if (withTrace) {
      bug.printStackTrace(err);
    }
    // A parallel stream throws a copy, whose cause is the one with the trace.
    Optional<String> inPlugin =
        Stream.iterate(bug, Objects::nonNull, Throwable::getCause)
            .limit(5)
            .flatMap(
                one ->
                    Arrays.stream(one.getStackTrace())
                        .filter(
                            frame ->
                                Plugins.LOADER.equals(frame.getClassLoaderName())
                                    && !KNOWN_CODE.matcher(frame.getClassName()).matches())
                        .map(
                            frame ->
                                "%s at %s(%s:%s)"
                                    .formatted(
                                        one,
                                        frame.getClassName(),
                                        frame.getFileName(),
                                        frame.getLineNumber())))
            .findFirst();
    err.println(
        "error: "
            + printable(
                inPlugin
                    .map(where -> "A plugin has a bug: " + where)
                    .orElseGet(() -> "Parley or a plugin has a bug: " + bug)));
    err.println("Set PARLEY_DEBUG=1 to see where.");
    return BUG;
  }

  private static int outOfMemory(PrintWriter err) {
    err.println("error: Java ran out of memory. Give it more, as in: java -Xmx8g -jar ...");
    return BAD_INPUT;
  }

  /** A message may quote the user's file, and a terminal obeys control characters. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n]]", " ");
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), true);
  }

  /** Whether a person is watching standard error. */
  public static boolean isTerminal() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException notLinux) {
      return hasConsole();
    }
  }

  /** From Java 22 there can be a console with no terminal behind it, and a method to ask. */
  private static boolean hasConsole() {
    return Optional.ofNullable(System.console())
        .filter(
            console -> {
              try {
                return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
              } catch (ReflectiveOperationException beforeJava22) {
                return true;
              }
            })
        .isPresent();
  }
}
